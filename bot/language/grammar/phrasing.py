"""Whether a short text has one of the phrase tables' macros."""

from functools import lru_cache

from bot.language.find.likeness import terms_of
from bot.language.grammar.tables import grammar

_LONGEST = 200


def is_only_talk(text: str) -> bool:
    """Whether `text` has only small words and words of saying: "sim, o que eu tinha dito"."""
    return all(term.weight < 1 or mentions("of_saying", term.word) for term in terms_of(text))


def laughs(text: str) -> bool:
    return mentions("laughing", text)


def names_a_reminder(text: str) -> bool:
    return mentions("reminder_named", text)


@lru_cache(maxsize=64)
def mentions(macro: str, text: str) -> bool:
    return bool(grammar().macro(macro).ends(grammar().scan(text[:_LONGEST]), 0))
