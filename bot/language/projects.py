"""Where a text speaks of a project: by a name that is known, or by one that it introduces."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from locales import listed_words, phrases
from storage.text import fold

_REACH = 3_000
_MOST_WORDS = 3
_LINK = re.compile(r" (?:d[aeo]s? )?")
_WORD = re.compile(r"\w+(?:[.&'-]\w+)*")


@dataclass(frozen=True)
class Mention:
    name: str
    """The one that was looked for."""
    before: str
    """The text up to it, less the words that lead to it: "no projeto"."""
    after: str


def mention(text: str, names: Iterable[str]) -> Mention | None:
    """The longest of `names` that `text` has as whole words, whatever their accents and capitals."""
    text, folded = _aligned(text[:_REACH])
    for name in sorted(names, key=len, reverse=True):
        parts = _parts(name)
        if parts and parts[0] in folded and (found := _name_pattern(parts).search(folded)):
            return Mention(name, text[: found.start()].strip(), text[found.end() :].strip(" ?!.,:"))
    return None


def name_key(name: str) -> str:
    return "".join(_parts(name))


def introduced(text: str) -> str:
    """The name in "o cliente Nutrivale pediu", or in a note that opens with "projeto atlética:"."""
    text, folded = _aligned(text.lstrip()[:_REACH])
    for found in _pattern("introducing").finditer(folded):
        # Where everything has capitals, they tell nothing.
        if text[found.start() + 1].islower() and is_name(name := _capitalised(text[found.end() :])):
            return name
    opening = _pattern("opening").match(folded)
    name = text[slice(*opening.span(opening.lastindex or 0))] if opening else ""
    return name if all(map(is_name, name.split())) else ""


def is_name(words: str) -> bool:
    """In "cliente ligou" and "projeto novo", what follows the noun is no name."""
    first = next(iter(_parts(words)), "")
    is_verb = words[:1].islower() and _pattern("verb").fullmatch(first)
    return bool(first) and not (first.isdigit() or is_verb or first in listed_words("projects", "not_names"))


def subject_in(words: str) -> str:
    """ "Orbitel", from "a reunião de amanhã com a Orbitel"."""
    text, folded = _aligned(words[:_REACH].strip(" ?!."))
    found = _pattern("around_subject").fullmatch(folded)
    return text[slice(*found.span(1))].strip(" ,") if found else text


def names_in(words: str) -> list[str]:
    return [name for name in _pattern("between_names").split(words) if name.strip()] or [words]


def decisions_in(text: str) -> list[str]:
    """The sentences of a note that state a decision, and the items under a heading such as "Decisões:"."""
    text, folded = _aligned(text[:_REACH])
    spans = (found.span(found.lastindex or 0) for found in _pattern("decision").finditer(folded))
    lines = (line.strip("-*•. ") for start, end in spans for line in text[start:end].splitlines())
    return [line for line in lines if line]


def _capitalised(text: str) -> str:
    """A "da" between two capitals is part of the name: "Mural da Estação"."""
    end = 0
    for _ in range(_MOST_WORDS):
        link = _LINK.match(text, end) if end else None
        word = _WORD.match(text, link.end() if link else 0) if link or not end else None
        if not word or not word[0][0].isupper() or (end and not is_name(word[0])):
            break
        end = word.end()
    return text[:end]


@lru_cache(maxsize=8)
def _aligned(text: str) -> tuple[str, str]:
    """The text, and the same without accents or capitals, place by place."""
    text = unicodedata.normalize("NFC", text)
    return text, "".join(fold(character)[:1] or " " for character in text)


@lru_cache(maxsize=4096)
def _parts(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(name)))


@lru_cache(maxsize=1024)
def _name_pattern(parts: tuple[str, ...]) -> re.Pattern[str]:
    name = r"[\W_]{0,3}".join(parts)
    return re.compile(rf"{phrases('projects')['before_name']}#?(?<!\w){name}(?!\w)")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(phrases("projects")[name])
