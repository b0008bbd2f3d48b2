"""The memory as files to take away: a zip of the markdown, JSON, CSV, PDF or a calendar."""

import asyncio
import datetime as dt
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from more_itertools import sliced

from bot.features.app import App
from bot.features.export.archive import archived_paths, write_zip
from bot.features.export.calendar import write_calendar
from bot.features.export.tables import write_csv, write_json
from bot.features.projects import narrowed
from bot.features.users.owner import names_of
from bot.language.intents import Export
from storage import limits
from storage.entries import Entry, oldest_first
from storage.memory import Memory
from storage.tasks import TodoFilters

T = TypeVar("T")


@dataclass(frozen=True)
class Parts:
    files: list[Path] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Paths in the repository of what passes the size limit all by itself."""


async def chosen_entries(memory: Memory, export: Export) -> list[Entry]:
    """The newest `count` entries that pass the filters, oldest first. For a calendar, those with dates."""
    if export.format == "ics":
        todos = await memory.index.todos(TodoFilters(since=dt.date.min, entries=export.filters))
        entries = await memory.index.get_many(list({todo.key for todo in todos}))
        return oldest_first(entries)[-(export.count or 0) :]
    return oldest_first(await memory.index.listing(export.filters, limit=export.count))


async def current_entries(app: App, export: Export) -> tuple[list[Entry], bool]:
    """`chosen_entries` after catching up with the remote, and False if they may still be behind it."""
    is_fresh = await app.memory.refresh()
    export = replace(export, filters=await narrowed(app, export.filters))
    return await chosen_entries(app.memory, export), is_fresh


async def write_export(
    memory: Memory,
    export: Export,
    entries: Sequence[Entry],
    target: BinaryIO,
    now: dt.datetime | None = None,
    authors: Sequence[str] = (),
) -> None:
    """A calendar takes its time zone from `now`. A zip holds the daily logs of `authors` alone."""
    if export.format == "zip":
        await write_zip(memory, await archived_paths(memory, export, entries, authors), target)
    elif export.format == "ics":
        await asyncio.to_thread(write_calendar, entries, now or dt.datetime.now().astimezone(), target)
    elif export.format == "pdf":
        from bot.features.export.pdf import write_pdf

        await write_pdf(memory, entries, target)
    else:
        await asyncio.to_thread(write_csv if export.format == "csv" else write_json, entries, target)


async def write_parts(
    memory: Memory,
    export: Export,
    entries: Sequence[Entry],
    path: Path,
    limit: int,
    now: dt.datetime | None = None,
    authors: Sequence[str] = (),
) -> Parts:
    """Files beside `path` of at most `limit` bytes, each of which opens by itself."""
    if export.format == "zip":
        paths = await archived_paths(memory, export, entries, authors)
        return Parts(*await _split(paths, partial(write_zip, memory), path, limit))
    files, left_out = await _split(entries, partial(write_export, memory, export, now=now), path, limit)
    return Parts(files, [entry.path for entry in left_out])


async def write_uploads(
    app: App, export: Export, entries: Sequence[Entry], path: Path, user: str = ""
) -> Parts:
    """Parts that are small enough to be sent in a chat, in a folder that is made for them."""
    path.parent.mkdir(parents=True, exist_ok=True)
    authors = await names_of(app, user)
    return await write_parts(app.memory, export, entries, path, limits.UPLOAD_BYTES, app.clock(), authors)


async def _split(
    items: Sequence[T], write: Callable[[Sequence[T], BinaryIO], Awaitable[None]], path: Path, limit: int
) -> tuple[list[Path], list[T]]:
    """A compressed size is known only once written, so a part that comes out too big is cut again."""
    files: list[Path] = []
    left_out: list[T] = []
    pending = [items]
    while pending:
        part, file = pending.pop(), path.with_stem(f"{path.stem}-{len(files) + 1}")
        with file.open("wb") as target:
            await write(part, target)
        if (size := file.stat().st_size) <= limit:
            files.append(file)
            continue
        file.unlink()
        if len(part) <= 1:
            left_out += part
        else:
            step = min(-(-len(part) // (size // limit + 1)), len(part) - 1)
            pending += reversed([*sliced(part, step)])
    return files, left_out
