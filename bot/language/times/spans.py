"""Where a text names a day or an hour, so that one of them can be swapped for another."""

import datetime as dt
from collections.abc import Iterator
from typing import NamedTuple

from bot.language.grammar.match import Match
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.times.conflicts import is_delay
from bot.language.times.unread import is_fraction
from bot.language.times.when import When, parse_shift, parse_when

_HOUR_WITHIN = 16
_WORDS_AT_ONCE, _CHARACTERS_AT_ONCE = 32, 20_000


class TimeSpans(NamedTuple):
    """Start and end of each phrase, in characters and in order."""

    dates: list[tuple[int, int]]
    clocks: list[tuple[int, int]]


def time_spans(text: str) -> TimeSpans:
    """The phrases less their prepositions: "sexta" and "7h15 da noite" in "na sexta às 7h15 da noite"."""
    spans = TimeSpans([], [])
    for offset, phrase in _phrases(text):
        preposition = grammar().longest("time_preposition", phrase.scan, phrase.start, phrase.end - 1)
        start = offset + phrase.scan.tokens[preposition.end if preposition else phrase.start].start
        end = offset + phrase.scan.tokens[phrase.end - 1].end
        found = spans.clocks if "on_clock" in phrase or is_delay(phrase) else spans.dates
        # "Sexta, 20/03" is one date.
        if found is spans.dates and found and text[found[-1][1] : start] in (" ", ", "):
            start = found.pop()[0]
        found.append((start, end))
    return spans


def _phrases(text: str) -> Iterator[tuple[int, Match]]:
    """Each with the place in `text` from which its tokens count."""
    scan, place, offset = grammar().scan(text[:_CHARACTERS_AT_ONCE]), 0, 0
    while place < len(scan.tokens) - 1:
        if place >= _WORDS_AT_ONCE:
            # Only the edges of a long text are split into words. Going back keeps "rua" before its name.
            offset += scan.tokens[place - 3].start
            resume = scan.tokens[place].start - scan.tokens[place - 3].start
            scan = grammar().scan(text[offset : offset + _CHARACTERS_AT_ONCE])
            place = sum(token.start < resume for token in scan.tokens[:-1])
        found = grammar().longest("time_phrase", scan, place, len(scan.tokens) - 1)
        if found and "plain" not in found and not is_fraction(found):
            yield offset, found
        place = found.end if found else place + 1


def wanted_time(text: str) -> str:
    """The day and the hour that a correction asks for: "sexta 8h" in "é sexta, não amanhã. 8h mesmo"."""
    found = [[text[a:b] for a, b in spans if not _is_denied(text, a, b)] for spans in time_spans(text)]
    return " ".join(wanted[0] for wanted in found if wanted) if max(map(len, found)) == 1 else ""


def rules_out(text: str, phrase: str) -> bool:
    """Whether `text` names `phrase` only to deny it: "não é sexta"."""
    start = text.find(phrase) if phrase else -1
    return start >= 0 and _is_denied(text, start, start + len(phrase))


def _is_denied(text: str, start: int, end: int) -> bool:
    before = grammar().scan(text[:end])
    places = [at for at, token in enumerate(before.tokens) if token.start >= start][:1]
    denial = grammar().macro("denying")
    return any(
        at in denial.ends(before, first) and not before.tokens[at].gap for at in places for first in range(at)
    )


def counted_from(event: dt.datetime | dt.date, text: str, now: dt.datetime) -> When | None:
    """The moment that "na véspera, às 18h" or "uma hora antes" in `text` is for that event."""
    scan = grammar().scan(text)
    places = range(len(scan.tokens) - 1)
    notice = next(filter(None, (grammar().longest("notice", scan, at, len(places)) for at in places)), None)
    shift = notice and parse_shift(notice.cut(notice.start, notice.end))
    if not (notice and shift):
        return None
    after = text[scan.tokens[notice.end - 1].end :]
    hours = (parse_when(after[a:b], now.replace(hour=0, minute=0)) for a, b in time_spans(after).clocks)
    hour = next((when.time for when in hours if when), None)
    if isinstance(event, dt.datetime):
        return When(day=(event + shift).date(), time=hour or (event + shift).time())
    return When(day=event + shift, time=hour) if not shift % dt.timedelta(days=1) else None


def event_in(text: str, now: dt.datetime) -> dt.datetime | dt.date | None:
    """The one day that `text` speaks of, at the hour that follows it."""
    dates, clocks = time_spans(text)
    days = [(end, when) for start, end in dates if (when := parse_when(text[start:end], now)) and when.day]
    if len(days) != 1:
        return None
    ((end, when),) = days
    hour = next((f" às {text[first:last]}" for first, last in clocks if 0 <= first - end <= _HOUR_WITHIN), "")
    timed = parse_when(f"{when.day:%d/%m/%Y}{hour}", now)
    return timed.at if timed and timed.at else when.day


def hour_after_same_day(text: str, now: dt.datetime) -> dt.time | None:
    """In "no mesmo dia 11h", the 11 is no day of the month."""
    scan = grammar().scan(text)
    end = min(grammar().macro("same_day").ends(scan, 0), default=None)
    after = "" if end is None else text[scan.tokens[end].start :]
    after = after if end is None or time_spans(after).clocks else text
    hours = (parse_when(after[a:b], now.replace(hour=0, minute=0)) for a, b in time_spans(after).clocks)
    return next((when.time for when in hours if when), None)


def shift_in(said: str) -> dt.timedelta | None:
    """By how much "deram mais dez dias" or "termina um dia antes" moves a date."""
    found = grammar().whole("shifted", grammar().scan(said))
    shift = found and parse_shift(found.text("length"), bare=True)
    if not (found and shift):
        return None
    return abs(shift) * (-1 if "back" in found or mentions("bringing_forward", said) else 1)


def ordered_shift(said: str, length: str) -> dt.timedelta | None:
    """By how much "antecipe em meia hora" or "foi prorrogado por uma semana" moves something."""
    is_back, is_on = mentions("bringing_forward", said), mentions("putting_off", said)
    found = next(
        filter(None, (grammar().whole("shifting_by", grammar().scan(each)) for each in (length, said))), None
    )
    shift = found and (is_back or is_on) and parse_shift(found.text("length"), bare=True)
    return abs(shift) * (-1 if is_back else 1) if shift else None
