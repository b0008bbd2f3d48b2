"""Moving the head: to the remote's tip, on through the changes that wait, and out to the remote."""

from dataclasses import replace
from itertools import islice

from storage.repository.clone import Commit
from storage.repository.conversion import Conversion
from storage.repository.remote import Remote, tracking_ref
from storage.state.marks import Mark
from storage.state.outbox import WAITING, Item, Stage
from storage.state.refusals import Refusal
from storage.sync.local_copy import LocalCopy, from_root
from storage.sync.messages import change_ids, takes_back
from storage.sync.record import held_changes, record_sent
from storage.sync.repeats import note_arrivals, pass_over_repeats
from storage.sync.replay import Replay
from storage.sync.rewrites import back_up
from storage.sync.tree import Draft
from storage.sync.unsent_commits import changes_of
from storage.sync.views import is_generated

_COMMIT_MARKS = (Mark.HEAD, Mark.BASE, Mark.FILES, Mark.CHECKED_OUT)


class History:
    """Call under the publishing lock. Every step ends in one transaction, so a crash only repeats it."""

    def __init__(self, local: LocalCopy) -> None:
        self._local, self._clone, self._marks, self._outbox = local, local.clone, local.marks, local.outbox
        self._checked: tuple[str, set[str]] = "", set()
        """The head and the retractions in which `retract` last found nothing to do."""
        self._knows_retractions = False

    @property
    def is_ahead(self) -> bool:
        return self._marks[Mark.HEAD] != self._marks[Mark.BASE]

    def fetch(self, remote: Remote) -> str:
        """The remote's tip; empty when it has none yet. A default branch that was renamed is followed."""
        local = self._local
        is_new = self._marks[Mark.BRANCH_SETTING] != local.remote_setting
        if is_new:
            self._choose_branch(remote, local.place.branch or remote.default_branch())
        found = remote.fetch(local.branch)
        if not found and not is_new and not local.place.branch:
            default = remote.default_branch()
            if default != local.branch:
                self._choose_branch(remote, default)
                found = remote.fetch(default)
        return self._clone.ref(tracking_ref(local.branch)) if found else ""

    def take_tip(self, tip: str) -> bool:
        """Move to the tip if no local commit is in the way. False when these must be replayed on it."""
        if (is_taken := self._reach(tip)) and self._marks[Mark.BEHIND]:
            self._marks[Mark.BEHIND] = ""
        return is_taken

    def commit_waiting(self) -> Replay | None:
        """Commit the changes that are not in a commit yet."""
        pass_over_repeats(self._local)
        items = self._outbox.items(Stage.STORED)
        if not items or self._local.is_behind:
            return None
        return self._replay(items, self._marks[Mark.HEAD], self._marks[Mark.BASE], self._local.folder)

    def replay_on(self, tip: str, refusal: Refusal | None = None) -> Replay:
        """Do again on the tip all that it lacks, in the order in which it was done, less what is refused."""
        folder = self._local.folder_at(tip) if tip else self._local.folder
        return self._replay(self._lacking(tip), tip, tip, folder, refusal)

    def retract(self) -> Replay | None:
        """Rebuild the unsent commits from the first whose work was taken back since, if there is one.

        Call only after a fetch, which tells whether they really are unsent.
        """
        head, base = self._marks[Mark.HEAD], self._marks[Mark.BASE]
        self._admit_retractions()
        retractions = self._outbox.retractions() if self.is_ahead else set()
        if not retractions or self._checked == (head, retractions):
            return None
        first = self._first_retracted(retractions)
        if first is None:
            self._checked = head, retractions
            return None
        onto = first.parent if self._clone.contains(first.parent, base) else base
        return self._replay(self._lacking(onto), onto, base, self._local.folder)

    def unsent_commits(self) -> list[list[Item]]:
        """The changes of each commit that the remote lacks. From now on they keep their IDs."""
        self._outbox.fix_numbers()
        return self._changes_by_commit(self._marks[Mark.BASE], set())

    def push(self, remote: Remote) -> bool:
        """False when another writer got there first."""
        return remote.push(self._marks[Mark.HEAD], self._local.branch)

    def has_old_author(self) -> bool:
        """Whether our first unsent commit names someone whom git is no longer configured to commit as."""
        commits = self._clone.commits(self._marks[Mark.HEAD], self._marks[Mark.BASE])
        ours = (commit for commit in commits if change_ids(commit.message))
        return any(self._clone.has_other_identity(commit.name) for commit in islice(ours, 1))

    def record_push(self) -> None:
        self._move(self._marks[Mark.HEAD], self._marks[Mark.HEAD], self._local.folder)

    def convert(self) -> None:
        """Rewrite the clone with git's other hash."""
        Conversion(self._clone).prepare({mark: self._marks[mark] for mark in _COMMIT_MARKS})
        self.finish_converting()

    def finish_converting(self) -> None:
        if (conversion := Conversion(self._clone)).is_under_way:
            commits = conversion.install(*_COMMIT_MARKS)
            self._local.bookmark.write(commits[Mark.FILES])
            with self._local.tables.transaction():
                for mark in _COMMIT_MARKS:
                    self._marks[mark] = commits[mark]
                self._marks[Mark.SETTLED] = "?"
            conversion.finish()

    def _reach(self, tip: str) -> bool:
        head, base = self._marks[Mark.HEAD], self._marks[Mark.BASE]
        if tip == base:
            self._marks[Mark.REMOTE] = self._marks[Mark.BRANCH_SETTING]
            return True
        if not tip:
            self._move(head, "", self._local.folder)
            return True
        self._notice_sent(tip)
        grew = self._clone.contains(tip, base)
        if (grew and head == base) or self._clone.contains(tip, head):
            self._move(tip, tip, self._local.folder_at(tip))
            return True
        is_another_remote = self._marks[Mark.REMOTE] != self._marks[Mark.BRANCH_SETTING]
        if (grew or is_another_remote) and self._clone.contains(head, tip):
            self._move(head, tip, self._local.folder)
            return True
        if not grew:
            back_up(self._local, base, tip)
        return False

    def _choose_branch(self, remote: Remote, branch: str) -> None:
        marks = self._marks
        self._clone.track(remote.url, branch)
        with self._local.tables.transaction():
            # After state.db is lost, git's own record says what was published.
            marks[Mark.BASE] = marks[Mark.BASE] or self._clone.ref(tracking_ref(branch))
            marks[Mark.BRANCH], marks[Mark.BRANCH_SETTING] = branch, self._local.remote_setting

    def _admit_retractions(self) -> None:
        """Those that only the clone has, because state.db is older. That can change only between starts."""
        if self.is_ahead and not self._knows_retractions:
            for commit in self._clone.commits(self._marks[Mark.HEAD], self._marks[Mark.BASE]):
                if takes_back(commit.message):
                    changes_of(self._local, commit)
        self._knows_retractions = True

    def _first_retracted(self, retractions: set[str]) -> Commit | None:
        head, base, folder = self._marks[Mark.HEAD], self._marks[Mark.BASE], self._local.folder
        touched = self._clone.paths_by_commit(head, base)
        to_come = {
            name: {from_root(folder, path) for path in self._outbox.paths(name) if not is_generated(path)}
            for name in retractions
        }
        for commit in self._clone.commits(head, base):
            for name in (commit.name, *change_ids(commit.message)):
                to_come.pop(name, None)
            if any(not paths.isdisjoint(touched[commit.name]) for paths in to_come.values()):
                return commit
        return None

    def _lacking(self, onto: str) -> list[Item]:
        pass_over_repeats(self._local)
        published = self._trailers(onto)
        commits = self._changes_by_commit(onto, published)
        items = {item.id: item for items in commits for item in items}
        due = self._outbox.items(Stage.COMMITTED, Stage.STORED)
        waiting = [item for item in due if item.id not in published]
        if any(len(items) > 1 for items in commits) and all(item.user for item in items.values()):
            # A shared commit stands where its last change did, and the outbox has the true order.
            return [items.get(item.id, item) for item in waiting]
        return [*items.values(), *(item for item in waiting if item.id not in items)]

    def _changes_by_commit(self, onto: str, published: set[str]) -> list[list[Item]]:
        found = []
        for commit in self._clone.commits(self._marks[Mark.HEAD], onto, self._marks[Mark.BASE]):
            names = change_ids(commit.message) or [commit.name]
            if names[-1] not in published and (items := changes_of(self._local, commit)):
                found.append(items)
        return found

    def _replay(
        self, items: list[Item], onto: str, base: str, folder: str, refusal: Refusal | None = None
    ) -> Replay:
        held = [group for _, group in held_changes(self._local.tables)]
        names = refusal.changes if refusal else ()
        refused = [replace(item, stage=Stage.REFUSED) for item in items if item.id in names]
        replay = Replay(self._local, onto, folder, held=[*held, refused] if refused else held)
        replay.build([item for item in items if item.id not in names], self._marks[Mark.FILES])
        with self._local.tables.transaction():
            if refusal and refused:
                self._hold(refusal, refused)
            replay.record()
            self._move(replay.head, base, folder)
            self._marks[Mark.SETTLED], self._marks[Mark.BEHIND] = "?", ""
        return replay

    def _hold(self, refusal: Refusal, items: list[Item]) -> None:
        """Their files go to the overlay now, so that readers never miss them as they leave the clone."""
        tables, draft = self._local.tables, Draft(self._local.visible)
        tables.refusals.add(refusal)
        for item in items:
            self._outbox.move(item.id, Stage.REFUSED)
            for path in self._outbox.paths(item.id):
                draft.write(path, draft.content(path))
        files = ((effect.path, *draft.names(effect.path), effect.new) for effect in draft.effects)
        tables.overlay.write(self._marks.next_version(), files)

    def _move(self, head: str, base: str, folder: str) -> None:
        marks = self._marks
        with self._local.tables.transaction():
            if base != marks[Mark.BASE]:
                marks[Mark.REMOTE] = marks[Mark.BRANCH_SETTING]
            marks[Mark.HEAD], marks[Mark.BASE], marks[Mark.FOLDER] = head, base, folder
            if base and head == base:
                record_sent(self._local.tables, self._outbox.items(Stage.COMMITTED))

    def _notice_sent(self, tip: str) -> None:
        """A push whose reply was lost did arrive: its changes are in the tip's trailers."""
        if (unsent := self._outbox.items(*WAITING)) or self._marks[Mark.HEAD]:
            note_arrivals(self._local, published := self._trailers(tip))
            with self._local.tables.transaction():
                if arrived := [item for item in unsent if item.id in published]:
                    record_sent(self._local.tables, arrived)
                    self._marks[Mark.SETTLED] = "?"

    def _trailers(self, tip: str) -> set[str]:
        commits = self._clone.commits(tip, self._marks[Mark.BASE])
        return {change_id for commit in commits for change_id in change_ids(commit.message)}
