"""A reminder arrives, and is done or put off."""

import datetime as dt
from dataclasses import replace

from markupsafe import Markup

from bot.dialogs import routes, times, wording
from bot.dialogs.buttons import button
from bot.dialogs.messages import Button, Reply
from bot.dialogs.reminders.booking import about_this_one, proceed, retime
from bot.dialogs.reminders.listing import cancel_chosen
from bot.dialogs.reminders.plan import Plan
from bot.dialogs.routes import Answer
from bot.dialogs.schedules.items import set_status
from bot.dialogs.show import open_button
from bot.dialogs.turn import Turn
from bot.features.app import App
from bot.features.reminders import REMINDERS, Reminder, in_an_hour
from bot.features.timetable import Slot
from bot.language.intents import Statement
from locales import formats, say
from storage.entries import UNFINISHED, Entry, Status
from storage.text import shorten


@routes.tick(seconds=1)
async def deliver_reminders(app: App) -> None:
    await REMINDERS.serve(app, _letter)


@routes.drain
async def settle_reminders(app: App) -> None:
    """The next start may be on a new disk, which knows only what the repository says."""
    await REMINDERS.settle(app)


async def _letter(app: App, slot: Slot[Reminder]) -> Reply:
    reminder, now = slot.item, app.clock()
    entry = await app.memory.index.get(reminder.entry) if reminder.entry else None
    card = Turn.unprompted(app, reminder.user, slot.name).new_id("again")
    hour = reminder.timing.latest(now).time().replace(second=0, microsecond=0)
    again = Plan(
        id=card, text=reminder.text, entry=entry.key if entry else "", time=hour, confirmed=True
    ).packed
    series = reminder.id if reminder.timing.recurrence else ""
    text = wording.lines(
        say("remind.due", text=reminder.text),
        _entry_line(entry, reminder) if entry else "",
        say("remind.series", rule=times.repetition(reminder.timing)) if series else "",
        times.lateness(reminder.timing, now),
    )
    answers = (
        button("remind.done", done.bind(plan=again)),
        button("remind.hour", in_one_hour.bind(plan=again)),
        button("remind.tomorrow", tomorrow.bind(plan=again)),
    )
    others = (
        *([open_button(entry)] if entry else []),
        *([button("remind.stop", cancel_chosen.bind(reminders=[series]))] if series else []),
    )
    listener = hear_answer.bind(plan=again, series=series)
    return Reply(text, (answers, others), card=card, about=entry.key if entry else "", listener=listener)


def _entry_line(entry: Entry, reminder: Reminder) -> Markup:
    facts = say("remind.entry", day=formats.day(entry.date), status=wording.status(entry.status))
    headline = wording.headline(entry)
    return wording.lines(facts, wording.quote(headline) if headline != reminder.text else "")


@routes.action("remind.done")
async def done(turn: Turn, plan: str) -> Answer:
    """A reminder's entry may hold more than the errand, so resolving it is offered, not assumed."""
    known = Plan.load(plan)
    entry = await turn.index.get(known.entry) if known.entry else None
    offer: tuple[Button, ...] = ()
    if entry and entry.status in UNFINISHED:
        offer = (button("remind.resolve", set_status.bind(key=entry.key, status=Status.RESOLVED)),)
    text = say("remind.is_done", text=shorten(known.text, 200))
    return Reply(text, (offer,), card=known.id, about=known.entry)


@routes.action("remind.hour")
async def in_one_hour(turn: Turn, plan: str) -> Answer:
    return await proceed(turn, Plan.load(plan).at(in_an_hour(turn.now)))


@routes.action("remind.tomorrow")
async def tomorrow(turn: Turn, plan: str) -> Answer:
    return await proceed(turn, replace(Plan.load(plan), day=turn.today + dt.timedelta(days=1)))


@routes.action("remind.answer")
async def hear_answer(turn: Turn, plan: str, series: str) -> Answer:
    aside = about_this_one(turn)
    if aside and aside.name == "cancel_reminder" and series:
        return await cancel_chosen(replace(turn, intent=Statement()), reminders=[series])
    if aside and aside.name in ("done", "cancel_reminder"):
        return await done(turn, plan=plan)
    return await retime(turn, Plan.load(plan))
