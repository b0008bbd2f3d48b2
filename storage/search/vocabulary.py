"""The words in the memory, for completing and repairing those of a query."""

import re
from collections import defaultdict
from functools import cache
from itertools import islice

from locales import phrases

_SHORTEST_REPAIRED = 4
_TWO_SLIPS_FROM = 7
_NEIGHBOURS = 8

# How likely a word is the one that was meant.
_SOUNDS_THE_SAME = 0.95
_ONE_SLIP = 0.9
_DOUBTFUL = 0.6


class Vocabulary:
    def __init__(self) -> None:
        self._by_length: defaultdict[int, list[str]] = defaultdict(list)
        self._by_start: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        self._text = " "

    def add(self, words: str) -> None:
        """`words` are separated by spaces."""
        self._text += f"{words} "
        for word in words.split():
            self._by_length[len(word)].append(word)
            self._by_start[word[0], len(word)].append(word)

    def containing(self, part: str) -> list[str]:
        """Words that are `part` and more, such as two words written as one."""
        text = self._text
        places = islice(re.finditer(re.escape(part), text), _NEIGHBOURS)
        return [text[text.rfind(" ", 0, at.start()) + 1 : text.find(" ", at.end())] for at in places]

    def repairs(self, typed: str) -> dict[str, float]:
        """The words that `typed` is most likely a misspelling of, each with its likelihood."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        # One slip may be anywhere. For speed, more are looked for only among words that start alike.
        length, reach = len(typed), 2 if len(typed) < _TWO_SLIPS_FROM else 3
        groups = [(self._by_length.get(length + more, ()), 1) for more in (-1, 0, 1)]
        groups += [(self._by_start.get((typed[0], length + more), ()), reach) for more in range(-2, 3)]
        sound = _sound(typed)
        found = {
            word: _likelihood(typed, word, slips, OSA.distance(sound, _sound(word)))
            for words, most in groups
            for word, slips, _ in extract(
                typed, words, scorer=OSA.distance, score_cutoff=most, limit=_NEIGHBOURS
            )
        }
        floor = max(max(found.values(), default=0) - 0.1, 0)
        return {word: likelihood for word, likelihood in found.items() if likelihood > floor}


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
