"""How well an entry answers a query, and whether that is a real match or a near miss."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from storage.search.concepts import SAME_WORD, Concept
from storage.search.thesaurus import SYNONYM

# BM25. FTS5's own fixes the length weight at 0.75, which buries long notes among many short ones.
_SATURATION = 0.6
_LENGTH_WEIGHT = 0.4
_HEAD_WEIGHT = 0.5
_SIDE_BY_SIDE = 0.5
_OTHER_FORM = 0.85
_SHORT_NOTE = 20
_SYNONYM_COVERS = 0.55

# A word or two in common is weak evidence: at full weight it drowns a note that says the same in other words.
_WORDS_WEIGHT = 0.22

_SURE_COVERAGE = 0.62
_SURE_CLOSENESS = 0.42
_SURE_TOGETHER = 0.9
_NEAR_CLOSENESS = 0.05


@dataclass(frozen=True, slots=True)
class Document:
    head: str
    """The terms of the title, summary and labels, as `Analyser.terms` wrote them."""
    body: str
    written: str
    """The text itself, in lower case."""


@dataclass(frozen=True, slots=True, order=True)
class Verdict:
    """Real matches sort above near misses."""

    confident: bool
    score: float


@dataclass(frozen=True, slots=True)
class WordMatch:
    strength: float = 0.0
    """BM25 as a share of the query: about 1 when each word occurs once."""
    coverage: float = 0.0
    """The share of the query that the entry holds, in the same words or in synonyms."""


def match_words(concepts: Sequence[Concept], document: Document, usual_length: float) -> WordMatch:
    length = document.body.count(" ") / 2
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * length / usual_length)
    # A long note holds some synonym of almost anything.
    stand_in = min(1, math.sqrt(_SHORT_NOTE / (length or 1)))
    strength = coverage = 0.0
    previous = ""
    for concept in concepts:
        value, likeness, variant = _best_variant(concept, document, damping)
        if likeness < SAME_WORD:
            if concept.required:
                return WordMatch()
            value *= stand_in
        elif concept.has_short_stem and concept.word.removesuffix("s") not in document.written:
            value *= _OTHER_FORM
        if variant and previous and previous + variant in document.body:
            value += _SIDE_BY_SIDE * likeness
        previous = variant
        strength += concept.weight * value
        covered = 1 if likeness >= SAME_WORD else _SYNONYM_COVERS * stand_in * (likeness >= SYNONYM)
        coverage += concept.share * covered
    return WordMatch(strength, coverage)


def _best_variant(concept: Concept, document: Document, damping: float) -> tuple[float, float, str]:
    """The best BM25 among the variants, the best likeness, and the variant that gave the first."""
    best, likeness, found = 0.0, 0.0, ""
    for variant, match in concept.variants.items():
        if match < best:
            break
        times: float = document.body.count(variant)
        if variant in document.head:
            times += _HEAD_WEIGHT if times else 1
        if times:
            likeness = max(likeness, match)
            if (value := match * times * (_SATURATION + 1) / (times + damping)) > best:
                best, found = value, variant
    return best, likeness, found


def judge(words: WordMatch, closeness: float | None) -> Verdict | None:
    """None when the entry is not even a near miss. `closeness` is the model's opinion, if there is one.

    The score is rounded so that entries which answer about equally well are ordered by date.
    """
    if not words.strength and (closeness or 0) < _NEAR_CLOSENESS:
        return None
    confident = words.coverage >= _SURE_COVERAGE
    if closeness is None:
        closeness = words.coverage / 3
    elif closeness >= _SURE_CLOSENESS or closeness + words.coverage >= _SURE_TOGETHER:
        confident = True
    return Verdict(confident, round(_WORDS_WEIGHT * words.strength + closeness, 2))
