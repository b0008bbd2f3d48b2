"""The scheduled recap: the period's counts, then what has waited longest.

It leaves `last_discussed` alone, or it would hide the very thing that it is there to show.
"""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Reply, Sound
from bot.dialogs.briefings.briefing import briefing_letter
from bot.dialogs.briefings.review import review_letter
from bot.dialogs.consolidation import overdue_line
from bot.dialogs.find.show import open_button
from bot.dialogs.remind import times
from bot.dialogs.schedules.items import postpone, set_status
from bot.features.app import App
from bot.features.remind.timetable import Slot
from bot.features.schedules import SCHEDULES, Digest, RecapSchedule, digest, is_ready, old_note
from bot.language.intents import RecapKind
from locales import formats, say, words
from storage.entries import Entry, Priority, Status


@routes.tick(seconds=1)
async def send_recaps(app: App) -> None:
    await SCHEDULES.serve(app, _letter, is_ready)


@routes.drain
async def settle_recaps(app: App) -> None:
    await SCHEDULES.settle(app)


async def _letter(app: App, slot: Slot[RecapSchedule]) -> Reply | None:
    if slot.item.kind == RecapKind.NOTES:
        return await _of_notes(app, slot)
    compose = briefing_letter if slot.item.kind == RecapKind.BRIEFING else review_letter
    reply = await compose(Actor.unprompted(app, slot.item.user, slot.name), slot)
    late = times.lateness(slot.item.timing, app.clock())
    return reply and replace(reply, text=wording.paragraphs(reply.text, late), sound=Sound.BY_DAY)


async def _of_notes(app: App, slot: Slot[RecapSchedule]) -> Reply | None:
    found = await digest(app, slot)
    if found is None:
        return None
    schedule, now = slot.item, app.clock()
    shown = found.longest_waiting or found.newest
    old = await old_note(app, schedule, found)
    text = wording.paragraphs(
        _counts(schedule, found, now.date()),
        _items(found, now.date()),
        _old_note(len(shown) + 1, *old) if old else "",
        await overdue_line(app),
        times.lateness(schedule.timing, now),
    )
    buttons = [_choices(number, entry) for number, entry in enumerate(found.longest_waiting, 1)]
    if old:
        shown = [*shown, old[0]]
        buttons.append((open_button(old[0], words("schedules.open_n", n=len(shown))),))
    listed = tuple(entry.key for entry in shown)
    return Reply(text, tuple(buttons), card=slot.name, listed=listed, sound=Sound.BY_DAY)


def _counts(schedule: RecapSchedule, found: Digest, today: dt.date) -> Markup:
    since = found.since.date()
    near = (today - since).days <= 1
    day = formats.spoken_day(since, today) if near else formats.short_day(since, today)
    new, chosen = sum(found.new.values()), wording.filters(schedule.filters)
    return wording.lines(
        say("schedules.heading", count=new, since=day) if new else say("schedules.heading_quiet", since=day),
        _tally(found.new),
        say("schedules.filters", filters=chosen) if chosen else "",
    )


def _tally(counts: Mapping[str, int]) -> str:
    known = (
        words(f"schedules.count.{status}", count=counts[status]) for status in Status if status in counts
    )
    return " · ".join(known)


def _items(found: Digest, today: dt.date) -> Markup:
    if not found.longest_waiting:
        return wording.lines(*(wording.brief(number, entry) for number, entry in enumerate(found.newest, 1)))
    items = (
        say(
            "schedules.item",
            n=number,
            text=wording.headline(entry, 90),
            facts=" · ".join(_facts(entry, today)),
        )
        for number, entry in enumerate(found.longest_waiting, 1)
    )
    return wording.lines(say("schedules.waiting", count=sum(found.waiting.values())), *items)


def _facts(entry: Entry, today: dt.date) -> list[str]:
    days = (today - entry.waiting_since).days
    facts = [
        words("schedules.for_days", count=days) if days > 0 else words("schedules.from_today"),
        formats.category(entry.category),
    ]
    if entry.status != Status.OPEN:
        facts.append(wording.status(entry.status))
    if entry.priority == Priority.HIGH:
        facts.append(words("entry.with_priority", priority=wording.priority(entry.priority)))
    return facts


def _choices(number: int, entry: Entry) -> tuple[Button, ...]:
    return (
        button("schedules.resolve_n", set_status.bind(key=entry.key, status=Status.RESOLVED), n=number),
        button("schedules.postpone_n", postpone.bind(keys=[entry.key]), n=number),
        button("schedules.archive_n", set_status.bind(key=entry.key, status=Status.ARCHIVED), n=number),
    )


def _old_note(number: int, entry: Entry, months: int) -> Markup:
    age = (
        words("schedules.months", count=months)
        if months % 12
        else words("schedules.years", count=months // 12)
    )
    return say("schedules.old_note", age=age, n=number, text=wording.excerpt(entry, 160))
