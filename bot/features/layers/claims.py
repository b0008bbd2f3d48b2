"""Whether two texts say the same thing, add to each other, or may contradict each other.

Likeness alone cannot tell: "a vistoria é na terça" and "a vistoria é na quinta" are as alike as two texts
get. So what is compared is the words that differ.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from bot.features.layers.markers import cue
from bot.language.suggest.patterns import analyse
from locales import phrases
from storage.entries import Pattern
from storage.search.words import pieces, stem, word_list
from storage.text import fold

_COMPARED_CHARACTERS = 600
_MOSTLY = 0.6
_HALF = 0.5
_LEAST_SHARED = 0.4
_FEWEST_CONTAINED = 3
_FEWEST_OVERLAPPING = 4
_RAREST_TERMS = 3
_NEIGHBOURS = 12
_NEGATIVE = re.compile(r"(?<!\S)-(\d+)")
_NOT_A_WORD = re.compile(r"[\s.,;:!]+")


class Relation(StrEnum):
    SAME = "same"
    """The same words, whatever their accents, capitals and punctuation."""
    RELATED = "related"
    """One says what the other says, in another order or with more detail."""
    CONFLICTING = "conflicting"


@dataclass(frozen=True, slots=True)
class Claim:
    wording: str
    terms: frozenset[str]
    """What it is about: every term but the values."""
    subject: frozenset[str]
    """The terms of its main clause, which leaves out the reason and the option that lost."""
    rejected: frozenset[str]
    values: Mapping[str, tuple[str, ...]]
    """Its days, figures and the like, by kind."""
    denies: bool
    reports: bool
    """It tells of something done once, so another figure or day is just another occasion."""
    chooses: bool
    """It is a decision or a preference, so another choice on the same subject is at odds with it."""


def read_claim(text: str) -> Claim:
    folded = fold(text)
    opening = folded[:_COMPARED_CHARACTERS]
    statement = cue("reason").split(opening, 1)[0] or opening
    main, *rejected = cue("rejected").split(statement, 1)
    given_up = _terms("".join(rejected)) or _replaced(text[:_COMPARED_CHARACTERS], main)
    values: dict[str, tuple[str, ...]] = {}
    negatives = _NEGATIVE.findall(opening)
    for word in pieces(opening):
        if kind := _value_kind(word):
            values[kind] = (*values.get(kind, ()), f"-{word}" if word in negatives else stem(word))
    return Claim(
        wording=_NOT_A_WORD.sub(" ", folded).strip(),
        terms=_terms(opening),
        subject=_terms(main) if rejected else _terms(main) - given_up,
        rejected=given_up,
        values=values,
        denies=bool(cue("negation").search(main)),
        reports=bool(cue("event").search(main)),
        chooses=bool(cue("choice").search(main)),
    )


def relate(one: Claim, other: Claim) -> Relation | None:
    if one.wording == other.wording:
        return Relation.SAME
    if _overlap(one.subject, other.subject) >= _HALF and _disagree(one, other):
        return Relation.CONFLICTING
    if _turns_down(one, other) or _turns_down(other, one):
        return Relation.CONFLICTING
    if one.denies != other.denies or _values_differ(one, other):
        return None
    shared, overlap = len(one.terms & other.terms), _overlap(one.terms, other.terms)
    if one.terms <= other.terms or other.terms <= one.terms:
        needed = _FEWEST_CONTAINED - (one.terms == other.terms)
        enough = shared + len(one.values.keys() & other.values.keys()) >= needed
        return Relation.RELATED if enough and overlap >= _LEAST_SHARED else None
    if _swaps_one_word(one.terms, other.terms):
        return None
    return Relation.RELATED if shared >= _FEWEST_OVERLAPPING and overlap >= _MOSTLY else None


def related_pairs(claims: Sequence[Claim]) -> Iterator[tuple[int, int, Relation]]:
    """Each pair once, lower position first, in time that grows only with the number of claims.

    A claim is compared with the few before it that share its wording or one of its rarest terms.
    """
    holders = Counter(term for claim in claims for term in claim.subject | claim.rejected)
    earlier: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_NEIGHBOURS))
    for at, claim in enumerate(claims):
        terms = claim.subject | claim.rejected
        shared = sorted((holders[term], term) for term in terms if holders[term] > 1)
        keys = (f" {claim.wording}", *(term for _, term in shared[:_RAREST_TERMS]))
        for other in sorted({other for key in keys for other in earlier[key]}):
            if relation := relate(claims[other], claim):
                yield other, at, relation
        for key in (keys[0], *terms):
            earlier[key].append(at)


def _replaced(text: str, main: str) -> frozenset[str]:
    """The X of "troquei X por Y"."""
    parts = analyse(text) if cue("replacement").search(main) else None
    return _terms(fold(parts.what)) if parts and parts.pattern == Pattern.REPLACEMENT else frozenset()


def _disagree(one: Claim, other: Claim) -> bool:
    nested = one.subject <= other.subject or other.subject <= one.subject
    if nested and _overlap(one.subject, other.subject) < _MOSTLY:
        return False
    if one.denies != other.denies:
        return nested
    if nested:
        return _values_differ(one, other) and not (one.reports and other.reports)
    return one.chooses and other.chooses and not one.denies and _swaps_one_word(one.subject, other.subject)


def _turns_down(one: Claim, other: Claim) -> bool:
    """Whether `one` says "this instead of that" and `other` says "that"."""
    stands_for = one.rejected and one.rejected <= other.subject | other.rejected and not other.denies
    if not stands_for or one.rejected <= other.rejected or not (one.rejected & other.subject):
        return False
    return other.chooses and _overlap(one.subject | one.rejected, other.subject | other.rejected) >= _HALF


def _values_differ(one: Claim, other: Claim) -> bool:
    pairs = ((set(one.values[kind]), set(other.values[kind])) for kind in one.values if kind in other.values)
    return any(mine - theirs and theirs - mine for mine, theirs in pairs)


def _swaps_one_word(one: frozenset[str], other: frozenset[str]) -> bool:
    return len(one - other) == len(other - one) == 1


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / len(one | other) if one and other else 0.0


def _terms(folded: str) -> frozenset[str]:
    return frozenset(
        stem(word) for word in pieces(folded) if word not in _ignored() and not _value_kind(word)
    )


def _value_kind(word: str) -> str:
    return "number" if word.isdigit() else _value_kinds().get(word, "")


@cache
def _value_kinds() -> dict[str, str]:
    return {word: kind for kind, listed in phrases("layers")["values"].items() for word in listed.split()}


@cache
def _ignored() -> frozenset[str]:
    return word_list("stop") | frozenset(phrases("layers")["framing"].split())
