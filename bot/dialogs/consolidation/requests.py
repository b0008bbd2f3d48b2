"""Asking for a consolidation, or for just one of its parts: archiving or merging."""

import datetime as dt
from collections.abc import Sequence

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.consolidation.review import Batch, Origin, offer, offer_request
from bot.dialogs.find.entries import ENTRIES, keys_of
from bot.features.consolidation.analysis import Report, consolidate
from bot.features.consolidation.findings import MOST_ENTRIES
from bot.features.consolidation.marker import mark_clean, note_review
from bot.features.consolidation.merging import merge_finding
from bot.features.consolidation.staleness import ARCHIVE_AFTER_MONTHS, old_entries
from bot.features.find.entries import existing
from bot.features.find.search import find_text
from bot.features.layers import layer_files
from bot.features.sync.syncing import catch_up
from bot.language.intents import Request
from bot.language.times.dates import add_months
from locales import formats, say
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.text import shorten

_MOST_MERGED = 8
_MOST_MONTHS = 1200


@routes.request("consolidate")
@routes.request("dream")
async def consolidate_request(turn: Turn, request: Request) -> Answer:
    return await _consolidate(turn)


@routes.command("faxina", "consolidar", "consolida", "dream", menu="consolidation.menu", position=60)
async def consolidate_command(turn: Turn, arguments: str) -> Answer:
    return await _consolidate(turn)


async def _consolidate(turn: Turn) -> Reply:
    app, draft = turn.app, turn.new_id("batch")
    is_fresh = await catch_up(app)
    report = await consolidate(app, turn.user, turn.now, routes.load().commands)
    caveats = wording.lines(_caveats(turn, report), "" if is_fresh else say("entry.behind"))
    if report.findings:
        await note_review(app)
        heading = wording.lines(say("consolidation.heading", count=len(report.findings)), caveats)
        return await offer(turn, Batch(draft, Origin.CONSOLIDATION, heading, report.findings))
    if not report.total and not await layer_files(app):
        return Reply(say("consolidation.empty"))
    await mark_clean(app, turn.now)
    return Reply(wording.lines(say("consolidation.clean"), caveats))


def _caveats(turn: Turn, report: Report) -> Markup:
    folder = turn.app.settings.project_folder
    total = formats.number(report.total)
    return wording.lines(
        say("consolidation.has_more") if report.has_more else "",
        say("consolidation.partial", count=report.examined, total=total)
        if report.examined < report.total
        else "",
        say("consolidation.no_project_folder", path=folder) if folder and not folder.is_dir() else "",
    )


@routes.request("archive_old")
async def archive_old(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    cutoff = _cutoff(turn.today, request)
    findings = await old_entries(turn.app, cutoff)
    if not findings:
        return Reply(say("consolidation.nothing_old", day=formats.day(cutoff)))
    capped = any(finding.count >= MOST_ENTRIES for finding in findings)
    heading = wording.lines(
        say("consolidation.archive_heading"),
        say("consolidation.capped", count=MOST_ENTRIES) if capped else "",
    )
    return await offer_request(turn, heading, *findings)


def _cutoff(today: dt.date, request: Request) -> dt.date:
    if "unit" not in request.slots:
        return add_months(today, -ARCHIVE_AFTER_MONTHS)
    amount = request.slots["amount"]
    months = int(amount) * (12 if request.slots["unit"] == "year" else 1) if amount.isdecimal() else 0
    if not 0 < months <= _MOST_MONTHS:
        raise MemoriaError("consolidation.bad_age")
    return add_months(today, -months)


@routes.request("merge_entries")
async def merge_request(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    if topic := request.slots.get("query"):
        return await _merge_topic(turn, topic)
    return Reply(say("consolidation.merge_how", count=_MOST_MERGED))


@routes.takes(
    "merge_entries", ENTRIES, "merge", lambda turn, request, referent: referent.is_picked, several=True
)
async def merge_picked(turn: Turn, request: Request, entries: Sequence[Entry]) -> Answer:
    return await merge(turn, keys=keys_of(entries))


async def _merge_topic(turn: Turn, topic: str) -> Answer:
    found = [hit.entry for hit in await find_text(turn.app, topic, _MOST_MERGED + 1) if hit.confident]
    if len(found) < 2:
        return Reply(say("consolidation.too_few_about", topic=shorten(topic, 80)))
    if len(found) <= _MOST_MERGED:
        return await merge(turn, keys=[entry.key for entry in found])
    items = (wording.brief(number, entry) for number, entry in enumerate(found, 1))
    text = wording.paragraphs(say("consolidation.too_many_about", topic=shorten(topic, 80)), *items)
    return Reply(text, listed=tuple(entry.key for entry in found))


@routes.action("tidy.merge")
async def merge(turn: Turn, keys: Sequence[str]) -> Answer:
    if not 2 <= len(keys) <= _MOST_MERGED:
        return Reply(say("consolidation.merge_how", count=_MOST_MERGED))
    entries = await existing(turn.app, keys)
    for entry in entries:
        if entry.problem:
            raise MemoriaError(entry.problem, path=entry.path)
    return await offer_request(turn, say("consolidation.merge_heading"), merge_finding("merge", entries))
