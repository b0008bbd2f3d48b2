"""Which tasks there are: open, due, done, somebody's, or about something."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.features.app import App
from bot.features.find.entries import candidates_for, entry_with
from bot.features.projects.narrowing import narrowed
from bot.language.find.likeness import coverage, presence, terms_of
from locales import listed_words
from storage.entries import Entry, Filters
from storage.tasks import Todo, TodoFilters, todos_of
from storage.text import fold

_NAMED = 0.8
_LABEL = re.compile(r"([^\W\d][\w.]*(?: [\w.]+){0,2}): ")


async def todos_where(app: App, filters: TodoFilters, *, owner: str = "", limit: int = -1) -> list[Todo]:
    """`owner` is any part of a name."""
    filters = await _narrowed(app, filters)
    if not owner:
        return await app.memory.index.todos(filters, limit=limit)
    found = [todo for todo in await app.memory.index.todos(filters) if is_owned_by(todo, owner)]
    return found[:limit] if limit >= 0 else found


async def count_where(app: App, filters: TodoFilters) -> int:
    return await app.memory.index.count_todos(await _narrowed(app, filters))


async def promised(app: App, words: str) -> tuple[list[str], list[Todo]]:
    """The owners that `words` name, and their open tasks. With no words, everybody's."""
    said, about = terms_of(words), Filters()
    names = [term.word for term in said if term.weight >= 1]
    if names:
        about = Filters(topic=names[0], synonyms=tuple(names[1:]))
    found = await todos_where(app, TodoFilters(done=None if words else False, entries=about))
    owned = [
        todo for todo in (with_its_label(each, is_asked_for=bool(words)) for each in found) if todo.owner
    ]
    theirs = [todo for todo in owned if not words or is_owner_in(todo, words)]
    return list(dict.fromkeys(todo.owner for todo in theirs)), [todo for todo in theirs if not todo.done]


def with_its_label(todo: Todo, *, is_asked_for: bool = False) -> Todo:
    """A line typed as "Rui: pagar o frete" is Rui's in minutes, and anywhere for whoever asks about him."""
    is_minutes = not listed_words("projects", "meetings").isdisjoint(fold(todo.title).split())
    label = _LABEL.match(todo.text) if is_minutes or is_asked_for else None
    return replace(todo, owner=label[1]) if label and todo.line and not todo.owner else todo


def is_owned_by(todo: Todo, name: str) -> bool:
    return coverage(terms_of(name), terms_of(todo.owner)) >= _NAMED


def is_owner_in(todo: Todo, words: str) -> bool:
    said = terms_of(words)
    return any(presence(term, said) > _NAMED for term in terms_of(todo.owner)[-2:] if term.weight >= 1)


def without_steps(todos: Sequence[Todo]) -> list[Todo]:
    """A task stands for those of its checkboxes that share its date."""
    wholes = {(todo.key, todo.due) for todo in todos if not todo.line}
    return [todo for todo in todos if not (todo.line and (todo.key, todo.due) in wholes)]


def held_by(entry: Entry) -> list[Todo]:
    return todos_of(entry)


async def todos_in(app: App, key: str) -> list[Todo]:
    entry = await entry_with(app, key)
    return todos_of(entry) if entry else []


async def todos_like(app: App, words: str) -> Sequence[Todo]:
    """Those of the entries that a search finds, whatever their own words."""
    return [todo for hit in await candidates_for(app, words) for todo in todos_of(hit.entry)]


async def _narrowed(app: App, filters: TodoFilters) -> TodoFilters:
    """A topic with synonyms has been narrowed already."""
    about = filters.entries
    return (
        replace(filters, entries=await narrowed(app, about))
        if about.topic and not about.synonyms
        else filters
    )
