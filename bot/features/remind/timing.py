"""When something happens: once, or again and again on the wall clock."""

import datetime as dt
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.language.times.recurrence import INTERVAL_MINUTES, MOST_MONTHS, Pause, Recurrence
from bot.language.times.series import counted_from
from storage.errors import MemoriaError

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
    if recurrence.month_day or recurrence.business_day or recurrence.week:
        return Cadence.MONTHLY
    weekly = (recurrence.every_days or 0) >= 7 or 0 < len(recurrence.weekdays) < 4
    return Cadence.WEEKLY if weekly else Cadence.DAILY


def _is_sound(pause: Pause) -> bool:
    ends = (pause.since, pause.until) if pause else (None,)
    return all(end and end.tzinfo and dt.MINYEAR + 1 < end.year < dt.MAXYEAR - 1 for end in ends)


@dataclass(frozen=True)
class Timing:
    """A repetition keeps the hour of `first` in whichever zone is configured, across clock changes."""

    first: dt.datetime
    recurrence: Recurrence | None = None
    pauses: tuple[Pause, ...] = ()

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
            and 0 <= (rule.every_months or 0) <= MOST_MONTHS
            and (
                rule.every_minutes is None or (rule.every_minutes in INTERVAL_MINUTES and rule.is_by_weekday)
            )
            and rule.week in (None, -1, 1, 2, 3, 4, 5)
            and all(time and not time.tzinfo for time in rule.times)
            and all(_is_sound(pause) for pause in self.pauses)
            and list(rule.times) == sorted(rule.times)
            and (rule.until is None or self.first.year - 1 <= rule.until.year < dt.MAXYEAR)
        ):
            raise NoSuchTimeError("remind.no_such_time")

    @classmethod
    def repeating(
        cls, recurrence: Recurrence, time: dt.time, now: dt.datetime, start: dt.date | None = None
    ) -> "Timing":
        checked = cls(now, recurrence)
        first = recurrence.next_after(now, time, start=start)
        rule = counted_from(recurrence, first)
        if rule.is_over(first):
            raise NoSuchTimeError("remind.ends_too_soon")
        return replace(checked, first=first, recurrence=rule)

    def after(self, moment: dt.datetime) -> dt.datetime | None:
        """The first occurrence strictly after `moment`, in its zone."""
        if self.recurrence:
            following = self.recurrence.next_after(moment, self.first.time(), start=self.first.date())
            if pause := self._pause_at(following):
                return self.after(pause.until.astimezone(moment.tzinfo) - _INSTANT)
            return None if self.recurrence.is_over(following) else following
        return self.first.astimezone(moment.tzinfo) if self.first > moment else None

    def opening(self, zone: dt.tzinfo) -> dt.datetime:
        """The first occurrence of all."""
        if self.recurrence is None:
            return self.first.astimezone(zone)
        first = self.first.replace(tzinfo=zone)
        return (self._pause_at(first) and self.after(first)) or first

    def before(self, moment: dt.datetime) -> dt.datetime:
        """When it last came round strictly before `moment`, as if it had always been repeating."""
        rule = self.recurrence or Recurrence()
        if rule.until and rule.is_over(moment):
            moment = rule.until.replace(tzinfo=moment.tzinfo) + _INSTANT
        last = rule.last_before(moment, self.first.time(), start=self.first.date())
        pause = self._pause_at(last)
        return self.before(pause.since.astimezone(moment.tzinfo)) if pause else last

    def closing(self) -> dt.datetime | None:
        """The last occurrence of a repetition that ends."""
        until = self.recurrence and self.recurrence.until
        return self.before(until.replace(tzinfo=self.first.tzinfo) + _INSTANT) if until else None

    def latest(self, now: dt.datetime) -> dt.datetime:
        """The occurrence that a message sent `now` stands for, however many were missed."""
        return self.before(now + _INSTANT) if self.recurrence else self.first.astimezone(now.tzinfo)

    def is_paused(self, now: dt.datetime) -> bool:
        """Whether a pause is running or still to come."""
        return any(pause.until > now for pause in self.pauses)

    def _pause_at(self, moment: dt.datetime) -> Pause | None:
        return next((pause for pause in self.pauses if pause.since <= moment < pause.until), None)
