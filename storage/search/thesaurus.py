"""Everyday words that stand for one another, which a small model often does not know."""

from collections import defaultdict
from functools import cache

from locales import phrases
from storage.search.words import key, pieces, terms

SYNONYM = 0.65
_EXAMPLE = 0.5
_SUBJECT = 0.3

LONGEST_EXPRESSION = 3


def alternatives(term: str) -> dict[str, float]:
    """Other terms for `term`, each with how much of a match it is."""
    return _table().get(term, {})


def is_real_word(word: str) -> bool:
    """Whether `word` is known to be spelt right, and so must not be repaired into another."""
    return word in _words() or (word[-2:] != "ss" and word.removesuffix("s") in _words())


def _synonyms() -> list[str]:
    return [*phrases("search_thesaurus")["synonyms"], *phrases("search_glossary")]


def _keys(line: str) -> list[str]:
    return [key(found) for expression in line.split(",") if (found := terms(expression))]


@cache
def _table() -> dict[str, dict[str, float]]:
    table: defaultdict[str, dict[str, float]] = defaultdict(dict)

    def link(sources: list[str], targets: list[str], weight: float) -> None:
        for source in sources:
            table[source].update((target, weight) for target in targets if target != source)

    source = phrases("search_thesaurus")
    subjects = [(_keys(names), _keys(examples)) for names, examples in source["subjects"].items()]
    # The weakest links come first, so that a stronger one between the same words replaces them.
    for names, examples in subjects:
        link(examples, names, _SUBJECT)
    for names, examples in subjects:
        link(names, examples, _EXAMPLE)
    for group in [*(names for names, _ in subjects), *map(_keys, _synonyms())]:
        link(group, group, SYNONYM)
    return dict(table)


@cache
def _words() -> frozenset[str]:
    source = phrases("search_thesaurus")
    return frozenset(pieces(" ".join((*source["subjects"], *source["subjects"].values(), *_synonyms()))))
