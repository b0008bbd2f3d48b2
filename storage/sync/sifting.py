"""Finding which change a remote refuses, by pushing the others. It relies on no wording of the remote's."""

import uuid
from collections.abc import Sequence
from contextlib import suppress

from storage.repository.objects import BUILT_REF, NewCommit, write_commits
from storage.repository.refusals import RefusedError
from storage.repository.remote import Remote, tracking_ref
from storage.state.marks import Mark
from storage.state.outbox import Item, Stage
from storage.state.refusals import Refusal
from storage.sync.local_copy import LocalCopy
from storage.sync.messages import PROBE
from storage.sync.replay import Replay

Commits = Sequence[Sequence[Item]]

_PROBES = 10


class _LostRaceError(Exception):
    pass


class Sifting:
    """Lasts one round, and records nothing: a fetch finds its pushes, like any whose reply was lost.

    `suspects` holds the changes that the search has come down to. It outlasts the round, or a search that
    other writers and outages keep interrupting would start over for ever.
    """

    def __init__(self, local: LocalCopy, remote: Remote, suspects: set[str]) -> None:
        self._local, self._remote, self._suspects = local, remote, suspects
        self._tip = ""
        self._takes_others = False

    def find(self, commits: Commits, refused: RefusedError) -> Refusal | None:
        """Publish `commits` up to the first that is refused alone. Raises if no push at all is taken."""
        self._tip = self._local.marks[Mark.BASE]
        known = {change for refusal in self._local.tables.refusals.all() for change in refusal.changes}
        is_known = any(item.id in known for items in commits for item in items)
        with suppress(_LostRaceError):
            if not (refused.blames_content or self._takes_others or (is_known and len(commits) == 1)):
                self._probe(commits)
                return self._narrow(commits, None)
            if not commits:
                raise refused
            return self._narrow(commits, refused)
        return None

    def resume(self, commits: Commits) -> Refusal | None:
        """Go on with an interrupted search, among the commits up to the last that is still suspect."""
        self._tip = self._local.marks[Mark.BASE]
        ends = (end for end, items in enumerate(commits, 1) if any(i.id in self._suspects for i in items))
        with suppress(_LostRaceError):
            return self._narrow(commits[: max(ends, default=0)], None)
        return None

    def _probe(self, commits: Commits) -> None:
        """A commit that changes nothing tells a refusal of some content from a refusal of every push.

        It fits on any tip, so it runs its own races. Starting over would take two wins in a row.
        """
        clone, now, branch = self._local.clone, self._local.clock(), self._local.branch
        for races in range(_PROBES):
            write_commits(clone.git, self._tip, [NewCommit(PROBE, now, {}, ())], clone.identity, now)
            with suppress(_LostRaceError):
                self._push(clone.ref(BUILT_REF))
                if not races:
                    return
                # The others' commits may have taken our IDs, which only a replay that is recorded may move.
                self._suspect(commits)
                break
            if not self._remote.fetch(branch):
                break
            self._tip = clone.ref(tracking_ref(branch))
        raise _LostRaceError

    def _suspect(self, commits: Commits) -> None:
        self._suspects.clear()
        self._suspects.update(item.id for items in commits for item in items)

    def _narrow(self, commits: Commits, refused: RefusedError | None) -> Refusal | None:
        """`refused` is what the remote has just said of these very commits, if it was asked."""
        while commits and not (refused and len(commits) == 1):
            self._suspect(commits)
            front = commits[: len(commits) // 2 or 1]
            refused = self._offer(front)
            commits = front if refused else commits[len(front) :]
        self._suspects.clear()
        if refused and commits:
            return Refusal(str(uuid.uuid4()), tuple(item.id for item in commits[0]), refused.reason)
        return None

    def _offer(self, commits: Commits) -> RefusedError | None:
        local = self._local
        trial = Replay(local, self._tip, local.folder)
        trial.build([item for items in commits for item in items], local.marks[Mark.FILES])
        if self._is_taken_back(commits):
            raise _LostRaceError
        try:
            if trial.head != self._tip:
                self._push(trial.head)
        except RefusedError as refused:
            return refused
        return None

    def _is_taken_back(self, commits: Commits) -> bool:
        """Since the search began. The commits must then be made again, as after a lost race."""
        outbox = self._local.outbox
        late = outbox.retractions() & {item.id for item in outbox.items(Stage.STORED)}
        paths = {path for name in late for path in outbox.paths(name)}
        return bool(paths) and any(paths & outbox.paths(item.id) for items in commits for item in items)

    def _push(self, commit: str) -> None:
        if not self._remote.push(commit, self._local.branch):
            raise _LostRaceError
        self._tip, self._takes_others = commit, True
