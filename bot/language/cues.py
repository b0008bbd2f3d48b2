"""Hints in a message that is not a command: a goodbye, a reason, "nem vale anotar"."""

import re
from functools import cache

from locales import phrases
from storage.text import fold

_SHORT_MESSAGE = 120


def greets(text: str) -> bool:
    return _has("greeting", text)


def says_goodbye(text: str) -> bool:
    return len(text) <= _SHORT_MESSAGE and _has("farewell", text)


def gives_reason(text: str) -> bool:
    return "?" not in text and _has("reason", text)


def belittles(text: str) -> bool:
    """Whether the user is talking themselves out of saving something."""
    return len(text) <= _SHORT_MESSAGE and _has("not_worth_saving", text)


def _has(cue: str, text: str) -> bool:
    return bool(_pattern(cue).search(" ".join(re.findall(r"\w+", fold(text[:_SHORT_MESSAGE])))))


@cache
def _pattern(cue: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases("cues")[cue]))
