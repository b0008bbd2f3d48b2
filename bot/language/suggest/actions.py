"""Action items: who is to do what, and by when, in minutes or in a single promise."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, lru_cache

from bot.language.suggest.owners import Words, aligned, is_listed, named, pattern, subject_before
from bot.language.tasks.deadlines import deadline_in
from locales import listed_words, phrases

_LONGEST_NOTE = 12_000
_LONGEST_SENTENCE = 4000
_LONGEST_ITEM = _LONGEST_PROMISE = 280
_LONGEST_HEADING = 80
_MOST = 40
_ANY_DAY = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)
_BULLET = re.compile(r"[ \t]*(?:[-*+•–▪]|\d{1,2}[.)])[ \t]+")
_SENTENCE_END = re.compile(r";|(?<=[?!]) |(?<!\b[DdSs]r)(?<!\b[DdSs]ra)(?<!\b[Pp]rof)(?<!\b[Rr]esp)\.(?: |$)")
_WORD = re.compile(r"\w+")


class _Grounds(Enum):
    PROMISE = auto()
    """The words themselves commit someone: "ficou de"."""
    PLAN = auto()
    """An item in minutes; elsewhere perhaps only news: "vai", "Nome: tarefa"."""
    DATED = auto()
    """An item only with a date: "vamos" also tells a decision."""
    NONE = auto()
    """No item, though it ends the one before it."""


@dataclass(frozen=True, kw_only=True)
class Item:
    text: str
    owner: str = ""
    """Empty for the speaker's own."""
    due: dt.date | None = None
    time: dt.time | None = None
    doubt: str = ""
    """As a `Deadline` has it. The words of such a date stay in the text."""
    written: str = ""
    is_firm: bool = False
    """It would be a commitment even outside a meeting."""


@dataclass(frozen=True)
class Actions:
    items: tuple[Item, ...] = ()
    promise: Item | None = None
    """The note is this one thing that someone else is to do. It then has no items."""


@dataclass(frozen=True)
class _Opening:
    start: int
    errand: int
    owner: str
    grounds: _Grounds
    verb: str = ""
    """The infinitive that stands for a conjugated verb."""


@lru_cache(maxsize=4)
def actions_in(text: str, now: dt.datetime) -> Actions:
    if len(text) > _LONGEST_NOTE:
        return Actions()
    note = aligned(text)
    items = [*dict.fromkeys(_items(note, now))][:_MOST]
    errands = aligned("\n".join(item.text for item in items)).folded
    is_meeting = len(pattern("meeting").findall(note.folded)) > len(pattern("meeting").findall(errands))
    owned = [item for item in items if item.owner]
    if len(items) == 1 and not is_meeting:
        if not (owned and owned[0].is_firm):
            return Actions()
        is_all = len(text) <= _LONGEST_PROMISE and "\n" not in text.strip()
        return Actions(promise=owned[0]) if is_all else Actions(tuple(items))
    is_dated_apart = len({item.due for item in items} - {None}) > 1
    is_minutes = is_meeting or len(owned) > 1 or is_dated_apart or any(item.is_firm for item in owned)
    return Actions(tuple(items) if is_minutes else ())


def is_in_minutes(clause: str, text: str, now: dt.datetime) -> bool:
    """Whether `clause` is one of the action items of `text`, and so no request of its own."""
    return any(
        item.text.partition(" ")[2] in clause for item in actions_in(text, now).items if " " in item.text
    )


def heading_of(text: str) -> str:
    """The words that name the meeting, if the minutes open with them."""
    first = aligned(
        _SENTENCE_END.split(text.strip()[:_LONGEST_ITEM].partition("\n")[0])[0].partition(": ")[0]
    )
    ends = [
        opening.start for opening in _spoken(first, "") if opening.owner or opening.grounds is _Grounds.PLAN
    ]
    ends += [found.start() for found in pattern("remark").finditer(first.folded)]
    first = _trimmed(first.cut(0, min(ends, default=None))).after(0)
    if pattern("actions_heading").match(first.folded) or not pattern("meeting").search(first.folded):
        return ""
    lead = pattern("heading_lead").match(first.folded)
    name = first.text[lead.end() if lead else 0 :].strip("#* ")
    return name[:1].upper() + name[1:] if len(name) <= _LONGEST_HEADING else ""


def _items(note: Words, now: dt.datetime) -> Iterator[Item]:
    heading, person = "", ""
    for line in filter(str.strip, note.text.splitlines()):
        bullet = _BULLET.match(line)
        heading = heading if bullet else ""
        for part in _SENTENCE_END.split(line[bullet.end() if bullet else 0 :]):
            sentence = aligned(" ".join(part[:_LONGEST_SENTENCE].replace("**", "").split()).lstrip("# "))
            for name in ("actions_heading", "other_heading"):
                if found := pattern(name).match(sentence.folded):
                    heading, sentence = name, sentence.after(found.end())
            if not sentence.text or sentence.text.endswith("?"):
                continue
            if (partner := pattern("partner").search(sentence.folded)) and not person:
                person = named(sentence.cut(*partner.span("who")))
            openings = _openings(sentence, person, heading, is_bullet=bool(bullet))
            for opening, end in zip(openings, [*(o.start for o in openings[1:]), None], strict=False):
                person = opening.owner or person
                if item := _item(sentence, opening, end, now):
                    yield item


def _openings(sentence: Words, person: str, heading: str, *, is_bullet: bool) -> list[_Opening]:
    found: list[_Opening] = []
    for opening in sorted(_spoken(sentence, person), key=lambda each: (each.start, -each.errand)):
        if not found or opening.start >= found[-1].errand:
            found.append(opening)
    if heading == "other_heading":
        return [opening for opening in found if opening.grounds is _Grounds.PROMISE]
    first = _written(sentence, is_listed_action=heading == "actions_heading", is_bullet=is_bullet)
    if first is None or (found and found[0].start < first.errand):
        return found
    if found and found[0].start == first.errand:
        return [replace(found[0], owner=found[0].owner or first.owner), *found[1:]]
    return [first, *found]


def _written(sentence: Words, *, is_listed_action: bool, is_bullet: bool) -> _Opening | None:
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
                return _Opening(0, word.end(), owner, _Grounds.PLAN, verb)
            if is_listed_action or _is_errand(folded, rest) or (is_bullet and " ate " in folded[rest:]):
                return _Opening(0, rest, owner, _Grounds.PLAN)
    if is_listed_action or (is_bullet and _is_errand(folded, 0)):
        return _Opening(0, 0, "", _Grounds.PLAN)
    return None


def _label(folded: str) -> re.Match[str] | None:
    """One that a sign closes comes first, since a name may look like a verb: "Seu Osmar: …"."""
    return pattern("label").match(folded) or pattern("bare_label").match(folded)


def _spoken(sentence: Words, person: str) -> Iterator[_Opening]:
    folded = sentence.folded

    def unless_unsure(opening: _Opening, verb_at: int) -> _Opening:
        is_unsure = any(
            pattern("unsure").search(folded, max(0, at - 12), at) for at in (opening.start, verb_at)
        )
        return replace(opening, grounds=_Grounds.NONE) if is_unsure else opening

    for name, grounds in (("own", _Grounds.PLAN), ("ours", _Grounds.DATED)):
        for found in pattern(name).finditer(folded):
            is_idle = is_listed("happenings", _word_at(folded, found.end())) and "fi" not in found[0]
            opening = _Opening(found.start(), found.end(), "", _Grounds.NONE if is_idle else grounds)
            yield unless_unsure(opening, found.start())
    yield from _further_errands(sentence)
    for found in pattern("asked").finditer(folded):
        who = sentence.cut(*found.span("who"))
        if (owner := named(who)) or who.folded in ("eu", "mim"):
            yield unless_unsure(_Opening(found.start(), found.end(), owner, _Grounds.PROMISE), found.start())
    for at, errand, grounds, verb, is_plain in _verbs(sentence):
        start, subject = subject_before(sentence, at, person, is_sure=is_plain)
        opens_a_clause = verb and pattern("one_word_in").search(folded, 0, at)
        is_plan = grounds is _Grounds.PLAN and not pattern("charge").match(folded, at)
        if subject is None and (is_plan or opens_a_clause):
            # With a date, a name needs no capital and its verb need not be listed.
            start, subject = subject_before(sentence, at, person, is_sure=True)
            grounds = _Grounds.DATED
        if subject is None and verb and pattern("own_verb").match(folded, at):
            start, subject = at, ""
        if subject is not None:
            yield unless_unsure(_Opening(start, errand, subject, grounds, verb), at)
        elif not verb:
            yield _Opening(start, errand, "", _Grounds.NONE)


def _further_errands(sentence: Words) -> Iterator[_Opening]:
    """After one of the speaker's own that has its date: "… no sábado e pagar o peixeiro até segunda"."""
    for found in pattern("next_errand").finditer(sentence.folded):
        before = sentence.cut(0, found.start())
        first = pattern("infinitive").search(before.folded)
        if first and deadline_in(before.text, _ANY_DAY, is_errand=True) and _is_own(before):
            yield _Opening(first.start(), first.start(), "", _Grounds.DATED)
            yield _Opening(found.start(), found.end(), "", _Grounds.DATED)


def _is_own(sentence: Words) -> bool:
    return not any(pattern(name).search(sentence.folded) for name in ("promise", "asked")) and (
        bool(pattern("own").search(sentence.folded)) or not pattern("plan").search(sentence.folded)
    )


def _verbs(sentence: Words) -> Iterator[tuple[int, int, _Grounds, str, bool]]:
    """Where each starts and ends, and whether it takes a person so plainly that any name will do."""
    folded = sentence.folded
    for found in pattern("promise").finditer(folded):
        yield *found.span(), _Grounds.PROMISE, "", True
    for found in pattern("charge").finditer(folded):
        if not is_listed("states", _word_at(folded, found.end())):
            yield *found.span(), _Grounds.PLAN, "", False
    for found in pattern("plan").finditer(folded):
        verb = _word_at(folded, found.end())
        grounds = _Grounds.NONE if is_listed("happenings", verb) else _Grounds.PLAN
        yield *found.span(), grounds, "", is_listed("deeds", verb)
    for found in _WORD.finditer(folded):
        verb = _conjugated().get(found[0], "") or _unlisted(sentence, found)
        is_future = found[0].endswith(("ra", "rao", "rei")) and found[0] != verb[:-1]
        # Shorthand drops the article, but not the deadline.
        if verb and (is_future or _has_object(folded, found.end()) or " ate " in folded[found.end() :]):
            yield *found.span(), _Grounds.PLAN if is_future else _Grounds.DATED, verb, False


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
    return f"{written}r" if written.islower() and len(written) > 3 and written.endswith("a") else ""


def _item(sentence: Words, opening: _Opening, end: int | None, now: dt.datetime) -> Item | None:
    if opening.grounds is _Grounds.NONE:
        return None
    errand, owner = sentence.cut(opening.errand, end), opening.owner
    if remark := pattern("remark").search(errand.folded):
        errand = errand.cut(0, remark.start())
    errand = _trimmed(errand.cut(0, _LONGEST_ITEM))
    if not opening.errand:
        errand, owner = _without_trailer(errand)
    if more := pattern("more_promised").search(errand.folded):
        errand = aligned(f"{errand.text[: more.start()]} e {errand.text[more.end() :]}")
    before = pattern("opening_date").search(sentence.folded, 0, opening.start)
    text = f"{opening.verb} {errand.text.strip()}".strip()
    item = dated(text, now)
    if before and not item.written and before.start() < 3:
        item = replace(dated(f"{text} {sentence.cut(*before.span()).text}", now), text=text)
    if not _WORD.search(item.text) or (opening.grounds is _Grounds.DATED and not item.written):
        return None
    # With no object, "a piscina vai fechar" is news.
    if owner and " " not in item.text and pattern("plan").search(sentence.folded, opening.start):
        return None
    has_limit = bool(item.written) and " ate " in f" {sentence.folded[: end or None]}"
    return replace(item, owner=owner, is_firm=opening.grounds is _Grounds.PROMISE or has_limit)


def dated(text: str, now: dt.datetime) -> Item:
    """Dictation runs on after the date, so a new clause there is left out."""
    deadline = deadline_in(text, now, is_errand=True)
    if deadline is None or deadline.recurrence:
        return Item(text=text)
    head, _, tail = text.partition(deadline.written)
    if len(head.split()) > 2 and pattern("new_clause").match(aligned(tail).folded):
        text = head + deadline.written
        deadline = deadline_in(text, now, is_errand=True) or deadline
    if deadline.doubt:
        return Item(text=text, doubt=deadline.doubt, written=deadline.written)
    words = _trimmed(aligned(deadline.errand)).text or text
    return Item(text=words, due=deadline.day, time=deadline.time, written=deadline.written)


def _without_trailer(errand: Words) -> tuple[Words, str]:
    """The owner that follows the errand: "liberar a VPN (Sandra, 26/03)"."""
    for found in pattern("trailer").finditer(errand.folded):
        who = errand.cut(*found.span("who"))
        is_marked = who.text[0].isupper() or found[0].lstrip(", ")[0] in "@rd"
        if who.folded == "eu" or (is_marked and named(who)):
            rest = errand.text[found.end() :].strip(" ()–—-")
            return aligned(f"{errand.text[: found.start()]} {rest}".strip()), named(who)
    return errand, ""


def _trimmed(words: Words) -> Words:
    loose = pattern("loose_end").search(words.folded)
    return words.cut(0, loose.start() if loose else None)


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
