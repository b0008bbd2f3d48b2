"""A second opinion on the likeliest passages, from a model that reads each beside the question."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.features.find.answers.overlap import Candidate
from bot.features.find.answers.question import Question
from storage.search.words import terms
from storage.text import shorten

if TYPE_CHECKING:
    from storage.search.meaning.cross_encoder import CrossEncoder

_MOST_PASSAGES = 6
_CHARACTERS_READ = 2_000
"""In all, the question being read again with each passage. This is what bounds the time."""
_WEIGHT = 0.07


def reranked(encoder: "CrossEncoder", question: Question, found: Sequence[Candidate]) -> list[Candidate]:
    """Best first. Those that the model did not read are left out."""
    texts, left = list[str](), _CHARACTERS_READ
    for each in found[:_MOST_PASSAGES]:
        if left <= 0:
            break
        texts.append(_in_context(each))
        left -= len(texts[-1]) + len(question.text)
    judged = [
        replace(each, score=each.score + _WEIGHT * logit, logit=logit)
        for each, logit in zip(found, encoder.scores(question.text, texts), strict=False)
    ]
    return sorted(judged, key=lambda each: -each.score)


def _in_context(candidate: Candidate) -> str:
    quote = candidate.quote
    title = quote.entry.title if quote.entry else ""
    held = set(terms(quote.text))
    context = [
        shorten(part, 80)
        for part in (title, quote.lead)
        if not held.issuperset(terms(part)[:-1] or terms(part))
    ]
    return ". ".join((*dict.fromkeys(context), quote.text))
