"""From a question to its answer, the same way for the chat, the command line and MCP."""

import asyncio
import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.find.answers import dated, sources, values
from bot.features.find.answers.choosing import choose
from bot.features.find.answers.question import Question, read, read_about
from bot.features.find.answers.quotes import Answer, Quote
from bot.features.find.search import find
from bot.features.history.findings import look_back
from bot.features.history.questions import read_question
from bot.language.intents import Search
from bot.language.parser import parse
from storage.entries import Entry, Filters
from storage.errors import MemoriaError
from storage.index import Hit
from storage.limits import QUERY_CHARACTERS
from storage.search.concepts import Concept
from storage.search.words import terms

_NOTES_READ, _NOTES_ON_THE_SUBJECT = 6, 2
_HITS = 21
# In a question they set a term apart; in a search they would require it to the letter.
_NO_QUOTES = str.maketrans("", "", '"“”')
_NO_FILTERS = Filters()


async def answer(
    app: App,
    user: str,
    question: str,
    subject: str = "",
    filters: Filters = _NO_FILTERS,
    *,
    unsaved: bool = True,
) -> Answer:
    """`subject` has the words that say what `question` is about, if a parser has picked them out.

    Without `unsaved`, the user's unconfirmed cards and daily log stay private.
    """
    if max(len(question), len(subject)) > QUERY_CHARACTERS:
        raise MemoriaError("search.too_long", count=QUERY_CHARACTERS)
    asked = read(question, subject)
    if not asked.parts:
        return Answer()
    hits = await _search(app, subject or question, filters, question)
    notes = _to_read(await _search(app, asked.text, filters, question) if asked.loose else hits, hits)
    clues = await app.memory.index.clues(asked.words(), asked.text, [hit.entry.path for hit in notes])
    others = [*await sources.of_pins(app, asked), *await sources.of_reminders(app, user, asked)]
    if unsaved:
        others += await sources.of_unsaved(app, user, asked, filters)

    every = chain(sources.of_notes(notes, clues), others)
    found = await _best_of(app, asked, clues.concepts, every, filters.until)
    return replace(found, hits=tuple(hits))


async def answer_within(app: App, entry: Entry, question: str, called: str) -> Answer:
    """From that note alone, which `question` calls by the word `called`."""
    asked = read_about(question[:QUERY_CHARACTERS], called)
    clues = await app.memory.index.clues(asked.words(), asked.text, [entry.path])
    notes = sources.of_notes([Hit(entry, 1, True)], clues)
    return await _best_of(
        app, asked, clues.concepts, (replace(n, about=f"{n.about} {called}") for n in notes)
    )


async def answer_text(app: App, user: str, question: str, *, unsaved: bool = True) -> Answer:
    """With the subject that the chat would read out of it."""
    if past := read_question(question, app.clock()):
        if (finding := await look_back(app, past)) or not past.may_be_stated:
            return dated.answer_of(finding)
        return await answer(app, user, question, past.topic, unsaved=unsaved)
    intent = parse(question[:QUERY_CHARACTERS], app.clock(), categories=await known_categories(app.memory))
    search = intent if isinstance(intent, Search) else Search()
    return await answer(app, user, question, search.query, search.filters, unsaved=unsaved)


async def _best_of(
    app: App,
    asked: Question,
    concepts: Sequence[Concept],
    every: Iterable[sources.Source],
    until: dt.date | None = None,
) -> Answer:
    """`every` is gone through on a thread, since cutting long notes into passages takes a while."""

    def marked(quote: Quote) -> Quote:
        return replace(quote, span=values.span(quote, asked.wanted, set(terms(asked.text))))

    found = await asyncio.to_thread(choose, asked, concepts, every, app.reranker.encoder)
    return await dated.made_current(app, found, asked.text, until, marked)


async def _search(app: App, words: str, filters: Filters, typed: str) -> list[Hit]:
    return await find(app, Search(query=words.translate(_NO_QUOTES), filters=filters), _HITS, typed=typed)


def _to_read(by_question: Sequence[Hit], by_subject: Sequence[Hit]) -> list[Hit]:
    """The whole question finds more than its subject does, unless the rest of it was only talk."""
    notes = {hit.entry.path: hit for hit in by_question[:_NOTES_READ]}
    least = min((hit.score for hit in notes.values()), default=1)
    for hit in by_subject[:_NOTES_ON_THE_SUBJECT]:
        notes.setdefault(hit.entry.path, replace(hit, score=least))
    return list(notes.values())
