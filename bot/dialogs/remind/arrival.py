"""A reminder arrives, and is done or put off."""

import datetime as dt
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Reply
from bot.conversation.proposals import already_done, submit
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.find.show import open_button
from bot.dialogs.remind import times
from bot.dialogs.remind.booking import proceed
from bot.dialogs.remind.kinds import Arrival
from bot.dialogs.remind.listing import cancel_chosen
from bot.dialogs.remind.plan import Plan
from bot.dialogs.schedules.items import set_status
from bot.features.app import App
from bot.features.find.entries import entry_with
from bot.features.remind.reminders import REMINDERS, Reminder, in_an_hour
from bot.features.remind.timetable import Slot
from bot.features.tasks import changes
from bot.features.tasks.notices import mark_reminded
from locales import formats, say
from storage.changes import derived_id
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
    await mark_reminded(app, reminder)
    entry = await entry_with(app, reminder.entry)
    card = Actor.unprompted(app, reminder.user, slot.name).new_id("again")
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
    shows = (Arrival(Plan.load(again), series).thing,)
    return Reply(text, (answers, others), card=card, about=entry.key if entry else "", shows=shows)


def _entry_line(entry: Entry, reminder: Reminder) -> Markup:
    facts = say("remind.entry", day=formats.day(entry.date), status=wording.status(entry.status))
    headline = wording.headline(entry)
    return wording.lines(facts, wording.quote(headline) if headline != reminder.text else "")


@routes.action("remind.done")
async def done(turn: Turn, plan: str) -> Answer:
    """It closes its task. Another entry may hold more than the errand, so resolving that is only offered."""
    known = Plan.load(plan)
    entry = await entry_with(turn.app, known.entry)
    text = say("remind.is_done", text=shorten(known.text, 200))
    if repeated := await already_done(turn, change_id := derived_id(f"{known.id}/done")):
        return repeated
    if todos := await changes.tasks_reminded_by(turn.app, known.text, known.entry):
        change = replace(turn.change(*await changes.ticked(turn.app, todos, turn.today)), id=change_id)
        return await submit(
            turn, change, Reply(wording.lines(text, say("tasks.resolved")), card=known.id, about=known.entry)
        )
    offer: tuple[Button, ...] = ()
    if entry and entry.status in UNFINISHED:
        offer = (button("remind.resolve", set_status.bind(key=entry.key, status=Status.RESOLVED)),)
    return Reply(text, (offer,), card=known.id, about=known.entry)


@routes.action("remind.hour")
async def in_one_hour(turn: Turn, plan: str) -> Answer:
    return await proceed(turn, Plan.load(plan).at(in_an_hour(turn.now)))


@routes.action("remind.tomorrow")
async def tomorrow(turn: Turn, plan: str) -> Answer:
    return await proceed(turn, replace(Plan.load(plan), day=turn.today + dt.timedelta(days=1)))
