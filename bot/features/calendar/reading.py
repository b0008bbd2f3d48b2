"""The events of an iCalendar file that are still to come, on the user's own clock."""

import datetime as dt
import html
import re
import warnings
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from icalendar import Calendar, Component
from icalendar.timezone import tzp

from bot.features.calendar import series
from storage.errors import MemoriaError
from storage.text import decode, without_controls
from templates import snippet

_DAY = dt.timedelta(days=1)
_DESCRIPTION = 10_000
_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div)>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:a|b|i|u|p|ul|ol|li|div|span|html-blob)(?: [^<>]*)?>", re.IGNORECASE)
_MALFORMED = (ValueError, TypeError, KeyError, IndexError, AttributeError, OverflowError)


@dataclass(frozen=True, kw_only=True)
class Invitation:
    uid: str
    title: str
    due: str
    """As an entry's key has it. For a series, its next date."""
    minutes: int = 0
    repeats: str = ""
    location: str = ""
    description: str = ""
    is_task: bool = False
    is_cancelled: bool = False
    caveats: tuple[str, ...] = ()
    """What could not be carried over: `zone`, `rule`, `exceptions` or `hours`."""


@dataclass
class Contents:
    coming: list[Invitation] = field(default_factory=list)
    past: int = 0
    unreadable: int = 0


def read_calendars(files: list[bytes], now: dt.datetime) -> Contents:
    """Soonest first. A date of a series that was moved is an event of its own."""
    events = [
        (event, str(calendar.get("METHOD", "")).upper() == "CANCEL")
        for data in files
        for calendar in _calendars(data)
        for event in calendar.walk()
        if event.name in ("VEVENT", "VTODO")
    ]
    moved: dict[str, list[Any]] = defaultdict(list)
    for event, _ in events:
        moved[_text(event, "UID")] += _all(event, "RECURRENCE-ID")
    contents, latest = Contents(), {}
    for event, is_cancelled in events:
        try:
            invitation = _invitation(event, moved[_text(event, "UID")], is_cancelled, now)
        except _MALFORMED:
            contents.unreadable += 1
            continue
        if invitation:
            latest[invitation.uid] = invitation
        else:
            contents.past += 1
    contents.coming = sorted(latest.values(), key=lambda invitation: invitation.due or "later")
    return contents


def _calendars(data: bytes) -> list[Component]:
    """Lines are unfolded before they are decoded, since some writers fold in the middle of a letter."""
    text = decode(re.sub(rb"\r?\n[ \t]", b"", data))
    # The library keeps the first zone that it saw under each name, and Outlook reuses "Customized Time Zone".
    tzp.use_default()
    try:
        # As bytes: the library takes a one-line text for the path of a file to open.
        with warnings.catch_warnings(action="ignore"):
            calendars = Calendar.from_ical(text.encode(), multiple=True)
    except (*_MALFORMED, OSError, RecursionError):
        calendars = []
    if not calendars:
        raise MemoriaError("calendar.unreadable")
    return list(calendars)


def _invitation(
    event: Component, moved: list[Any], is_cancelled: bool, now: dt.datetime
) -> Invitation | None:
    is_task, status = event.name == "VTODO", _text(event, "STATUS").upper()
    written: Any = event.get("DUE", event.get("DTSTART")) if is_task else event["DTSTART"]
    timing = _timing(event, written, moved, now) if written else {"due": ""}
    if timing is None or status == "COMPLETED":
        return None
    title = " ".join(_text(event, "SUMMARY").split()) or snippet("calendar.untitled")
    instance = "".join(
        f"/{_moment(each.dt, now).astimezone(dt.UTC)}" for each in _all(event, "RECURRENCE-ID")
    )
    description = _text(event, "DESCRIPTION")[:_DESCRIPTION]
    if _BREAK.search(description) or _TAG.search(description):
        description = html.unescape(_TAG.sub(_address, _BREAK.sub("\n", description)))
    url = _text(event, "URL")
    return Invitation(
        uid=(_text(event, "UID") or f"{title}/{written and written.dt}") + instance,
        title=title,
        location=" ".join(_text(event, "LOCATION").split())[:500],
        description=f"{description.strip()}\n{url * (url not in description)}".strip(),
        is_task=is_task,
        is_cancelled=is_cancelled or status == "CANCELLED",
        **timing,
    )


def _timing(event: Component, written: Any, moved: list[Any], now: dt.datetime) -> dict[str, Any] | None:
    """None when it is over."""
    first, has_hour = _moment(written.dt, now), isinstance(written.dt, dt.datetime)
    caveats = ["zone"] if has_hour and not written.dt.tzinfo and "TZID" in written.params else []
    # Outlook writes a whole day as midnight to midnight in the sender's zone.
    if _text(event, "X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE":
        has_hour, caveats = False, []
    length, rules = _length(event, first), _all(event, "RRULE")

    def local(moment: dt.datetime) -> dt.datetime:
        return moment.astimezone(now.tzinfo) if has_hour else _moment(moment.date(), now)

    def ahead(moment: dt.datetime) -> bool:
        return local(moment).date() >= now.date() or local(moment) + length > now

    regular, has_end = series.ahead(rules[0], first, ahead) if rules else (list(filter(ahead, [first])), True)
    dropped = _dates(event, "EXDATE") + ([] if "RECURRENCE-ID" in event else [each.dt for each in moved])
    skipped = {local(_moment(each, first)).date() for each in dropped}
    added = filter(ahead, (_moment(each, first) for each in _dates(event, "RDATE")))
    planned = [local(moment) for moment in regular]
    actual = sorted(each for each in {*planned, *map(local, added)} if each.date() not in skipped)
    if not actual:
        return None
    planned = [each for each in planned if each >= actual[0]]
    rule = series.rule_for([each.date() for each in planned]) if actual[0] in planned else ""
    if not rule and (len(actual) > 1 or not all(map(series.is_by_days, rules))):
        caveats.append("rule")
    elif rule and actual != planned:
        caveats.append("exceptions")
    elif len({each.time() for each in actual}) > 1:
        caveats.append("hours")
    return {
        "due": f"{actual[0]:%Y-%m-%dT%H:%M}" if has_hour else str(actual[0].date()),
        "minutes": int(length.total_seconds() // 60) if has_hour or length > _DAY else 0,
        "repeats": f"{rule} until {planned[-1].date()}" if rule and has_end else rule,
        "caveats": tuple(caveats),
    }


def _length(event: Component, first: dt.datetime) -> dt.timedelta:
    length = dt.timedelta()
    if "DTEND" in event:
        length = _moment(event.get("DTEND").dt, first) - first
    elif "DURATION" in event and event.name == "VEVENT":
        length = event.get("DURATION").dt
    return max(length, dt.timedelta())


def _moment(value: dt.date, beside: dt.datetime) -> dt.datetime:
    """A day, or an hour with no zone, is in the zone of `beside`."""
    moment = value if isinstance(value, dt.datetime) else dt.datetime.combine(value, dt.time.min)
    return moment if moment.tzinfo else moment.replace(tzinfo=beside.tzinfo)


def _dates(event: Component, name: str) -> list[dt.date]:
    """Of a period, its start."""
    values = (each.dt for line in _all(event, name) for each in line.dts)
    return [value[0] if isinstance(value, tuple) else value for value in values]


def _address(tag: re.Match[str]) -> str:
    link = re.search(r'href="([^"]+)"', tag[0])
    return f"{link[1]} " if link else ""


def _all(event: Component, name: str) -> list[Any]:
    value = event.get(name, [])
    return value if isinstance(value, list) else [value]


def _text(event: Component, name: str) -> str:
    return without_controls(str(next(iter(_all(event, name)), ""))).strip()
