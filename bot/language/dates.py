"""Moments still to come: the day, hour and repetition of a reminder or a scheduled recap."""

import datetime as dt
from dataclasses import dataclass, replace

from bot.language.grammar.match import Match
from bot.language.grammar.tables import grammar
from bot.language.recurrence import Recurrence, business_day, day_of_month, is_business_day

DAYS_IN = {"day": 1, "week": 7, "fortnight": 15}
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
_MONTHS = {"month": 1, "year": 12}


@dataclass(frozen=True, kw_only=True)
class When:
    at: dt.datetime | None = None
    """Set whenever the hour is known; for a recurrence, its first time."""
    day: dt.date | None = None
    """The day, if one was named."""
    time: dt.time | None = None
    recurrence: Recurrence | None = None


def parse_when(text: str, now: dt.datetime) -> When | None:
    """An answer to the question of when. None if it is something else, or a date that does not exist."""
    match = grammar().whole("when_answer", grammar().scan(text))
    when = read_when(match, now) if match else When()
    return when if when != When() else None


def read_when(match: Match, now: dt.datetime) -> When:
    """What the `<when>` phrases of a match add up to. A date or hour that does not exist is left unknown."""
    try:
        return _when(match, now)
    except (ValueError, OverflowError):
        return When()


def written_date(text: str) -> tuple[int | None, int, int]:
    """Year (if given), month and day of an ISO date or of a Brazilian one, which puts the day first."""
    if "-" in text:
        year, month, day = map(int, text.split("-"))
        return year, month, day
    day, month, *rest = map(int, text.split("/"))
    return (rest[0] + 2000 * (rest[0] < 100) if rest else None), month, day


def add_months(day: dt.date, months: int) -> dt.date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return day_of_month(year, month + 1, day.day)


def _when(match: Match, now: dt.datetime) -> When:
    if seconds := _delay(match):
        # Elapsed time, not wall-clock time, in zones that change their clocks.
        later = (now.astimezone(dt.UTC) + dt.timedelta(seconds=seconds)).astimezone(now.tzinfo)
        at = later if now.tzinfo else later.replace(tzinfo=None)
        return When(at=at, day=at.date(), time=at.time())
    time = _time(match)
    if "every" in match:
        recurrence = _recurrence(match, now.date())
        start = _day(match, now.date()) if recurrence.every_days or "offset" in match else None
        first = recurrence.next_after(now, time, start=start) if time else None
        return When(at=first, day=start, time=time, recurrence=recurrence)
    day = _day(match, now.date())
    if time is None:
        return When(day=day)
    at = _upcoming(match, dt.datetime.combine(day or now.date(), time, now.tzinfo), now, day is not None)
    return When(at=at, day=at.date() if day else None, time=at.time())


def _upcoming(match: Match, at: dt.datetime, now: dt.datetime, has_day: bool) -> dt.datetime:
    """An hour that has gone by today means the evening, tomorrow, or that day the next time round."""
    if at.hour == 0 and has_day and match.value("part") == "night":
        return at + dt.timedelta(days=1)
    if at > now:
        return at
    evening = at + dt.timedelta(hours=12)
    may_be_evening = "part" not in match and at.hour < 12 and evening > now
    if may_be_evening and (match.value("offset") == "0" or (not has_day and (at.hour < 7 or now.hour >= 12))):
        return evening
    tomorrow = now.date() + dt.timedelta(days=1)
    if "offset" in match:
        return at
    return dt.datetime.combine(_day(match, tomorrow) or tomorrow, at.time(), now.tzinfo)


def _delay(match: Match) -> int:
    spans = [match.within(mark) for mark in match.all("span")]
    seconds = sum((span.number("amount") or 0) * _SECONDS.get(span.value("unit"), 0) for span in spans)
    return seconds and seconds + 60 * (match.number("extra_minutes") or 0)


def _time(match: Match) -> dt.time | None:
    written = match.value("clock") or match.value("hour")
    if not written:
        return None
    hours, _, minutes = written.replace(".", ":").partition(":")
    hour, minute = int(hours), int(minutes or match.number("minute") or 0)
    if hour > 24 or minute > 59:
        return None
    part = match.value("part")
    padded = (match.text("clock") or match.text("hour")).startswith("0")
    if part == "night" and hour == 12:
        hour = 0
    elif part in ("afternoon", "night") and (part == "afternoon" or hour > 4) and 0 < hour < 12:
        hour += 12
    elif not part and 0 < hour < 6 and not padded:
        # Nobody asks to be woken at three without saying so.
        hour += 12
    return dt.time(*divmod((hour * 60 + minute - (match.number("minutes_to") or 0)) % (24 * 60), 60))


def _day(match: Match, today: dt.date) -> dt.date | None:
    if "date" in match:
        return _next_date(today, *written_date(match.value("date")))
    if "business" in match or "day" in match:
        return _day_in_month(match, today)
    if "offset" in match:
        return today + dt.timedelta(days=int(match.value("offset")))
    if "weekday" in match:
        return _weekday(match, today)
    if "next_business" in match:
        return next(filter(is_business_day, (today + dt.timedelta(days=days) for days in range(1, 15))))
    return _day_from_span(match, today)


def _day_from_span(match: Match, today: dt.date) -> dt.date | None:
    unit, amount = match.value("unit"), match.number("amount") or 0
    if unit in DAYS_IN:
        return today + dt.timedelta(days=amount * DAYS_IN[unit])
    if unit in _MONTHS:
        return add_months(today, amount * _MONTHS[unit])
    if "next_week" in match:
        return today + dt.timedelta(days=7 - today.weekday())
    if "month" in match or "next_month" in match:
        return _day_in_month(match, today)
    return None


def _weekday(match: Match, today: dt.date) -> dt.date:
    ahead = int(match.value("weekday")) - today.weekday()
    if "next_week" in match:
        return today + dt.timedelta(days=ahead + 7)
    return today + dt.timedelta(days=ahead % 7 or (7 if "coming" in match else 0))


def _next_date(today: dt.date, year: int | None, month: int, day: int) -> dt.date:
    return dt.date(year or today.year + ((month, day) < (today.month, today.day)), month, day)


def _day_in_month(match: Match, today: dt.date) -> dt.date:
    nth, day, month = match.number("business"), match.number("day") or 1, match.number("month")
    if month and not nth and "day" in match and day > 0:
        return _next_date(today, match.number("year"), month, day)
    if day > 31:
        raise ValueError(day)
    first = today.replace(day=1, year=match.number("year") or today.year)
    months = (add_months(first, ahead) for ahead in range("next_month" in match, 25))
    days = (
        business_day(each.year, each.month, nth) if nth else day_of_month(each.year, each.month, day)
        for each in months
        if month in (None, each.month)
    )
    return next((found for found in days if found >= today), today)


def _recurrence(match: Match, today: dt.date) -> Recurrence:
    every = match.values("every")
    if "business" in match:
        return Recurrence(business_day=match.number("business"))
    if "interval" in match:
        return Recurrence(every_days=max(1, int(match.value("interval")) * DAYS_IN[match.value("unit")]))
    if "year" in every:
        day = _day(match, today) or today
        return Recurrence(month=day.month, month_day=day.day)
    if "month" in every or "day" in match:
        monthly = Recurrence(month_day=match.number("day") or 1)
        return replace(monthly, month=match.number("month"))
    weekdays = {int(day) for day in match.values("weekday")}
    if "last_weekday" in match:
        first, last = int(match.value("weekday")), int(match.value("last_weekday"))
        weekdays = {(first + step) % 7 for step in range((last - first) % 7 + 1)}
    if "week" in every and not weekdays:
        weekdays = {today.weekday()}
    return Recurrence(weekdays=tuple(sorted(weekdays)) if len(weekdays) < 7 else ())
