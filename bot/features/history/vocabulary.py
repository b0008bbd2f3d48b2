"""The words and cues of `history.yaml`."""

from functools import cache, partial

from bot.language.grammar.spotting import Cue, cues_of
from locales import listed_words, phrases

listed = partial(listed_words, "history")


def cue(name: str) -> Cue:
    return cues_of("history")[name]


def unit_kind(word: str) -> str:
    """What a folded word measures, if it is a unit."""
    return "money" if word in listed("currency") else _units().get(word, "")


@cache
def _units() -> dict[str, str]:
    return {word: kind for kind, units in phrases("history")["units"].items() for word in units.split()}
