"""Reminders: what they hold, which one is meant, and the times worth offering."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.timetable import Appointment, Slot, Timetable
from bot.language.dates import parse_when
from storage.search.words import terms

USUAL_HOURS = (dt.time(9), dt.time(14), dt.time(18))

_HOUR = dt.timedelta(hours=1)
_OFFERS = 3


@dataclass(frozen=True, kw_only=True)
class Reminder(Appointment):
    text: str
    entry: str = ""
    """The key of the entry that it is about."""


REMINDERS = Timetable("reminders", Reminder)


def matching(slots: Sequence[Slot[Reminder]], description: str, now: dt.datetime) -> list[Slot[Reminder]]:
    """Those whose text has every word of `description`, or else that fall on the day or hour that it names."""
    wanted = set(terms(description))
    found = [slot for slot in slots if wanted and wanted <= set(terms(slot.item.text))]
    when = None if found else parse_when(description, now)
    if when is None:
        return found
    if when.recurrence:
        return [slot for slot in slots if slot.item.timing.recurrence == when.recurrence]
    return [s for s in slots if when.day in (None, s.due.date()) and when.time in (None, s.due.time())]


def offers(now: dt.datetime, day: dt.date | None) -> list[dt.datetime]:
    """Three moments still to come: on `day` if it has that many left, else from now on."""
    if day and day > now.date():
        return [dt.datetime.combine(day, hour, now.tzinfo) for hour in USUAL_HOURS]
    soon = in_an_hour(now)
    tomorrow = offers(now, now.date() + dt.timedelta(days=1))
    hours = (*USUAL_HOURS, dt.time(21))
    today = [at for hour in hours if (at := dt.datetime.combine(now.date(), hour, now.tzinfo)) > soon + _HOUR]
    # With no day named, one of the three is tomorrow morning.
    return [soon, *today[: 2 if day else 1], *(at for at in tomorrow if at > soon)][:_OFFERS]


def in_an_hour(now: dt.datetime) -> dt.datetime:
    """In elapsed time, which the wall clock is not on the night that it changes."""
    return (now.astimezone(dt.UTC) + _HOUR).astimezone(now.tzinfo).replace(second=0, microsecond=0)
