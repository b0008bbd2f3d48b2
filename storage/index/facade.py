"""The one way in to the index."""

import asyncio
import datetime as dt
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from storage.entries import Entry, Filters
from storage.errors import MemoriaError
from storage.index import reading, searching, writing
from storage.index.database import Lane
from storage.index.reading import Order, Stats
from storage.limits import QUERY_CHARACTERS
from storage.markdown import own_words
from storage.search.meaning.model import Model
from storage.search.results import Hit, Similar

_EVERYTHING = Filters()
_NOTHING: Mapping[str, str] = {}


class Index:
    """Reads never wait for writes, and several processes may share the file.

    If the file is damaged or removed while in use, the call that notices raises `IndexLostError`, `lost`
    is set, and the index starts again empty, with no marks.
    """

    def __init__(self, path: Path, embeddings: str) -> None:
        self.lost = asyncio.Event()
        self.model = Model(embeddings)
        self._reader = Lane(path, "BEGIN", self._on_lost)
        self._writer = Lane(path, "BEGIN IMMEDIATE", self._on_lost)

    @classmethod
    async def open(cls, path: Path, embeddings: str = "off") -> Self:
        index = cls(path, embeddings)
        await index.total()
        return index

    async def close(self) -> None:
        await self.model.close()
        await self._writer.close()
        await self._reader.close()

    def _on_lost(self) -> None:
        self.lost.set()
        self._reader.forget_file()
        self._writer.forget_file()

    async def apply(
        self,
        put: Iterable[Entry] = (),
        remove: Iterable[str] = (),
        *,
        marks: Mapping[str, str] = _NOTHING,
        attachments: Mapping[str, str] = _NOTHING,
    ) -> None:
        await self._writer.run(
            writing.apply, put, remove, _NOTHING if self.lost.is_set() else marks, attachments
        )

    async def mark(self, name: str) -> str | None:
        value = await self._reader.run(reading.mark, name)
        self.lost.clear()
        return value

    async def clear(self) -> None:
        await self._writer.run(writing.clear)
        self.lost.clear()

    async def get(self, reference: str) -> Entry | None:
        return next(iter(await self.find(reference)), None)

    async def find(self, reference: str) -> list[Entry]:
        return await self._reader.run(reading.find, reference)

    async def get_many(self, keys: Iterable[str]) -> list[Entry]:
        return await self._reader.run(reading.get_many, list(keys))

    async def total(self) -> int:
        return await self.count(_EVERYTHING)

    async def count(self, filters: Filters = _EVERYTHING) -> int:
        return await self._reader.run(reading.count, filters)

    async def listing(
        self,
        filters: Filters = _EVERYTHING,
        *,
        limit: int | None = None,
        offset: int = 0,
        order: Order = Order.NEWEST,
    ) -> list[Entry]:
        return await self._reader.run(reading.listing, filters, limit, offset, order)

    async def status_counts(self, filters: Filters = _EVERYTHING) -> dict[str, int]:
        return await self._reader.run(reading.status_counts, filters)

    async def categories(self) -> dict[str, int]:
        return await self._reader.run(reading.tally, "category")

    async def tags(self) -> dict[str, int]:
        return await self._reader.run(reading.tally, "tag")

    async def stats(self) -> Stats:
        return await self._reader.run(reading.stats)

    async def highest_number(self, day: dt.date) -> int:
        return await self._reader.run(reading.highest_number, day)

    async def duplicate_ids(self) -> list[str]:
        return await self._reader.run(reading.duplicate_ids)

    async def problems(self) -> list[Entry]:
        return await self._reader.run(reading.problems)

    async def linking_to(self, entry_id: str) -> list[Entry]:
        return await self._reader.run(reading.linking_to, entry_id)

    async def identical(self, text: str) -> Entry | None:
        if not text.strip():
            return None
        return await self._reader.run(reading.with_own_words, writing.own_words_digest(text))

    async def superseded_by(self, entry: Entry) -> Entry | None:
        return await self._reader.run(reading.superseded_by, entry)

    async def search(self, query: str, filters: Filters = _EVERYTHING, *, limit: int = 10) -> list[Hit]:
        if len(query) > QUERY_CHARACTERS:
            raise MemoriaError("index.query_too_long", count=QUERY_CHARACTERS)
        return await self._reader.run(searching.search, query, filters, limit)

    async def similar(self, text: str, *, limit: int = 5, exclude: str = "") -> list[Similar]:
        return await self._reader.run(searching.similar, text, limit, exclude)

    async def related(self, entry: Entry, limit: int = 3) -> list[Entry]:
        found = await self.similar(own_words(entry), limit=limit, exclude=entry.key)
        return [item.entry for item in found if item.similarity > 0.15]

    async def embed(self, texts: Sequence[str]) -> Any:
        encoder = self.model.encoder
        return encoder and await asyncio.to_thread(encoder.encode, texts)

    async def load_model(self) -> bool:
        return await self.model.load()

    async def update_vectors(self, progress: Callable[[int, int], None] | None = None) -> None:
        await self.load_model()

    async def keep_vectors(self) -> None:
        await self.update_vectors()
        await asyncio.Event().wait()
