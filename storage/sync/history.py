"""Moving the head: to the remote's tip, on through the changes that wait, and out to the remote."""

from dataclasses import replace

from storage.changes import Change
from storage.repository.remote import Remote, tracking_ref
from storage.state.marks import Mark
from storage.state.outbox import Item, Stage
from storage.sync.adoption import change_of
from storage.sync.messages import change_ids
from storage.sync.record import record_sent
from storage.sync.replay import Replay
from storage.sync.rewrites import back_up
from storage.sync.site import Site


class History:
    """Call under the publishing lock. Every step ends in one transaction, so a crash only repeats it."""

    def __init__(self, site: Site) -> None:
        self._site, self._clone, self._marks, self._outbox = site, site.clone, site.marks, site.outbox

    @property
    def is_ahead(self) -> bool:
        return self._marks[Mark.HEAD] != self._marks[Mark.BASE]

    def fetch(self, remote: Remote) -> str:
        """The remote's tip; empty when it has none yet. A default branch that was renamed is followed."""
        site = self._site
        is_new = self._marks[Mark.BRANCH_SETTING] != site.remote_setting
        if is_new:
            self._choose_branch(remote, site.place.branch or remote.default_branch())
        found = remote.fetch(site.branch)
        if not found and not is_new and not site.place.branch:
            default = remote.default_branch()
            if default != site.branch:
                self._choose_branch(remote, default)
                found = remote.fetch(default)
        return self._clone.ref(tracking_ref(site.branch)) if found else ""

    def take_tip(self, tip: str) -> bool:
        """Move to the tip if no local commit is in the way. False when these must be replayed on it."""
        head, base = self._marks[Mark.HEAD], self._marks[Mark.BASE]
        if tip == base:
            self._marks[Mark.REMOTE] = self._marks[Mark.BRANCH_SETTING]
            return True
        if not tip:
            self._move(head, "", self._site.folder)
            return True
        self._notice_sent(tip)
        grew = self._clone.contains(tip, base)
        if (grew and head == base) or self._clone.contains(tip, head):
            self._move(tip, tip, self._site.folder_at(tip))
            return True
        is_another_remote = self._marks[Mark.REMOTE] != self._marks[Mark.BRANCH_SETTING]
        if (grew or is_another_remote) and self._clone.contains(head, tip):
            self._move(head, tip, self._site.folder)
            return True
        if not grew:
            back_up(self._site, base, tip)
        return False

    def commit_waiting(self) -> Replay | None:
        """Commit the changes that are not in a commit yet."""
        items = self._outbox.items(Stage.STORED)
        if not items:
            return None
        return self._replay(items, self._marks[Mark.HEAD], self._marks[Mark.BASE], self._site.folder)

    def replay_on(self, tip: str) -> Replay:
        """Do again on the tip all that it lacks, in the order in which it was done."""
        published = self._trailers(tip)
        items: dict[str, Item] = {}
        for commit in self._clone.commits(self._marks[Mark.HEAD], tip, self._marks[Mark.BASE]):
            change_id = (change_ids(commit.message) or [commit.name])[-1]
            if change_id in published:
                continue
            item = self._outbox.get(change_id)
            if item is None or item.stage not in (Stage.STORED, Stage.COMMITTED):
                name = commit.name if item else change_id
                item = self._outbox.get(name) or self._admit(change_of(self._site, commit, name))
            if item.stage in (Stage.STORED, Stage.COMMITTED):
                items[item.id] = item
        items |= {item.id: item for item in self._outbox.items(Stage.COMMITTED, Stage.STORED)}
        return self._replay(list(items.values()), tip, tip, self._site.folder_at(tip))

    def push(self, remote: Remote) -> bool:
        """False when another writer got there first."""
        return remote.push(self._marks[Mark.HEAD], self._site.branch)

    def record_push(self) -> None:
        self._move(self._marks[Mark.HEAD], self._marks[Mark.HEAD], self._site.folder)

    def _choose_branch(self, remote: Remote, branch: str) -> None:
        marks = self._marks
        self._clone.track(remote.url, branch)
        with self._site.ledger.transaction():
            # After state.db is lost, git's own record says what was published.
            marks[Mark.BASE] = marks[Mark.BASE] or self._clone.ref(tracking_ref(branch))
            marks[Mark.BRANCH], marks[Mark.BRANCH_SETTING] = branch, self._site.remote_setting

    def _admit(self, change: Change) -> Item:
        """A commit that the outbox does not know: made by hand, or so old that its change was pruned."""
        with self._site.ledger.transaction():
            item = self._outbox.add(change, self._site.clock())
            self._outbox.set_operations(item.id, change.operations)
            self._outbox.move(item.id, Stage.COMMITTED)
        return replace(item, stage=Stage.COMMITTED)

    def _replay(self, items: list[Item], onto: str, base: str, folder: str) -> Replay:
        replay = Replay(self._site, onto, folder)
        replay.build(items, self._marks[Mark.FILES])
        with self._site.ledger.transaction():
            replay.record()
            self._move(replay.head, base, folder)
            self._marks[Mark.SETTLED] = "?"
        return replay

    def _move(self, head: str, base: str, folder: str) -> None:
        marks = self._marks
        with self._site.ledger.transaction():
            if base != marks[Mark.BASE]:
                marks[Mark.REMOTE] = marks[Mark.BRANCH_SETTING]
            marks[Mark.HEAD], marks[Mark.BASE], marks[Mark.FOLDER] = head, base, folder
            if base and head == base:
                record_sent(self._site.ledger, self._outbox.items(Stage.COMMITTED))

    def _notice_sent(self, tip: str) -> None:
        """A push whose reply was lost did arrive: its changes are in the tip's trailers."""
        if unsent := self._outbox.items(Stage.STORED, Stage.COMMITTED):
            published = self._trailers(tip)
            with self._site.ledger.transaction():
                if arrived := [item for item in unsent if item.id in published]:
                    record_sent(self._site.ledger, arrived)
                    self._marks[Mark.SETTLED] = "?"

    def _trailers(self, tip: str) -> set[str]:
        commits = self._clone.commits(tip, self._marks[Mark.BASE])
        return {change_id for commit in commits for change_id in change_ids(commit.message)}
