"""The date that a task or an appointment gives itself: "entregar o dicionário até sexta"."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.tables import grammar
from bot.language.times.recurrence import Recurrence
from bot.language.times.spans import ordered_shift, shift_in, wanted_time
from bot.language.times.when import When, parse_delay, parse_shift, parse_when, read_when
from storage.spellings import due_key

_LONGEST = 300
_TOO_FAR = dt.timedelta(days=300)
"""A date with no year that is further off than this was meant for this year, and has passed."""


@dataclass(frozen=True, kw_only=True)
class Deadline:
    day: dt.date | None = None
    time: dt.time | None = None
    recurrence: Recurrence | None = None
    errand: str = ""
    """The text without its date and its "preciso"."""
    is_appointment: bool = False
    doubt: str = ""
    """`impossible` or `past`, for the words in `written`."""
    written: str = ""

    @property
    def due(self) -> str:
        return due_key(self.day, self.time)


def deadline_in(text: str, now: dt.datetime, *, is_errand: bool = False) -> Deadline | None:
    """None for a text that merely mentions a day. `is_errand`: it is known to ask for something."""
    if len(text) > _LONGEST or "\n" in text.strip():
        return None
    tables, scan = grammar(), grammar().scan(text)
    opening = tables.longest("obligation", scan, 0, len(scan.tokens) - 1)
    start = opening.end if opening else 0
    phrases, is_errand = list(_phrases(scan)), is_errand or bool(opening)
    marked = [phrase for phrase in phrases if "marked" in phrase]
    phrase = marked[-1] if marked else phrases[0] if len(phrases) == 1 else None
    found = phrase and _read(phrase, now)
    if not (phrase and found) or tables.macro("told_as_past").ends(scan, 0):
        return None
    is_task = (
        is_errand
        or "falls_due" in phrase
        or bool(tables.macro("its_term").ends(scan, 0))
        or (bool(marked) and bool(tables.macro("has_a_term").ends(scan, 0)))
    )
    is_appointment = bool(found.time and not found.recurrence and read_when(phrase, now).day)
    if not (is_task or is_appointment):
        return None
    pieces = (_cut(scan, start, phrase.start), _cut(scan, max(start, phrase.end), len(scan.tokens) - 1))
    errand = " ".join(filter(None, pieces)).strip(" ,.;:-")
    return replace(
        found, errand=text if "falls_due" in phrase and not is_errand else errand, is_appointment=not is_task
    )


def read_deadline(words: str, now: dt.datetime) -> Deadline | None:
    """The one day that an answer such as "fica pra sexta" or "até o dia 30" names."""
    phrases = list(_phrases(grammar().scan(words)))
    return _read(phrases[0], now) if len(phrases) == 1 else None


def new_deadline(new: str, said: str, due: str, now: dt.datetime) -> Deadline | None:
    """What `due` becomes by a correction, which keeps the day or the hour that it does not give."""
    old = dt.datetime.fromisoformat(due) if due else None
    hour = old.time() if old and "T" in due else None
    if old and (
        delay := ordered_shift(said, new)
        or shift_in(said)
        or parse_delay(said)
        or parse_delay(new)
        or parse_shift(new, bare=True)
    ):
        return Deadline(day=(old + delay).date(), time=hour and (old + delay).time())
    for words in (new, wanted_time(said), *(said,) * (not new)):
        when = parse_when(words, now, near=hour)
        if old and when and when.time and not (when.day or when.recurrence or when.doubt):
            return Deadline(day=old.date(), time=when.time)
        if (found := read_deadline(words, now)) and (found.day or found.doubt or not old):
            return replace(found, time=found.time or hour)
    return None


def _read(phrase: Match, now: dt.datetime) -> Deadline | None:
    written = phrase.text("when") or phrase.cut(phrase.start, phrase.end)
    if "gone_by" in phrase:
        return Deadline(doubt="past", written=written)
    when = read_when(phrase, now)
    day = when.day or (when.at.date() if when.at else None)
    if when == When() and any(map(str.isdigit, written)):
        return Deadline(doubt="impossible", written=written)
    if when.doubt or not (day or when.recurrence):
        return None
    if day == now.date() and "weekday" in phrase and not (when.time or when.recurrence or "offset" in phrase):
        # Whoever meant today would have said so.
        day += dt.timedelta(days=7)
    has_a_year = day and (str(day.year) in written or written.count("/") > 1 or "ano" in written)
    if day and (day < now.date() or (day - now.date() > _TOO_FAR and not has_a_year)):
        return Deadline(doubt="past", written=written)
    return Deadline(day=day, time=when.time, recurrence=when.recurrence, written=written)


def _phrases(scan: Scan) -> Iterator[Match]:
    at, end = 0, len(scan.tokens) - 1
    while at < end:
        phrase = grammar().longest("deadline_phrase", scan, at, end)
        if phrase and "plain" not in phrase:
            yield phrase
        at = phrase.end if phrase else at + 1


def _cut(scan: Scan, start: int, end: int) -> str:
    return scan.text[scan.tokens[start].start : scan.tokens[end - 1].end] if start < end else ""
