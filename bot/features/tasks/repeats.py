"""Repetitions in the words of Obsidian's Tasks plugin, "every month on the 10th", and their next day."""

import datetime as dt
import re
from dataclasses import replace

from bot.features.remind.timing import NoSuchTimeError, Timing
from bot.language.times.recurrence import WORKING_DAYS, Recurrence
from storage import spellings

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_RULE = re.compile(r"every (?:(\d{1,3}) )?(weekday|day|week|month|year|(?=\w+day))", re.IGNORECASE)
_NTH = re.compile(r"on the (?:(\d\d?)\w\w|last)", re.IGNORECASE)


def written(rule: Recurrence) -> str:
    """Empty for one that the plugin cannot say, such as the fifth working day."""
    names = ", ".join(_WEEKDAYS[day] for day in rule.weekdays)
    if rule.business_day or rule.within_a_day:
        return ""
    if rule.month:
        return "every year"
    if nth := rule.week or rule.month_day:
        months = f"{rule.every_months} months" if (rule.every_months or 1) > 1 else "month"
        return f"every {months} on the {_ordinal(nth)} {names}".strip()
    if (rule.every_days or 1) > 1:
        return f"every {rule.every_days} days"
    return (
        "every weekday"
        if rule.weekdays == WORKING_DAYS
        else f"every week on {names}"
        if names
        else "every day"
    )


def read(text: str, due: dt.date) -> Recurrence | None:
    if not (found := _RULE.match(text)):
        return None
    count, unit = int(found[1] or 1), found[2].lower()
    weekdays = tuple(at for at, name in enumerate(_WEEKDAYS) if name.lower() in text.lower())
    if unit in ("month", "year"):
        nth = int(place[1] or -1) if (place := _NTH.search(text)) else due.day
        months = count * (12 if unit == "year" else 1)
        by_weekday = Recurrence(weekdays=weekdays, week=nth)
        return (
            by_weekday if weekdays else Recurrence(month_day=nth, every_months=months if months > 1 else None)
        )
    if unit == "weekday" or (weekdays and count == 1):
        return Recurrence(weekdays=weekdays or WORKING_DAYS)
    return Recurrence(every_days=count * (7 if unit == "week" else 1))


def next_day(text: str, due: dt.date | None, today: dt.date) -> dt.date | None:
    """From the day that it was due, or with "when done" from today. None for a rule not understood."""
    last = today if due is None or "when done" in text.lower() else due
    if (rule := read(text, last)) is None:
        return None
    start = dt.datetime.combine(last, dt.time(12), dt.UTC)
    try:
        following = Timing(start, replace(rule, until=None)).after(start)
    except NoSuchTimeError:
        return None
    return following.date() if following and following.date() <= (last_day(text) or dt.date.max) else None


def last_day(text: str) -> dt.date | None:
    """Of a series that came from a calendar with an end: "every day until 2026-03-20"."""
    return spellings.date(text.partition(" until ")[2])


def _ordinal(number: int) -> str:
    ending = "th" if number in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return "last" if number < 0 else f"{number}{ending}"
