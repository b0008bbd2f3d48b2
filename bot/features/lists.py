"""Named lists: an entry with a title and one checkbox an item."""

import datetime as dt
from collections.abc import Sequence

from bot.features.app import App
from bot.language.find.likeness import coverage, presence, terms_of
from storage.changes import AddEntry, EditEntry, LineEdit
from storage.entries import UNFINISHED, Entry, Filters, Status, Trait
from storage.limits import QUERY_CHARACTERS, SUMMARY_CHARACTERS
from storage.markdown import compose_body, tasks, validate
from storage.markdown.body import one_line
from storage.markdown.checkboxes import new_line
from storage.tasks import LIST_WORDS, EntryKind, Todo, is_checklist, todos_of
from storage.text import shorten

_MOST_LISTS, _NEWEST_LISTS = 200, 30
_NAMED = 0.65


def is_about_its_lines(entry: Entry, words: str) -> bool:
    """Whether the words find the entry by what a checkbox has and its title lacks."""
    title = terms_of(entry.title.partition(";")[0])
    named = [term for term in terms_of(words) if not presence(term, title) and term.weight >= 1]
    return any(coverage(named, terms_of(box.text)) for box in tasks(entry.body))


def naming(entry: Entry, words: str) -> float:
    """How much of the list's name `words` have, the word "lista" aside."""
    name = [term for term in terms_of(entry.title) if term.word not in LIST_WORDS]
    return coverage(name, terms_of(words))


def is_called_otherwise(entry: Entry, words: str) -> bool:
    """Whether `words` give a list a name of which this one has nothing."""
    said = [term for term in terms_of(words) if term.word not in LIST_WORDS and term.weight >= 1]
    return bool(said) and not coverage(said, terms_of(f"{entry.title} {entry.body}"))


async def checklists(app: App, words: str, shown: Sequence[str]) -> list[Entry]:
    """The newest. If there are more, also those that a search for `words` finds, or else those `shown`."""
    index, only = app.memory.index, Filters(trait=Trait.CHECKLIST)
    found = await index.listing(only, limit=_NEWEST_LISTS)
    if len(found) < _NEWEST_LISTS:
        return found
    if words:
        return [*found, *(hit.entry for hit in await index.search(words[:QUERY_CHARACTERS], only))]
    return [*found, *filter(is_checklist, await index.get_many(shown))]


async def list_called(app: App, words: str) -> Entry | None:
    """The list that all of `words` name, and no other as well."""
    said = [term for term in terms_of(words) if term.word not in LIST_WORDS]
    lists = await app.memory.index.listing(Filters(trait=Trait.LIST), limit=_MOST_LISTS)
    named = [
        each
        for each in lists
        if each.status in UNFINISHED and (not said or coverage(said, terms_of(each.title)) >= _NAMED)
    ]
    ranked = sorted(named, key=lambda each: -naming(each, words))
    return (
        ranked[0]
        if len(ranked) == 1 or (ranked and naming(ranked[0], words) > naming(ranked[1], words))
        else None
    )


async def new_list(app: App, key: str, title: str, items: Sequence[str], now: dt.datetime) -> AddEntry:
    title = shorten(one_line(title), SUMMARY_CHARACTERS)
    lines = "".join(f"{new_line(item)}\n" for item in _distinct(items))
    entry = Entry(
        uuid=key,
        date=now.date(),
        time=f"{now:%H:%M}",
        title=title,
        summary=title,
        status=Status.OPEN,
        last_discussed=now.date(),
        body=compose_body(title, []) + (lines and f"\n{lines}"),
        extra={"kind": EntryKind.LIST.value, "source": "chat"},
    )
    validate(entry, await app.memory.read_config())
    return AddEntry(entry)


def with_items(entry: Entry, items: Sequence[str]) -> tuple[EditEntry, list[str], list[str]]:
    """The edit, the items that it puts on, and those that were on already. A ticked one is unticked."""
    present = {_key(todo.text): todo for todo in sorted(items_of(entry), key=lambda todo: not todo.done)}
    lines, added, there = [], [], []
    for item in _distinct(items):
        old = present.get(_key(item))
        if old and not old.done:
            there.append(old.text)
            continue
        added.append(item)
        lines.append(
            LineEdit(old.line, old.checkbox.ticked(None), old.twin) if old else LineEdit("", new_line(item))
        )
    return EditEntry(entry, lines=tuple(lines)), added, there


def items_of(entry: Entry) -> list[Todo]:
    return [todo for todo in todos_of(entry) if todo.line]


def is_among(todo: Todo, items: Sequence[str]) -> bool:
    return any(_key(todo.text) == _key(item) for item in items)


def _distinct(items: Sequence[str]) -> list[str]:
    return list({_key(item): item for item in reversed(items)}.values())[::-1]


def _key(item: str) -> tuple[str, ...]:
    return tuple(term.word.removesuffix("s") for term in terms_of(item)) or (item,)
