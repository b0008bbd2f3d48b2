"""When something happens: once, or again and again on the wall clock."""

import datetime as dt
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.language.recurrence import Recurrence
from storage.errors import MemoriaError

_DAY = dt.timedelta(days=1)
_INSTANT = dt.timedelta(microseconds=1)


class NoSuchTimeError(MemoriaError, ValueError):
    """An answer to the user who typed it, and a reason to skip a record that was edited by hand."""


class Cadence(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"
    YEARLY = "yearly"


def cadence(recurrence: Recurrence) -> Cadence:
    """The word that people use for it: every working day is "diário", every fortnight "semanal"."""
    if recurrence.month:
        return Cadence.YEARLY
    if recurrence.month_day or recurrence.business_day:
        return Cadence.MONTHLY
    weekly = (recurrence.every_days or 0) >= 7 or 0 < len(recurrence.weekdays) < 4
    return Cadence.WEEKLY if weekly else Cadence.DAILY


@dataclass(frozen=True)
class Timing:
    """A repetition keeps the hour of `first` in whichever zone is configured, across clock changes."""

    first: dt.datetime
    recurrence: Recurrence | None = None

    def __post_init__(self) -> None:
        # The search for the next day must end, and a change of zone must stay within the calendar.
        rule = self.recurrence or Recurrence()
        days = (rule.month_day or 0, rule.business_day or 0)
        if not (
            self.first.tzinfo
            and dt.MINYEAR < self.first.year < dt.MAXYEAR
            and set(rule.weekdays) <= set(range(7))
            and rule.month in (None, *range(1, 13))
            and all(-1 <= day <= 31 for day in days)
            and 0 <= (rule.every_days or 0) <= 36_600
        ):
            raise NoSuchTimeError("remind.no_such_time")

    @classmethod
    def repeating(
        cls, recurrence: Recurrence, time: dt.time, now: dt.datetime, start: dt.date | None = None
    ) -> "Timing":
        checked = cls(now, recurrence)
        return replace(checked, first=recurrence.next_after(now, time, start=start))

    def after(self, moment: dt.datetime) -> dt.datetime | None:
        """The first occurrence strictly after `moment`, in its zone."""
        if self.recurrence:
            return self.recurrence.next_after(moment, self.first.time(), start=self.first.date())
        return self.first.astimezone(moment.tzinfo) if self.first > moment else None

    def opening(self, zone: dt.tzinfo) -> dt.datetime:
        """The first occurrence of all."""
        return self.first.replace(tzinfo=zone) if self.recurrence else self.first.astimezone(zone)

    def before(self, moment: dt.datetime) -> dt.datetime:
        """When it last came round strictly before `moment`, as if it had always been repeating."""
        rule, time = self.recurrence or Recurrence(), self.first.time()
        day = moment.date() if moment.time() > time else moment.date() - _DAY
        if rule.every_days:
            day -= _DAY * ((day - self.first.date()).days % rule.every_days)
            return dt.datetime.combine(day, time, moment.tzinfo)
        while rule.next_after((at := dt.datetime.combine(day, time, moment.tzinfo)) - _INSTANT, time) != at:
            day -= _DAY
        return at

    def latest(self, now: dt.datetime) -> dt.datetime:
        """The occurrence that a message sent `now` stands for, however many were missed."""
        return self.before(now + _INSTANT) if self.recurrence else self.first.astimezone(now.tzinfo)
