"""Appointments and dated tasks as iCalendar events. Google's and Apple's calendars ignore to-dos."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO

from bot.features.tasks import repeats
from storage.changes import derived_id
from storage.entries import Entry
from storage.markdown import own_words
from storage.tasks import EntryKind, Todo, todos_of
from storage.text import in_a_row, shorten, without_controls
from templates import snippet

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_HOUR = 60
_DAY = dt.timedelta(days=1)
_DESCRIPTION = 2000
_SHORTEST_MONTH = 28
_YEARS = range(1900, 9000)


def dated(entry: Entry) -> Iterator[tuple[str, Todo]]:
    """The open ones, each with a UID that outlives a new date, a new ID and changes to other lines."""
    seen: Counter[str] = Counter()
    for todo in todos_of(entry):
        if todo.done or not todo.due or todo.due.year not in _YEARS:
            continue
        name = todo.text if todo.line else ""
        seen[name] += 1
        yield f"{derived_id(f'{entry.key}/{name}/{seen[name]}')}@session-memoria", todo


def write_calendar(entries: Sequence[Entry], now: dt.datetime, target: BinaryIO) -> None:
    """Hours are those of `now`'s time zone."""
    target.write(calendar_of([(entry, *each) for entry in entries for each in dated(entry)], now))


def calendar_of(todos: Sequence[tuple[Entry, str, Todo]], now: dt.datetime) -> bytes:
    from icalendar import Calendar, Event

    calendar = Calendar()
    calendar.add("prodid", "-//Session Memoria//PT")
    calendar.add("version", "2.0")
    for entry, uid, todo in todos:
        event = Event()
        properties = {"uid": uid, "dtstamp": now.astimezone(dt.UTC), **_texts(entry, todo)}
        for name, value in (properties | _times(entry, todo, now)).items():
            if value:
                event.add(name, value)
        calendar.add_component(event)
    first = min((todo.due for *_, todo in todos if todo.due), default=now.date())
    calendar.add_missing_timezones(first_date=min(first, now.date()) - _DAY)
    return bytes(calendar.to_ical())


def _texts(entry: Entry, todo: Todo) -> dict[str, Any]:
    source = snippet("calendar.from_note", id=entry.reference, title=entry.title)
    said = "" if todo.line else own_words(entry)[:_DESCRIPTION]
    owner = todo.owner if todo.owner not in todo.text else ""
    return {
        "summary": without_controls(in_a_row(shorten(todo.text, 200), owner)),
        "description": without_controls(f"{said}\n\n{source}".strip()),
        "location": without_controls(str(entry.extra.get("location") or "")),
        "categories": [without_controls(todo.project)] if todo.project else None,
        "transp": None if todo.kind == EntryKind.EVENT and todo.time else "TRANSPARENT",
    }


def _times(entry: Entry, todo: Todo, now: dt.datetime) -> dict[str, Any]:
    assert todo.due
    written = str(entry.extra.get("minutes") or "")
    minutes = int(written) if written.isdecimal() and len(written) < 7 and not todo.line else _HOUR
    length, rule = dt.timedelta(minutes=minutes), _rule(todo.repeats, todo.due)
    last = repeats.last_day(todo.repeats) if rule else None
    if not todo.time:
        rule |= {"until": last} if last else {}
        return {"dtstart": todo.due, "dtend": todo.due + max(length, _DAY), "rrule": rule}
    start = dt.datetime.combine(todo.due, dt.time.fromisoformat(todo.time), now.tzinfo)
    if last and last.year in _YEARS:
        rule["until"] = dt.datetime.combine(last, start.timetz()).astimezone(dt.UTC)
    # A series needs its zone, to keep its hour and weekday. UTC is what every calendar reads alike.
    start = start if rule else start.astimezone(dt.UTC)
    return {"dtstart": start, "dtend": start + length, "rrule": rule}


def _rule(text: str, due: dt.date) -> dict[str, Any]:
    """Empty for a task that counts from when it is done, whose next dates nobody knows."""
    rule = None if "when done" in text.lower() else repeats.read(text, due)
    if rule is None:
        return {}
    if rule.weekdays:
        days = [f"{rule.week or ''}{_WEEKDAYS[day]}" for day in rule.weekdays]
        return {"freq": "MONTHLY" if rule.week else "WEEKLY", "byday": days}
    if not rule.month_day:
        weeks, rest = divmod(rule.every_days or 1, 7)
        return (
            {"freq": "DAILY", "interval": 7 * weeks + rest} if rest else {"freq": "WEEKLY", "interval": weeks}
        )
    monthly = {"freq": "MONTHLY", "interval": rule.every_months or 1, "bymonthday": rule.month_day}
    if rule.every_months == 12:
        monthly |= {"freq": "YEARLY", "interval": 1, "bymonth": due.month}
    if rule.month_day > _SHORTEST_MONTH:
        # A calendar would skip the months that lack the day, where we take their last.
        return monthly | {
            "bymonthday": [*range(_SHORTEST_MONTH, min(rule.month_day, 31) + 1)],
            "bysetpos": -1,
        }
    return monthly
