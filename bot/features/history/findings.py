"""The answer to a question about the past, the same for the chat, the command line and MCP."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from bot.features.app import App
from bot.features.history import occasions
from bot.features.history.lines import Line, lines_of
from bot.features.history.occasions import Occasion
from bot.features.history.questions import Asking, Question, split_period
from bot.features.history.statements import is_past, statements_in
from bot.features.history.versions import versions_of
from bot.language.find.likeness import coverage, terms_of
from locales import phrases
from storage.entries import Entry, Filters

MOST_NOTES = 2000
_COVERED = 0.7
_SEARCHED = 30
_MOST_FOLLOWED = 12
_RECENT_NOTES = 200


@dataclass(frozen=True)
class Finding:
    question: Question
    occasions: Sequence[Occasion] = ()
    """What was counted or added up. For the first or the last time, that one comes first."""
    versions: Sequence[Sequence[Line]] = ()
    """For each thing, what was said of it, newest first."""
    is_partial: bool = False
    """There were more notes than are read."""

    def __bool__(self) -> bool:
        return bool(self.occasions or self.versions)

    @property
    def total(self) -> Decimal:
        return sum((each.amount for each in self.occasions), Decimal())

    @property
    def line(self) -> Line | None:
        """The one that answers. None when the thing is known, but not what it was at the time."""
        if not self.versions:
            return self.occasions[0].line if self.occasions else None
        chain, until = self.versions[0], self.question.until
        if self.question.asking is Asking.BEFORE and not until:
            return chain[1] if len(chain) > 1 else chain[0] if _tells_a_change(chain[0]) else None
        known = (line for line in chain if line.day <= (until or line.day))
        told_later = (line for line in chain if _tells_of(line, self.question))
        return next(known, None) or next(told_later, None)


async def look_back(app: App, question: Question) -> Finding:
    if question.asking is Asking.CHANGES:
        return Finding(question, versions=await _changes(app, question))
    if question.asking in (Asking.THEN, Asking.BEFORE):
        return Finding(question, versions=await _as_it_was(app, question))
    if question.is_standing or (not question.subject and question.asking is not Asking.SUM):
        return Finding(question)
    entries = await _mentioning(app, question)
    found = await asyncio.to_thread(_occasions, question, entries)
    return Finding(
        question, found[::-1] if question.asking is Asking.FIRST else found, (), len(entries) >= MOST_NOTES
    )


def _occasions(question: Question, entries: Sequence[Entry]) -> list[Occasion]:
    replaced = {entry.supersedes for entry in entries} - {""}
    is_summed = question.asking is Asking.SUM
    kept = (entry for entry in entries if not (is_summed and replaced & {entry.id, entry.key}))
    lines = [line for entry in kept for line in lines_of(entry)]
    verb, _, rest = question.subject.partition(" ")
    has_object = bool(rest) and is_past(verb.lower())
    if is_summed:
        is_measured = question.unit and not question.counts_things
        asked = replace(question, subject=rest) if is_measured and has_object else question
        return occasions.amounts(asked, lines) or occasions.amounts(_by_its_month(asked), lines)
    found = occasions.occasions(question, lines)
    if found or question.asking is Asking.COUNT or not has_object:
        return found
    # The notes may have another verb for it, and the line is quoted for the person to see.
    return occasions.occasions(replace(question, subject=rest), lines)


def _by_its_month(question: Question) -> Question:
    """January's bill is paid in February, and its line says which month it is for."""
    since, until = question.since, question.until
    if not (
        question.subject and since and until and since.day == 1 and (until - since).days in range(27, 31)
    ):
        return question
    month = phrases("values")["types"]["month"].split()[since.month - 1]
    return replace(question, subject=f"{question.subject} {month}", until=until + dt.timedelta(days=31))


async def _mentioning(app: App, question: Question) -> list[Entry]:
    """A note is never older than what it reports, but it may be much newer."""
    words = [name for term in question.terms for name in (term.word, *occasions.other_names(term))]
    filters = Filters(since=question.since, topic="".join(words[:1]), synonyms=tuple(words[1:]))
    return await app.memory.index.listing(filters, limit=MOST_NOTES)


async def _lines_about(app: App, question: Question) -> list[Line]:
    """Those with the most of its words first, and of those the newest."""
    hits = await app.memory.index.search(question.subject, limit=_SEARCHED) if question.subject else []

    def rank() -> list[Line]:
        asked, lines = question.terms, (line for hit in hits for line in lines_of(hit.entry))
        scored = (
            (
                coverage(asked, terms_of(f"{line.text} {line.heading}")),
                coverage(asked, terms_of(line.text)),
                line,
            )
            for line in lines
        )
        ranked = sorted(scored, key=lambda each: (*each[:2], each[2].moment), reverse=True)
        return [line for share, _, line in ranked if share >= _COVERED][:_MOST_FOLLOWED]

    return await asyncio.to_thread(rank)


async def _chains(app: App, question: Question, lines: Sequence[Line]) -> list[list[Line]]:
    chains: list[list[Line]] = []
    for line in lines:
        if not any(line in chain for chain in chains):
            chain = await versions_of(app, line, question.subject)
            chains = [*(each for each in chains if not all(old in chain for old in each)), chain]
    return chains


async def _as_it_was(app: App, question: Question) -> list[list[Line]]:
    chains = await _chains(app, question, await _lines_about(app, question))
    if not chains:
        return []
    best = max(coverage(question.terms, terms_of(f"{line.text} {line.heading}")) for line in chains[0])
    rivals = [
        c
        for c in chains
        if any(coverage(question.terms, terms_of(f"{x.text} {x.heading}")) >= best for x in c)
    ]
    return [max(rivals, key=lambda c: (bool(Finding(question, versions=[c]).line), len(c) > 1))]


async def _changes(app: App, question: Question) -> list[list[Line]]:
    if question.subject:
        lines = await _lines_about(app, question)
    else:
        since = question.since or app.clock().date() - dt.timedelta(days=30)
        recent = await app.memory.index.listing(
            Filters(since=since, until=question.until), limit=_RECENT_NOTES
        )
        lines = await asyncio.to_thread(_changed_among, recent)
    chains = [c for c in await _chains(app, question, lines) if len(c) > 1 or _tells_a_change(c[0])]
    chains = [c for c in chains if any(question.includes(line.day) for line in c[:-1] or c)]
    return sorted(chains, key=lambda chain: chain[0].moment, reverse=True)


def _changed_among(entries: Sequence[Entry]) -> list[Line]:
    """Those that announce a change, and then the newest of the others."""
    lines = [line for entry in entries for line in lines_of(entry)[:3]]
    return sorted(lines, key=lambda line: not _tells_a_change(line))[:_MOST_FOLLOWED]


def _tells_a_change(line: Line) -> bool:
    return any(each.announces for each in statements_in(line.text, line.heading))


def _tells_of(line: Line, question: Question) -> bool:
    """Whether it names the period itself: "em janeiro o concreto estava 480"."""
    (since, until), _ = split_period(line.text, dt.datetime.combine(line.day, dt.time(12)))
    return bool(since and until and question.includes(since) and question.includes(until))
