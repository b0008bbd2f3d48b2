"""Which entries a message points at."""

import re

from bot.language.grammar.match import Match
from bot.language.intents import Target

_SENTENCE_END = re.compile(r"[\s.,;:!?…\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]*")


def read_target(match: Match) -> Target:
    positions: list[int] = []
    for mark in match.marks:
        if mark.name == "position":
            positions.append(int(match.value_of(mark)))
        elif mark.name == "through":
            positions += range((positions or [0])[-1] + 1, int(match.value_of(mark)) + 1)
    return Target(
        ids=tuple(dict.fromkeys(value.lower() for value in match.values("id"))),
        positions=tuple(dict.fromkeys(positions)),
        query=read_query(match),
        every="whole_list" in match,
    )


def read_query(match: Match) -> str:
    """The words to look for, with their operators and without the punctuation that closed the sentence."""
    query = match.text("query")
    closing = _SENTENCE_END.match(query[::-1])
    return query[: len(query) - closing.end()] if closing else query
