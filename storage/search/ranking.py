"""How well an entry answers a query, and whether that is a real match or a near miss."""

from collections.abc import Sequence
from dataclasses import dataclass

from storage.search.concepts import SAME_WORD, Concept
from storage.search.thesaurus import SYNONYM

# BM25. FTS5's own fixes the length weight at 0.75, which buries long notes among many short ones.
SATURATION = 0.6
LENGTH_WEIGHT = 0.3
HEAD_WEIGHT = 0.5

NEIGHBOUR_BONUS = 0.15
MEANING_WEIGHT = 1.0
PARTIAL_TRUST = 0.5

SURE_COVERAGE = 0.6
SURE_CLOSENESS = 0.6
SURE_TOGETHER = 0.85
NEAR_CLOSENESS = 0.15


@dataclass(frozen=True, slots=True)
class WordMatch:
    strength: float = 0.0
    """BM25 as a share of the query: about 1 when each word occurs once."""
    coverage: float = 0.0
    """The share of the query that the entry holds, in the same words or in synonyms."""


def match_words(concepts: Sequence[Concept], head: str, body: str, usual_length: float) -> WordMatch:
    """`head` and `body` are an entry's terms, as `Analyser.terms` wrote them."""
    length = body.count(" ") / 2
    damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length / usual_length)
    strength = coverage = 0.0
    previous = ""
    for concept in concepts:
        best, likeness, found = 0.0, 0.0, ""
        for variant, match in concept.variants.items():
            if count := body.count(variant):
                times = count + HEAD_WEIGHT * (variant in head)
            elif not (times := float(variant in head)):
                continue
            likeness = max(likeness, match)
            if (value := match * times * (SATURATION + 1) / (times + damping)) > best:
                best, found = value, variant
        if not found and concept.required:
            return WordMatch()
        if found and previous and previous + found in body:
            best += NEIGHBOUR_BONUS * 2
        previous = found
        strength += concept.weight * best
        coverage += concept.weight * (1 if likeness >= SAME_WORD else likeness * (likeness >= SYNONYM))
    whole = sum(concept.weight for concept in concepts) or 1
    return WordMatch(strength / whole, coverage / whole)


def score(words: WordMatch, closeness: float | None) -> float:
    """`closeness` is the model's opinion, or None without one.

    One word out of several is weak evidence, and at full weight it would drown a note that says the same
    thing in other words. So words count for more as they cover more of the query.
    """
    trust = PARTIAL_TRUST + (1 - PARTIAL_TRUST) * words.coverage
    return words.strength * trust + MEANING_WEIGHT * (words.coverage / 2 if closeness is None else closeness)


def is_confident(words: WordMatch, closeness: float | None) -> bool:
    if words.coverage >= SURE_COVERAGE:
        return True
    return closeness is not None and (
        closeness >= SURE_CLOSENESS or closeness + words.coverage >= SURE_TOGETHER
    )


def is_worth_showing(words: WordMatch, closeness: float | None) -> bool:
    return words.strength > 0 or (closeness or 0) >= NEAR_CLOSENESS
