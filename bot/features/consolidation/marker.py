"""When the memory was last consolidated, and whether it is time again."""

import datetime as dt

from bot.features.app import App
from bot.features.layers.files import FOLDER, MEMORY, rewritten, text_of
from storage.changes import PutFile
from storage.entries import Filters
from storage.index import Order
from storage.state.facts import Fact
from storage.text import decode

MARKER = f"{FOLDER}/.last-consolidation"

_INTERVAL = dt.timedelta(days=30)
_FEWEST_ENTRIES = 10
"""A memory this small that was never consolidated has no need of it."""
_REVIEWED = Fact("consolidation", dt.datetime)["reviewed"]


async def closing_operations(app: App, now: dt.datetime, written: set[str]) -> list[PutFile]:
    """What ends a consolidation that wrote the files in `written`: the marker, and a MEMORY.md."""
    stamp = now.astimezone(dt.UTC).strftime("%Y-%m-%dT%H:%M:%SZ\n")
    operations = [PutFile(MARKER, stamp.encode(), overwrite=True)]
    if MEMORY not in written and await app.memory.read_file(MEMORY) is None:
        operations.append(rewritten(MEMORY, None, text_of(MEMORY, None)))
    return operations


async def mark_clean(app: App, now: dt.datetime) -> None:
    """A consolidation found nothing to propose. That is housekeeping, with nothing for the user to undo."""
    await app.records.write(*await closing_operations(app, now, set()), subject="record a consolidation")


async def note_review(app: App) -> None:
    """The user has seen proposals, so none is overdue, even if they approve none and nothing is written."""
    await app.facts.write(_REVIEWED, app.clock())


async def last_consolidation(app: App) -> dt.datetime | None:
    try:
        stamp = dt.datetime.fromisoformat(decode(await app.memory.read_file(MARKER) or b"").strip())
        return stamp.replace(tzinfo=stamp.tzinfo or dt.UTC).astimezone(app.settings.timezone)
    except (ValueError, OverflowError):
        return None


async def is_overdue(app: App) -> bool:
    """Whether a month has passed, with new entries in it."""
    now, index = app.clock(), app.memory.index
    moments = (await last_consolidation(app), await app.facts.read(_REVIEWED))
    if last := max(filter(None, moments), default=None):
        return now - last >= _INTERVAL and await index.count(Filters(since=last.date())) > 0
    if await index.total() < _FEWEST_ENTRIES:
        return False
    [first] = await index.listing(limit=1, order=Order.OLDEST)
    return now.date() - first.date >= _INTERVAL
