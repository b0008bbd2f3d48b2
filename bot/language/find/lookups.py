"""Questions to the memory. With a topic or a tag they are searches; with filters alone, recaps."""

import datetime as dt
import re
from dataclasses import replace

from bot.language.edit.fields import as_tags
from bot.language.find.targets import read_query
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import Export, Recap, Search
from bot.language.times.periods import read_period, unread_period
from storage.entries import Filters

_MONTHS_AHEAD = 6
_OPENING_REMARK = re.compile(r"(.+?\w{3})[.!,:] +(.+)")


def read_lookup(match: Match, now: dt.datetime) -> Search | Recap:
    match = _with_question(match)
    query, filters = read_terms(match, now)
    if query or filters.tag or ("search" in match and not filters and "count" not in match):
        return Search(query=query, filters=filters)
    topic = read_topic(match.scan, match.start)
    return Recap(count=match.number("count") or None, filters=replace(filters, topic=topic))


def read_terms(match: Match, now: dt.datetime) -> tuple[str, Filters]:
    """A topic and its filters. A month soon to come ("férias de julho") is part of the topic."""
    query, filters = read_query(match), read_filters(match, now)
    if unread := unread_period(match, now):
        # Looked for as words, rather than dropped as if everything had been asked for.
        return f"{query} {unread}".strip(), filters
    if "trailing_month" in match and 0 < (int(match.value("month")) - now.month) % 12 <= _MONTHS_AHEAD:
        return f"{query} {match.value('trailing_month')}", replace(filters, since=None, until=None)
    return query, filters


def read_export(match: Match, now: dt.datetime) -> Export:
    return Export(
        format=match.value("format") or Export.format,
        filters=replace(read_filters(match, now), topic=read_topic(match.scan)),
        count=match.number("count") or None,
    )


def read_filters(match: Match, now: dt.datetime) -> Filters:
    since, until = read_period(match, now)
    return Filters(
        status=match.value("status"),
        priority=match.value("priority"),
        category=match.value("category"),
        tag=next(iter(as_tags(match.values("tag"))), ""),
        since=since,
        until=until,
    )


def read_topic(scan: Scan, start: int = 0) -> str:
    """The words that narrow a list though no filter accounts for them: "em aberto do aurora"."""
    question, mark, aside = scan.text.partition("? ")
    if mark and not start and not mentions("narrowing_on", aside):
        scan = grammar().scan(question)
    if not start and (parts := _OPENING_REMARK.fullmatch(scan.text)) and mentions("asking_word", parts[2]):
        # In "voltei do campo, tem algo atrasado?", the first words only set the scene.
        own = read_topic(grammar().scan(parts[2]))
        if mentions("of_that_place", parts[2]):
            return own if own and not mentions("of_that_place", own) else _topic(grammar().scan(parts[1]))
        if mentions("setting_the_scene", parts[1]) or (own and ":" in scan.text):
            return own
    return _topic(scan, start)


def _topic(scan: Scan, start: int = 0) -> str:
    match = grammar().whole("narrowed", scan, start)
    return match.text("topic").strip(" ?!.") if match else ""


def _with_question(match: Match) -> Match:
    """Add the topic and filters of the part that a pattern marked as the question."""
    marks = match.marks
    for mark in match.all("question"):
        if found := grammar().whole("question", match.scan, mark.start):
            marks += found.marks
    return Match(match.scan, marks, match.start, match.end)
