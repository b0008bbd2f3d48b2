"""Revising a question: new words take the place of the part of the same type."""

import datetime as dt
from dataclasses import replace

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.edit.rewording import written_in
from bot.features.find.answers.question import cue
from bot.features.find.entries import candidates_for
from bot.features.history.questions import split_period
from bot.language.find.likeness import coverage, presence, terms_of
from bot.language.intents import Recap, Search
from bot.language.parser import parse_recap
from locales import listed_words
from storage.entries import Entry, Filters
from storage.text import fold

_HOLDS = 0.7


async def revised(app: App, asked: Search | Recap, words: str, now: dt.datetime) -> Search | Recap:
    new = parse_recap(words, now, await known_categories(app.memory))
    filters = _overlaid(asked.filters, new.filters)
    if isinstance(asked, Recap):
        return replace(asked, count=new.count or asked.count, filters=filters)
    subject = new.filters.topic or ("" if new.filters else words)
    query = await _query(app, asked.query, subject) if subject else asked.query
    return Search(query=query, filters=replace(filters, topic=""))


def _overlaid(old: Filters, new: Filters) -> Filters:
    names = ("status", "priority", "category", "tag", "topic")
    filters = replace(old, **{name: value for name in names if (value := getattr(new, name))})
    return replace(filters, since=new.since, until=new.until) if new.since or new.until else filters


async def _query(app: App, old: str, new: str) -> str:
    """The notes tell which of the old words still apply: those of the best one that has the new words."""
    asked, wanted = terms_of(old), terms_of(new)
    hits = [*await candidates_for(app, f"{old} {new}"), *await candidates_for(app, new)]
    texts = [terms_of(f"{written_in(hit.entry)} {hit.entry.extra.get('project', '')}") for hit in hits]
    holding = [text for text in texts if coverage(wanted, text) >= _HOLDS]
    if not holding:
        return new if any(hit.confident for hit in hits) else f"{new} {old}"
    best = max(holding, key=lambda text: coverage(asked, text))
    return " ".join((*(term.word for term in asked if presence(term, best)), new))


async def with_its_subject(app: App, words: str, subject: str) -> str:
    """For "tem o telefone dela?": the words and those of the subject that one note has.

    If no note has both, "ela" is whoever the subject names, or else all of it.
    """
    wanted, about = terms_of(words), terms_of(subject)
    names = [term for term in about if term.weight > 1 and term.word.isalpha()]
    hits = [*await candidates_for(app, f"{words} {subject}")]
    hits += await candidates_for(app, " ".join(term.word for term in (*wanted, *names))) if names else ()
    texts = [terms_of(written_in(hit.entry)) for hit in hits]
    holding = [
        text for text in texts if wanted and coverage(wanted, text) >= _HOLDS and coverage(about, text)
    ]
    if best := max(holding, key=lambda text: (coverage(names, text), coverage(about, text)), default=None):
        return " ".join(term.word for term in (*wanted, *about) if presence(term, best))
    return " ".join(term.word for term in (*wanted, *names)) if wanted and names else subject


def called_by(text: str, entry: Entry, now: dt.datetime) -> str:
    """The word with which `text` points at `entry`, folded: the "reunião" of "nessa reunião"."""
    held = terms_of(written_in(entry))
    for word in map(fold, cue("pointing").findall(split_period(text, now)[1])):
        if word in listed_words("answers", "note_nouns") or coverage(terms_of(word), held) >= _HOLDS:
            return word
    return ""
