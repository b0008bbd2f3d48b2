"""From words to what they ask for, with nothing on screen and nothing in the memory."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import replace

from bot.language.find.lookups import read_filters, read_terms
from bot.language.find.targets import parse_target
from bot.language.grammar.tables import grammar
from bot.language.intents import Intent, Recap, Search
from bot.language.parsing.clauses import read_message
from bot.language.parsing.rules import readings
from bot.settings import DEFAULT_NAME

__all__ = ["parse", "parse_recap", "parse_search", "parse_target", "readings"]


def parse(text: str, now: dt.datetime, *, name: str = DEFAULT_NAME, categories: Iterable[str] = ()) -> Intent:
    """The first thing that `text` asks for; a `Statement` when it is not a command. Never raises.

    `name` is what people call the bot, and `categories` are the ones in use besides the default ones.
    """
    return read_message(text, now, name=name, categories=tuple(categories)).intent


def parse_search(text: str, now: dt.datetime, categories: Iterable[str] = ()) -> Search:
    """Bare terms, with modifiers and periods, as they follow a search command."""
    match = grammar().whole("search_arguments", grammar().scan(text, categories=categories))
    if match is None:
        return Search(query=text.strip())
    query, filters = read_terms(match, now)
    return Search(query=query, filters=filters)


def parse_recap(text: str, now: dt.datetime, categories: Iterable[str] = ()) -> Recap:
    """The count and filters in the arguments of a recap command. Other words are its topic."""
    match = grammar().whole("recap_arguments", grammar().scan(text, categories=categories))
    if match is None:
        return Recap()
    filters = replace(read_filters(match, now), topic=match.text("topic").strip(" ?!."))
    return Recap(count=match.number("count") or None, filters=filters)
