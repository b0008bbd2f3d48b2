"""Reading what people say about their work: revisions, praise, ratings and comments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.language.grammar.spotting import Cue, cues_of
from bot.language.suggest.reading import read

_LIST_ITEM = re.compile(r"\s*\d+[.)] ")
_MORE_DIGITS = re.compile(r"\S\d")


@dataclass(frozen=True, kw_only=True)
class Comments:
    what_worked: str = ""
    what_didnt: str = ""
    notes: str = ""


@dataclass(frozen=True)
class Rating:
    stars: int
    """As typed, so it may be off the scale."""
    comment: str = ""


def revises(text: str) -> bool:
    """A request for a change, or praise denied ("não ficou bom")."""
    return _affirmed(text, "revision") or _denied(text, "praise")


def praises(text: str) -> bool:
    return _affirmed(text, "praise")


def delivers(text: str) -> bool:
    return _affirmed(text, "delivery")


def skips(text: str) -> bool:
    return bool(_cue("skip").search(text))


def is_labelled(text: str) -> bool:
    """Whether it opens with one of our own questions, as in "o que funcionou: ..."."""
    opening = next(_sentences(text), "")
    return any(_cue(f"{name}_label").search(opening) for name in ("what_worked", "what_didnt"))


def read_rating(text: str) -> Rating | None:
    """As in "4", "nota quatro", "⭐⭐⭐⭐" or "4, faltou exemplo". Not "4 coisas pra comprar"."""
    if (stars := text.count("⭐")) and not any(character.isalnum() for character in text):
        return Rating(stars)
    found = _cue("rating").search(text)
    if found is None or _LIST_ITEM.match(text) or _MORE_DIGITS.match(text, found.end):
        return None
    return Rating(int(found.match.value("stars").removesuffix("/5")), _trimmed(text[found.end :]))


def sort_comments(text: str) -> Comments:
    """Each comment, verbatim, under the question that it answers. A label holds until the next one."""
    sorted_out: dict[str, list[str]] = {"what_worked": [], "what_didnt": [], "notes": []}
    label = ""
    for sentence in _sentences(text):
        rest = [sentence]
        while rest:
            (words,) = rest
            for name in sorted_out:
                if found := _cue(f"{name}_label").search(words):
                    label, words = name, words[found.end :]
                    break
            first, *rest = _cue("turn").split(words, 1)
            if comment := _trimmed(first):
                sorted_out[label or _tone(comment)].append(comment)
            label = "" if rest else label
    return Comments(**{name: "; ".join(comments) for name, comments in sorted_out.items()})


def _sentences(text: str) -> Iterator[str]:
    reading, at, begin = read(text), 0, 0
    while at < len(reading.tokens):
        at = reading.next_mark(at) + 1
        stop = reading.tokens[at - 1] if at <= len(reading.tokens) else None
        yield reading.text[begin : stop.start if stop else None]
        begin = stop.end if stop else begin


def _trimmed(text: str) -> str:
    reading = read(text)
    return reading.cut(0, len(reading.tokens))


def _tone(comment: str) -> str:
    if _cue("liking").search(comment):
        return "what_worked"
    if _affirmed(comment, "complaint") or _denied(comment, "approval") or _denied(comment, "praise"):
        return "what_didnt"
    if _affirmed(comment, "approval") or praises(comment):
        return "what_worked"
    return "what_didnt" if revises(comment) else "notes"


def _affirmed(text: str, name: str) -> bool:
    return False in _denials(text, name)


def _denied(text: str, name: str) -> bool:
    return True in _denials(text, name)


def _denials(text: str, name: str) -> set[bool]:
    """For each mention of the cue, whether the words before it deny it."""
    denials = [found.match for found in _cue("denial").find_all(text)]
    return {
        any(denial.start < found.match.start <= denial.end for denial in denials)
        for found in _cue(name).find_all(text)
    }


def _cue(name: str) -> Cue:
    return cues_of("aid/opinions")[name]
