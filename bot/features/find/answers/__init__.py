"""Answering a question with a quote from whatever was saved or said. Nothing is generated."""

from bot.features.find.answers.asking import answer, answer_text, answer_within
from bot.features.find.answers.question import Wanted, is_question, names_a_value
from bot.features.find.answers.quotes import Answer, Origin, Quote, Shape

__all__ = [
    "Answer",
    "Origin",
    "Quote",
    "Shape",
    "Wanted",
    "answer",
    "answer_text",
    "answer_within",
    "is_question",
    "names_a_value",
]
