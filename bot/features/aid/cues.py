"""Reading what people say about their work: revisions, praise, ratings and comments."""

import re
from dataclasses import dataclass
from functools import cache

from bot.language.suggest.reading import STOPS, Reading, grammar, read
from locales import phrases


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
    reading = read(text)
    return _affirmed(reading, "revision") or _denied(reading, "praise")


def praises(text: str) -> bool:
    return _affirmed(read(text), "praise")


def delivers(text: str) -> bool:
    return _affirmed(read(text), "delivery")


def skips(text: str) -> bool:
    return bool(read(text).find(_cue("skip")))


def is_labelled(text: str) -> bool:
    """Whether it opens with one of our own questions, as in "o que funcionou: ..."."""
    labels = (read(text).find(_cue(f"{name}_label")) for name in ("what_worked", "what_didnt"))
    return any(label and label.start == 0 for label in labels)


def read_rating(text: str) -> Rating | None:
    """As in "4", "nota quatro", "⭐⭐⭐⭐" or "4, faltou exemplo". Not "4 coisas pra comprar"."""
    if (stars := text.count("⭐")) and not any(character.isalnum() for character in text):
        return Rating(stars)
    reading = read(text)
    found = reading.find(_cue("rating"))
    if found is None:
        return None
    number = reading.word(found.groups["stars"][0]).removesuffix("/5")
    stars = int(phrases("aid/cues")["numbers"].get(number, number))
    return Rating(stars, reading.cut(found.end, len(reading.tokens)))


def sort_comments(text: str) -> Comments:
    """Each remark, verbatim, under the question that it answers. A label holds until the next one."""
    reading = read(text)
    sorted_out: dict[str, list[str]] = {"what_worked": [], "what_didnt": [], "notes": []}
    label, start = "", 0
    while start < len(reading.tokens):
        for name in sorted_out:
            if (found := reading.find(_cue(f"{name}_label"), start)) and found.start == start:
                label, start = name, found.end
                break
        turn = reading.find(_cue("turn"), start + 1)
        end = min(reading.next_mark(start), turn.start if turn else len(reading.tokens))
        if remark := reading.cut(start, end):
            sorted_out[label or _tone(remark)].append(remark)
        if turn and turn.start == end and reading.word(end) not in STOPS:
            label, start = "", turn.end
        else:
            start = end + 1
    return Comments(**{name: "; ".join(remarks) for name, remarks in sorted_out.items()})


def _tone(remark: str) -> str:
    reading = read(remark)
    if reading.find(_cue("liking")):
        return "what_worked"
    if _affirmed(reading, "complaint") or _denied(reading, "approval") or _denied(reading, "praise"):
        return "what_didnt"
    if _affirmed(reading, "approval") or praises(remark):
        return "what_worked"
    return "what_didnt" if revises(remark) else "notes"


def _affirmed(reading: Reading, name: str) -> bool:
    return False in _denials(reading, name)


def _denied(reading: Reading, name: str) -> bool:
    return True in _denials(reading, name)


def _denials(reading: Reading, name: str) -> set[bool]:
    """For each mention of the cue, whether the words before it deny it."""
    denials, start = set(), 0
    while found := reading.find(_cue(name), start):
        denials.add(bool(reading.find(_cue("denial"), max(found.start - 4, 0), found.start)))
        start = found.end
    return denials


@cache
def _cue(name: str) -> re.Pattern[str]:
    return grammar(phrases("aid/cues")["cues"][name])
