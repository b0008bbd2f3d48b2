"""Finding notes, the same way for the chat, the command line and MCP."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.edit.rewording import written_in
from bot.features.projects.narrowing import narrowed, within_project
from bot.language.find.likeness import coverage, terms_of
from bot.language.intents import Search
from bot.language.parser import parse_search
from storage.errors import MemoriaError
from storage.index import Hit
from storage.limits import QUERY_CHARACTERS
from storage.search.words import pieces, terms, word_list
from storage.text import fold

_RIVALS, _LEAD = 5, 0.15
_SAME_START = 2
_WORD = re.compile(r"\w+")
_MODIFIER = re.compile(r"(?<!\S)(?:--|[—–]|-[a-z]\b)")


async def read_query(app: App, text: str) -> Search:
    """Bare search terms, with their modifiers (`--tag`, `-c`, "em fevereiro") read out as filters."""
    if len(text) > QUERY_CHARACTERS:
        raise MemoriaError("search.too_long", count=QUERY_CHARACTERS)
    return parse_search(text, app.clock(), await known_categories(app.memory))


async def find(app: App, search: Search, limit: int = 10, *, typed: str = "") -> list[Hit]:
    """Best first. Filters with no words select the newest entries that pass them.

    `typed` is the message that `search` was read from. With it, "férias em julho" also finds the note from
    March that speaks of July: a filter that was only implied may have been part of the subject.
    A project that the words name narrows the search to its notes, under any of its names.
    """
    search = replace(search, filters=await narrowed(app, search.filters))
    within = await within_project(app, search)
    hits = await _find(app, within, limit, "") if within else []
    return hits if any(hit.confident for hit in hits) else await _find(app, search, limit, typed)


async def _find(app: App, search: Search, limit: int, typed: str) -> list[Hit]:
    index = app.memory.index
    if not search.query:
        entries = await index.listing(search.filters, limit=limit) if search.filters else []
        return [Hit(entry, 1.0, True, await index.superseded_by(entry)) for entry in entries]
    hits = await index.search(search.query, search.filters, limit=limit)
    if not (subject := _whole_subject(search, typed)):
        return hits
    filters = search.filters
    others = await index.search(subject, replace(filters, category="", since=None, until=None), limit=limit)
    if filters.since or filters.until or any(hit.confident for hit in hits):
        implied = set(terms(subject)) - set(terms(search.query))
        others = [hit for hit in others if implied and implied <= set(terms(hit.entry.body))]
    return _merged(hits, others)[:limit]


async def find_text(app: App, text: str, limit: int = 10) -> list[Hit]:
    return await find(app, await read_query(app, text), limit, typed=text)


def leader(query: str, hits: Sequence[Hit]) -> str:
    """The key of the first hit, if it has more of the query's words than any other."""
    asked = terms_of(query)
    starts = tuple(term.word[:_SAME_START] for term in asked)
    texts = (fold(written_in(hit.entry)) for hit in hits[:_RIVALS])
    near = (" ".join(word for word in _WORD.findall(text) if word.startswith(starts)) for text in texts)
    shares = (coverage(asked, terms_of(words)) for words in near)
    lead = next(shares) - _LEAD
    return hits[0].entry.key if lead > 0 and all(share < lead for share in shares) else ""


def _whole_subject(search: Search, typed: str) -> str:
    """The words from the query on, when a category or a period was read out of them without a modifier."""
    filters = search.filters
    if not (filters.category or filters.since or filters.until) or len(typed) > QUERY_CHARACTERS:
        return ""
    if _MODIFIER.search(typed) or word_list("filter_names").intersection(pieces(typed)):
        return ""
    return typed[max(0, typed.find(search.query)) :]


def _merged(hits: list[Hit], others: list[Hit]) -> list[Hit]:
    merged: dict[str, Hit] = {}
    for hit in sorted((*hits, *others), key=lambda hit: (hit.confident, hit.score), reverse=True):
        merged.setdefault(hit.entry.path, hit)
    return list(merged.values())
