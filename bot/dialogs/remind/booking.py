"""From a plan to a reminder: asking what is missing, setting it, moving it and cancelling it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import proposals, routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.remind import times
from bot.dialogs.remind.kinds import BOOKED, planned
from bot.dialogs.remind.plan import Plan
from bot.features.remind.reminders import REMINDERS, Reminder, offers, usual_hours
from bot.features.remind.timetable import Slot, appointment_id
from bot.features.remind.timing import Timing
from bot.language.intents import Doubt, Statement
from bot.language.times.recurrence import INTERVAL_MINUTES
from locales import formats, say
from storage.secrets import mask_secrets, secret_kinds
from storage.text import shorten

_JUST_NOW = dt.timedelta(minutes=1)
_MOST_NAMED = 10


@routes.action("remind.plan")
async def go_on(turn: Turn, plan: str) -> Answer:
    return await proceed(turn, Plan.load(plan))


async def proceed(turn: Turn, plan: Plan) -> Reply:
    """Set the reminder, or ask for the one thing that it lacks."""
    if repeated := await proposals.already_done(turn, plan.id):
        return repeated
    if not plan.text:
        return replace(_question(plan, say("remind.ask_what"), ()), listener=hear_what.bind(plan=plan.packed))
    if plan.doubt:
        return _ask_again(turn, plan)
    timing = plan.timing(turn.now)
    if timing and timing.first > turn.now - _JUST_NOW:
        return _ask_first(turn, plan, timing) or await _set(turn, plan, timing)
    if timing:
        return _ask_when(turn, plan, say("remind.past", when=formats.moment(timing.first, turn.today)))
    if plan.recurrence:
        key = "remind.ask_first_hour" if plan.recurrence.every_minutes else "remind.ask_series_hour"
        return _ask_hour(plan, say(key, day=times.days(plan.recurrence)))
    if plan.day and plan.day > turn.today:
        return _ask_hour(plan, say("remind.ask_hour", day=formats.short_day(plan.day, turn.today)))
    if plan.day and plan.day < turn.today:
        return _ask_when(turn, plan, say("remind.past", when=formats.short_day(plan.day, turn.today)))
    return _ask_when(turn, plan, say("remind.ask_today" if plan.day else "remind.ask_when"))


async def cancel(turn: Turn, slots: Sequence[Slot[Reminder]]) -> Reply:
    removals = await REMINDERS.remove(turn.app, [slot.item for slot in slots])
    change = turn.change(*removals, subject="chore(session-memoria): cancel reminders")
    names = (say("remind.cancelled_item", text=shorten(slot.item.text, 80)) for slot in slots[:_MOST_NAMED])
    text = wording.lines(say("remind.cancelled", count=len(slots)), *names)
    return await proposals.apply(turn, change, Reply(text))


async def _set(turn: Turn, plan: Plan, timing: Timing) -> Reply:
    name = appointment_id(plan.id)
    reminder = Reminder(id=name, user=turn.user, timing=timing, text=plan.text, entry=plan.entry)
    moved = [slot.item for slot in await REMINDERS.of(turn.app, turn.user) if slot.item.id == plan.replaces]
    operations = (*await REMINDERS.remove(turn.app, moved), REMINDERS.put(turn.app, reminder))
    change = turn.change(*operations, subject=f"chore(session-memoria): set reminder {name}")
    text = wording.lines(
        say(
            "remind.moved" if moved else "remind.set", when=times.when_line(timing, timing.first, turn.today)
        ),
        wording.quote(plan.text),
    )
    done = Reply(text, card=plan.id, about=plan.entry, shows=(BOOKED.thing(name),))
    return await proposals.submit(turn, replace(change, id=plan.id), done, warned=True)


def _ask_first(turn: Turn, plan: Plan, timing: Timing) -> Reply | None:
    """A card for a guess or a secret, whose buttons carry the plan on."""
    kinds = () if plan.confirmed else secret_kinds(plan.text)
    if not (kinds or turn.intent.guessed):
        return None
    masked = go_on.bind(plan=replace(plan, text=mask_secrets(plan.text), confirmed=True).packed)
    decision = proposals.decision_row(go_on.bind(plan=replace(plan, confirmed=True).packed), plan.id)
    heading = say("remind.ask_first", when=times.when_line(timing, timing.first, turn.today))
    text = wording.lines(heading, wording.quote(plan.text)) + proposals.secret_warning(kinds)
    return Reply(
        text, ((button("remind.mask", masked),) if kinds else (), decision), card=plan.id, shows=planned(plan)
    )


def _ask_again(turn: Turn, plan: Plan) -> Reply:
    """Says what stands in the way, and sets the part that was understood only if the user takes it."""
    heading = say(f"remind.doubt.{plan.doubt}", minutes=INTERVAL_MINUTES[0])
    if plan.unread and plan.doubt == Doubt.UNCLEAR:
        heading = say("remind.unread", unread=shorten(plan.unread, 80))
    rest = replace(plan, doubt=None, unread="")
    timing = rest.timing(turn.now)
    offer, accept = Markup(), []
    if timing and timing.first > turn.now:
        offer = say("remind.understood", when=times.when_line(timing, timing.first, turn.today))
        accept = [button("remind.as_understood", go_on.bind(plan=rest.packed), Role.CONFIRM)]
    hint = say("remind.say_again") if plan.doubt in (Doubt.UNCLEAR, Doubt.TOO_OFTEN) else ""
    return Reply(
        wording.lines(heading, wording.quote(plan.text), offer, hint),
        ((*accept, proposals.cancel_button(plan.id)),),
        card=plan.id,
        shows=planned(rest),
    )


def _ask_hour(plan: Plan, heading: Markup) -> Reply:
    choices = [
        Button(formats.hour(hour), go_on.bind(plan=replace(plan, time=hour).packed))
        for hour in usual_hours(plan.part)
    ]
    return _question(plan, heading, choices)


def _ask_when(turn: Turn, plan: Plan, heading: Markup) -> Reply:
    today = plan.day == turn.today
    moments = offers(turn.now, today and not plan.time, plan.part)
    if today and plan.time:
        same_hour = dt.datetime.combine(turn.today + dt.timedelta(days=1), plan.time, turn.now.tzinfo)
        moments = sorted({*moments[:2], same_hour}) if same_hour not in moments else moments
    choices = [
        button(
            "remind.offer",
            go_on.bind(plan=plan.at(at).packed),
            day=formats.spoken_day(at.date(), turn.today).capitalize(),
            hour=formats.hour(at.time()),
        )
        for at in moments
    ]
    return _question(replace(plan, day=None), heading, choices)


def _question(plan: Plan, heading: Markup, choices: Sequence[Button]) -> Reply:
    return Reply(
        wording.lines(heading, *((wording.quote(plan.text), say("remind.or_type")) if plan.text else ())),
        (tuple(choices), (proposals.cancel_button(plan.id),)),
        card=plan.id,
        shows=planned(plan),
    )


@routes.action("remind.what")
async def hear_what(turn: Turn, plan: str) -> Answer:
    if turn.is_free_text or (turn.text and turn.quotes_card):
        return await proceed(replace(turn, intent=Statement()), replace(Plan.load(plan), text=turn.text))
    return None
