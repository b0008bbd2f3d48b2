"""How well each passage answers, judged by the words that it shares with the question."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.features.find.answers import values
from bot.features.find.answers.question import Part, Question, cue
from bot.features.find.answers.quotes import Quote, Shape
from bot.features.find.answers.sources import Source
from storage.search import thesaurus
from storage.search.concepts import SAME_WORD, Concept
from storage.search.words import key, pieces, stem, terms

_IMPORTANCE = {Part.NAME: 1.2, Part.NOUN: 1.0, Part.VERB: 0.8, Part.OPTIONAL: 0.35}
# A name tells which note is meant, but it is the verb that tells which of its lines.
_POINTING = {Part.NAME: 0.8, Part.NOUN: 1.0, Part.VERB: 1.3, Part.OPTIONAL: 0.8}
_AS_WRITTEN = 0.25
# How much a word counts when it is not in the passage itself.
_IN_LEAD, _IN_TITLE, _JUST_BEFORE, _ELSEWHERE = 0.8, 0.7, 0.5, 0.25
_FIT, _STANDING, _CLOSEST, _SIDE_BY_SIDE = 0.22, 0.7, 0.06, 0.12
_ECHO = 0.4
_SHORT_NOTE = 4


@dataclass(frozen=True)
class Word:
    part: Part
    variants: dict[str, float]
    weight: float
    """How much an answer needs it."""
    pull: float
    """How much it counts in putting passages in order."""

    def match(self, text: str) -> float:
        """`text` is a `key` of terms."""
        return max((match for variant, match in self.variants.items() if variant in text), default=0)


@dataclass(frozen=True, eq=False)
class Candidate:
    quote: Quote
    source: Source
    score: float
    likeness: float
    """The part of the score that is the passage's own words, however its note was ranked."""
    coverage: float
    """The share of the question that is in it or right around it."""
    fit: float
    in_note: float
    """The share of the question, loose words included, that is anywhere in its note."""
    missing: tuple[Part, ...]
    """The parts of the question that are nowhere in its note."""
    held: frozenset[int]
    """Which of the question's names and nouns it is about."""
    margin: float = 0
    """By how much its words put it ahead of every passage of the other notes."""
    logit: float | None = None
    """The reranker's opinion, if it has read it."""


def words_of(question: Question, concepts: Sequence[Concept]) -> list[Word]:
    """The index knows only the forms that are in saved notes, so the word's own are added."""
    known = {stem(concept.word): concept for concept in concepts}
    found = []
    for term, word in {stem(word): word for word in question.parts}.items():
        concept, part = known.get(term), question.part_of(word)
        variants = (
            thesaurus.alternatives(key([term])) | (concept.variants if concept else {}) | {key([term]): 1}
        )
        if part is Part.NAME:
            variants = {variant: match for variant, match in variants.items() if match >= SAME_WORD}
        rarity = math.sqrt(concept.weight / concept.importance * len(concepts)) if concept else 0.7
        found.append(
            Word(part, variants, _IMPORTANCE[part] * rarity, _POINTING[question.parts[word]] * rarity)
        )
    return found


def asked_terms(words: Sequence[Word]) -> set[str]:
    same = (variant for word in words for variant, match in word.variants.items() if match >= SAME_WORD)
    return {term for variant in same for term in variant.split()}


def candidates(question: Question, words: Sequence[Word], sources: Iterable[Source]) -> list[Candidate]:
    """Best first."""
    found = [each for source in sources for each in _judged(question, words, source)]
    found.sort(key=lambda each: -each.score)
    rival = next((each.score for each in found if each.source is not found[0].source), 0)
    return [replace(each, margin=each.score - rival) if each.score > rival else each for each in found]


def _judged(question: Question, words: Sequence[Word], source: Source) -> Iterator[Candidate]:
    asked, total = asked_terms(words), sum(word.pull for word in words)
    texts = [key((*terms(quote.text), *values.implied(quote.text, asked))) for quote in source.quotes]
    about, whole = key(terms(source.about)), "".join(texts)
    present = [replace(w, variants={v: m for v, m in w.variants.items() if v in whole}) for w in words]
    own = [[word.match(text) for word in present] for text in texts]
    titled = [word.match(about) for word in words]
    anywhere = [word.match(whole) for word in present]
    # Within a note, a word that is in many of its lines tells little about which one answers.
    telling = [1 / (1 + 0.25 * math.log(max(1, sum(map(bool, column))))) for column in zip(*own, strict=True)]
    pairs = [key(pair) for pair in pairwise(terms(question.text))]
    in_note = sum(word.pull * match for word, match in zip(words, anywhere, strict=True)) / total
    is_short, leads = len(texts) <= _SHORT_NOTE, dict[str, list[float]]()
    for at, quote in enumerate(source.quotes):
        is_closest = bool(source.closest) and quote.text[:40] in source.closest
        if quote.lead not in leads:
            leads[quote.lead] = [word.match(key(terms(quote.lead))) for word in words]
        led, before = leads[quote.lead], own[max(0, at - 1)]
        if not (any(own[at]) or any(led) or any(before) or is_short or is_closest or quote.is_addition):
            continue
        # What was added to a note is about that note, though it seldom says so.
        opening = own[0] if quote.is_addition else [0.0] * len(words)
        inherited = 1 if quote.is_addition and cue("changes").search(quote.text) else _IN_LEAD
        around = zip(own[at], led, titled, before, opening, anywhere, strict=True)
        matches = [
            max(o, _IN_LEAD * le, _IN_TITLE * t, _JUST_BEFORE * b, inherited * op, _ELSEWHERE * a)
            for o, le, t, b, op, a in around
        ]
        near = [max(each) for each in zip(own[at], led, titled, before, opening, strict=True)]
        fit = values.fit(quote, question.wanted, asked)
        likeness = sum(w.pull * m * t for w, m, t in zip(words, matches, telling, strict=True)) / total
        likeness += _SIDE_BY_SIDE * sum(pair in texts[at] for pair in pairs) / max(2, len(pairs))
        likeness += _FIT * fit - _ECHO * (_only_repeats(quote, texts[at], asked) and not fit)
        score = likeness + _STANDING * source.standing + _CLOSEST * is_closest
        score += _AS_WRITTEN * len(question.parts.keys() & pieces(quote.text)) / len(question.parts)
        held = [max(pair) >= thesaurus.SYNONYM for pair in zip(near, anywhere, strict=True)]
        missing = tuple(
            w.part for w, has in zip(words, held, strict=True) if not has and w.part is not Part.OPTIONAL
        )
        coverage = _coverage(words, near)
        nouns = frozenset(
            n for n, w in enumerate(words) if w.part in (Part.NAME, Part.NOUN) and near[n] >= SAME_WORD
        )
        yield Candidate(quote, source, score, likeness, coverage, fit, in_note, missing, nouns)


def _only_repeats(quote: Quote, text: str, asked: set[str]) -> bool:
    """A title, or the line that introduces the answer."""
    return quote.shape is Shape.PROSE and (quote.text.endswith(":") or asked.issuperset(text.split()))


def _coverage(words: Sequence[Word], matches: Sequence[float]) -> float:
    """A verb that is missing counts half, and an optional word not at all."""
    held = wanted = 0.0
    for word, match in zip(words, matches, strict=True):
        if match >= thesaurus.SYNONYM:
            held, wanted = held + word.weight, wanted + word.weight
        else:
            wanted += word.weight * {Part.VERB: 0.4, Part.OPTIONAL: 0}.get(word.part, 1)
    return held / wanted if wanted else 0
