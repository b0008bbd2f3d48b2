"""Calling a reminder off, or saying that its errand is done."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.conversation import proposals, routes
from bot.conversation.answers import is_private
from bot.conversation.focus import Age
from bot.conversation.messages import Role
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.edit.done import done_fit
from bot.dialogs.edit.update import closes
from bot.dialogs.remind import arrival, booking
from bot.dialogs.remind.kinds import ARRIVED, BOOKED, PLANNED, Arrival
from bot.dialogs.remind.listing import cancel_chosen
from bot.dialogs.remind.plan import Plan
from bot.features.remind.reminders import Reminder
from bot.features.remind.timetable import Slot
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import names_a_reminder
from bot.language.intents import Delete, Done, Intent, Request, Update
from bot.language.remind.orders import calls_off, parse_order
from storage import serial

_AFTER_ENTRIES = 0.7


def _fit(turn: Turn, intent: Intent, referent: Referent[Any]) -> float:
    """Off screen, a reminder is meant by its noun or by a verb such as "desmarca", or if nothing else is."""
    if is_private(intent) or (isinstance(intent, Update) and not closes(intent)):
        return 0
    is_outright = names_a_reminder(turn.text) or calls_off(turn.text)
    is_of_an_entry = isinstance(referent.value, Slot) and referent.value.item.entry
    if isinstance(intent, Update) and is_of_an_entry and not is_outright:
        return 0
    if isinstance(intent, Request) and intent.name == Role.CANCEL and not target_of(intent):
        return referent.is_current and referent.is_last and (is_outright or bool(parse_order(turn.text)))
    if target_of(intent):
        is_in_sight = referent.is_picked or referent.age is not Age.PAST
        return RATHER if is_outright or is_in_sight else _AFTER_ENTRIES
    if referent.screen is None:
        return names_a_reminder(turn.text)
    return RATHER * (
        referent.age is Age.CURRENT or (is_outright and (referent.age is Age.NEAR or referent.is_last))
    )


def _fit_done(turn: Turn, done: Done, referent: Referent[Slot[Reminder]]) -> float:
    """One day's errand does not end a series."""
    reminder = referent.value.item
    fit = 0 if reminder.timing.recurrence else done_fit(turn, done, referent, reminder.text)
    return fit * (1 if referent.is_picked else _AFTER_ENTRIES)


@routes.takes(Done, BOOKED, "unremind", _fit_done, loose=True, several=True)
async def offer_to_cancel(turn: Turn, done: Done, slots: Sequence[Slot[Reminder]]) -> Answer:
    return await cancel(replace(turn, intent=replace(done, guessed=bool(done.target.query))), done, slots)


async def cancel(turn: Turn, intent: Intent, slots: Sequence[Slot[Reminder]]) -> Answer:
    return await booking.cancel(turn, slots)


async def give_up(turn: Turn, intent: Intent, plans: Sequence[Plan]) -> Answer:
    return await proposals.cancel(replace(turn, card=plans[0].id), draft=plans[0].id)


def _fit_arrived(turn: Turn, done: Done, referent: Referent[Arrival]) -> float:
    fit = done_fit(turn, done, referent, referent.value.plan.text) or (
        not done.target and referent.age is Age.NEAR
    )
    return RATHER * fit


def _fit_dismissal(turn: Turn, intent: Intent, referent: Referent[Arrival]) -> float:
    return _fit(turn, intent, referent) * (not referent.value.series or isinstance(intent, Update))


@routes.takes(Done, ARRIVED, "close", _fit_arrived, loose=True)
async def finish(turn: Turn, intent: Intent, arrivals: Sequence[Arrival]) -> Answer:
    return await arrival.done(turn, plan=arrivals[0].plan.packed)


def _fit_series(turn: Turn, intent: Intent, referent: Referent[Arrival]) -> float:
    """Its earlier arrivals are the same reminder, not rivals."""
    return _fit(turn, intent, referent) * bool(referent.value.series) * RATHER * _is_latest(turn, referent)


def _is_latest(turn: Turn, referent: Referent[Arrival]) -> bool:
    shown = (thing for screen in turn.focus.screens for thing in screen.reply.subjects)
    arrivals = (serial.loads(Arrival, thing.data) for thing in shown if thing.kind == ARRIVED.name)
    return referent.value == next((each for each in arrivals if each.series == referent.value.series), None)


async def stop_series(turn: Turn, intent: Intent, arrivals: Sequence[Arrival]) -> Answer:
    return await cancel_chosen(turn, reminders=[arrivals[0].series])


for _asked in ("cancel_reminder", Delete, Update, Role.CANCEL):
    routes.takes(_asked, BOOKED, "unremind", _fit, several=True)(cancel)
for _asked in ("cancel_reminder", Delete, Update):
    routes.takes(_asked, ARRIVED, "close", _fit_dismissal)(finish)
for _asked in ("cancel_reminder", Delete):
    routes.takes(_asked, ARRIVED, "unremind", _fit_series)(stop_series)
    routes.takes(_asked, PLANNED, "drop", _fit)(give_up)
