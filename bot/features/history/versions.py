"""The values that one thing has had, worked out when they are asked for."""

import asyncio
import datetime as dt
from collections.abc import Iterable, Sequence

from bot.features.app import App
from bot.features.history.lines import Line, lines_of, sentences
from bot.features.history.rivalry import replaces, updates
from bot.features.history.statements import Statement, statements_in
from bot.language.find.likeness import Term, coverage, terms_of
from storage.entries import Entry
from storage.limits import QUERY_CHARACTERS
from storage.search.words import terms

_NOTES = 12
_SINGLE_WORDS = 3
_LINES = 60
_LINES_OF_A_NOTE = 3


async def versions_of(app: App, line: Line, question: str = "", until: dt.date | None = None) -> list[Line]:
    """`line`, what it replaced and what replaced it, newest first.

    Of a line that states several things, only the one that `question` is about is followed.
    """
    others = await _lines_like(app, line.text, line.entry)
    found = await asyncio.to_thread(succession, line, others, terms_of(question))
    return [each for each in found if until is None or each.day <= until]


def succession(line: Line, others: Iterable[Line], asked: Sequence[Term] = ()) -> list[Line]:
    rivals = [(other, said) for other in others if other.text != line.text for said in _stated(other)]
    rivals.sort(key=lambda rival: rival[0].moment)
    chain = [(line, said) for said in _asked_about(_stated(line), asked)]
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
    said = [each for sentence in sentences(text)[:_LINES_OF_A_NOTE] for each in statements_in(sentence)]
    others = [line for line in await _lines_like(app, text) if line.entry.key != key] if said else []

    def newest() -> Line | None:
        rivals = (line for line in others if any(replaces(new, old) for new in said for old in _stated(line)))
        line = max(rivals, key=lambda line: line.moment, default=None)
        return line if line and succession(line, others)[0] == line else None

    line = await asyncio.to_thread(newest)
    return line if line and not await app.memory.index.superseded_by(line.entry) else None


async def changes_to(app: App, entry: Entry) -> list[tuple[Line, Line]]:
    """Each line of `entry` that another note has replaced, with the line that now stands."""
    own = lines_of(entry)[:_LINES]
    others = await _lines_like(app, " ".join(line.text for line in own))
    later = [line for line in others if line.entry.key != entry.key and own and line.moment > own[0].moment]

    def compare() -> list[tuple[Line, Line]]:
        return [(line, now) for line in own if (now := succession(line, later)[0]) != line]

    return await asyncio.to_thread(compare) if later else []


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


async def _lines_like(app: App, text: str, *also: Entry) -> list[Line]:
    """Of the notes with the most of its words, the lines with the most."""
    words = dict.fromkeys(term.word for term in terms_of(text) if term.word.isalpha() and term.weight >= 1)
    query = " ".join(words)[:QUERY_CHARACTERS]
    # A search drops what scores far below its best hit, which here is the very note that `text` is from.
    queries = [query, *list(words)[:_SINGLE_WORDS]] if query else []
    hits = [
        hit for each in dict.fromkeys(queries) for hit in await app.memory.index.search(each, limit=_NOTES)
    ]
    entries = {entry.key: entry for entry in (*(hit.entry for hit in hits), *also)}

    def nearest() -> list[Line]:
        wanted = set(terms(query))
        lines = (line for entry in entries.values() for line in lines_of(entry))
        shared = [(count, line) for line in lines if (count := len(wanted.intersection(terms(line.text))))]
        return [line for _, line in sorted(shared, key=lambda each: (each[0], each[1].moment))[-_LINES:]]

    return await asyncio.to_thread(nearest)
