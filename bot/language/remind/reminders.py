"""Reminders and scheduled recaps."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.language.find.lookups import read_filters, read_topic
from bot.language.find.targets import read_target
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Mark
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import Doubt, RecapKind, Remind, Schedule, ScheduleAction, Target
from bot.language.times.dates import inside
from bot.language.times.pauses import read_pause
from bot.language.times.series import counted_from
from bot.language.times.unread import (
    aspects,
    end_of_unread_time,
    explains_the_hour,
    is_fraction,
    stray_opening,
    strays,
    text_after,
)
from bot.language.times.when import read_when


def read_reminder(match: Match, now: dt.datetime) -> Remind:
    """A date in the text is the reminder's own only where the command left the day or the hour open."""
    timed, unread = match, []
    pieces: list[tuple[int, int]] = []
    for content in match.all("content"):
        if opening := stray_opening(match, content):
            unread.append(opening.text("stray"))
            content = content._replace(start=opening.end if opening.end < content.end else content.start)
        phrases = list(_phrases("when_in_text", match, content))
        timed, taken = _completed(timed, phrases, now)
        if not opening and (end := end_of_unread_time(match, content, taken)):
            unread.append(match.cut(content.start, end))
            timed, taken, content = match, [], content._replace(start=end + 1)
        unread += strays(match, content, taken)
        # Under "uma hora antes", the time in the text is the event's, and worth keeping there.
        cut = [phrase for phrase in taken if "notice" in phrase] if "notice" in timed else taken
        if "notice" in timed and (start := text_after(match, content, taken)):
            content, cut = content._replace(start=start), [phrase for phrase in cut if phrase.start >= start]
        edges = [content.start, *sorted(edge for phrase in cut for edge in (phrase.start, phrase.end))]
        pieces += zip(edges[::2], [*edges[1::2], content.end], strict=True)
    when = read_when(timed, now)
    doubtful = unread or explains_the_hour(match)
    remind = Remind(
        content=_with_its_subject(match, _content(match, sorted(pieces))),
        at=when.at,
        day=None if when.at else when.day,
        recurrence=when.recurrence,
        target=read_target(match),
        doubt=when.doubt or (Doubt.UNCLEAR if doubtful else None),
        unread=unread[0] if unread else "",
    )
    return pointing(remind)


def pointing(remind: Remind) -> Remind:
    """In "me lembra da outra amanhã", those words point at a thing and are not the reminder's."""
    if not mentions("only_the_other", remind.content):
        return remind
    return replace(remind, content="", target=Target(query=remind.content))


def _with_its_subject(match: Match, content: str) -> str:
    """A bare verb keeps the sentence before it: "Papai começou o antibiótico. Me lembra de dar"."""
    before, stop, _ = match.scan.text.partition(". ")
    is_bare = content.isalpha() and content.endswith(("ar", "er", "ir")) and content not in before
    return f"{before}: {content}" if stop and is_bare else content


def read_schedule(match: Match, now: dt.datetime) -> Schedule:
    whole = Mark("", None, 0, len(match.scan.tokens) - 1)
    details = list(_phrases("schedule_detail", match, whole))
    action = ScheduleAction(match.value("action") or ScheduleAction.SET)
    if action == ScheduleAction.PAUSE:
        (length,) = match.all("pause")
        sides = (
            whole._replace(start=match.start, end=length.start),
            length._replace(start=length.end, end=match.end),
        )
        details = [detail for side in sides for detail in _phrases("schedule_detail", match, side)]
        details = [detail for detail in details if detail.start < length.start or "every" in detail]
    if action == ScheduleAction.STOP:
        details = [
            detail for detail in details if aspects(detail) - {"end", "start"} or "timing" not in detail
        ]
    timing = tuple(mark for detail in details if "timing" in detail for mark in detail.marks)
    selection = tuple(mark for detail in details if "timing" not in detail for mark in detail.marks)
    # A recap always repeats. Only a change may leave out the days, to keep those that it has.
    implied = ("weekday", "day", "business", *(("listed", "until") if action == ScheduleAction.SET else ()))
    if any(mark.name in implied for mark in timing):
        timing += (Mark("every", "day", 0, 0),)
    when = read_when(Match(match.scan, timing, whole.start, whole.end), now)
    doubt = when.doubt
    if when.recurrence and when.recurrence.every_minutes:
        doubt = Doubt.TOO_OFTEN
    elif any("shift" in detail for detail in details) or strays(match, whole, details, "stray_in_schedule"):
        doubt = Doubt.UNCLEAR
    if action not in (ScheduleAction.SET, ScheduleAction.CHANGE):
        doubt = None
    pause = None
    if action == ScheduleAction.PAUSE and "next" not in match:
        pause = read_pause(inside(match, "pause")[0], now)
        doubt = None if pause else Doubt.UNCLEAR
    topic = read_topic(match.scan) if action == ScheduleAction.SET and not doubt else ""
    filters = replace(read_filters(Match(match.scan, selection, whole.start, whole.end), now), topic=topic)
    named = next(iter(_phrases("recap_of_tasks", match, whole)), None)
    if named:
        # The "dia" of "tarefas do dia" is no subject, and tasks have no use for a status.
        is_its_name = topic in named.text("recap_name")
        filters = replace(filters, status="", topic="" if is_its_name else topic)
    return Schedule(
        action=action,
        kind=RecapKind(named.value("recap_kind")) if named else None,
        recurrence=when.recurrence,
        time=when.time,
        filters=filters,
        start=None if when.amends else when.day,
        pause=pause,
        doubt=doubt,
    )


def _completed(command: Match, phrases: Sequence[Match], now: dt.datetime) -> tuple[Match, list[Match]]:
    """`command` with the phrases of the text that fill what it left open, and those phrases."""
    timed, taken = command, []
    # An end needs the repetition to be known, wherever in the text that is.
    for phrase in sorted(phrases, key=lambda phrase: (aspects(phrase) == {"end"}, -phrase.start)):
        both = replace(timed, marks=timed.marks + phrase.marks)
        if _completes(phrase, timed) and not _is_deadline(phrase, both, timed, now):
            timed = both
            taken.append(phrase)
    return timed, taken


def _completes(phrase: Match, timed: Match) -> bool:
    known, said = aspects(timed), aspects(phrase)
    if "plain" in phrase or is_fraction(phrase) or ("loose" in phrase and known and "notice" not in known):
        return False
    if "aimed" in phrase and "notice" not in known and not _is_asked_for(phrase, known):
        return False
    if "notice" in said and "time" in known and "set_apart" not in phrase:
        return False
    if _repeats_the_day(phrase, timed):
        said -= {"day"}
    if "start" in said and not known & {"every", "step"}:
        said |= {"day"}
    return not said & known and not ("step" in said and "time" in known and "every" not in known)


def _repeats_the_day(phrase: Match, timed: Match) -> bool:
    """The "todo mês" that closes "me lembra dia 5 de pagar o aluguel todo mês"."""
    unit = {"month": "day", "week": "weekday"}.get(phrase.value("every"))
    if not (unit and unit in timed) or any(mark.name != "every" for mark in phrase.marks):
        return False
    return bool(grammar().macro("closing").ends(phrase.scan, phrase.end))


def _is_asked_for(phrase: Match, known: set[str]) -> bool:
    """Whether "pra amanhã" says when to remind, and not what the cake is for."""
    return not known and ("asked_for" in phrase or {"day", "time"} <= aspects(phrase) or "span" in phrase)


def _is_deadline(phrase: Match, both: Match, timed: Match, now: dt.datetime) -> bool:
    """In "toda segunda, entregar até sexta" the end is the errand's: the series would never come round."""
    if aspects(phrase) != {"end"}:
        return False
    if "step" not in timed and "closes" in phrase and "until" not in phrase:
        return "time" in aspects(timed)
    if "every" not in timed and "step" not in timed:
        return "lasts" in phrase or "day" in aspects(timed)
    when = read_when(both, now)
    if when.recurrence is None:
        return True
    first = when.at or when.recurrence.next_after(now, now.time(), start=when.day)
    second = when.recurrence.next_after(first, first.time(), start=first.date())
    return counted_from(when.recurrence, first).is_over(second)


def _phrases(macro: str, match: Match, text: Mark) -> Iterator[Match]:
    place = text.start
    while place < text.end:
        found = grammar().longest(macro, match.scan, place, text.end)
        place = found.end if found else place + 1
        if found:
            yield found


def _content(match: Match, pieces: list[tuple[int, int]]) -> str:
    kept = [
        (start, end) for start, end in pieces if not grammar().whole("courtesies", match.scan, start, end)
    ]
    text = " ".join(match.cut(start, end) for start, end in kept)
    return text.strip().rstrip("?.").rstrip()
