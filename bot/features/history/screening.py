"""A quick first look at whether two sentences may be about one thing. Reading them as statements is slow."""

import re
from collections.abc import Sequence
from functools import cache, cached_property

from bot.features.history.statements import ANNOUNCING
from bot.features.history.vocabulary import cue
from bot.language.find.likeness import lemma
from storage.search.words import word_list
from storage.text import fold

_LETTERS = re.compile(r"[a-z]+")
_A_THIRD = 1 / 3
_SHORTEST_ROOT, _LONGEST_ROOT = 3, 6


class Sought:
    """A sentence whose rivals are looked for. Its words are matched by their start, with no stemming."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.roots = tuple(dict.fromkeys(map(_root, _telling(text))))

    @cached_property
    def may_revalue(self) -> bool:
        return may_revalue(self.text)


def closeness(sought: Sequence[Sought], text: str) -> float:
    """How much of the shorter of two is in the other, or 0. A subject is enough if its value may differ."""
    words, best = _telling(text), 0.0
    for one in sought:
        if shared := [word for word in words if word.startswith(one.roots)]:
            share = len(shared) / min(len(words), len(one.roots))
            opens = shared[0] == words[0] or any(word.startswith(one.roots[0]) for word in shared)
            if share >= _A_THIRD or (opens and (one.may_revalue or may_revalue(text))):
                best = max(best, share)
    return best


def may_revalue(text: str) -> bool:
    """Whether it has a figure, or tells of a change."""
    return any(map(str.isdigit, text)) or any(cue(name).search(text) for name in ANNOUNCING)


def _telling(text: str) -> list[str]:
    return [word for word in dict.fromkeys(_LETTERS.findall(fold(text))) if word not in _small_words()]


def _root(word: str) -> str:
    return word[: max(_SHORTEST_ROOT, min(len(lemma(word)), len(word) - 1, _LONGEST_ROOT))]


@cache
def _small_words() -> frozenset[str]:
    return word_list("stop") | word_list("filler") | word_list("vague")
