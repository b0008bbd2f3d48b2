"""The words of each category's world, and where a note uses them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.language.suggest.nouns import is_everyday, singular
from bot.language.suggest.reading import Reading
from locales import phrases
from storage.entries import DEFAULT_CATEGORIES
from storage.text import kebab

WEIGHTS = {"names": 6.0, "own": 3.0, "usual": 1.6, "ambiguous": 1.4, "shared": 0.7}
"""From what names the category outright down to words that other worlds use too."""

_LONGEST_TERM = 4
_SHORTEST_STEM = 4
_SHORTEST_ROOT = 5
_SHORTEST_MISSPELT = 7
_TELLING = 1.0
"""Above every `shared` weight: a mere hint is not passed on to its relatives."""


@dataclass(frozen=True, slots=True)
class Term:
    start: int
    end: int
    weights: Mapping[str, float]
    """By category."""
    exact: bool = True
    """Listed as it stands, rather than recognised by a stem, a root, a piece or a near spelling."""


def find_terms(reading: Reading) -> list[Term]:
    """Left to right, the longest term at each place: "banco de horas" is not about a bank."""
    keys = [singular(token.word) for token in reading.tokens]
    terms: list[Term] = []
    position = 0
    while position < len(keys):
        term = next(_terms_at(keys, position), None)
        if term:
            terms.append(term)
        position = term.end if term else position + 1
    return terms


@cache
def doubtful_weights() -> dict[str, float]:
    """For each technical category, the most that a word weighs when it also has an everyday meaning."""
    tables = {name: phrases(f"suggest/categories/{kebab(name)}") for name in DEFAULT_CATEGORIES}
    return {
        name: WEIGHTS["ambiguous"] * float(table["emphasis"])
        for name, table in tables.items()
        if table.get("technical")
    }


def _terms_at(keys: list[str], start: int) -> Iterator[Term]:
    lexicon = _lexicon()
    for end in range(min(start + _LONGEST_TERM, len(keys)), start, -1):
        if weights := lexicon.get(" ".join(keys[start:end]).replace("-", " ")):
            yield Term(start, end, weights)
    word = keys[start]
    for size in range(min(len(word), 16), _SHORTEST_STEM - 1, -1):
        if weights := lexicon.get(word[:size] + "*"):
            yield Term(start, start + 1, weights, exact=False)
    for base in _bases(word):
        if base in lexicon:
            yield Term(start, start + 1, lexicon[base], exact=False)
    if "." in word or "-" in word:
        pieces = (f".{word.rpartition('.')[2]}", *word.replace("-", ".").split("."))
        yield from (Term(start, start + 1, lexicon[one], exact=False) for one in pieces if one in lexicon)
    if len(word) >= _SHORTEST_MISSPELT and (meant := _meant(word)):
        yield Term(
            start, start + 1, {name: weight / 2 for name, weight in lexicon[meant].items()}, exact=False
        )
    if not is_everyday(word) and (weights := _families().get(_root(word))):
        yield Term(start, start + 1, weights, exact=False)


@lru_cache(maxsize=4096)
def _root(word: str) -> str:
    """What "orientar", "orientador" and "orientacao" share; empty when too short to tell families apart."""
    root = next((word.removesuffix(one) for one in _suffixes() if word.endswith(one)), word)
    return root if len(root) >= _SHORTEST_ROOT else ""


@cache
def _suffixes() -> list[str]:
    return sorted(phrases("suggest/words")["suffixes"].split(), key=len, reverse=True)


@cache
def _families() -> dict[str, dict[str, float]]:
    """By root. A relative may have drifted in meaning, so it only hints, and never at a tool."""
    families: dict[str, dict[str, float]] = defaultdict(dict)
    for term, weights in _lexicon().items():
        if term.isalpha() and (root := _root(term)):
            for name in weights.keys() - doubtful_weights().keys():
                if weights[name] >= _TELLING:
                    families[root][name] = WEIGHTS["shared"]
    return dict(families)


@lru_cache(maxsize=4096)
def _bases(word: str) -> tuple[str, ...]:
    """What the word may be a form of: "scriptzinho" of "script", "refoguei" of "refogar"."""
    if is_everyday(word):
        return ()
    return tuple(
        word.removesuffix(ending) + base
        for base, endings in phrases("suggest/words")["derivations"].items()
        for ending in endings.split()
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM
    )


@lru_cache(maxsize=4096)
def _meant(word: str) -> str:
    """A listed word one slip away, which also covers the other gender and many verb forms."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if is_everyday(word):
        return ""
    match = process.extractOne(word, _by_initial().get(word[0], ()), scorer=OSA.distance, score_cutoff=1)
    return match[0] if match else ""


@cache
def _by_initial() -> dict[str, list[str]]:
    words = defaultdict(list)
    for term in _lexicon():
        words[term[0]].append(term)
    return dict(words)


@cache
def _lexicon() -> dict[str, dict[str, float]]:
    lexicon: dict[str, dict[str, float]] = defaultdict(dict)
    for category in DEFAULT_CATEGORIES:
        table = phrases(f"suggest/categories/{kebab(category)}")
        for tier, weight in WEIGHTS.items():
            for term in table.get(tier, "").split():
                words = term.replace("-", " ").split()
                lexicon[" ".join(map(singular, words))].setdefault(
                    category, weight * float(table["emphasis"])
                )
    return dict(lexicon)
