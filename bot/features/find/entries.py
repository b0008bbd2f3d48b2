"""Getting hold of the entries that a message means."""

from collections.abc import Sequence
from pathlib import Path

from bot.features.app import App
from storage.entries import Entry, Filters, Status
from storage.errors import MemoriaError
from storage.index import Hit
from storage.large_files import LargeFile
from storage.limits import QUERY_CHARACTERS
from storage.markdown import Task, attachment_paths, own_words, tasks
from storage.markdown.names import ID
from storage.text import kebab, shorten

_CANDIDATES = 10
_LIKELY = 5
_HEADLINE = 120


async def existing(app: App, keys: Sequence[str]) -> list[Entry]:
    """The entries as they are now, or an error when one has been removed since it was shown."""
    entries = await app.memory.index.get_many(keys)
    if len(entries) < len(set(keys)):
        raise MemoriaError("target.gone")
    return entries


async def entry_with(app: App, key: str) -> Entry | None:
    return await app.memory.index.get(key) if key else None


async def entries_with(app: App, keys: Sequence[str]) -> list[Entry | None]:
    return await app.memory.index.get_each(keys)


async def entries_called(app: App, reference: str) -> list[Entry]:
    """More than one when two machines gave out the same ID."""
    return await app.memory.index.find(reference)


async def entry_saying(app: App, text: str) -> Entry | None:
    """The one that holds these very words."""
    return await app.memory.index.identical(text)


async def newest_entries(app: App, limit: int) -> list[Entry]:
    return await app.memory.index.listing(limit=limit)


async def has_written(app: App, user: str) -> bool:
    """Whether a change of theirs stands, of those that can still be undone."""
    return await app.memory.last_change(user) is not None


async def successor_of(app: App, entry: Entry) -> Entry | None:
    return await app.memory.index.superseded_by(entry)


async def neighbours_of(app: App, entry: Entry) -> tuple[Entry | None, list[Entry]]:
    """The entry that replaced it, and the others that are related to it."""
    successor = await successor_of(app, entry)
    return successor, [other for other in await app.memory.index.related(entry) if other != successor]


async def attachments_of(app: App, entry: Entry, limit: int) -> list[tuple[str, bytes | Path]]:
    """Of the first `limit` files that it links, those that are there, each with its path."""
    contents = [(path, await app.memory.find_file(path)) for path in attachment_paths(entry)[:limit]]
    return [(path, each.file if isinstance(each, LargeFile) else each) for path, each in contents if each]


async def attached_only_to(app: App, entries: Sequence[Entry]) -> list[str]:
    """The attachments that no other entry links. Those of an entry written elsewhere are not ours."""
    index, keys = app.memory.index, {entry.key for entry in entries}
    paths = dict.fromkeys(path for entry in entries if entry.uuid for path in attachment_paths(entry))
    return [path for path in paths if all(other.key in keys for other in await index.linking_to(path))]


async def candidates_for(app: App, words: str) -> list[Hit]:
    """The open ones are searched apart, so that years of closed ones cannot crowd them out."""
    index, words = app.memory.index, words[:QUERY_CHARACTERS]
    hits = await index.search(words, limit=_CANDIDATES)
    if len(hits) == _CANDIDATES:
        hits += await index.search(words, Filters(status=Status.OPEN), limit=_CANDIDATES)
    return list({hit.entry.key: hit for hit in reversed(hits)}.values())[::-1]


async def likeliest_entries(app: App) -> list[Entry]:
    """What to offer when nothing says which is meant."""
    index = app.memory.index
    return await index.listing(Filters(status=Status.OPEN), limit=_LIKELY) or await index.listing(
        limit=_LIKELY
    )


async def entries_shown_in(app: App, text: str) -> tuple[str, ...] | None:
    """The keys of the entries in a message of ours, whose IDs may have moved. None if it showed none."""
    if not ID.search(text):
        return None
    shown = f"-{kebab(text, len(text))}-"
    return tuple(
        hit.entry.key
        for hit in await app.memory.index.search(text[:QUERY_CHARACTERS])
        if f"-{kebab(shorten(hit.entry.summary or hit.entry.title, _HEADLINE), len(text))}-" in shown
    )


def own_text(entry: Entry) -> str:
    return own_words(entry)


def steps_of(entry: Entry) -> list[Task]:
    return tasks(entry.body)
