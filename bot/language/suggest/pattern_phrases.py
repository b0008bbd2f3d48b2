"""Finding a note's pattern, and the phrase that states it."""

import re
from dataclasses import dataclass, replace
from functools import cache

from bot.language.suggest.classifier import classify, features
from bot.language.suggest.reading import Found, Reading, grammar
from locales import phrases
from storage.entries import Pattern

_STRENGTHS = {"frame": None, "clear": 120}
"""Strongest first, with how many tokens in each is trusted: any long text has a "não" somewhere."""


@dataclass(frozen=True, slots=True)
class Cue:
    pattern: Pattern
    start: int = 0
    end: int = 0
    certain: bool = False
    probability: float = 1.0


def find_cue(reading: Reading) -> Cue:
    """The pattern that the model picks, at its strongest cue; at the very start, if no phrase states it."""
    found = _found(reading)
    pattern, probability = classify(features(reading, found))
    stated = next((cue for cue in found.values() if cue.pattern is pattern), Cue(pattern))
    return replace(stated, probability=probability)


def describe(reading: Reading) -> dict[str, float]:
    """The note as the model sees it, for training."""
    return features(reading, _found(reading))


def _found(reading: Reading) -> dict[str, Cue]:
    """The cues present, by their pattern and strength: the strongest first, and then the earliest."""
    cues: dict[str, Cue] = {}
    for strength, reach in _STRENGTHS.items():
        present = [
            Cue(pattern, found.start, found.end, certain=strength == "frame" or pattern is not Pattern.IDEA)
            for pattern, phrase in _cues(strength)
            if (found := _asserted(reading, phrase, reach or len(reading.tokens)))
        ]
        present.sort(key=lambda cue: (cue.start, -cue.end))
        cues |= {f"{cue.pattern} {strength}": cue for cue in present}
    return cues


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
