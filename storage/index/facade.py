"""The one way in to the index."""

import asyncio
import datetime as dt
import sqlite3
import threading
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from pathlib import Path
from typing import Self, TypeVar, TypeVarTuple

from storage.entries import Entry, Filters
from storage.errors import MemoriaError
from storage.index import reading, todos, unread, writing
from storage.index.clues import Clues
from storage.index.database import Lane
from storage.index.embedding import Embedder
from storage.index.finder import Finder
from storage.index.reading import Order, Stats
from storage.limits import QUERY_CHARACTERS
from storage.progress import Progress
from storage.search.meaning.model import Model
from storage.search.results import Hit, Similar
from storage.search.words import Analyser
from storage.tasks import Todo, TodoFilters

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_LARGE_BATCH = 200
_EVERYTHING = Filters()
_NOTHING: Mapping[str, str] = {}


class Index:
    """Reads never wait for writes, and several processes may share the file.

    If the file is damaged or removed while in use, the call that notices raises `IndexLostError`, `lost`
    is set, and the index starts again empty. Until `mark` or `clear` is called it takes no marks, so that
    a half-filled index never passes for a current one.
    """

    def __init__(self, path: Path, embeddings: str) -> None:
        self.lost = asyncio.Event()
        self.model = Model(embeddings)
        self._reader = Lane(path, "BEGIN", self._on_lost)
        self._writer = Lane(path, "BEGIN IMMEDIATE", self._on_lost)
        self._background = Lane(path, "BEGIN", self._on_lost)
        self._lanes = self._reader, self._writer, self._background
        self._finder = Finder(self.model)
        self._analyser = Analyser()
        self._deferred: list[Callable[[], Awaitable[None]]] = []
        self._embedder = Embedder(self.model, self._background, self._writer)

    @classmethod
    async def open(cls, path: Path, embeddings: str = "off") -> Self:
        """A damaged file, or one of another version, is replaced by an empty one. No model is loaded yet."""
        index = cls(path, embeddings)
        await index._reader.connect()
        await index._writer.connect()
        return index

    async def close(self) -> None:
        await self.model.close()
        for lane in self._lanes:
            await lane.close()

    def _on_lost(self) -> None:
        self.lost.set()
        for lane in self._lanes:
            lane.forget_file()

    def defer(self, update: Callable[[], Awaitable[None]]) -> None:
        """Run `update` before the next read of entries, instead of now. It may be run more than once."""
        self._deferred = [update]

    async def _catch_up(self) -> None:
        # An update that is deferred meanwhile comes in a new list, so it is not cleared with this one.
        if owed := self._deferred:
            await owed[0]()
            owed.clear()

    async def _read(self, work: Callable[[sqlite3.Connection, *Arguments], T], *arguments: *Arguments) -> T:
        await self._catch_up()
        return await self._reader.run(work, *arguments)

    async def apply(
        self,
        put: Iterable[Entry] = (),
        remove: Iterable[str] = (),
        *,
        marks: Mapping[str, str] = _NOTHING,
        attachments: Mapping[str, str] = _NOTHING,
        unread_media: Mapping[str, Collection[str]] = _NOTHING,
        sources: Mapping[str, Collection[str]] = _NOTHING,
    ) -> None:
        """Remove paths, then put entries by path, all or nothing. Cancelling a long one undoes it at once.

        `put` is consumed on the writing thread, so a generator keeps memory flat. `attachments` gives extra
        searchable text by entry path; an entry that is put without any keeps what it had. `unread_media`
        says, by entry path too, what is still missing from that text, and `sources` where it all comes from.
        """
        cancelled, count = threading.Event(), 0
        analyser, self._analyser = self._analyser, Analyser()

        def entries() -> Iterator[Entry]:
            nonlocal count
            for entry in put:
                if cancelled.is_set():
                    raise asyncio.CancelledError
                count += 1
                yield entry

        def write(db: sqlite3.Connection) -> None:
            writing.apply(
                db, entries(), remove, _NOTHING if self.lost.is_set() else marks, attachments, analyser
            )
            if unread_media:
                unread.replace(db, "unread", unread_media)
            if sources:
                unread.replace(db, "sources", sources)

        try:
            await self._writer.run(write)
        finally:
            cancelled.set()
        if count >= _LARGE_BATCH:
            # More batches are likely to follow, with much the same words.
            self._analyser = analyser
        self._embedder.entries_changed.set()

    async def mark(self, name: str) -> str | None:
        value = await self._reader.run(reading.mark, name)
        self.lost.clear()
        return value

    async def clear(self) -> None:
        """Forget every entry and mark. Vectors are kept for the texts that come back."""
        await self._writer.run(writing.clear)
        self.lost.clear()

    async def get(self, reference: str) -> Entry | None:
        """By uuid, path or ID."""
        return next(iter(await self.find(reference)), None)

    async def find(self, reference: str) -> list[Entry]:
        """More than one when files written elsewhere share an ID."""
        return await self._read(reading.find, reference)

    async def get_many(self, keys: Iterable[str]) -> list[Entry]:
        """In the order given, without those that are gone."""
        return await self._read(reading.get_many, list(keys))

    async def get_each(self, references: Sequence[str]) -> list[Entry | None]:
        """`get` for each, in one read."""
        return await self._read(reading.get_each, references)

    async def imported(self) -> AsyncIterator[list[Entry]]:
        """Every imported entry, without its body, a few hundred at a time."""
        await self._catch_up()
        after = -1
        while rows := await self._background.run(reading.imported, after, _LARGE_BATCH):
            after = rows[-1][0]
            yield [entry for _, entry in rows]

    async def total(self) -> int:
        return await self.count(_EVERYTHING)

    async def count(self, filters: Filters = _EVERYTHING) -> int:
        return await self._read(reading.count, filters)

    async def listing(
        self,
        filters: Filters = _EVERYTHING,
        *,
        limit: int | None = None,
        offset: int = 0,
        order: Order = Order.NEWEST,
    ) -> list[Entry]:
        """A listing with no limit may take seconds, so it goes where it delays no other read."""
        await self._catch_up()
        lane = self._background if limit is None else self._reader
        return await lane.run(reading.listing, filters, limit, offset, order)

    async def todos(self, filters: TodoFilters, *, limit: int = -1) -> list[Todo]:
        """Open ones soonest first, with the undated last; finished ones latest first."""
        return await self._read(todos.listing, filters, limit)

    async def count_todos(self, filters: TodoFilters) -> int:
        return await self._read(todos.count, filters)

    async def projects(self) -> dict[str, int]:
        """The values of `project`, most used first."""
        return await self._read(self._finder.tally, "project")

    async def status_counts(self, filters: Filters = _EVERYTHING) -> dict[str, int]:
        return await self._read(reading.status_counts, filters)

    async def categories(self) -> dict[str, int]:
        """Most used first."""
        return await self._read(self._finder.tally, "category")

    async def tags(self) -> dict[str, int]:
        """Most used first."""
        return await self._read(self._finder.tally, "tag")

    async def stats(self) -> Stats:
        return await self._read(reading.stats)

    async def highest_number(self, day: dt.date) -> int:
        return await self._read(reading.highest_number, day)

    async def duplicate_ids(self) -> list[str]:
        return await self._read(reading.duplicate_ids)

    async def problems(self) -> list[Entry]:
        return await self._read(reading.problems)

    async def linking_to(self, target: str) -> list[Entry]:
        """`target` is an entry's ID or uuid, or an attachment's path."""
        return await self._read(reading.linking_to, target)

    async def unread(self, medium: str, limit: int) -> list[str]:
        """The paths of the newest entries that point to something of that medium which is still unread."""
        return await self._read(unread.newest, medium, limit)

    async def unread_media(self, path: str) -> list[str]:
        return await self._read(unread.media_of, path)

    async def unused_sources(self, digests: Collection[str]) -> list[str]:
        """Those that no entry points to."""
        return await self._writer.run(unread.unused, digests)

    async def identical(self, text: str) -> Entry | None:
        """The newest entry with these own words, whatever their case, accents and spacing."""
        return await self._read(self._finder.identical, text)

    async def superseded_by(self, entry: Entry) -> Entry | None:
        return await self._read(reading.superseded_by, entry)

    async def search(self, query: str, filters: Filters = _EVERYTHING, *, limit: int = 10) -> list[Hit]:
        """Best first, by meaning too once the model is ready. Any text within the limit is a valid query."""
        if len(query) > QUERY_CHARACTERS:
            raise MemoriaError("index.query_too_long", count=QUERY_CHARACTERS)
        return await self._read(self._finder.search, query, filters, limit)

    async def clues(self, words: str, question: str, paths: list[str]) -> Clues:
        """For finding where the entries at `paths` answer `question`, whose telling words are `words`."""
        return await self._read(self._finder.clues, words, question, paths)

    async def similar(self, text: str, *, limit: int = 5, exclude: str = "") -> list[Similar]:
        """`exclude` is an entry's uuid, path or ID."""
        return await self._read(self._finder.similar, text, limit, exclude)

    async def related(self, entry: Entry, limit: int = 3) -> list[Entry]:
        return await self._read(self._finder.related, entry, limit)

    async def load_model(self) -> bool:
        """Wait for the model, download included. False when it is off or cannot be had."""
        return await self.model.load()

    async def update_vectors(self, progress: Progress | None = None) -> None:
        """Load the model and make the missing vectors. Does nothing without one."""
        await self._embedder.update(progress, threads=2)

    async def keep_vectors(self) -> None:
        """Runs until cancelled, on one core, so that replies stay quick."""
        await self._embedder.keep_up()
