"""How much of what someone said to name a thing is in that thing's own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import DamerauLevenshtein, Prefix

from locales import listed_words, phrases
from storage.search import thesaurus
from storage.search.words import key, spellings, stem, word_list

_WORD = re.compile(r"[^\W_]+(?:[-./'’][^\W_]+)*")
_MINOR, _NAME = 0.3, 1.6
_OTHER_FORM, _KIN, _SYNONYM = 0.9, 0.85, 0.7
_SHORTEST_ROOT = 5
_LONGEST_TEXT = 3000
_REMEMBERED_WORDS = 4000


@dataclass(frozen=True, slots=True)
class Term:
    word: str
    lemma: str
    weight: float
    """Little for a vague word, and more for a proper name."""


def terms_of(text: str) -> list[Term]:
    """The words of `text` that say something about its subject, in order."""
    return list(_terms_of(text[:_LONGEST_TEXT]))


@lru_cache(maxsize=128)
def _terms_of(text: str) -> list[Term]:
    """One message is weighed against the same few texts many times over."""
    found: list[Term] = []
    for at, written in enumerate(_WORD.findall(text)):
        # The "A" of "7º A" is no article.
        is_label = len(written) == 1 and written.isupper() and _follows_a_word(text, at)
        found += _terms_in(written, bool(at), is_label)
    return found


@lru_cache(maxsize=_REMEMBERED_WORDS)
def _terms_in(written: str, may_be_name: bool, is_label: bool) -> tuple[Term, ...]:
    weight = _NAME if may_be_name and written[0].isupper() else 1
    return tuple(
        Term(word, lemma(word), _MINOR if word in word_list("vague") else weight)
        for word in spellings(written)
        if (is_label or word not in word_list("filler")) and word not in listed_words("errands", "pointers")
    )


def _follows_a_word(text: str, place: int) -> bool:
    start = [word.start() for word in _WORD.finditer(text)][place]
    return not text.isupper() and text[:start].rstrip(" ")[-1:].isalnum()


@lru_cache(maxsize=_REMEMBERED_WORDS)
def lemma(word: str) -> str:
    """The same for every form of a verb, and for the noun made from it: "paguei", "pago", "pagamento"."""
    root = stem(phrases("errands")["irregular"].get(word, word))
    # Spelling keeps the sound before an "e": "busquei" is of "buscar".
    return root[:-2] + {"qu": "c", "gu": "g"}.get(root[-2:], root[-2:])


def alike(one: Term, other: Term) -> float:
    """1 for the same word, a little less for another form, a typo, an abbreviation or one of its family."""
    if one.word.removesuffix("s") == other.word.removesuffix("s"):
        return 1
    if one.lemma == other.lemma:
        return _OTHER_FORM
    if not (one.word.isalpha() and other.word.isalpha()):
        return 0
    shared, shorter = Prefix.similarity(one.word, other.word), min(len(one.word), len(other.word))
    is_kin = shared >= max(_SHORTEST_ROOT, min(len(one.lemma), len(other.lemma)) - 1)
    is_typo = shorter > _SHORTEST_ROOT and DamerauLevenshtein.distance(one.word, other.word) == 1
    if is_kin or is_typo or 3 < shared == shorter:
        return _KIN
    return _SYNONYM * (
        thesaurus.alternatives(key([one.lemma])).get(key([other.lemma]), 0) >= thesaurus.SYNONYM
    )


def coverage(said: Sequence[Term], held: Sequence[Term]) -> float:
    """The share of `said` that `held` has."""
    total = sum(term.weight for term in said)
    return sum(term.weight * presence(term, held) for term in said) / total if total else 0


def presence(term: Term, held: Sequence[Term]) -> float:
    """Two long texts make 100,000 pairs, so those that `alike` is sure to give 0 are passed over first.

    A typo leaves one end of a long word as it was, and every other likeness of spelling leaves its start.
    """
    start, end = term.word.removesuffix("s")[:2], term.word[-2:]
    lemmas = {term.lemma, *(other[1:-1] for other in thesaurus.alternatives(key([term.lemma])))}
    near = [one for one in held if one.word.startswith(start) or one.word[-2:] == end or one.lemma in lemmas]
    return max((alike(term, other) for other in near), default=0)
