"""Where in a sentence an action item begins, whose it is, and on what grounds."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from bot.language.suggest.owners import Words, is_listed, named, pattern, subject_before
from bot.language.suggest.reading import word_set
from bot.language.tasks.deadlines import deadline_in
from locales import listed_words, phrases

_ANY_DAY = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)
_WORD = re.compile(r"\w+")


class Grounds(Enum):
    PROMISE = auto()
    """The words themselves commit someone: "ficou de"."""
    PLAN = auto()
    """An item in minutes; elsewhere perhaps only news: "vai", "Nome: tarefa"."""
    DATED = auto()
    """An item only with a date: "vamos" also tells a decision."""
    NONE = auto()
    """No item, though it ends the one before it."""


@dataclass(frozen=True)
class Opening:
    start: int
    errand: int
    owner: str
    grounds: Grounds
    verb: str = ""
    """The infinitive that stands for a conjugated verb."""


def openings_in(sentence: Words, person: str, heading: str, *, is_bullet: bool) -> list[Opening]:
    found: list[Opening] = []
    for opening in sorted(spoken(sentence, person), key=lambda each: (each.start, -each.errand)):
        if not found or opening.start >= found[-1].errand:
            found.append(opening)
    if heading == "other_heading":
        return [opening for opening in found if opening.grounds is Grounds.PROMISE]
    first = _written(sentence, is_listed_action=heading == "actions_heading", is_bullet=is_bullet)
    if first is None or (found and found[0].start < first.errand):
        return found
    if found and found[0].start == first.errand:
        return [replace(found[0], owner=found[0].owner or first.owner), *found[1:]]
    return [first, *found]


def _written(sentence: Words, *, is_listed_action: bool, is_bullet: bool) -> Opening | None:
    """An item in a list's shorthand: "Nome: tarefa", or the errand alone."""
    folded = sentence.folded
    if not pattern("infinitive").match(folded) and (label := _label(folded)):
        who = sentence.cut(*label.span("who"))
        owner, rest = named(who), label.end()
        if owner or who.folded == "eu":
            lead = pattern("plan").match(folded, rest) or pattern("promise").match(folded, rest)
            rest = lead.end() if lead else rest
            word = _WORD.match(folded, rest)
            if word and (verb := _conjugated().get(word[0])) and _has_object(folded, word.end()):
                return Opening(0, word.end(), owner, Grounds.PLAN, verb)
            if is_listed_action or _is_errand(folded, rest) or (is_bullet and " ate " in folded[rest:]):
                return Opening(0, rest, owner, Grounds.PLAN)
    if is_listed_action or (is_bullet and _is_errand(folded, 0)):
        return Opening(0, 0, "", Grounds.PLAN)
    return None


def _label(folded: str) -> re.Match[str] | None:
    """One that a sign closes comes first, since a name may look like a verb: "Seu Osmar: …"."""
    return pattern("label").match(folded) or pattern("bare_label").match(folded)


def spoken(sentence: Words, person: str) -> Iterator[Opening]:
    folded = sentence.folded

    def unless_unsure(opening: Opening, verb_at: int) -> Opening:
        is_unsure = any(
            pattern("unsure").search(folded, max(0, at - 12), at) for at in (opening.start, verb_at)
        )
        return replace(opening, grounds=Grounds.NONE) if is_unsure else opening

    for name, grounds in (("own", Grounds.PLAN), ("ours", Grounds.DATED)):
        for found in pattern(name).finditer(folded):
            is_idle = is_listed("happenings", _word_at(folded, found.end())) and "fi" not in found[0]
            opening = Opening(found.start(), found.end(), "", Grounds.NONE if is_idle else grounds)
            yield unless_unsure(opening, found.start())
    yield from _further_errands(sentence)
    for found in (*pattern("asked").finditer(folded), *pattern("falls_to").finditer(folded)):
        who = sentence.cut(*found.span("who"))
        if (owner := named(who)) or who.folded in ("eu", "mim"):
            yield unless_unsure(Opening(found.start(), found.end(), owner, Grounds.PROMISE), found.start())
    for at, errand, grounds, verb, is_plain in _verbs(sentence):
        start, subject = subject_before(sentence, at, person, is_sure=is_plain)
        opens_a_clause = verb and pattern("one_word_in").search(folded, 0, at)
        is_plan = grounds is Grounds.PLAN and not pattern("charge").match(folded, at)
        if subject is None and (is_plan or opens_a_clause):
            # With a date, a name needs no capital and its verb need not be listed.
            start, subject = subject_before(sentence, at, person, is_sure=True)
            grounds = Grounds.DATED
        if subject is None and verb and pattern("own_verb").match(folded, at):
            start, subject = at, ""
        if subject is not None:
            yield unless_unsure(Opening(start, errand, subject, grounds, verb), at)
        elif not verb:
            yield Opening(start, errand, "", Grounds.NONE)


def _further_errands(sentence: Words) -> Iterator[Opening]:
    """After one of the speaker's own that has its date: "… no sábado e pagar o peixeiro até segunda"."""
    for found in pattern("next_errand").finditer(sentence.folded):
        before = sentence.cut(0, found.start())
        first = pattern("infinitive").search(before.folded)
        if first and deadline_in(before.text, _ANY_DAY, is_errand=True) and _is_own(before):
            yield Opening(first.start(), first.start(), "", Grounds.DATED)
            yield Opening(found.start(), found.end(), "", Grounds.DATED)


def _is_own(sentence: Words) -> bool:
    return not any(pattern(name).search(sentence.folded) for name in ("promise", "asked")) and (
        bool(pattern("own").search(sentence.folded)) or not pattern("plan").search(sentence.folded)
    )


def _verbs(sentence: Words) -> Iterator[tuple[int, int, Grounds, str, bool]]:
    """Where each starts and ends, and whether it takes a person so plainly that any name will do."""
    folded = sentence.folded
    for found in pattern("promise").finditer(folded):
        yield *found.span(), Grounds.PROMISE, "", True
    for found in pattern("charge").finditer(folded):
        if not is_listed("states", _word_at(folded, found.end())):
            yield *found.span(), Grounds.PLAN, "", False
    for found in pattern("plan").finditer(folded):
        verb = _word_at(folded, found.end())
        grounds = Grounds.NONE if is_listed("happenings", verb) else Grounds.PLAN
        yield *found.span(), grounds, "", is_listed("deeds", verb)
    for found in _WORD.finditer(folded):
        verb = _conjugated().get(found[0], "") or _unlisted(sentence, found)
        is_future = found[0].endswith(("ra", "rao", "rei")) and found[0] != verb[:-1]
        # Shorthand drops the article, but not the deadline.
        if verb and (is_future or _has_object(folded, found.end()) or " ate " in folded[found.end() :]):
            yield *found.span(), Grounds.PLAN if is_future else Grounds.DATED, verb, False


def _unlisted(sentence: Words, word: re.Match[str]) -> str:
    """The infinitive of any verb that stands between a name and an object, with a limit to come."""
    before = sentence.text[: word.start()].split()[-1:]
    follows_a_name = before and before[0].istitle() and before[0].isalpha()
    has_limit = " ate " in sentence.folded[word.end() :]
    if not (follows_a_name and has_limit and _has_object(sentence.folded, word.end())):
        return ""
    written = sentence.text[slice(*word.span())]
    if written.endswith("rá"):
        return written[:-1]
    if not (written.islower() and len(written) > 3 and written.endswith(("a", "e"))):
        return ""
    # An "e" may be of either conjugation, so that verb stays as it was written.
    return f"{written}r" if written.endswith("a") else written * (word[0] not in word_set("filler"))


def _is_errand(folded: str, at: int) -> bool:
    return bool(pattern("infinitive").match(folded, at))


def _has_object(folded: str, at: int) -> bool:
    return bool(pattern("object").match(folded, at))


def _word_at(folded: str, at: int) -> str:
    found = _WORD.match(folded, at)
    return found[0] if found else ""


@cache
def _conjugated() -> dict[str, str]:
    table = phrases("suggest/actions")
    regular = {
        verb[:-2] + ending: verb
        for verb in sorted(listed_words("suggest/actions", "deeds"))
        for ending in table["endings"][verb[-2:]].split()
    }
    return regular | dict(table["irregular"])
