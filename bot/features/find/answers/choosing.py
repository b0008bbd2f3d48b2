"""Which of the passages answer, and which only come near."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import TYPE_CHECKING

from bot.features.find.answers import overlap, values
from bot.features.find.answers.certainty import sure_ones
from bot.features.find.answers.overlap import Candidate
from bot.features.find.answers.passages import SHORT
from bot.features.find.answers.question import Part, Question, cue
from bot.features.find.answers.quotes import Answer, Origin, Quote
from bot.features.find.answers.reranking import reranked
from bot.features.find.answers.sources import Source
from storage.search.concepts import Concept
from storage.text import fold

if TYPE_CHECKING:
    from storage.search.meaning.cross_encoder import CrossEncoder

_NEAR_MISSES, _MOST_NEARBY = 3, 2
_RIVAL, _ALIKE, _NEARBY = 0.3, 0.2, 0.3
_NEAR_COVERAGE = 0.2


def choose(
    question: Question, concepts: Sequence[Concept], sources: Iterable[Source], encoder: "CrossEncoder | None"
) -> Answer:
    """Blocks."""
    words = overlap.words_of(question, concepts)
    found = _distinct(overlap.candidates(question, words, sources))
    if encoder:
        found = reranked(encoder, question, found)
    return _chosen(question, found, overlap.asked_terms(words))


def _distinct(found: Sequence[Candidate]) -> list[Candidate]:
    """What was said and then saved is quoted from its note."""
    saved = {fold(each.quote.text) for each in found if each.quote.entry}
    cards = {fold(each.quote.text) for each in found if each.quote.card}
    hidden = {Origin.CARD: saved, Origin.LOG: saved | cards}
    return [each for each in found if fold(each.quote.text) not in hidden.get(each.quote.origin, ())]


def _chosen(question: Question, found: Sequence[Candidate], asked: set[str]) -> Answer:
    def quoted(candidates: Sequence[Candidate]) -> tuple[Quote, ...]:
        return tuple(
            replace(each.quote, span=values.span(each.quote, question.wanted, asked), score=each.score)
            for each in candidates
        )

    sure = _one_each([each for each in sure_ones(question, found) if _is_rival(each, found[0], _RIVAL)])
    if not sure:
        near = _one_each([each for each in found if each.held and each.coverage >= _NEAR_COVERAGE])
        nearby = _nearby(near[0], found, near[1:]) if near else ()
        return Answer(question.wanted, (), nearby, tuple(each.quote for each in near[:_NEAR_MISSES]))
    first = sure[0]
    alike = [each for each in sure if _answers_alike(each, first)]
    best = max(alike, key=_recency)
    rest = [each for each in sure if each is not best and each.held >= best.held]
    return Answer(question.wanted, quoted([best, *rest]), _nearby(best, found, rest))


def _nearby(best: Candidate, found: Sequence[Candidate], below: Sequence[Candidate]) -> tuple[Quote, ...]:
    """The other lines of its note that are nearly as good, and no worse than what they would push down."""
    least = max(best.score - _NEARBY, below[0].score if below else 0)
    lines = (
        each.quote
        for each in found
        if each.source is best.source and each.quote.text not in best.quote.text
        if each.score >= least or (each.quote.is_addition and each.coverage >= best.coverage)
    )
    return tuple(islice(lines, _MOST_NEARBY)) or (() if below else _neighbour(best, found))


def _neighbour(best: Candidate, found: Sequence[Candidate]) -> tuple[Quote, ...]:
    """In running text, the sentence with the question's words often only leads up to the answer."""
    if not best.source.is_prose:
        return ()
    pairs = ((first, second) for first, second in pairwise(best.source.quotes) if second.goes_on)
    beside = [one for pair in pairs if best.quote in pair for one in pair if one != best.quote]
    likeliest = [each.quote for each in found if each.quote in beside]
    return tuple(likeliest[:1] or beside[-1:])


def _one_each(found: Sequence[Candidate]) -> list[Candidate]:
    firsts: dict[int, Candidate] = {}
    for each in found:
        firsts.setdefault(id(each.source), each)
    return list(firsts.values())


def _answers_alike(one: Candidate, best: Candidate) -> bool:
    """Only short statements are taken for two values of one thing. Prose on one subject is not."""
    if one is best or max(len(one.quote.text), len(best.quote.text)) > SHORT or Part.NOUN in best.missing:
        return one is best
    is_as_full = one.held >= best.held and len(one.missing) <= len(best.missing)
    return is_as_full and bool(one.fit) >= bool(best.fit) and _is_rival(one, best, _ALIKE)


def _is_rival(one: Candidate, best: Candidate, margin: float) -> bool:
    """An update seldom repeats all the words of what it overturns, so search and model prefer the old one."""
    if len(one.quote.text) <= SHORT and one.held >= best.held:
        margin *= 3 if cue("changes").search(one.quote.text) else 1
        is_jotted = not one.source.is_prose and (one.logit is None or one.logit > 0)
        if is_jotted and one.likeness >= best.likeness - margin:
            return True
    return one.score >= best.score - margin


def _recency(candidate: Candidate) -> tuple[dt.date, str, str]:
    """A pin or a reminder holds now."""
    quote = candidate.quote
    return quote.date or dt.date.max, quote.time, quote.entry.id if quote.entry else ""
