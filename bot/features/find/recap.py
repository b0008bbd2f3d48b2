"""A recap: the entries that pass some filters, and how they stand."""

import datetime as dt
import uuid
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.projects import narrowed
from bot.language.intents import Recap
from bot.language.parser import parse_recap
from storage.changes import Change, TouchEntries
from storage.entries import Entry, Status, Trait
from storage.index import Order

_DEFAULT_COUNT = 5
_PAGE = 10
_LONGEST_PAGE = 20


@dataclass(frozen=True)
class RecapPage:
    entries: list[Entry]
    """From the first page through this one."""
    matching: int
    """How many entries pass the filters, whatever the count asked for."""
    statuses: Mapping[str, int]
    """Of the entries asked for, not only of this page."""
    is_complete: bool
    """Everything that passes the filters was asked for."""
    folded: int = 0
    """Plain facts that would crowd what needs action off the screen, and wait on the next page."""


async def read_recap(app: App, text: str, now: dt.datetime) -> Recap:
    """A bare count and filters, as they follow a command."""
    return parse_recap(text, now, await known_categories(app.memory))


async def recap_page(app: App, recap: Recap, start: int = 0) -> RecapPage:
    """With no count, the five newest; with a filter and no count, everything that passes it."""
    index, filters = app.memory.index, await narrowed(app, recap.filters)
    wanted = recap.count or (None if filters else _DEFAULT_COUNT)
    size = min(wanted, _LONGEST_PAGE) if wanted else _PAGE
    is_open_list = filters.status == Status.OPEN and not wanted
    totals = await index.status_counts(filters)
    needing = (
        await index.count(replace(filters, trait=Trait.ACTION)) if is_open_list and not filters.trait else 0
    )
    folded = sum(totals.values()) - needing if start < needing <= start + size < sum(totals.values()) else 0
    order = Order.ACTION_FIRST if is_open_list else Order.NEWEST
    entries = await index.listing(filters, limit=needing if folded else start + size, order=order)
    statuses = Counter(entry.status for entry in entries) if wanted else totals
    return RecapPage(entries, sum(totals.values()), statuses, is_complete=wanted is None, folded=folded)


async def under_discussion(app: App, recap: Recap) -> tuple[Recap, int]:
    """What is being discussed is unfinished too, so a recap of what is open leads to it, and to how much."""
    filters = replace(await narrowed(app, recap.filters), status=Status.DISCUSSING)
    count = await app.memory.index.count(filters) if recap.filters.status == Status.OPEN else 0
    return replace(recap, filters=filters), count


async def mark_discussed(app: App, entries: list[Entry]) -> None:
    """One change for all of them, and none when they were already discussed today."""
    now = app.clock()
    keys = tuple(e.key for e in entries if not e.problem and e.waiting_since < now.date())
    if keys:
        subject = f"update(session-memoria): last_discussed → {now.date()}"
        operations = (TouchEntries(keys, now.date()),)
        await app.memory.submit(Change(id=str(uuid.uuid4()), operations=operations, at=now, subject=subject))
