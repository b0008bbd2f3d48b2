"""From a word as it was typed to the words that the patterns use."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from itertools import pairwise
from typing import Any

_STRETCHED = re.compile(r"(.)\1+")
_SHORTEST_TYPO, _BY_EAR, _LONGEST_TYPO = 4, 7, 16


class Spelling:
    """Abbreviations, numerals and typos, as `grammar/spelling.yaml` describes them."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.flags = _by_variant(table["flags"])
        self.symbols = _by_variant(table["symbols"])
        self.numbers = _by_variant(table["numbers"])
        self.ordinals = _by_variant(table["ordinals"])
        self.number_joiner: str = table["number_joiner"]
        self._standard = {typed: tuple(words.split()) for typed, words in _by_variant(table["words"]).items()}
        self._shapes = [(re.compile(shape), word) for word, shape in table["shapes"].items()]
        self._clitics = frozenset(table["clitics"].split())
        self._known = {*table["not_typos"].split(), *self.numbers, *self.ordinals}
        self._slips = {"".join(pair) for row in table["slips"].split() for pair in pairwise(row)}
        self._sounds = [(re.compile(spelled), sound) for sound, spelled in table["sounds"].items()]
        self._by_sound: dict[str, str] = {}
        self._vocabulary: frozenset[str] = frozenset()
        self._keywords: set[str] = set()
        self._shortened: dict[str, list[tuple[str, int]]] = {}

    def learn(self, vocabulary: Iterable[str], keywords: Iterable[str]) -> None:
        """Swapped letters are mended in any word of the `vocabulary`; other slips only in `keywords`."""
        self._vocabulary = frozenset(vocabulary)
        self._known |= self._vocabulary
        self._keywords = {word for word in keywords if len(word) > _SHORTEST_TYPO}
        self._by_sound = {
            self._sound(word): word for word in sorted(self._vocabulary) if len(word) >= _BY_EAR
        }
        for word in sorted(self._keywords):
            for place, shorter in _without_a_letter(word):
                self._shortened.setdefault(shorter, []).append((word, place))

    def accept(self, words: Iterable[str]) -> None:
        """`learn`, with no slip mended: among any words at all, "regar" is no typo of "regra"."""
        self._known.update(words)

    def knows(self, word: str) -> bool:
        return word in self._vocabulary

    def standard(self, word: str) -> tuple[str, ...]:
        """The full form of a folded abbreviation or contraction."""
        if word in self._standard:
            return self._standard[word]
        verb, _, clitic = word.rpartition("-")
        return (verb, clitic) if verb and clitic in self._clitics else (word,)

    def read(self, word: str) -> tuple[str, ...]:
        """`standard`, which also mends stretched letters and one slip of the finger."""
        if word not in self._standard:
            word = word.removeprefix("/")
        if word in self._standard or word in self._known or not word.isalpha():
            return self.standard(word)
        for shape, meaning in self._shapes:
            if shape.fullmatch(word[: _LONGEST_TYPO * 2]):
                return (meaning,)
        for plain in (word.rstrip(word[-1:]) + word[-1:], _STRETCHED.sub(r"\1", word)):
            if len(plain) > 1 and (plain in self._standard or plain in self._known):
                return self.standard(plain)
        if self._vocabulary and _SHORTEST_TYPO <= len(word) <= _LONGEST_TYPO:
            return (next(self._mended(word), word),)
        return (word,)

    def _mended(self, word: str) -> Iterator[str]:
        """The first and last letters may only swap: another ending is an inflection, not a typo."""
        for place in range(len(word) - 1):
            swapped = word[:place] + word[place + 1] + word[place] + word[place + 2 :]
            if swapped in self._keywords or (len(word) > _SHORTEST_TYPO and swapped in self._vocabulary):
                yield swapped
        yield from (keyword for keyword, _ in self._shortened.get(word, ()))
        for place, shorter in _without_a_letter(word):
            if shorter in self._keywords:
                yield shorter
            for keyword, missing in self._shortened.get(shorter, ()):
                pair = word[place] + keyword[place]
                if missing == place and (pair in self._slips or pair[::-1] in self._slips):
                    yield keyword
        if heard := self._by_sound.get(self._sound(word)):
            yield heard

    def _sound(self, word: str) -> str:
        return reduce(lambda spelled, rule: rule[0].sub(rule[1], spelled), self._sounds, word)


def conjugate(infinitive: str, endings: Mapping[str, Mapping[str, str]]) -> dict[str, list[str]]:
    """The forms of a regular verb by name, from the longest ending in `endings` that it has."""
    ending = max((ending for ending in endings if infinitive.endswith(ending)), key=len)
    stem = infinitive.removesuffix(ending)
    return {
        form: [stem + suffix for suffix in suffixes.split()] for form, suffixes in endings[ending].items()
    }


def _by_variant(table: Mapping[str, str]) -> dict[str, str]:
    return {variant: meaning for meaning, variants in table.items() for variant in variants.split()}


def _without_a_letter(word: str) -> Iterator[tuple[int, str]]:
    return ((place, word[:place] + word[place + 1 :]) for place in range(1, len(word) - 1))
