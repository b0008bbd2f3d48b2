"""What saving a note would do to this memory: the operations, the secrets in them, and its growth."""

from dataclasses import dataclass

from bot.features.app import App
from bot.features.save import filing
from bot.features.save.notes import Note
from storage.changes import AddEntry, Change, Operation
from storage.entries import Entry
from storage.memory import secrets_in
from storage.state.facts import Fact

_WARNED = Fact("growth", str)


@dataclass(frozen=True)
class NewEntry:
    entry: Entry
    """It has no ID and no path until it is written."""
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class Growth:
    total: int
    """With the new entry."""
    alert: str = ""
    """The level that the total has reached: told with the first entry at each level, and no later one."""
    threshold: int = 0


async def new_entry(app: App, note: Note, replaces: Entry | None = None) -> NewEntry:
    operations = await filing.as_new_entry(note, await app.memory.read_config(), replaces)
    return NewEntry(next(each.entry for each in operations if isinstance(each, AddEntry)), operations)


async def secrets_of(app: App, note: Note) -> tuple[str, ...]:
    """The kinds of secret that its entry and its attachments would hold."""
    return secrets_in(Change(id=note.id, operations=(await new_entry(app, note)).operations, at=note.at))


async def growth_with(app: App, entry: Entry, count: int = 1) -> Growth:
    """To be asked before `entry` is written: a read afterwards would wait until it is indexed."""
    config, total = await app.memory.read_config(), await app.memory.index.total() + count
    level = config.alert_level(total)
    if level == "info" or await app.facts.read(_WARNED[level]) not in (None, entry.key):
        return Growth(total)
    await app.facts.write(_WARNED[level], entry.key)
    return Growth(total, level, config.critical if level == "critical" else config.warning)
