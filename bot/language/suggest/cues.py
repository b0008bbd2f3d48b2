"""Finding the phrase that gives a note its pattern."""

import re
from dataclasses import dataclass
from functools import cache

from bot.language.suggest.reading import Found, Reading, grammar
from locales import phrases
from storage.entries import Pattern

_STRENGTHS = {"frame": None, "clear": 120, "likely": 60, "faint": 40}
"""Strongest first, with how many tokens in each is trusted: any long text has a "não" somewhere."""


@dataclass(frozen=True, slots=True)
class Cue:
    pattern: Pattern
    start: int = 0
    end: int = 0
    certain: bool = False


def find_cue(reading: Reading) -> Cue:
    """The earliest cue of the strongest kind present.

    A frame ("decidimos", "aprendi que") outranks what it introduces, so a decision that names what it
    replaces stays a decision.
    """
    for strength, reach in _STRENGTHS.items():
        end = reach or len(reading.tokens)
        cues = [
            Cue(pattern, found.start, found.end, certain=strength in ("frame", "clear"))
            for pattern, phrase in _cues(strength)
            if (found := _asserted(reading, phrase, end))
        ]
        if cues:
            return min(cues, key=lambda cue: (cue.start, -cue.end))
    return Cue(Pattern.PLAIN)


def _asserted(reading: Reading, phrase: re.Pattern[str], end: int) -> Found | None:
    """The first match that the words before it do not take back, as in "ainda não decidimos"."""
    start = 0
    while found := reading.find(phrase, start, end):
        if not reading.find(_retraction(), max(found.start - 4, 0), found.start):
            return found
        start = found.start + 1
    return None


@cache
def _cues(strength: str) -> list[tuple[Pattern, re.Pattern[str]]]:
    table = phrases("suggest/patterns")["cues"]
    return [(Pattern(name), grammar(cues[strength])) for name, cues in table.items() if strength in cues]


@cache
def _retraction() -> re.Pattern[str]:
    return grammar(f"(?:{phrase})$" for phrase in phrases("suggest/patterns")["retractions"])
