"""One consolidation: the auditor and the discoverer work side by side, and their best findings are ranked."""

import asyncio
import datetime as dt
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.features.app import App
from bot.features.consolidation.demotion import demotion
from bot.features.consolidation.findings import MOST_PROPOSALS, Finding, Verb
from bot.features.consolidation.likeness import likenesses
from bot.features.consolidation.links import dead_links
from bot.features.consolidation.mending import unopenable_links
from bot.features.consolidation.project_paths import missing_paths
from bot.features.consolidation.rejections import was_rejected
from bot.features.consolidation.routines import Automations, routines
from bot.features.consolidation.snapshot import Snapshot, take_snapshot
from bot.features.consolidation.staleness import ARCHIVE_AFTER_MONTHS, old_entries, stale
from bot.features.consolidation.tags import tag_variants
from bot.features.consolidation.themes import LOOK_BACK, recurring_themes
from bot.features.daily_log.diary import lines_of
from bot.features.remind.reminders import REMINDERS
from bot.features.shortcuts import all_shortcuts
from bot.language.times.dates import add_months

_MOST_ADDITIONS = 3
"""Of one kind. What is added is loaded for ever after, so a batch is never padded with it."""
_REPETITION_COST = 9
"""What each further finding of one kind loses in impact, so that a batch is not seven of the same."""


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    has_more: bool
    examined: int
    total: int


async def consolidate(app: App, user: str, now: dt.datetime, commands: Collection[str]) -> Report:
    """Reads only. `commands` are the names that a suggested shortcut may not take."""
    snapshot = await take_snapshot(app, now)
    audited, discovered = await asyncio.gather(audit(app, snapshot), discover(app, snapshot, user, commands))
    ranked = await _ranked(app, [*audited, *discovered])
    # An entry gets one fate a batch, so the sweep of old ones leaves out what another proposal settles.
    settled = {key for finding in ranked[:MOST_PROPOSALS] for key in finding.settles}
    if old := await old_entries(app, add_months(now.date(), -ARCHIVE_AFTER_MONTHS), settled):
        ranked = await _ranked(app, [*ranked, *old])
    chosen = ranked[:MOST_PROPOSALS]
    room = await asyncio.to_thread(demotion, snapshot.files, snapshot.categories, chosen)
    if room and not await was_rejected(app, room):
        ranked = [room, *ranked]
    return Report(
        tuple(ranked[:MOST_PROPOSALS]), len(ranked) > MOST_PROPOSALS, snapshot.examined, snapshot.total
    )


async def audit(app: App, snapshot: Snapshot) -> list[Finding]:
    """Is what the memory holds still true, still reachable, and said only once?"""
    reports = await asyncio.gather(
        likenesses(app, snapshot),
        stale(app, snapshot),
        dead_links(app, snapshot),
        unopenable_links(app, snapshot),
        missing_paths(app.settings.project_folder, snapshot),
        tag_variants(app),
    )
    return [finding for report in reports for finding in report]


async def discover(app: App, snapshot: Snapshot, user: str, commands: Collection[str]) -> list[Finding]:
    """What keeps coming up that the layers do not hold yet? Only `user`'s own logs are read."""
    today = snapshot.now.date()
    lines = await lines_of(app, user, today - LOOK_BACK, today)
    reminders = [slot.item for slot in await REMINDERS.of(app, user)]
    have = Automations(user, reminders, await all_shortcuts(app, user), commands)
    return await asyncio.to_thread(
        lambda: [*recurring_themes(snapshot, lines), *routines(app, snapshot, lines, have)]
    )


async def _ranked(app: App, findings: Sequence[Finding]) -> list[Finding]:
    """Best first, without what was rejected or clashes with a better one."""
    scored: list[tuple[float, Finding]] = []
    of_kind: Counter[str] = Counter()
    claimed: set[str] = set()
    for finding in sorted(findings, key=lambda finding: -finding.impact):
        stakes = {*finding.about, *finding.relies_on}
        most = _MOST_ADDITIONS if finding.verb == Verb.ADD else MOST_PROPOSALS + 1
        if of_kind[finding.kind] >= most or stakes & claimed:
            continue
        # A rejected finding keeps its claim, or the same notes would be back under another heading.
        claimed |= stakes
        if not await was_rejected(app, finding):
            scored.append((finding.impact - _REPETITION_COST * of_kind[finding.kind], finding))
            of_kind[finding.kind] += 1
    return [finding for _, finding in sorted(scored, key=lambda item: -item[0])]
