"""A calendar's repetition, as the dates that it gives and as a rule of ours that gives the same."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from dateutil.rrule import rrulestr
from icalendar import vRecur

from bot.features.tasks import repeats
from bot.language.times.recurrence import Recurrence

_FREQUENCIES = ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_MOST = 20_000
_AHEAD = 400
_COMPARED = 30


def is_by_days(rule: vRecur) -> bool:
    return str(rule["FREQ"][0]).upper() in _FREQUENCIES and int(rule.get("INTERVAL", [1])[0]) > 0


def ahead(
    rule: vRecur, first: dt.datetime, is_ahead: Callable[[dt.datetime], bool]
) -> tuple[list[dt.datetime], bool]:
    """The starts to come, and whether the series ends with them. Of a longer one, enough to tell its rule."""
    coming: list[dt.datetime] = []
    is_endless = not ("UNTIL" in rule or "COUNT" in rule)
    for start in filter(is_ahead, _starts(rule, first)):
        coming.append(start)
        if len(coming) == _AHEAD or (is_endless and len(coming) > 3 and start.year > coming[0].year + 1):
            return coming, False
    return coming, True


def _starts(rule: vRecur, first: dt.datetime) -> Iterator[dt.datetime]:
    """On the wall clock of `first`'s zone. A rule by the hour or minute gives only `first`."""
    if not is_by_days(rule):
        yield first
        return
    # Calendars write the end as a day, a local time or UTC, and dateutil takes only the last.
    endless = vRecur({name: value for name, value in rule.items() if name != "UNTIL"})
    text = endless.to_ical().decode()  # type: ignore[no-untyped-call]
    end = rule.get("UNTIL", [None])[0]
    if end and not isinstance(end, dt.datetime):
        end = dt.datetime.combine(end, dt.time.max)
    for start in islice(rrulestr(text, dtstart=first), _MOST):
        if end and start > (end if end.tzinfo else end.replace(tzinfo=first.tzinfo)):
            return
        yield start


def rule_for(days: Sequence[dt.date]) -> str:
    """Found from the days themselves, since a change of time zone may shift them. Empty if none fits."""
    days = days[:_COMPARED]
    if len(days) < 2:
        return ""
    first, second = days[:2]
    months = (second.year - first.year) * 12 + second.month - first.month
    weekday = (first.weekday(),)
    candidates = (
        Recurrence(weekdays=tuple(sorted({day.weekday() for day in days}))),
        Recurrence(month=first.month, month_day=first.day),
        Recurrence(month_day=first.day, every_months=months),
        Recurrence(month_day=-1, every_months=months),
        Recurrence(weekdays=weekday, week=(first.day + 6) // 7),
        Recurrence(weekdays=weekday, week=-1),
        Recurrence(every_days=(second - first).days),
    )
    for text in map(repeats.written, (Recurrence(), *candidates)):
        if all(repeats.next_day(text, day, day) == following for day, following in pairwise(days)):
            return text
    return ""
