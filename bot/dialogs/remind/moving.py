"""Giving a reminder another time or other words, whether it is being set, is set or has arrived."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.conversation import routes
from bot.conversation.focus import Age
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.remind.booking import proceed
from bot.dialogs.remind.kinds import ARRIVED, BOOKED, PLANNED, Arrival
from bot.dialogs.remind.plan import Plan
from bot.dialogs.save.sources import brings_material
from bot.features.remind.reminders import Reminder
from bot.features.remind.timetable import Slot
from bot.language.edit.corrections import swap_in
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Doubt, Remind, Request, Revise, Statement, Update
from bot.language.times.spans import hour_after_same_day, ordered_shift, rules_out, wanted_time
from locales import words

Stage = Plan | Slot[Reminder] | Arrival

_ITS_ENTRY_TOO = 0.9


def _plan(turn: Turn, reminder: Stage) -> Plan:
    if isinstance(reminder, Slot):
        return Plan.moving(turn.new_id("reminder"), reminder)
    return reminder.plan if isinstance(reminder, Arrival) else reminder


def _retimed(turn: Turn, intent: Revise | Request, plan: Plan) -> Plan | None:
    said, new = (
        (intent.said, intent.new) if isinstance(intent, Revise) else (turn.text, intent.slots.get("when", ""))
    )
    wordings = (said, new, wanted_time(said), _other_hour(plan, intent))
    if rules_out(said, new):
        return None
    if shifted := plan.delayed(ordered_shift(said, new), turn.now):
        return shifted
    return next(filter(None, (plan.retimed(text, turn.now) for text in wordings if text)), None)


def _other_hour(plan: Plan, intent: Revise | Request) -> str:
    """In "9 não, 11", the numbers are hours because one of them is the reminder's."""
    hour = plan.time and str(plan.time.hour % 12 or 12)
    swap = (
        isinstance(intent, Revise)
        and hour
        and re.search(rf"\b{hour}\b", intent.said)
        and swap_in(hour, intent)
    )
    return words("remind.at_hour", hour=swap.new) if swap else ""


def _fit_time(turn: Turn, intent: Revise | Request, referent: Referent[Any]) -> float:
    """A bare time is only for the reminder that the screen is about. One further up takes a verb."""
    plan, is_ordered = _plan(turn, referent.value), not isinstance(intent, Revise) or intent.ordered
    if isinstance(intent, Revise):
        if not _retimed(turn, intent, plan):
            return (
                RATHER
                * (intent.timed and is_ordered and (referent.is_current or referent.match >= NAMED))
                / 2
            )
        if intent.said.strip().isdigit() and not isinstance(referent.value, Plan):
            return 0
    if target_of(intent) or (isinstance(intent, Request) and referent.screen is None):
        return RATHER if referent.is_picked or referent.age is not Age.PAST else 1
    is_asked = isinstance(referent.value, Plan)
    is_near = referent.age is not Age.PAST and (is_ordered or is_asked)
    return RATHER * (referent.is_current or is_near or (referent.is_last and (is_ordered or is_asked)))


async def move(turn: Turn, intent: Revise | Request, reminders: Sequence[Stage]) -> Answer:
    """With no time that can be read, it asks for one."""
    plan = _plan(turn, reminders[0])
    return await proceed(turn, _retimed(turn, intent, plan) or replace(plan, day=None, time=None))


def _fit_words(turn: Turn, revise: Revise, referent: Referent[Any]) -> float:
    plan = _plan(turn, referent.value)
    swap = (
        None if (revise.timed and revise.new) or _retimed(turn, revise, plan) else swap_in(plan.text, revise)
    )
    is_meant = referent.match >= NAMED if revise.target else referent.age is not Age.PAST
    return swap.weight * (_ITS_ENTRY_TOO if plan.entry else RATHER) if swap and is_meant else 0


async def reword(turn: Turn, revise: Revise, reminders: Sequence[Stage]) -> Answer:
    plan = _plan(turn, reminders[0])
    swap = swap_in(plan.text, revise)
    return await proceed(turn, replace(plan, text=swap.applied(plan.text), confirmed=False)) if swap else None


def _fit_addition(turn: Turn, update: Update, referent: Referent[Any]) -> float:
    is_meant = (
        referent.match >= NAMED and referent.age is not Age.PAST if update.target else referent.is_current
    )
    return RATHER * bool(update.addition and is_meant and not _plan(turn, referent.value).entry)


async def add(turn: Turn, update: Update, reminders: Sequence[Stage]) -> Answer:
    plan = _plan(turn, reminders[0])
    return await proceed(turn, replace(plan, text=f"{plan.text}, {update.addition}", confirmed=False))


def _fit_again(turn: Turn, remind: Remind, referent: Referent[Any]) -> float:
    if ordered_shift(turn.text, ""):
        return 0
    is_its_event = remind.doubt == Doubt.EVENT and isinstance(referent.value, Slot)
    is_its_event |= mentions("same_day", turn.text)
    if (remind.content and not is_its_event) or brings_material(turn):
        return 0
    return RATHER * (referent.is_picked or (not remind.target and (referent.is_current or referent.is_last)))


async def again(turn: Turn, remind: Remind, reminders: Sequence[Stage]) -> Answer:
    """A "me lembra às 15h" that names no subject is one more time for the reminder on screen."""
    plan = _plan(turn, reminders[0])
    timed = plan.timed_by(remind)
    if isinstance(slot := reminders[0], Slot):
        timed = replace(timed, replaces="", text=remind.content or plan.text, confirmed=not remind.content)
        timed = timed.counted_from(slot.due, turn.text, turn.now)
    if mentions("same_day", turn.text) and (hour := hour_after_same_day(turn.text, turn.now)):
        timed = replace(timed, day=plan.day, time=hour, doubt=None, unread="")
    if timed.day and not timed.time and (mentions("same_hour", turn.text) or mentions("one_more", turn.text)):
        timed = replace(timed, time=plan.time, doubt=None, unread="")
    return await proceed(replace(turn, intent=Statement()), timed)


_STAGES: tuple[Any, ...] = (PLANNED, BOOKED, ARRIVED)
for _stage in _STAGES:
    for _asked in (Revise, "move_reminder", "postpone"):
        routes.takes(_asked, _stage, "move", _fit_time)(move)
    routes.takes(Remind, _stage, "move", _fit_again, loose=True)(again)
for _stage in _STAGES[:2]:
    routes.takes(Revise, _stage, "correct", _fit_words, loose=True)(reword)
    routes.takes(Update, _stage, "add", _fit_addition)(add)
