"""The words in the memory, for completing and repairing those of a query."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from locales import phrases

_SHORTEST_REPAIRED = 4
_TWO_SLIPS_FROM = 7
_NEIGHBOURS = 12

# How likely a word is the one that was meant.
_SOUNDS_THE_SAME = 0.95
_ONE_SLIP = 0.9
_DOUBTFUL = 0.6


class Vocabulary:
    def __init__(self) -> None:
        self._by_length: defaultdict[int, list[str]] = defaultdict(list)

    def add(self, words: Iterable[str]) -> None:
        for word in words:
            self._by_length[len(word)].append(word)

    def containing(self, part: str) -> list[str]:
        """Longer words with `part` inside, the shortest first."""
        lengths = sorted(length for length in self._by_length if length > len(part) + 1)
        return [word for length in lengths for word in self._by_length[length] if part in word][:_NEIGHBOURS]

    def repairs(self, typed: str) -> dict[str, float]:
        """Words that `typed` may be a misspelling of, each with its likelihood."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(typed) < _SHORTEST_REPAIRED - 1:
            return {}
        reach = 2 if len(typed) < _TWO_SLIPS_FROM else 3
        near = [
            match
            for length in range(len(typed) - 2, len(typed) + 3)
            for match in process.extract(
                typed,
                self._by_length.get(length, ()),
                scorer=OSA.distance,
                score_cutoff=reach,
                limit=_NEIGHBOURS,
            )
        ]
        sound = _sound(typed)
        found = {
            word: likelihood
            for word, slips, _ in near
            if (likelihood := _likelihood(typed, word, slips, OSA.distance(sound, _sound(word))))
        }
        return {
            word: likelihood for word, likelihood in found.items() if likelihood > max(found.values()) - 0.1
        }


def _likelihood(typed: str, word: str, slips: int, sound_slips: int) -> float:
    if sound_slips == 0:
        return _SOUNDS_THE_SAME
    longest = max(len(typed), len(word))
    if slips == 1 and longest >= _SHORTEST_REPAIRED:
        # Short words have real neighbours ("bolo", "bola"), above all by one changed letter.
        reordered = sorted(typed) == sorted(word)
        plain = longest > 5 or reordered or (longest == 5 and len(typed) != len(word))
        return _ONE_SLIP if plain else _DOUBTFUL
    if min(slips, sound_slips + 1) == 2 and longest >= _TWO_SLIPS_FROM - 1:
        if sound_slips == 1 or (longest > 8 and typed[0] == word[0]):
            return _ONE_SLIP - 0.1
        return _DOUBTFUL if longest >= _TWO_SLIPS_FROM else 0
    return 0


def _sound(word: str) -> str:
    for pattern, sound in _sound_rules():
        word = pattern.sub(sound, word)
    return word


@cache
def _sound_rules() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), sound) for pattern, sound in phrases("search")["sounds"]]
