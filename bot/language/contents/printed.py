"""The date on a bill or an invitation, whose text comes in short lines and in no sentence."""

import datetime as dt
import re
from dataclasses import replace

from bot.language.tasks.deadlines import Deadline, read_deadline
from locales import phrases
from storage.text import fold

_LONGEST = 6000
_LINES_UNDER_A_LABEL = 2


def printed_deadline(text: str, now: dt.datetime) -> Deadline | None:
    """None for a day that has passed, and for a text that merely has a date, as a receipt does."""
    if len(text) > _LONGEST or _pattern("settled").search(fold(text)):
        return None
    lines = fold(text).splitlines()
    for place, line in enumerate(lines):
        if label := _pattern("falls_due").search(line):
            days = _days(line[label.end() :], now) or _under(lines, place, now)
            if days:
                # Under a row of labels, the day of issue stands beside the due date, and is the earlier.
                return max(filter(None, days), key=lambda found: found.due, default=None)
    return _appointment(lines, now) if _pattern("invites").search("\n".join(lines)) else None


def _under(lines: list[str], place: int, now: dt.datetime) -> list[Deadline | None]:
    below = lines[place + 1 : place + 1 + _LINES_UNDER_A_LABEL]
    return next(filter(None, (_days(line, now) for line in below)), [])


def _appointment(lines: list[str], now: dt.datetime) -> Deadline | None:
    for place, line in enumerate(lines):
        if not _pattern("other_date").search(line) and (found := next(filter(None, _days(line, now)), None)):
            nearest = (*lines[place:], *reversed(lines[:place]))
            hour = next(filter(None, map(_pattern("hour").search, nearest)), None)
            time = dt.time(int(hour[1]), int(hour[2] or 0)) if hour else None
            return replace(found, time=time, is_appointment=True)
    return None


def _days(line: str, now: dt.datetime) -> list[Deadline | None]:
    """One for each date in `line`: None for one that has passed or does not exist."""
    dates = (re.sub(r"(?<=\d)[.-](?=\d)", "/", date) for date in _pattern("date").findall(line))
    found = (read_deadline(f"até {date}", now) for date in dates)
    return [Deadline(day=each.day) if each and each.day else None for each in found]


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(phrases("printed")[name], re.VERBOSE)
