"""The discoverer's Meta suggestions: what the user keeps doing by hand becomes a reminder or a shortcut."""

import datetime as dt
import statistics
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.features.app import App
from bot.features.consolidation.findings import Finding, Verb, digest
from bot.features.consolidation.snapshot import Snapshot
from bot.features.daily_log.diary import Line
from bot.features.layers.claims import read_claim
from bot.features.layers.placement import CONCISE_CHARACTERS, has_secret
from bot.features.remind.reminders import REMINDERS, Reminder
from bot.features.remind.timetable import appointment_id
from bot.features.remind.timing import Timing
from bot.features.shortcuts import Shortcut, creation, free_name
from bot.language.intents import Export, Intent, Recap, Remind, Request, Search
from bot.language.parser import parse
from bot.language.times.recurrence import WORKING_DAYS, Recurrence
from locales import formats
from storage.entries import Filters
from storage.search.words import terms

_ROUTINE = 3
"""On how many different days something must have been done."""
_DAILY_NOTES = 5
_MOST_PARSED = 300
_SHORTEST_REQUEST = 12
_MORNING = dt.time(9)
_READING_INTENTS = ("search", "recap", "stats", "export")


@dataclass(frozen=True)
class Automations:
    """What the user has already, and so is not offered again."""

    user: str
    reminders: Sequence[Reminder]
    shortcuts: Sequence[Shortcut]
    commands: Collection[str]


@dataclass(frozen=True)
class _Occasion:
    day: dt.date
    time: dt.time
    text: str
    key: str = ""


def routines(app: App, snapshot: Snapshot, lines: Sequence[Line], have: Automations) -> list[Finding]:
    short = [line for line in lines if len(line.text) <= CONCISE_CHARACTERS and not line.text.startswith("/")]
    return [*_reminders(app, snapshot, short, have), *_shortcuts(app, snapshot, short, have)]


def rhythm(days: Sequence[dt.date], today: dt.date) -> Recurrence | None:
    """The repetition that the last few of these sorted, distinct days follow, if it has not lapsed."""
    days = days[-_DAILY_NOTES:]
    if len(days) < _ROUTINE:
        return None
    gaps = {(later - earlier).days for earlier, later in pairwise(days)}
    idle = (today - days[-1]).days
    working = all(day.weekday() in WORKING_DAYS for day in days)
    if idle <= 4 and (gaps == {1} or (working and gaps == {1, 3})):
        return Recurrence(weekdays=WORKING_DAYS if working else ())
    if idle <= 21 and 7 in gaps and gaps <= {7, 14}:
        return Recurrence(weekdays=(days[-1].weekday(),))
    if idle <= 62 and gaps <= set(range(26, 36)):
        return Recurrence(month_day=statistics.median_low(day.day for day in days))
    return None


def _reminders(app: App, snapshot: Snapshot, lines: Sequence[Line], have: Automations) -> Iterator[Finding]:
    groups: defaultdict[frozenset[str], list[_Occasion]] = defaultdict(list)
    for note in snapshot.notes:
        if len(note.words) <= CONCISE_CHARACTERS:
            groups[note.claim.terms].append(_Occasion(note.entry.date, _MORNING, note.words, note.entry.key))
    for line in [line for line in lines if line.intent == "remind"][-_MOST_PARSED:]:
        asked = parse(line.text, line.at, name=app.settings.name)
        if (
            isinstance(asked, Remind)
            and not asked.recurrence
            and (day := asked.at.date() if asked.at else asked.day)
        ):
            time = asked.at.time() if asked.at else _MORNING
            groups[read_claim(asked.content).terms].append(_Occasion(day, time, asked.content))
    covered = {read_claim(reminder.text).terms for reminder in have.reminders if reminder.timing.recurrence}
    for subject, occasions in groups.items():
        if (
            subject
            and subject not in covered
            and (finding := _reminder(app, snapshot.now, occasions, have.user))
        ):
            yield replace(finding, about=tuple(subject))


def _reminder(app: App, now: dt.datetime, occasions: Sequence[_Occasion], user: str) -> Finding | None:
    days = sorted({occasion.day for occasion in occasions})
    recurrence, text = rhythm(days, now.date()), occasions[-1].text
    if recurrence is None or has_secret(text):
        return None
    if occasions[-1].key and (days[-1] - days[-2]).days < 7 and len(days) < _DAILY_NOTES:
        return None
    time = statistics.mode(occasion.time for occasion in reversed(occasions))
    # A reminder that is already set for the last of those days is not doubled.
    timing = Timing.repeating(recurrence, time, now, start=max(days[-1] + dt.timedelta(days=1), now.date()))
    reminder = Reminder(
        id=appointment_id(digest(user, text, now.isoformat())), user=user, text=text, timing=timing
    )
    return Finding(
        kind="routine",
        verb=Verb.ADD,
        target="",
        steps=(REMINDERS.put(app, reminder),),
        count=len(days),
        before=(f"{', '.join(map(formats.day, days[-_ROUTINE:]))}: {text}",),
        after=(text,),
        timing=timing,
        impact=82,
        relies_on=tuple(occasion.key for occasion in occasions if occasion.key),
    )


def _shortcuts(app: App, snapshot: Snapshot, lines: Sequence[Line], have: Automations) -> Iterator[Finding]:
    def gist(text: str) -> tuple[str, str]:
        return _gist(parse(text, snapshot.now, name=app.settings.name, categories=snapshot.categories))

    groups: defaultdict[str, list[Line]] = defaultdict(list)
    for line in [line for line in lines if line.intent in _READING_INTENTS][-_MOST_PARSED:]:
        groups[gist(line.text)[0]].append(line)
    covered = {"", *(gist(shortcut.text)[0] for shortcut in have.shortcuts)}
    taken = {*have.commands, *(shortcut.name for shortcut in have.shortcuts)}
    for request, said in groups.items():
        days, text = len({line.at.date() for line in said}), said[-1].text
        if (
            days >= _ROUTINE
            and request not in covered
            and len(text) >= _SHORTEST_REQUEST
            and not has_secret(text)
        ):
            name = free_name(gist(text)[1] or text, taken)
            taken.add(name)
            finding = creation(app, "shortcut", Shortcut(name, text, have.user))
            yield replace(finding, count=days, before=(text,), impact=59, about=(request,))


def _gist(intent: Intent) -> tuple[str, str]:
    """What makes two requests the same one however they were worded, and words to name it by."""
    match intent:
        case Search(query=query, filters=filters):
            return f"search {sorted(set(terms(query)))} {filters}", query or _named(filters)
        case Recap(filters=filters, count=count):
            return f"recap {count} {filters}", _named(filters)
        case Export() | Request():
            return repr(intent), ""
    return "", ""


def _named(filters: Filters) -> str:
    return " ".join(filter(None, (filters.status, filters.priority, filters.category, filters.tag)))
