"""Hints in a message that is not a command: a goodbye, a reason, "nem vale anotar"."""

import re

from bot.language.grammar.spotting import cues_of
from storage.text import fold

_SHORT_MESSAGE = 120
_PAUSE = re.compile(r"[,.;!\n]")


def greets(text: str) -> bool:
    return _has("greeting", text)


def says_goodbye(text: str) -> bool:
    """Whether the message ends with a goodbye."""
    return bool(_parting(text)[0])


def only_says_goodbye(text: str) -> bool:
    goodbyes, rest = _parting(text)
    return bool(goodbyes) and not rest


def amends(text: str) -> bool:
    """Whether the message takes up the one before it: "na verdade é dia 4"."""
    return "?" not in text and _has("amendment", text)


def gives_reason(text: str) -> bool:
    return "?" not in text and _has("reason", text)


def may_ask(text: str) -> bool:
    return len(text) <= _SHORT_MESSAGE and _has("maybe_asking", text)


def assents(text: str) -> bool:
    return _has("assent", text)


def bare_order(text: str) -> str:
    """A short message without its courtesies. Empty for a question or a refusal."""
    if len(text) > _SHORT_MESSAGE or "?" in text or _has("refusal", text):
        return ""
    rest = " ".join(cues_of("hints")["softening"].split(text))
    return " ".join(re.findall(r"\w+", fold(rest)))


def belittles(text: str) -> bool:
    """Whether the user is talking themselves out of saving something."""
    return len(text) <= _SHORT_MESSAGE and _has("not_worth_saving", text)


def _parting(text: str) -> tuple[int, list[str]]:
    """How many goodbyes close a short message, and the clauses before them."""
    clauses = _PAUSE.split(text) if len(text) <= _SHORT_MESSAGE else []
    goodbyes = 0
    while clauses and _has("only_courtesies", clauses[-1]):
        goodbyes += _has("farewell", clauses.pop())
    return goodbyes, clauses


def _has(cue: str, text: str) -> bool:
    return bool(cues_of("hints")[cue].search(text[:_SHORT_MESSAGE]))
