"""One import, from the file to the changes. It holds only a few hundred notes at a time."""

import asyncio
import datetime as dt
import posixpath
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.importing.archives import open_source
from bot.features.importing.filing import Filing
from bot.features.importing.found import Found, Kind, Options, SkipError, Skipped
from bot.features.importing.matching import match
from bot.features.importing.numbering import number, with_links
from bot.features.importing.readers import READERS, recognise
from bot.features.importing.source import Source
from bot.features.importing.staging import Fate, Preview, Stage, Staged, Target
from bot.features.importing.stamps import Stamp, stamped
from bot.features.importing.vault_links import Links
from bot.features.save.masking import masked_operation
from storage.changes import AddEntry, Change, Operation, PutFile
from storage.config import Config
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.limits import MB
from storage.markdown import IMPORT_KEY, is_entry_path, read_entry, validate, write_entry
from storage.memory import secrets_in
from storage.progress import Progress
from storage.state.connections import disk_errors
from storage.state.outbox import PART
from storage.sync.screening import is_text

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PART_NOTES = 500
BACKGROUND_PART_NOTES = 50
"""Fewer, since a reply may have to wait for one part."""
PART_BYTES = 16 * MB
_STEP_SECONDS = 0.03
_QUICK_FILES = 200
_QUICK_TEXT_BYTES = 100_000
_TEXTS = (".md", ".markdown", ".txt", ".json", ".enex", ".xml", ".csv")


class _Worker:
    """One thread, given short steps: the event loop stays free, and closing comes after the last of them."""

    def __init__(self, home: Path) -> None:
        self._home, self.thread = home, ThreadPoolExecutor(1, "import")

    async def __call__(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        with disk_errors(self._home):
            try:
                return await asyncio.get_running_loop().run_in_executor(self.thread, work, *arguments)
            except MemoryError:
                raise MemoriaError("import.no_memory") from None


class Import:
    """`survey` reads it and changes nothing. `write` may follow."""

    def __init__(self, app: App, source: Source, kind: Kind, worker: _Worker) -> None:
        self.kind, self.stage = kind, Stage()
        self._app, self._source, self._work = app, source, worker
        self._mask = False
        self.in_background = False
        """Whether it gives way to the people who are being answered."""

    @property
    def is_lone_note(self) -> bool:
        return self.kind is Kind.MARKDOWN and self._source.count == 1 and not self._source.packed_size

    @property
    def is_long(self) -> bool:
        """Whether reading it may take more than a few seconds."""
        members = self._source.members
        return (
            self._source.count > _QUICK_FILES
            or sum(
                members[name].size for name in members if len(members) == 1 or name.lower().endswith(_TEXTS)
            )
            > _QUICK_TEXT_BYTES
        )

    async def survey(self, *, mask: bool = False, progress: Progress | None = None) -> Preview:
        memory, self._mask = self._app.memory, mask
        await memory.refresh()
        categories = await known_categories(memory)
        options = Options(now=self._app.clock(), categories=categories, mask=mask, progress=progress)
        await self._in_steps(self._read(options, await memory.read_config()))
        await match(memory, self.stage)
        await self._in_steps(self._screen_notes())
        for (folder,) in self.stage.rows("SELECT DISTINCT folder FROM files"):
            # What the repository has already is never overwritten.
            for path in await memory.list_files(folder):
                self.stage.rows("DELETE FROM files WHERE path = ?", path)
        await self._in_steps(self._screen_files())
        return self.stage.preview(self.kind)

    async def write(
        self, change_id: str, user: str, at: dt.datetime, progress: Progress | None = None
    ) -> Change:
        """Make all but the last part, which is returned to be submitted. It accepts any secrets."""
        memory, total, done = self._app.memory, self.stage.preview(self.kind).changes, 0
        highest = await number(memory, self.stage)
        part: list[Operation] = []
        notes, size, most = 0, 0, BACKGROUND_PART_NOTES if self.in_background else PART_NOTES
        async for operation in self.operations():
            # The last part has two notes or more, since it stands for the whole on the receipt.
            if part and (notes >= most or size >= PART_BYTES) and (total == 1 or total - done > 1):
                await self._give_way()
                await memory.reserve_numbers(highest)
                await memory.submit_part(change_of(self.kind, tuple(part), change_id, user, at))
                part, notes, size, highest = [], 0, 0, {}
                if progress:
                    progress(done, total)
            part.append(operation)
            size += len(operation.entry.body if isinstance(operation, AddEntry) else operation.content or "")
            notes, done = notes + _is_note(operation), done + _is_note(operation)
        return change_of(self.kind, tuple(part), change_id, user, at)

    async def operations(self) -> AsyncIterator[AddEntry | PutFile]:
        """Oldest first, each note after its files. The notes must have been numbered."""
        for page in self.stage.pages(Fate.NEW, Fate.UPDATED):
            await self._give_way()
            twins = await self._app.memory.index.get_many(each.twin for each in page if each.twin)
            paths = {twin.key: twin.path for twin in twins}
            seen = {key: (path, await self._app.memory.read_file(path)) for key, path in paths.items()}
            for each, operation in zip(page, await self._work(self._of_notes, page, seen), strict=True):
                for path, name in self.stage.rows("SELECT path, name FROM files WHERE seq = ?", each.seq):
                    yield await self._work(self._of_file, name, path)
                if operation:
                    yield operation

    async def _in_steps(self, work: Iterator[object]) -> None:
        def step() -> bool:
            until = time.monotonic() + _STEP_SECONDS
            return any(time.monotonic() > until for _ in work)

        while await self._work(step):
            await self._give_way()

    async def _give_way(self) -> None:
        if self.in_background:
            await self._app.activity.lull()

    def _read(self, options: Options, config: Config) -> Iterator[object]:
        source, links = self._source, Links(self._source)

        def notes() -> Iterator[Found]:
            for item in Filing(source, links, options).all(READERS[self.kind].read(source, links, options)):
                if isinstance(item, Found) and (writable := _writable(item, config)):
                    yield writable
                else:
                    self.stage.skip(item if isinstance(item, Skipped) else Skipped(item.name, "big_note"))

        yield from map(self.stage.add, options.counted(notes()))
        named = "SELECT 1 FROM skipped WHERE name = ?1 UNION ALL SELECT 1 FROM keys WHERE key = ?1"
        for name in source.members:
            if name not in source.used and not self.stage.value(named, name):
                self.stage.skip(Skipped(name, "unused"))
            yield name
        yield from map(self.stage.skip, source.skipped)

    def _screen_notes(self) -> Iterator[object]:
        for each in (each for page in self.stage.pages(Fate.NEW, Fate.UPDATED) for each in page):
            # As its file, where a key such as `password` shows what its value is.
            file = write_entry(self._masked(with_links(each.note, lambda _: Target(), {})))
            self._screen(each.note.name, PutFile("", file.replace(b"\0", b"")))
            for name, path in each.note.files:
                row = path, name, posixpath.dirname(path), each.seq
                self.stage.rows("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?)", *row)
            yield each.seq

    def _screen_files(self) -> Iterator[object]:
        last, sql = "", "SELECT path, name FROM files WHERE path > ? ORDER BY path LIMIT 1"
        while rows := self.stage.rows(sql, last):
            last, name = rows[0]
            if is_text(last, b""):
                self._screen(name, self._of_file(name, last))
            yield last

    def _screen(self, name: str, operation: Operation) -> None:
        if kinds := secrets_in(Change(id="", operations=(operation,), at=self._app.clock())):
            self.stage.rows("INSERT INTO secrets VALUES (?, ?)", name, " ".join(kinds))

    def _masked(self, entry: Entry) -> Entry:
        masked = masked_operation(AddEntry(entry)) if self._mask else None
        return masked.entry if isinstance(masked, AddEntry) else entry

    def _of_notes(
        self, page: list[Staged], seen: dict[str, tuple[str, bytes | None]]
    ) -> list[AddEntry | PutFile | None]:
        operations: list[AddEntry | PutFile | None] = []
        for each in page:
            entry = replace(
                self._masked(with_links(each.note, self.stage.target, self.stage.moved)), id=each.id
            )
            if each.fate is Fate.NEW:
                operations.append(AddEntry(stamped(entry, each.note)))
            else:
                operations.append(_update(each.note, entry, *seen.get(each.twin, ("", None))))
        return operations

    def _of_file(self, name: str, path: str) -> PutFile:
        try:
            put = PutFile(path, self._source.attachment(name), overwrite=True)
        except SkipError:
            raise MemoriaError("import.unreadable", path=name) from None
        masked = masked_operation(put) if self._mask else put
        return masked if isinstance(masked, PutFile) else put


@asynccontextmanager
async def open_import(app: App, path: Path, name: str, *, is_upload: bool = False) -> AsyncIterator[Import]:
    """Tell what `path`, which its owner calls `name`, is an export of. Raises `NotAnImportError`."""
    home = app.settings.home
    work = _Worker(home)
    try:
        source = await work(partial(open_source, path, name, is_upload=is_upload, scratch=home))
        try:
            yield Import(app, source, await work(recognise, source), work)
        finally:
            await work(source.close)
    finally:
        work.thread.shutdown(wait=False)


async def written_so_far(app: App, change_id: str) -> tuple[int, int]:
    """How many entries a `write` that was cut short has added, and how many it has updated."""
    return await app.memory.entries_in_parts(change_id)


async def take_back(app: App, change_id: str, undo_id: str, user: str) -> bool:
    """Undo a `write` that was cut short. False if it had made nothing."""
    first = f"{change_id}{PART}1"
    if await app.memory.delivery(first) is None:
        return False
    await app.memory.undo(first, undo_id=undo_id, user=user)
    return True


def change_of(
    kind: Kind, operations: tuple[Operation, ...], change_id: str, user: str, at: dt.datetime
) -> Change:
    count = sum(map(_is_note, operations))
    what = f"{count} {'entry' if count == 1 else 'entries'}" if count else "attachments"
    subject = f"feat(session-memoria): import {what} ({kind})"
    return Change(
        id=change_id, operations=operations, at=at, user=user, subject=subject, secrets_accepted=True
    )


def _is_note(operation: Operation) -> bool:
    return not isinstance(operation, PutFile) or is_entry_path(operation.path)


def _update(note: Found, entry: Entry, path: str, file: bytes | None) -> PutFile | None:
    """The entry keeps its ID and its date. One that was edited or deleted a moment ago is let be."""
    old = read_entry(path, file) if file else None
    stamp = Stamp.of_entry(old) if old else None
    if not (file and old and stamp and stamp.fits(file)):
        return None
    kept = {name: getattr(old, name) for name in ("id", "uuid", "date", "time", "last_discussed")}
    return PutFile(path, write_entry(stamped(replace(entry, **kept), note)), seen=file)


def _writable(found: Found, config: Config) -> Found | None:
    """An entry of ours that breaks the rules for new ones is marked as imported, which waives them."""
    marked = replace(found.entry, extra={IMPORT_KEY: Kind.JSON.value, **found.entry.extra})
    for entry in (found.entry, marked):
        try:
            validate(entry, config)
        except MemoriaError:
            continue
        return replace(found, entry=entry)
    return None
