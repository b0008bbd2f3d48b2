"""Whether a passage answers, or only comes near. A wrong value given with confidence is worse than none."""

from collections.abc import Sequence

from bot.features.find.answers.overlap import Candidate
from bot.features.find.answers.question import Part, Question, Wanted

_FEW_NOUNS = 3
_ENOUGH = 0.6
_LONG_QUESTION = 4
_STANDS_OUT, _WIDEST_MARGIN = 0.95, 0.4
# Beside the reranker's logit.
_COVERAGE, _USUAL_COVERAGE = 6, 0.8
_SURE, _AGREES, _DESPITE_A_NOUN = -0.5, -5.0, 0.5
_LOGIT = 0.1
_TERSE = 100


def sure_ones(question: Question, found: Sequence[Candidate]) -> list[Candidate]:
    """Words and model alike take one client's number for another's, so nothing overrules a missing name."""
    return [each for each in found if Part.NAME not in each.missing and _is_sure(question, each)]


def _is_sure(question: Question, one: Candidate) -> bool:
    if len(question.parts) >= _LONG_QUESTION and one.source.is_prose:
        return _stands_out(one) and (one.logit is not None or _has_the_words(question, one))
    if one.logit is None:
        return _has_the_words(question, one)
    evidence = one.logit + _COVERAGE * (one.coverage - _USUAL_COVERAGE)
    if Part.NOUN in one.missing:
        return evidence >= _DESPITE_A_NOUN
    # The model learnt from web pages, and thinks little of a terse note even when it answers.
    if len(one.quote.text) <= _TERSE and _has_the_words(question, one):
        return evidence >= _AGREES or bool(one.fit and not one.missing)
    return evidence >= _SURE


def _has_the_words(question: Question, one: Candidate) -> bool:
    """The subject must match. Another verb will do, if the value is of the type that was asked for."""
    nouns = len(question.words(Part.NAME, Part.NOUN).split())
    if Part.NOUN in one.missing and nouns <= _FEW_NOUNS:
        return False
    if question.wanted in (Wanted.AMOUNT, Wanted.WHEN) and not one.fit:
        return False
    if one.missing and not one.fit and (question.wanted or nouns < 2):
        return False
    return one.coverage >= _ENOUGH


def _stands_out(one: Candidate) -> bool:
    """Any text on its topic has many words of a long question. The answer has nearly all, or a clear lead."""
    words = (one.coverage + one.in_note) / 2 + min(one.margin, _WIDEST_MARGIN)
    return words + _LOGIT * (one.logit or 0) >= _STANDS_OUT
