"""Reminders and scheduled recaps."""

import datetime as dt
from collections.abc import Iterator

from bot.language.dates import read_when
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Mark
from bot.language.grammar.tables import grammar
from bot.language.intents import Remind, Schedule, ScheduleAction
from bot.language.lookups import read_filters
from bot.language.targets import read_target

_DAY_MARKS = frozenset(
    ("offset", "weekday", "date", "day", "business", "month", "span", "next_week", "every")
)
_TIME_MARKS = frozenset(("hour", "clock"))


def read_reminder(match: Match, now: dt.datetime) -> Remind:
    """A date in the text is the reminder's own only where the command left the day or the hour open."""
    marks, pieces = match.marks, []
    for content in match.all("content"):
        end = content.end
        for phrase in reversed(list(_phrases("when_in_text", match, content))):
            if not _completes(phrase, _aspects(marks)):
                continue
            marks += phrase.marks
            pieces.append((phrase.end, end))
            end = phrase.start
        pieces.append((content.start, end))
    when = read_when(Match(match.scan, marks, match.start, match.end), now)
    return Remind(
        content=_content(match, sorted(pieces)),
        at=when.at,
        day=None if when.at else when.day,
        recurrence=when.recurrence,
        target=read_target(match),
    )


def read_schedule(match: Match, now: dt.datetime) -> Schedule:
    whole = Mark("", None, 0, len(match.scan.tokens) - 1)
    details = list(_phrases("schedule_detail", match, whole))
    timing = tuple(mark for detail in details if "timing" in detail for mark in detail.marks)
    selection = tuple(mark for detail in details if "timing" not in detail for mark in detail.marks)
    if any(mark.name in ("weekday", "day", "business") for mark in timing):
        timing += (Mark("every", "day", 0, 0),)
    when = read_when(Match(match.scan, timing, whole.start, whole.end), now)
    return Schedule(
        action=ScheduleAction(match.value("action") or ScheduleAction.SET),
        recurrence=when.recurrence,
        time=when.time,
        filters=read_filters(Match(match.scan, selection, whole.start, whole.end), now),
    )


def _phrases(macro: str, match: Match, inside: Mark) -> Iterator[Match]:
    place = inside.start
    while place < inside.end:
        found = grammar().longest(macro, match.scan, place, inside.end)
        place = found.end if found else place + 1
        if found:
            yield found


def _completes(phrase: Match, known: set[str]) -> bool:
    if "plain" in phrase or ("loose" in phrase and known):
        return False
    return not _aspects(phrase.marks) & known


def _aspects(marks: tuple[Mark, ...]) -> set[str]:
    names = {mark.name for mark in marks}
    delay = any(mark.name == "unit" and mark.value in ("second", "minute", "hour") for mark in marks)
    found = {"day": names & _DAY_MARKS, "time": delay or names & _TIME_MARKS}
    return {aspect for aspect, present in found.items() if present}


def _content(match: Match, pieces: list[tuple[int, int]]) -> str:
    kept = [
        (start, end) for start, end in pieces if not grammar().whole("courtesies", match.scan, start, end)
    ]
    text = " ".join(match.cut(start, end) for start, end in kept)
    return text.strip().rstrip("?.").rstrip()
