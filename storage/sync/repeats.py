"""A change that is handed in again after it was made, because a restored state.db has its message or card."""

from collections.abc import Iterable

from storage.state.marks import Mark
from storage.state.outbox import Stage
from storage.sync.local_copy import LocalCopy
from storage.sync.messages import change_ids
from storage.sync.record import record_sent

_UNCOMMITTED = (Stage.STORED, Stage.PARKED)
"""A repeat is parked when it clashes with what followed its first making."""


def changes_in(local: LocalCopy, tip: str, *known: str) -> set[str]:
    """A commit made by hand goes by its own name."""
    commits = local.clone.commits(tip, *known)
    return {name for commit in commits for name in change_ids(commit.message) or [commit.name]}


def note_arrivals(local: LocalCopy, changes: Iterable[str]) -> None:
    """Remember the changes that came in with commits, so that none is looked for in the history in vain."""
    items = ((change, local.outbox.get(change)) for change in changes)
    # One that is stored may have been handed in this instant, too late for the caller to see it.
    if names := [_name(change) for change, item in items if item is None or item.stage in _UNCOMMITTED]:
        local.tables.events.remember(names)


def pass_over_repeats(local: LocalCopy) -> None:
    """Call under the publishing lock, before what waits is committed."""
    tables, marks = local.tables, local.marks
    suspects = [item for item in local.outbox.items(*_UNCOMMITTED) if tables.events.knows(_name(item.id))]
    if not suspects:
        return
    sent, unsent = changes_in(local, marks[Mark.BASE]), changes_in(local, marks[Mark.HEAD], marks[Mark.BASE])
    with tables.transaction():
        for item in suspects:
            if item.id in sent:
                record_sent(tables, [item])
            elif item.id in unsent:
                local.outbox.move(item.id, Stage.COMMITTED)
        marks[Mark.SETTLED] = "?"


def _name(change_id: str) -> str:
    return f"arrived/{change_id}"
