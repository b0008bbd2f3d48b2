"""What the patterns of the phrase tables make of a clause."""

import datetime as dt
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from bot.language.edit.fields import as_tags, read_fields, unquoted, with_its_label
from bot.language.find.lookups import read_export, read_lookup
from bot.language.find.targets import read_target
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.tables import Rule, grammar
from bot.language.intents import Delete, Intent, Request, Save, Show, Statement, Update
from bot.language.remind.reminders import read_reminder, read_schedule
from bot.language.suggest.tags import awaits_a_word
from bot.language.times.periods import read_period
from storage.tags import hashtags


def readings(scan: Scan) -> Iterator[tuple[Rule, Match, bool]]:
    """Every rule that fits, best first, and whether it is a guess."""
    tables = grammar()
    if tables.macro("dictating").ends(scan, 0):
        # After "anota:" comes a note, even one that reads as the rest of a request.
        yield from ((*found, False) for found in tables.matches(tables.rules["dictation"], scan))
    yield from ((*found, False) for found in tables.matches(_rules("patterns", "clauses"), scan))
    if tables.macro("forbidding").ends(scan, 0):
        return
    if tables.macro("several_clauses").ends(scan, 0):
        yield from ((*found, True) for found in tables.matches(_rules("clauses"), scan, clause=True))
    yield from ((*found, True) for found in tables.matches(_rules("guesses"), scan))


def intent_of(rule: Rule, match: Match, now: dt.datetime) -> Intent:
    return _request(rule, match, now) if rule.is_request else _READERS[rule.name](match, now)


@cache
def _rules(*tiers: str) -> list[Rule]:
    tables = grammar()
    rules = (*tables.requests, *(rule for name in _READERS for rule in tables.rules[name]))
    return [rule for rule in rules if rule.tier in tiers]


def _request(rule: Rule, match: Match, now: dt.datetime) -> Request:
    slots = {mark.name: match.text(mark.name) if mark.value is None else mark.value for mark in match.marks}
    if "period" in slots:
        ends = zip(("since", "until"), read_period(match, now.date()), strict=True)
        slots |= {name: day.isoformat() for name, day in ends if day}
    return Request(name=rule.name, slots=slots)


def _save(match: Match, now: dt.datetime) -> Save:
    fields = read_fields(match)
    content = " ".join(match.cut(mark.start, _sentence_end(match, mark.end)) for mark in match.all("content"))
    return Save(
        content=with_its_label(match, unquoted(content.strip())),
        fields=replace(fields, tags=as_tags((*fields.tags, *hashtags(content)))),
        pin="pin" in match,
    )


def _sentence_end(match: Match, end: int) -> int:
    """The hashtag of "aprovou o #orçamento" is the sentence's last word as well."""
    last, following = match.scan.tokens[end - 1], match.scan.tokens[end]
    is_word = following.kind == "@hashtag" and not following.gap and awaits_a_word(last.word)
    return end + is_word


def _update(match: Match, now: dt.datetime) -> Update:
    return Update(
        target=read_target(match),
        fields=read_fields(match),
        resolution=unquoted(match.text("resolution")),
        addition=unquoted(match.text("addition")),
        asks=match.value("asks"),
    )


# In the order in which they are tried.
_READERS: Mapping[str, Callable[[Match, dt.datetime], Intent]] = {
    "small_talk": lambda match, now: Statement(small_talk=True),
    "dictation": _save,
    "show": lambda match, now: Show(target=read_target(match)),
    "remind": read_reminder,
    "schedule": read_schedule,
    "export": read_export,
    "update": _update,
    "delete": lambda match, now: Delete(target=read_target(match)),
    "save": _save,
    "lookup": read_lookup,
}
