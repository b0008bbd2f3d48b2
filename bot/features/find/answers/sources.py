"""Everything that a question is put to, each as the passages that could be quoted from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.features.app import App
from bot.features.daily_log import diary
from bot.features.find.answers.passages import passages
from bot.features.find.answers.question import Part, Question
from bot.features.find.answers.quotes import Origin, Quote
from bot.features.layers import pinned
from bot.features.remind.reminders import REMINDERS
from bot.features.save.notes import Note
from storage.entries import Entry, Filters
from storage.index import Clues, Hit
from storage.markdown import prose, sections
from storage.search.words import terms
from storage.secrets import mask_secrets
from storage.tasks import todos_of
from storage.text import fold

_CHARACTERS_READ = 300_000
_JOTTED = 300
_CARDS, _MOST_UNSAVED = 200, 8
_UNSAVED_CHARACTERS = 8_000


@dataclass(frozen=True)
class Source:
    quotes: Sequence[Quote]
    about: str = ""
    """What all of it is about: its title, project and tags."""
    standing: float = 1.0
    """How the search ranked it, beside the best."""
    closest: str = ""
    """Its stretch that is closest in meaning to the question."""

    @cached_property
    def is_prose(self) -> bool:
        """A text of some length, as opposed to a line or two that someone jotted down."""
        return sum(len(quote.text) for quote in self.quotes) > _JOTTED


def of_notes(hits: Sequence[Hit], clues: Clues) -> Iterator[Source]:
    best = max((hit.score for hit in hits), default=0)
    for hit in hits:
        entry = hit.entry
        about = " ".join((entry.title, str(entry.extra.get("project", "")), *entry.tags))
        quotes = _quotes_of(entry, clues.attached.get(entry.path, ""))
        yield Source(quotes, about, hit.score / best if best > 0 else 1, clues.closest.get(entry.path, ""))


def _quotes_of(entry: Entry, attached: str) -> list[Quote]:
    source = Quote(text=entry.title, entry=entry, date=entry.date, time=entry.time)
    text = prose(entry.body)[:_CHARACTERS_READ]
    headings = {heading for heading, _ in sections(entry.body)}
    quotes = list(passages(text, source, headings)) or [source]
    if entry.resolution:
        quotes = [quote for quote in quotes if quote.text != entry.resolution]
        day = entry.last_discussed or entry.date
        quotes += passages(entry.resolution, replace(source, date=day, is_addition=True))
    for todo in todos_of(entry):
        if not todo.line:
            quotes[0] = replace(quotes[0], todo=todo) if todo.due or todo.owner else quotes[0]
        elif todo.due or todo.owner:
            quotes = [quote for quote in quotes if quote.text not in (todo.text, todo.owner, todo.line[6:])]
            quotes.append(replace(source, text=todo.text, todo=todo))
        else:
            quotes = [replace(each, todo=todo) if each.text == todo.text else each for each in quotes]
    return [*quotes, *passages(attached[:_CHARACTERS_READ], replace(source, origin=Origin.ATTACHMENT))]


async def of_pins(app: App, question: Question) -> list[Source]:
    subject = question.words(Part.NAME, Part.NOUN) or question.words()
    return [Source([Quote(text=line, origin=Origin.PIN)]) for line in await pinned(app, subject)]


async def of_reminders(app: App, user: str, question: Question) -> list[Source]:
    quotes = [
        Quote(text=slot.item.text, origin=Origin.REMINDER, reminder=slot)
        for slot in await REMINDERS.of(app, user)
    ]
    return [Source([quote]) for quote in _likeliest(quotes, question)]


async def of_unsaved(app: App, user: str, question: Question, filters: Filters) -> list[Source]:
    """Cards that were never confirmed, and what was said in passing."""
    quotes = [
        Quote(text=note.text, origin=Origin.CARD, card=note, date=note.at.date(), time=f"{note.at:%H:%M}")
        for note in await app.drafts.latest(user, Note, _CARDS)
    ]
    if await diary.is_on(app, user):
        quotes += (
            Quote(text=line.text, origin=Origin.LOG, date=line.at.date(), time=f"{line.at:%H:%M}")
            for line in reversed(await diary.lines_of(app, user, filters.since, filters.until))
            if line.intent == diary.STATEMENT and "?" not in line.text
            if fold(line.text) != fold(question.text)
        )
    return [
        Source(found, found[0].text)
        for quote in _likeliest(quotes, question)
        if (found := list(passages(mask_secrets(quote.text)[:_UNSAVED_CHARACTERS], quote)))
    ]


def _likeliest(quotes: Sequence[Quote], question: Question) -> list[Quote]:
    asked = set(terms(question.words(Part.NAME, Part.NOUN, Part.VERB)))
    shared = [(len(asked.intersection(terms(each.text[:_UNSAVED_CHARACTERS]))), each) for each in quotes]
    return [quote for count, quote in sorted(shared, key=lambda pair: -pair[0])[:_MOST_UNSAVED] if count]
