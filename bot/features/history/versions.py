"""The values that one thing has had, worked out when they are asked for."""

import asyncio
import datetime as dt
from collections.abc import Iterable, Sequence

from bot.features.app import App
from bot.features.history.lines import BRIEF, Line, lines_of, sentences
from bot.features.history.rivalry import replaces, updates
from bot.features.history.screening import Sought, closeness, may_revalue
from bot.features.history.statements import Statement, statements_in
from bot.language.find.likeness import Term, coverage, terms_of
from storage.entries import Entry

_NOTES = 20
_LINES, _FAINT_LINES = 60, 4
_LINES_OF_A_NOTE = 3
_MOST_OF_IT = 0.5


async def versions_of(app: App, line: Line, question: str = "", until: dt.date | None = None) -> list[Line]:
    """`line`, what it replaced and what replaced it, newest first.

    Of a line that states several things, only the one that `question` is about is followed.
    """
    others = await _lines_like(app, [line.text], line.entry)
    found = await asyncio.to_thread(succession, line, others, terms_of(question))
    return [each for each in found if until is None or each.day <= until]


def succession(line: Line, others: Iterable[Line], asked: Sequence[Term] = ()) -> list[Line]:
    rivals = [(other, said) for other in others if _may_compete(line, other) for said in _stated(other)]
    rivals.sort(key=lambda rival: rival[0].moment)
    chain = [(line, said) for said in _asked_about(_stated(line), asked)] if rivals else []
    if not chain:
        return [line]
    for other, said in (rival for rival in rivals if rival[0].moment > line.moment):
        if _follows(other, said, chain, asked):
            chain.append((other, said))
    for other, said in (rival for rival in reversed(rivals) if rival[0].moment < line.moment):
        if any(_follows(*later, [(other, said)], asked) for later in chain):
            chain.append((other, said))
    once = {(each.entry.key, each.text): each for each, _ in chain}
    return sorted(once.values(), key=lambda each: each.moment, reverse=True)


async def contradicted_by(app: App, text: str, key: str = "") -> Line | None:
    """The current line that a new note is at odds with. `key` is the note's own, in case it is saved."""
    told = sentences(text)
    is_short = len(told) <= _LINES_OF_A_NOTE
    told = told if is_short else list(filter(may_revalue, told[:_LINES_OF_A_NOTE]))
    # For a short note, the index has just been asked the same, to label it.
    lines = await _lines_like(app, told, whole=text * is_short) if told else []
    if not (others := [line for line in lines if line.entry.key != key]):
        return None

    def newest() -> Line | None:
        said = [each for sentence in told for each in statements_in(sentence)]
        rivals = (line for line in others if any(replaces(new, old) for new in said for old in _stated(line)))
        line = max(rivals, key=lambda line: line.moment, default=None)
        return line if line and succession(line, others)[0] == line else None

    line = await asyncio.to_thread(newest)
    return line if line and not await app.memory.index.superseded_by(line.entry) else None


async def changes_to(app: App, entry: Entry) -> list[tuple[Line, Line]]:
    """Each line of `entry` that another note has replaced, with the line that now stands."""
    own = lines_of(entry)[:_LINES]
    others = await _lines_like(app, [line.text for line in own]) if own else []
    later = [line for line in others if line.entry.key != entry.key and own and line.moment > own[0].moment]

    def compare() -> list[tuple[Line, Line]]:
        return [(line, now) for line in own if (now := succession(line, later)[0]) != line]

    return await asyncio.to_thread(compare) if later else []


def _may_compete(one: Line, other: Line) -> bool:
    """Any long sentence has some words of another, and a figure or a "novo": it must have most of them."""
    if one.text == other.text:
        return False
    is_brief = max(len(one.text), len(other.text)) <= BRIEF
    return is_brief or closeness([Sought(one.text)], other.text) >= _MOST_OF_IT


def _stated(line: Line) -> tuple[Statement, ...]:
    return statements_in(line.text, line.heading)


def _follows(
    line: Line, said: Statement, earlier: Iterable[tuple[Line, Statement]], asked: Sequence[Term]
) -> bool:
    return any(
        old.moment < line.moment and (replaces(said, before) or updates(said, before, asked))
        for old, before in earlier
    )


def _asked_about(stated: Sequence[Statement], asked: Sequence[Term]) -> list[Statement]:
    shares = [coverage(asked, each.terms) for each in stated]
    return [each for each, share in zip(stated, shares, strict=True) if share == max(shares)]


async def _lines_like(app: App, texts: Sequence[str], *also: Entry, whole: str = "") -> list[Line]:
    """The lines that are worth reading as statements, which is slow. `whole` is the note of `texts`."""
    alike = await app.memory.index.similar(whole or " ".join(texts), limit=_NOTES)
    entries = {entry.key: entry for entry in (*(each.entry for each in alike), *also)}

    def nearest() -> list[Line]:
        wanted = [Sought(text) for text in texts]
        lines = (line for entry in entries.values() for line in lines_of(entry))
        shares = [(share, line) for line in lines if (share := closeness(wanted, line.text))]
        ranked = sorted(shares, key=lambda each: (each[0], each[1].moment))
        close = sum(share > _MOST_OF_IT for share, _ in ranked)
        return [line for _, line in ranked[-min(close + _FAINT_LINES * len(texts), _LINES) :]]

    return await asyncio.to_thread(nearest)
