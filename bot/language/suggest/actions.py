"""Action items: who is to do what, and by when, in minutes or in a single promise."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.language.suggest.openings import Grounds, Opening, openings_in, spoken
from bot.language.suggest.owners import Words, aligned, named, pattern
from bot.language.tasks.deadlines import deadline_in

_LONGEST_NOTE = 12_000
_LONGEST_SENTENCE = 4000
_LONGEST_ITEM = _LONGEST_PROMISE = 280
_LONGEST_HEADING = 80
_MOST = 40
_BULLET = re.compile(r"[ \t]*(?:[-*+•–▪]|\d{1,2}[.)])[ \t]+")
_SENTENCE_END = re.compile(
    r";|,(?= [A-ZÀ-Ý]\w+: )"
    r"|(?<=[?!]) |(?<!\b[DdSs]r)(?<!\b[DdSs]ra)(?<!\b[Pp]rof)(?<!\b[Rr]esp)\.(?: |$)"
)
_WORD = re.compile(r"\w+")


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
        opening.start for opening in spoken(first, "") if opening.owner or opening.grounds is Grounds.PLAN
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
            sentence = _below_its_title(sentence)
            openings = openings_in(sentence, person, heading, is_bullet=bool(bullet))
            for opening, end in zip(openings, [*(o.start for o in openings[1:]), None], strict=False):
                person = opening.owner or person
                if item := _item(sentence, opening, end, now):
                    yield item


def _below_its_title(sentence: Words) -> Words:
    """In "call com a Nutrix: Bia - mandar a planilha", the first item starts after the colon."""
    title, colon, _ = sentence.folded.partition(": ")
    is_a_title = (
        colon and pattern("meeting").match(title) and not any(spoken(sentence.cut(0, len(title)), ""))
    )
    return sentence.after(len(title) + 1) if is_a_title else sentence


def _item(sentence: Words, opening: Opening, end: int | None, now: dt.datetime) -> Item | None:
    if opening.grounds is Grounds.NONE:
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
    if not _WORD.search(item.text) or (opening.grounds is Grounds.DATED and not item.written):
        return None
    # With no object, "a piscina vai fechar" is news.
    if owner and " " not in item.text and pattern("plan").search(sentence.folded, opening.start):
        return None
    has_limit = bool(item.written) and " ate " in f" {sentence.folded[: end or None]}"
    return replace(item, owner=owner, is_firm=opening.grounds is Grounds.PROMISE or has_limit)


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
