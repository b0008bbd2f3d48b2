"""From a question to its answer, the same way for the chat, the command line and MCP."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.find.answers import dated, overlap, sources, values
from bot.features.find.answers.overlap import Candidate
from bot.features.find.answers.passages import SHORT
from bot.features.find.answers.question import Part, Question, cue, read
from bot.features.find.answers.quotes import Answer, Origin, Quote
from bot.features.find.answers.reranking import reranked
from bot.features.find.search import find
from bot.features.history.findings import look_back
from bot.features.history.questions import read_question
from bot.language.intents import Search
from bot.language.parser import parse
from storage.entries import Filters
from storage.errors import MemoriaError
from storage.limits import QUERY_CHARACTERS
from storage.search.words import terms
from storage.text import fold

_NOTES_READ = 6
_HITS = 21
_NEAR_MISSES = 3
_RIVAL, _ALIKE, _NEARBY = 0.3, 0.2, 0.3
_NEAR_COVERAGE = 0.2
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
    hits = await find(
        app, Search(query=(subject or question).translate(_NO_QUOTES), filters=filters), _HITS, typed=question
    )
    notes = hits[:_NOTES_READ]
    clues = await app.memory.index.clues(asked.words(), asked.text, [hit.entry.path for hit in notes])
    others = [*await sources.of_pins(app, asked), *await sources.of_reminders(app, user, asked)]
    if unsaved:
        others += await sources.of_unsaved(app, user, asked, filters)

    def choose() -> Answer:
        words = overlap.words_of(asked, clues.concepts)
        found = _distinct(overlap.candidates(asked, words, [*sources.of_notes(notes, clues), *others]))
        if encoder := app.reranker.encoder:
            found = reranked(encoder, asked, found)
        return _chosen(asked, found, overlap.asked_terms(words))

    def marked(quote: Quote) -> Quote:
        return replace(quote, span=values.span(quote, asked.wanted, set(terms(asked.text))))

    found = replace(await asyncio.to_thread(choose), hits=tuple(hits))
    return await dated.made_current(app, found, asked.text, filters.until, marked)


async def answer_text(app: App, user: str, question: str, *, unsaved: bool = True) -> Answer:
    """With the subject that the chat would read out of it."""
    if past := read_question(question, app.clock()):
        if (finding := await look_back(app, past)) or not past.may_be_stated:
            return dated.answer_of(finding)
        return await answer(app, user, question, past.subject, unsaved=unsaved)
    intent = parse(question[:QUERY_CHARACTERS], app.clock(), categories=await known_categories(app.memory))
    search = intent if isinstance(intent, Search) else Search()
    return await answer(app, user, question, search.query, search.filters, unsaved=unsaved)


def _distinct(found: Sequence[Candidate]) -> list[Candidate]:
    """What was said and then saved is quoted from its note."""
    saved = {fold(each.quote.text) for each in found if each.quote.entry}
    cards = {fold(each.quote.text) for each in found if each.quote.card}
    hidden = {Origin.CARD: saved, Origin.LOG: saved | cards}
    return [each for each in found if fold(each.quote.text) not in hidden.get(each.quote.origin, ())]


def _chosen(question: Question, found: Sequence[Candidate], asked: set[str]) -> Answer:
    def quoted(candidates: Sequence[Candidate]) -> tuple[Quote, ...]:
        return tuple(
            replace(each.quote, span=values.span(each.quote, question.wanted, asked), score=each.score)
            for each in candidates
        )

    sure = _one_each([each for each in found if each.is_sure and _is_rival(each, found[0], _RIVAL)])
    if not sure:
        near = _one_each([each for each in found if each.held and each.coverage >= _NEAR_COVERAGE])
        return Answer(question.wanted, near_misses=tuple(each.quote for each in near[:_NEAR_MISSES]))
    first = sure[0]
    alike = [each for each in sure if _answers_alike(each, first)]
    best = max(alike, key=_recency)
    nearby = [
        each
        for each in found
        if each.source is best.source and each.quote.text not in best.quote.text
        if each.score >= best.score - _NEARBY or (each.quote.is_addition and each.coverage >= best.coverage)
    ]
    rest = [each for each in sure if each is not best and each.held >= best.held]
    return Answer(question.wanted, quoted([best, *rest]), tuple(each.quote for each in nearby[:2]))


def _one_each(found: Sequence[Candidate]) -> list[Candidate]:
    firsts: dict[int, Candidate] = {}
    for each in found:
        firsts.setdefault(id(each.source), each)
    return list(firsts.values())


def _answers_alike(one: Candidate, best: Candidate) -> bool:
    """Only short statements are taken for two values of one thing. Prose on one subject is not."""
    if one is best or max(len(one.quote.text), len(best.quote.text)) > SHORT or Part.NOUN in best.missing:
        return one is best
    is_as_full = one.held >= best.held and len(one.missing) <= len(best.missing)
    return is_as_full and bool(one.fit) >= bool(best.fit) and _is_rival(one, best, _ALIKE)


def _is_rival(one: Candidate, best: Candidate, margin: float) -> bool:
    """A line that tells of a change seldom repeats all the words of the one that it overturns."""
    tells_a_change = (
        len(one.quote.text) <= SHORT and one.held >= best.held and cue("changes").search(one.quote.text)
    )
    return one.score >= best.score - margin * (3 if tells_a_change else 1)


def _recency(candidate: Candidate) -> tuple[dt.date, str, str]:
    """A pin or a reminder holds now."""
    quote = candidate.quote
    return quote.date or dt.date.max, quote.time, quote.entry.id if quote.entry else ""
