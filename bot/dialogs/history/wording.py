"""Counts, sums and earlier values in words."""

import datetime as dt
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from markupsafe import Markup

from bot.conversation import wording
from bot.features.history.findings import MOST_NOTES, Finding
from bot.features.history.lines import Line
from bot.features.history.questions import Asking, Question
from locales import formats, say, words
from storage.text import shorten

_MOST_LINES = 20
_MOST_RECORDS = 200
_MOST_EARLIER = 3
_MOST_CHANGES = 6
_LINE = 140


def finding_text(finding: Finding, today: dt.date) -> tuple[Markup, list[Line]]:
    """The reply, and the lines that it numbers or quotes."""
    asking = finding.question.asking
    if asking in (Asking.SUM, Asking.COUNT):
        return _tally(finding, today)
    if asking in (Asking.LAST, Asking.FIRST):
        return _occasion(finding, today)
    return _changes(finding, today) if asking is Asking.CHANGES else _as_it_was(finding, today)


def finding_record(finding: Finding) -> dict[str, Any]:
    """For scripts and assistants: the figure or the day as `value`, and the lines behind it."""
    if not finding.occasions:
        return {"lines": [line_record(line) for chain in finding.versions for line in chain]}
    is_tally = finding.question.asking in (Asking.SUM, Asking.COUNT)
    lines = [
        line_record(each.line) | {"date": each.day.isoformat(), "amount": float(each.amount)}
        for each in finding.occasions[:_MOST_RECORDS]
    ]
    value = f"{finding.total.normalize():f}" if is_tally else finding.occasions[0].day.isoformat()
    return {"value": value, "lines": lines, "partial": finding.is_partial}


def line_record(line: Line) -> dict[str, Any]:
    return {"text": line.text, "id": line.entry.reference, "date": line.day.isoformat()}


def earlier_lines(lines: Sequence[Line], today: dt.date) -> Markup:
    shown = (
        say("history.earlier", day=_day(line.day, today), text=shorten(line.text, _LINE))
        for line in lines[:_MOST_EARLIER]
    )
    return wording.lines(*shown, wording.and_more(len(lines) - _MOST_EARLIER))


def outdated_line(old: Line, now: Line) -> Markup:
    texts = {"old": shorten(old.text, _LINE // 2), "text": shorten(now.text, _LINE)}
    return say("history.outdated", day=formats.day(now.day), **texts)


def scope_of(question: Question) -> str:
    """What was understood, so that a wrong reading shows."""
    subject = question.named and f"“{shorten(question.named, 60)}”"
    named = ", ".join(filter(None, (subject, wording.period(question.since, question.until))))
    return named and f" ({named})"


def quantity(amount: Decimal, unit: str) -> str:
    if not unit:
        return words("history.money", amount=formats.number(float(amount), 2))
    return f"{formats.number(float(amount), 2).rstrip('0').rstrip(',')} {unit}"


def _tally(finding: Finding, today: dt.date) -> tuple[Markup, list[Line]]:
    question, found, scope = finding.question, finding.occasions, scope_of(finding.question)
    is_sum = question.asking is Asking.SUM
    if is_sum:
        heading = say(
            "history.sum", total=quantity(finding.total, question.unit), count=len(found), scope=scope
        )
    else:
        heading = say("history.count", count=int(finding.total), scope=scope)
    items = (
        say(
            "history.added_line" if is_sum and len(found) > 1 else "history.line",
            n=number,
            day=_day(each.day, today),
            text=shorten(each.line.text, _LINE),
            amount=quantity(each.amount, question.unit),
        )
        for number, each in enumerate(found[:_MOST_LINES], 1)
    )
    partial = say("history.partial", count=MOST_NOTES) if finding.is_partial else ""
    text = wording.lines(heading, partial, *items, wording.and_more(len(found) - _MOST_LINES))
    return text, [each.line for each in found[:_MOST_LINES]]


def _occasion(finding: Finding, today: dt.date) -> tuple[Markup, list[Line]]:
    first, *others = finding.occasions
    days = (today - first.day).days
    ago = say("history.ago", count=days) if days > 0 else words("time.today")
    key = "history.last" if finding.question.asking is Asking.LAST else "history.first"
    dates = ", ".join(_day(each.day, today) for each in others[:_MOST_EARLIER])
    text = wording.lines(
        say(key, day=formats.day(first.day), ago=ago),
        wording.quote(first.line.text),
        dates and say("history.other_times", days=dates + "…" * (len(others) > _MOST_EARLIER)),
    )
    return text, [first.line]


def _changes(finding: Finding, today: dt.date) -> tuple[Markup, list[Line]]:
    chains = finding.versions[:_MOST_CHANGES]
    items = (
        wording.lines(
            say("history.change", n=number, text=shorten(now.text, _LINE), day=_day(now.day, today)),
            earlier_lines(earlier, today),
        )
        for number, (now, *earlier) in enumerate(chains, 1)
    )
    text = wording.paragraphs(*items, wording.and_more(len(finding.versions) - _MOST_CHANGES))
    return text, [chain[0] for chain in chains]


def _as_it_was(finding: Finding, today: dt.date) -> tuple[Markup, list[Line]]:
    chain = finding.versions[0]
    line = finding.line or chain[-1]
    later = (
        say("history.later", day=formats.spoken_day(each.day, today), text=shorten(each.text, _LINE))
        for each in chain[: chain.index(line)][:_MOST_EARLIER][::-1]
    )
    text = wording.lines(
        "" if finding.line else say("history.not_then"),
        wording.quote(line.text),
        say("history.written", day=formats.spoken_day(line.day, today)),
        *later,
    )
    return text, [line]


def _day(day: dt.date, today: dt.date) -> str:
    return formats.day(day).removesuffix(f"/{today.year}")
