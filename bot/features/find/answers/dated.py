"""Answers that take the dates into account: the newest value, or what a question about the past finds."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.features.app import App
from bot.features.find.answers.quotes import Answer, Origin, Quote, Shape
from bot.features.history.findings import Finding
from bot.features.history.lines import Line, lines_of
from bot.features.history.versions import versions_of


async def made_current(
    app: App, found: Answer, question: str, until: dt.date | None, marked: Callable[[Quote], Quote]
) -> Answer:
    """With the latest word on the best quote's subject first, and what that replaced as its history."""
    best = found.best
    if not (best and best.entry and best.origin is Origin.NOTE and best.shape is Shape.PROSE) or best.todo:
        return found
    lines = lines_of(best.entry)
    line = next((each for each in lines if each.text in best.text or best.text in each.text), None)
    versions = await versions_of(app, line, question, until) if line else []
    if len(versions) < 2:
        return found
    now, *earlier = versions
    others = [quote for quote in found.quotes[1:] if not _is_among(quote, versions)]
    nearby = [quote for quote in found.nearby if now == line and not _is_among(quote, versions)]
    first = best if now == line else marked(quote_of(now))
    return replace(found, quotes=(first, *others), nearby=tuple(nearby), earlier=tuple(earlier))


def answer_of(finding: Finding) -> Answer:
    return Answer(quotes=(quote_of(finding.line),) if finding.line else (), finding=finding)


def quote_of(line: Line) -> Quote:
    is_addition = line.day != line.entry.date
    return Quote(
        text=line.text, entry=line.entry, date=line.day, time=line.entry.time, is_addition=is_addition
    )


def _is_among(quote: Quote, lines: Sequence[Line]) -> bool:
    return any(
        quote.entry == line.entry and (line.text in quote.text or quote.text in line.text) for line in lines
    )
