"""How strongly a note's words point to each category."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from bot.language.suggest.lexicon import WEIGHTS, find_terms
from bot.language.suggest.nouns import singular
from bot.language.suggest.reading import Reading, read
from locales import phrases
from storage.entries import DEFAULT_CATEGORIES, FALLBACK_CATEGORY
from storage.text import kebab

_BENEFIT_OF_DOUBT = 0.5
"""The fallback's head start, so that it takes the notes that nothing else claims."""


def score_categories(text: str, categories: Iterable[str] = ()) -> dict[str, float]:
    """Evidence for the default categories, and for any of `categories` that the note names."""
    reading = read(text)
    scores = dict.fromkeys(DEFAULT_CATEGORIES, 0.0)
    scores[FALLBACK_CATEGORY] = _BENEFIT_OF_DOUBT
    repeats: Counter[str] = Counter()
    for term in find_terms(reading):
        word = singular(reading.word(term.start))
        repeats[word] += 1
        for category, weight in term.weights.items():
            scores[category] += weight / repeats[word] ** 2
    for category, shape in _shapes():
        if shape.search(reading.text):
            scores[category] += WEIGHTS["own"]
    for category in categories:
        if category not in DEFAULT_CATEGORIES:
            # Someone who made a category for a subject wants it ahead of the general ones.
            scores[category] = 1.5 * WEIGHTS["names"] * mentions(reading, category)
    return scores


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
