"""What one consolidation looks at. It is bounded, so that it takes seconds however large the memory is.

A small memory is read whole. Of a large one it takes the newest entries, their likest partners from
anywhere in it, and a slice of the older ones that moves on with every run.
"""

import asyncio
import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.layers.claims import Claim, read_claim
from bot.features.layers.files import LayerFile, layer_files
from storage.entries import Entry, Status, oldest_first
from storage.markdown import linked_ids, own_words
from storage.state.facts import Fact

_SLICE = 1500
_SLICE_CHARACTERS = 4_000_000
_PAGE = 250
_SEEKING_PARTNERS = 25
_PARTNERS = 3
_OPENING_CHARACTERS = 600
_OFFSET = Fact("consolidation", int)["offset"]


@dataclass(frozen=True, slots=True)
class Note:
    entry: Entry
    words: str
    claim: Claim


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    now: dt.datetime
    files: tuple[LayerFile, ...]
    categories: tuple[str, ...]
    notes: tuple[Note, ...]
    """Oldest first. Without archived entries, which are history, or those that cannot be rewritten."""
    examined: int
    total: int
    linking: tuple[Entry, ...] = ()
    """Those that link to others and can be rewritten, archived ones included."""


async def take_snapshot(app: App, now: dt.datetime) -> Snapshot:
    total = await app.memory.index.total()
    entries = await _slice(app, 0)
    if len(entries) < total:
        entries += await _older_slice(app, len(entries), total)
    if len(entries) < total:
        entries += await _partners(app, entries[:_SEEKING_PARTNERS])
    distinct = list({entry.path: entry for entry in entries}.values())
    return Snapshot(
        now=now,
        files=await layer_files(app),
        categories=await known_categories(app.memory),
        notes=await asyncio.to_thread(_read, distinct),
        examined=len(distinct),
        total=total,
        linking=tuple(entry for entry in distinct if not entry.problem and linked_ids(entry.body)),
    )


async def _slice(app: App, offset: int) -> list[Entry]:
    entries: list[Entry] = []
    while len(entries) < _SLICE and sum(len(entry.body) for entry in entries) < _SLICE_CHARACTERS:
        page = await app.memory.index.listing(limit=_PAGE, offset=offset + len(entries))
        entries += page
        if len(page) < _PAGE:
            break
    return entries


async def _older_slice(app: App, newest: int, total: int) -> list[Entry]:
    offset = await app.facts.read(_OFFSET) or 0
    offset = offset if newest <= offset < total and total > newest + _SLICE else newest
    entries = await _slice(app, offset)
    await app.facts.write(_OFFSET, offset + len(entries))
    return entries


async def _partners(app: App, entries: Sequence[Entry]) -> list[Entry]:
    partners = []
    for entry in entries:
        text = own_words(entry)[:_OPENING_CHARACTERS]
        partners += [
            one.entry for one in await app.memory.index.similar(text, limit=_PARTNERS, exclude=entry.key)
        ]
    return partners


def _read(entries: Sequence[Entry]) -> tuple[Note, ...]:
    current = (
        entry for entry in oldest_first(entries) if entry.status != Status.ARCHIVED and not entry.problem
    )
    return tuple(Note(entry, words, read_claim(words)) for entry in current if (words := own_words(entry)))
