"""Reminders: what they hold, which one is meant, and the times worth offering."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.remind.timetable import Appointment, Slot, Timetable
from bot.language.find.likeness import coverage, terms_of
from bot.language.times.when import parse_when

_HOURS = {
    "": (9, 14, 18),
    "morning": (7, 8, 9),
    "afternoon": (14, 15, 16),
    "evening": (17, 18, 19),
    "night": (19, 20, 21),
}
_HOUR = dt.timedelta(hours=1)
_OFFERS = 3
_NAMED = 0.65


@dataclass(frozen=True, kw_only=True)
class Reminder(Appointment):
    text: str
    entry: str = ""
    """The key of the entry that it is about."""


REMINDERS = Timetable("reminders", Reminder)


def matching(slots: Sequence[Slot[Reminder]], description: str, now: dt.datetime) -> list[Slot[Reminder]]:
    """Those whose text has the words of `description`, or else that fall on the day or hour in it."""
    wanted = terms_of(description)
    found = [slot for slot in slots if coverage(wanted, terms_of(slot.item.text)) >= _NAMED]
    when = None if found else parse_when(description, now)
    if when is None:
        return found
    if when.recurrence:
        return [slot for slot in slots if slot.item.timing.recurrence == when.recurrence]
    return [s for s in slots if when.day in (None, s.due.date()) and when.time in (None, s.due.time())]


def usual_hours(part: str = "") -> list[dt.time]:
    """Three hours in that part of the day, or across all of it."""
    return [dt.time(hour) for hour in _HOURS[part]]


def offers(now: dt.datetime, for_today: bool, part: str = "") -> list[dt.datetime]:
    """Three moments still to come: today's first, then tomorrow's."""
    hours = usual_hours(part)
    today = [dt.datetime.combine(now.date(), hour, now.tzinfo) for hour in hours]
    tomorrow = [at + dt.timedelta(days=1) for at in today]
    if part:
        return [at for at in (*today, *tomorrow) if at > now][:_OFFERS]
    soon = in_an_hour(now)
    today = [at for at in (*today, today[0].replace(hour=21)) if at > soon + _HOUR]
    # With no day named, one of the three is tomorrow morning.
    return [soon, *today[: 2 if for_today else 1], *(at for at in tomorrow if at > soon)][:_OFFERS]


def in_an_hour(now: dt.datetime) -> dt.datetime:
    """In elapsed time, which the wall clock is not on the night that it changes."""
    return (now.astimezone(dt.UTC) + _HOUR).astimezone(now.tzinfo).replace(second=0, microsecond=0)
