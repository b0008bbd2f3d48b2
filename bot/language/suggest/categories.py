"""How strongly a note's words point to each category."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from bot.language.suggest.lexicon import WEIGHTS, doubtful_weights, find_terms
from bot.language.suggest.nouns import singular
from bot.language.suggest.reading import Reading, grammar, read
from locales import phrases
from storage.entries import DEFAULT_CATEGORIES, FALLBACK_CATEGORY
from storage.text import kebab

_BENEFIT_OF_DOUBT = 0.5
"""The fallback's head start, so that it takes the notes that nothing else claims."""
_LONE_HINT = 0.4
"""Less than that head start: enough to break a tie, or to side with similar entries."""
_PRIVATE_LIFE = "Pessoal"
_AS_SUBJECT_MATTER = 0.75
"""In a note about work at a computer, a school or a hospital is often just what the data is about."""


def score_categories(text: str, categories: Iterable[str] = ()) -> dict[str, float]:
    """Evidence for the default categories, and for any of `categories` that the note names."""
    reading = read(text)
    at_a_computer = reading.find(_computing()) is not None
    scores = {
        category: _total(weights, doubtful_weights().get(category, 0.0), at_a_computer=at_a_computer)
        for category, weights in _evidence(reading).items()
    }
    if at_a_computer:
        scores[_PRIVATE_LIFE] *= _AS_SUBJECT_MATTER
    scores[FALLBACK_CATEGORY] += _BENEFIT_OF_DOUBT
    for category in categories:
        if category not in DEFAULT_CATEGORIES:
            # Someone who made a category for a subject wants it ahead of the general ones.
            scores[category] = 1.5 * WEIGHTS["names"] * mentions(reading, category)
    return scores


def _evidence(reading: Reading) -> dict[str, list[float]]:
    evidence: dict[str, list[float]] = {category: [] for category in DEFAULT_CATEGORIES}
    repeats: Counter[str] = Counter()
    for term in find_terms(reading):
        word = singular(reading.word(term.start))
        repeats[word] += 1
        for category, weight in term.weights.items():
            evidence[category].append(weight / repeats[word] ** 2)
    for category, shape in _shapes():
        if shape.search(reading.text):
            evidence[category].append(WEIGHTS["own"])
    return evidence


def _total(weights: list[float], doubtful: float, *, at_a_computer: bool) -> float:
    """When no word weighs more than `doubtful`, the strongest hardly counts until something backs it up."""
    strongest = max(weights, default=0.0)
    is_backed = (at_a_computer and sum(weights) >= doubtful) or (strongest == doubtful and len(weights) > 1)
    if strongest > doubtful or is_backed:
        return sum(weights)
    return sum(weights) - strongest + min(strongest, _LONE_HINT)


@cache
def _computing() -> re.Pattern[str]:
    return grammar(phrases("suggest/words")["computing"].replace("*", r"\w*").split())


def mentions(reading: Reading, subject: str) -> bool:
    """Whether the note has the words of `subject`, in order, in the singular or the plural."""
    wanted = _key(read(subject))
    return bool(wanted.strip()) and wanted in _key(reading)


def _key(reading: Reading) -> str:
    return f" {' '.join(map(singular, reading.line.replace('-', ' ').split()))} "


@cache
def _shapes() -> list[tuple[str, re.Pattern[str]]]:
    """What code looks like in each world, where no list of words could keep up."""
    return [
        (category, re.compile(shape, re.MULTILINE))
        for category in DEFAULT_CATEGORIES
        for shape in phrases(f"suggest/categories/{kebab(category)}").get("shapes", ())
    ]
