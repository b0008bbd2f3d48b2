"""Which days something repeats on."""

import calendar
import datetime as dt
from dataclasses import dataclass
from functools import cache

WORKING_DAYS = (0, 1, 2, 3, 4)


@dataclass(frozen=True, kw_only=True)
class Recurrence:
    """With nothing set, every day."""

    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    month_day: int | None = None
    """-1 is the last day, and so is a day that a short month lacks."""
    business_day: int | None = None
    """The nth working day of the month; -1 is the last."""
    month: int | None = None
    """With `month_day`: once a year."""
    every_days: int | None = None
    """A fixed interval from the first time."""

    def next_after(self, moment: dt.datetime, time: dt.time, *, start: dt.date | None = None) -> dt.datetime:
        """The first occurrence strictly after `moment`, at `time` on the wall clock of its zone.

        `start` is the first day that counts, and the one that `every_days` counts from (by default, today).
        """
        start = start or moment.date()
        day = max(start, moment.date())
        while not self._falls_on(day, start) or dt.datetime.combine(day, time, moment.tzinfo) <= moment:
            day += dt.timedelta(days=1)
        return dt.datetime.combine(day, time, moment.tzinfo)

    def _falls_on(self, day: dt.date, start: dt.date) -> bool:
        if self.every_days:
            return (day - start).days % self.every_days == 0
        if self.month and day.month != self.month:
            return False
        if self.business_day:
            return day == business_day(day.year, day.month, self.business_day)
        if self.month_day:
            return day == day_of_month(day.year, day.month, self.month_day)
        return not self.weekdays or day.weekday() in self.weekdays


def day_of_month(year: int, month: int, day: int) -> dt.date:
    """That day, or the month's last for -1 and for a day that it lacks."""
    last = calendar.monthrange(year, month)[1]
    return dt.date(year, month, last if day < 0 else min(day, last))


def business_day(year: int, month: int, nth: int) -> dt.date:
    """The nth weekday on which Brazilian banks open; the last one for -1 or past the month's end."""
    days = (dt.date(year, month, day + 1) for day in range(calendar.monthrange(year, month)[1]))
    working = [day for day in days if is_business_day(day)]
    return working[-1 if nth < 0 else min(nth, len(working)) - 1]


def is_business_day(day: dt.date) -> bool:
    return day.weekday() < calendar.SATURDAY and day not in _bank_holidays(day.year)


@cache
def _bank_holidays(year: int) -> frozenset[dt.date]:
    """National holidays, and the two days of Carnival and Corpus Christi, when banks close too."""
    from holidays import financial_holidays

    return frozenset(financial_holidays("BVMF", years=year))
