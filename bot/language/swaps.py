"""Correcting a few words of a note: "troca terça por quarta", or just "não, dia 13"."""

import re
from collections.abc import Callable

from bot.language.cues import names_a_day
from bot.language.fields import unquoted
from bot.language.grammar.tables import grammar
from storage.text import fold

_WORD = re.compile(r"\d+(?:[.,:/]\d+)+|[\w\u0300-\u036f]+")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LONGEST_NOTE = 2000


def swapped(note: str, correction: str) -> str:
    """`note` with the swap made. Empty unless exactly one place in it can be meant."""
    match = grammar().whole("swap", grammar().scan(correction)) if len(note) <= _LONGEST_NOTE else None
    if match is None:
        return ""
    old, new = (unquoted(match.text(name).rstrip(".!")) for name in ("old", "new"))
    if old:
        return _replaced(note, old, new, fold)
    has_a_value = any(_shape(word) != fold(word) for word in _WORD.findall(new))
    return _replaced(note, new, new, _shape) if has_a_value else ""


def _shape(word: str) -> str:
    """The same for any two days, and for any two numbers."""
    return "<day>" if names_a_day(word) else _NUMBER.sub("#", fold(word))


def _replaced(note: str, old: str, new: str, key: Callable[[str], str]) -> str:
    wanted, words = [key(word) for word in _WORD.findall(old)], list(_WORD.finditer(note))
    keys = [key(word[0]) for word in words]
    places = [at for at in range(len(words)) if keys[at : at + len(wanted)] == wanted]
    if not wanted or len(places) != 1:
        return ""
    return note[: words[places[0]].start()] + new + note[words[places[0] + len(wanted) - 1].end() :]
