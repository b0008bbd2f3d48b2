"""The changes behind an unsent commit, which an outbox that was pruned or restored may no longer have."""

from dataclasses import replace

from storage.changes import Change, PutFile
from storage.repository.clone import Commit
from storage.state.outbox import Effect, Item, Stage
from storage.sync.adoption import change_of
from storage.sync.local_copy import LocalCopy
from storage.sync.messages import change_ids

_DUE = (Stage.STORED, Stage.COMMITTED)


def changes_of(local: LocalCopy, commit: Commit) -> list[Item]:
    """Unless the outbox has them all waiting, one change does what the commit did, and stands for them."""
    names = change_ids(commit.message) or [commit.name]
    known = {name: item for name in names if (item := local.outbox.get(name))}
    waiting = [item for item in known.values() if item.stage in _DUE]
    if len(waiting) == len(names):
        return waiting
    is_spent = names[-1] in known and known[names[-1]].stage not in _DUE
    name = commit.name if is_spent else names[-1]
    if (whole := local.outbox.get(name)) and whole.stage not in _DUE:
        return []
    others = tuple(other for other in names if other != name)
    return [_admit(local, change_of(local, commit, name), others)]


def _admit(local: LocalCopy, change: Change, others: tuple[str, ...]) -> Item:
    """The `others` get rows too, so that handing one in again does nothing."""
    outbox, now = local.outbox, local.clock()
    puts = [put for put in change.operations if isinstance(put, PutFile)]
    with local.tables.transaction():
        for name in others:
            if (outbox.get(name) or outbox.add(replace(change, id=name), now)).stage in _DUE:
                outbox.move(name, Stage.VOID)
        item = outbox.get(change.id) or outbox.add(change, now)
        outbox.set_operations(item.id, change.operations)
        outbox.set_effects(item.id, [Effect(put.path, put.seen, put.content) for put in puts])
        outbox.move(item.id, Stage.COMMITTED)
    return replace(item, stage=Stage.COMMITTED, stands_for=others)
