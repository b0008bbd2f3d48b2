"""Cutting a note into what, why, alternative and context."""

import re
from dataclasses import dataclass, replace
from functools import cache

from bot.language.suggest.pattern_phrases import Cue
from bot.language.suggest.reading import PAUSES, STOPS, Found, Reading, grammar
from locales import phrases
from storage.entries import Pattern

_CLAUSE_ENDS = STOPS | PAUSES


@dataclass(frozen=True, slots=True, kw_only=True)
class Parts:
    what: str = ""
    why: str = ""
    alternative: str = ""
    context: str = ""
    gist: str = ""
    """The heart of the note, with no frame and no reason: the makings of a title."""


def split(reading: Reading, cue: Cue) -> Parts:
    if cue.pattern is Pattern.REPLACEMENT and (swap := _swap(reading, cue)):
        return swap
    start, end = _statement(reading, cue)
    gist = reading.cut(start, end)
    if cue.pattern is Pattern.PLAIN:
        return Parts(gist=gist)
    parts = Parts(gist=gist, why=_reason(reading, cue, end), alternative=_remedy(reading, cue, end))
    if cue.pattern is Pattern.DECISION and (loser := reading.find(marker("over"), start + 1, end)):
        parts = replace(parts, alternative=reading.cut(loser.end, end))
        end = loser.start
    if cue.pattern is Pattern.DECISION and (aim := reading.find(marker("purpose"), start + 2, end)):
        end = aim.start if parts.why == reading.cut(aim.start, end) else end
    if occasion := reading.find(marker("occasion"), max(start + 2, cue.end), end):
        parts = replace(parts, context=reading.cut(occasion.start, end))
        end = occasion.start
    return replace(parts, what=reading.cut(start, end), context=parts.context or _setting(reading, start))


@cache
def marker(name: str) -> re.Pattern[str]:
    """The phrases that open the part `name`."""
    return grammar(phrases("suggest/parts")["markers"][name])


def _statement(reading: Reading, cue: Cue) -> tuple[int, int]:
    """The tokens that say what the note is about: after its frame, and before its reason."""
    start = reading.previous_mark(cue.start)
    through = cue.end
    if start == 0 and (greeting := reading.find(marker("interjection"), 0, cue.start or None)):
        start = greeting.end
    if cue.pattern is Pattern.NEGATION:
        if setting := _opening_setting(reading, start, cue.start):
            start = setting.end
    elif cue.pattern is not Pattern.PLAIN:
        frame = reading.find(marker("frame"), cue.start, reading.next_mark(cue.end))
        if frame and frame.start < cue.end:
            start, through = _framed(reading, cue, frame)
    while start < len(reading.tokens) and reading.word(start) in _CLAUSE_ENDS:
        start += 1
    return start, _statement_end(reading, start, through)


def _framed(reading: Reading, cue: Cue, frame: Found) -> tuple[int, int]:
    """A frame introduces what follows it, unless it comes as an afterthought: "..., lição aprendida"."""
    following = reading.word(frame.end)
    closes = following in STOPS or reading.find(marker("afterthought"), frame.end, frame.end + 2)
    if frame.end >= len(reading.tokens) - 1 and following in STOPS:
        return 0, 0
    if closes and cue.start >= 4 and reading.word(cue.start - 1) not in STOPS:
        return reading.previous_mark(cue.start), 0
    return frame.end, frame.end


def _statement_end(reading: Reading, start: int, through: int) -> int:
    sentence_end = reading.next_mark(max(start, through - 1))
    if reading.find(marker("condition"), start, start + 1):
        through = max(through, reading.next_mark(start, _CLAUSE_ENDS) + 1)
    end = min(reading.next_mark(max(start + 2, through), _CLAUSE_ENDS), sentence_end)
    reason = reading.find(marker("because"), start + 1, end)
    return reason.start if reason else end


def _reason(reading: Reading, cue: Cue, end: int) -> str:
    """What a "porque" introduces; failing that, the remark that follows the statement, or its purpose."""
    stop = reading.next_mark(end + 1)
    if because := reading.find(marker("because"), reading.previous_mark(cue.start), stop):
        start = because.end
        stop = reading.next_mark(start)
        if start <= cue.start:
            stop = min(cue.start, reading.next_mark(start, _CLAUSE_ENDS))
    elif cue.pattern is Pattern.LESSON:
        return ""
    elif cue.pattern is Pattern.IDEA or end >= stop:
        purpose = reading.find(marker("purpose"), cue.end, end)
        return reading.cut(purpose.start, end) if purpose else ""
    else:
        start = cue.end if end < cue.end else end
    if other := reading.find(marker("not_a_reason"), start, stop):
        stop = other.start
    return reading.cut(start, stop)


def _remedy(reading: Reading, cue: Cue, end: int) -> str:
    if cue.pattern is Pattern.NEGATION and (remedy := reading.find(marker("remedy"), end)):
        return reading.cut(remedy.end, reading.next_mark(remedy.end))
    return ""


def _opening_setting(reading: Reading, start: int, end: int) -> Found | None:
    setting = reading.find(marker("setting"), start, end)
    return setting if setting and setting.start == start else None


def _setting(reading: Reading, before: int) -> str:
    """An opening such as "No SQL," or "Na reunião de ontem," that ends by token `before`."""
    setting = _opening_setting(reading, reading.previous_mark(before), before)
    return reading.cut(setting.start, setting.end) if setting else ""


def _swap(reading: Reading, cue: Cue) -> Parts | None:
    """The old and the new way, by the first of the table's shapes that the sentence has."""
    start, stop = reading.previous_mark(cue.start), reading.next_mark(cue.end)
    if setting := _opening_setting(reading, start, cue.start + 1):
        start = setting.end
    because = reading.find(marker("because"), cue.end, stop)
    for shape in _swaps():
        if found := reading.find(shape, start, because.start if because else stop):
            return Parts(
                what=reading.cut(*found.groups["old"]),
                alternative=reading.cut(*found.groups["new"]),
                why=_reason(reading, cue, found.end),
                context=_setting(reading, start),
                gist=reading.cut(start, found.end),
            )
    return None


@cache
def _swaps() -> list[re.Pattern[str]]:
    return [grammar([shape]) for shape in phrases("suggest/parts")["swaps"]]
