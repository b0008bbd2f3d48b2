"""The auditor's look at what time has overtaken, and the archiving of old entries."""

import asyncio
import datetime as dt
from collections.abc import Collection, Sequence

from bot.features.app import App
from bot.features.consolidation.findings import MOST_ENTRIES, Finding, Seen, SetStatus, Verb, dated, name_of
from bot.features.consolidation.lines import revision
from bot.features.consolidation.pinning import pinned_at
from bot.features.consolidation.snapshot import Note, Snapshot
from bot.features.layers.files import Layer
from bot.features.layers.placement import is_passing
from locales import formats
from storage.entries import UNFINISHED, Entry, Filters, Status
from storage.index import Order
from storage.markdown import linked_ids, tasks

ARCHIVE_AFTER_MONTHS = 6

_SHOWN = 8


async def stale(app: App, snapshot: Snapshot) -> list[Finding]:
    return [
        *await asyncio.to_thread(_finished, snapshot.notes),
        *await _stale_lines(app, snapshot),
    ]


async def old_entries(app: App, cutoff: dt.date, spared: Collection[str] = ()) -> list[Finding]:
    """Archive what nobody has touched since before `cutoff`, but for the keys in `spared`.

    What is still pending is asked about apart.
    """
    index, until = app.memory.index, cutoff - dt.timedelta(days=1)
    groups: dict[str, list[Entry]] = {"old": [], "forgotten": []}
    for status in await index.status_counts(Filters(until=until)):
        if status != Status.ARCHIVED:
            filters = Filters(status=status, until=until)
            found = await index.listing(filters, limit=MOST_ENTRIES, order=Order.LONGEST_WAITING)
            quiet = [e for e in found if e.waiting_since <= until and not e.problem and e.key not in spared]
            groups["old" if status == Status.RESOLVED else "forgotten"] += quiet
    return [
        await asyncio.to_thread(_archiving, kind, entries[:MOST_ENTRIES], cutoff)
        for kind, entries in groups.items()
        if entries
    ]


def _archiving(kind: str, entries: Sequence[Entry], cutoff: dt.date) -> Finding:
    return Finding(
        kind=kind,
        verb=Verb.EDIT,
        target=name_of(entries[0]) if len(entries) == 1 else "",
        steps=(SetStatus(tuple(map(Seen.of, entries)), Status.ARCHIVED, cutoff.isoformat()),),
        subject=entries[0].title if len(entries) == 1 else "",
        values={"day": formats.day(cutoff)},
        count=len(entries),
        before=tuple(map(dated, entries[:_SHOWN])),
        unlisted=max(len(entries) - _SHOWN, 0),
        after=(f"status: {Status.ARCHIVED}",),
        impact=62 if kind == "forgotten" else 60,
    )


def _finished(notes: Sequence[Note]) -> list[Finding]:
    pending = (note.entry for note in notes if note.entry.status in UNFINISHED)
    ticked = (entry for entry in pending if "[x]" in entry.body.lower())
    return [
        Finding(
            kind="finished",
            verb=Verb.EDIT,
            target=name_of(entry),
            steps=(SetStatus((Seen.of(entry),), Status.RESOLVED),),
            subject=entry.title,
            before=(dated(entry), f"status: {entry.status}"),
            after=(f"status: {Status.RESOLVED}",),
            impact=58,
            about=(entry.key,),
        )
        for entry in ticked
        if (steps := tasks(entry.body)) and all(step.done for step in steps)
    ]


async def _stale_lines(app: App, snapshot: Snapshot) -> list[Finding]:
    index, findings = app.memory.index, []
    for file in (file for file in snapshot.files if file.layer != Layer.TOPIC):
        for block in file.statements:
            sources = await index.get_many(linked_ids(block.raw)) if block.is_quotation else []
            if sources and (successor := await index.superseded_by(sources[0])):
                findings.append(
                    revision("line_superseded", file, block, "", impact=87, id=name_of(successor))
                )
            elif (
                file.layer == Layer.WORKING
                and is_passing(block.statement)
                and not await pinned_at(app, block)
            ):
                findings.append(revision("line_passing", file, block, "", impact=56))
    return findings
