"""The stretch of a note that best shows why it was found."""

import re
from collections.abc import Iterable
from itertools import groupby

from storage.search.results import Snippet
from storage.search.words import token_terms

_WORDS = 26
_WORDS_BEFORE = 5
_LONGEST_WORD = 60
_WORDS_READ = 40_000

_EDGES = re.compile(r"(\W*)(.*\w)(\W*)", re.DOTALL)
_MARKUP = frozenset(("-", "*", ">", "#", "##", "###", "|", "```", "---"))


def snippet(text: str, variants: Iterable[str]) -> Snippet:
    """One line of `text`, around the place where most of `variants` occur, or else its opening."""
    wanted = {term for variant in variants for term in variant.split()}
    tokens = [token for token in text.split(maxsplit=_WORDS_READ)[:_WORDS_READ] if token not in _MARKUP]
    matching = {token: wanted.intersection(token_terms(token)) for token in set(tokens)}
    start = _best_start([(place, matching[token]) for place, token in enumerate(tokens) if matching[token]])
    start = max(0, min(start, len(tokens) - _WORDS))
    marked = [("…", False)] if start else []
    for token in tokens[start : start + _WORDS]:
        marked += _mark(token, bool(matching[token]))
    marked[-1:] = [("…", False)] if start + _WORDS < len(tokens) else []
    return tuple(
        ("".join(text for text, _ in run), lit) for lit, run in groupby(marked, lambda piece: piece[1])
    )


def _best_start(matches: list[tuple[int, set[str]]]) -> int:
    best, most = 0, 0
    for number, (place, _) in enumerate(matches[:200]):
        ahead = matches[number : number + _WORDS]
        shown = {term for other, found in ahead if other < place + _WORDS - _WORDS_BEFORE for term in found}
        if len(shown) > most:
            best, most = place - _WORDS_BEFORE, len(shown)
    return best


def _mark(token: str, lit: bool) -> list[tuple[str, bool]]:
    """The token and the space after it. Punctuation around a word is not highlighted."""
    shown = token.replace("**", "") if len(token) <= _LONGEST_WORD else f"{token[:_LONGEST_WORD]}…"
    if lit and (edges := _EDGES.fullmatch(shown)):
        parts = [(edges[1], False), (edges[2], True), (edges[3], False)]
        return [*(part for part in parts if part[0]), (" ", False)]
    return [(shown, False), (" ", False)]
