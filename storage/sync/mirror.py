"""Keeping the catalog and the search index in step with the last commit and the overlay.

Each remembers its position: the folder, and the commits that its rows may come from. A pass adds its target
before the first batch and drops the others after the last, so one that is cut short is simply done again.
"""

import asyncio
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from storage.config import CONFIG_PATH
from storage.contents.sources import Contents, Medium
from storage.entries import Entry
from storage.index import Index
from storage.limits import ENTRY_FILE_BYTES
from storage.markdown import is_entry_path, read_entry
from storage.progress import Progress
from storage.repository.clone import Difference
from storage.repository.files import is_plain
from storage.repository.objects import Blobs, blob_name
from storage.state.events import BadFile, DuplicateId, Event, Realigned
from storage.state.marks import Mark
from storage.sync.local_copy import LocalCopy, from_folder, from_root
from storage.sync.locks import Turns
from storage.sync.tree import entry_in

Entries = dict[str, Entry | None]
"""By path. None is an entry that is gone."""

_BATCH = 250
"""Two are in memory at once, and what they took is seldom given back to the system."""
_WORTH_REPORTING = 1000
_BATCH_BYTES = 16 * 1024 * 1024


@dataclass
class Batch:
    entries: Entries = field(default_factory=dict)
    others: dict[str, bool] = field(default_factory=dict)
    news: list[Event] = field(default_factory=list)


def knowledge_changes(local: LocalCopy, folder: str, sources: Sequence[str], target: str) -> list[Difference]:
    """The files under `knowledge/` that differ in `target` from any of `sources`."""
    knowledge = from_root(folder, "knowledge")
    found = (one for source in set(sources) for one in local.clone.differences(source, target, knowledge))
    return list({one.path: one for one in found}.values())


def read_batches(local: LocalCopy, folder: str, differences: Sequence[Difference]) -> Iterator[Batch]:
    batch, size = Batch(), 0
    files = []
    for one in differences:
        path = from_folder(folder, one.path)
        if not is_entry_path(path):
            batch.others[path] = bool(one.new)
        elif one.new and is_plain(one.path) and not one.is_link:
            files.append(one)
        else:
            path = path.encode(errors="replace").decode()
            batch.entries[path] = None
            if one.new:
                batch.news.append(_bad_file(path, "sync.link" if one.is_link else "sync.odd_path", one.new))
    with Blobs(local.clone.git) as blobs:
        for one, content in zip(
            files, blobs.read_many([one.new for one in files], ENTRY_FILE_BYTES + 1), strict=True
        ):
            entry = read_entry(from_folder(folder, one.path), content or b"")
            batch.entries[entry.path] = entry
            if entry.problem:
                batch.news.append(_bad_file(entry.path, entry.problem, one.new))
            size += entry.size
            if len(batch.entries) >= _BATCH or size >= _BATCH_BYTES:
                yield batch
                batch, size = Batch(), 0
    yield batch


def _bad_file(path: str, problem: str, blob: str) -> BadFile:
    return BadFile(once=f"bad/{path}/{blob}", path=path, problem=problem)


def _position(folder: str, commits: Sequence[str]) -> str:
    return json.dumps([folder, sorted(set(commits))])


class Mirror:
    def __init__(self, local: LocalCopy, index: Index, progress: Progress | None) -> None:
        self._local, self._index, self._progress = local, index, progress
        self._turns = Turns(local.place.home / "index.lock")
        self._tree_mark = f"tree/{local.epoch}"
        self._overlay_mark = f"overlay/{local.epoch}"
        self._contents_checked = -1

    async def is_current(self) -> bool:
        def positions() -> set[str | None]:
            return {_position(local.folder, [local.marks[Mark.FILES]]), local.catalog.position}

        local = self._local
        return await local.call(positions) == {await self._index.mark(self._tree_mark)}

    async def realign(self) -> None:
        """Empty an index that is ahead of state.db, or too far behind to catch up: one is from a backup."""
        if await self._can_follow():
            return
        async with self._turns.take():
            if not await self._can_follow():
                await self._local.call(self._local.tables.events.add_unless_waiting, Realigned())
                await self._index.clear()

    async def follow_commit(self) -> None:
        """Call under the publishing lock, once the files show the last commit."""
        if await self.is_current():
            return
        local, index = self._local, self._index
        marks = await local.read_marks()
        folder, target = marks[Mark.FOLDER], marks[Mark.FILES]
        indexed = await self._local.call(self._sources, await index.mark(self._tree_mark))
        async with self._turns.take():
            if indexed is None:
                await index.clear()
            await index.apply(marks={self._tree_mark: _position(folder, [*(indexed or [""]), target])})
        catalogued = await self._local.call(self._open_catalog, target)
        sources = [*(indexed or [""]), *catalogued]
        differences = await self._local.call(knowledge_changes, local, folder, sources, target)
        await self._take(read_batches(local, folder, differences), len(differences))
        if await index.mark(self._tree_mark) is not None:
            await index.apply(marks={self._tree_mark: _position(folder, [target])})
        await self._local.call(self._close_catalog, target)

    async def follow_overlay(self) -> int:
        """Index what any process has laid over the files since the index last looked. Returns how far."""
        if (version := await self._local.read_version()) <= await self._indexed_version():
            return version
        async with self._turns.take():
            indexed, version = await self._indexed_version(), await self._local.read_version()
            batches, done, total = self._overlay_batches(indexed, version), 0, 1
            while done < total:
                entries, attachments, total = await self._local.call(batches.__next__)
                done += len(entries)
                await self._put(
                    entries, attachments, {} if done < total else {self._overlay_mark: str(version)}
                )
                self._report(done, total)
        return version

    async def follow_contents(self, path: str) -> set[Medium]:
        """Index the entry again, with what has been read of its files and links. Returns what has not."""
        await self.follow_overlay()
        # A read of the index may have to take a turn itself, so the entry comes from its file.
        async with self._turns.take():
            contents = await self._local.call(self.contents_at, path)
            media = {source.medium for source in contents.unread}
            await self._index.apply(
                attachments={path: contents.text},
                unread_media={path: media},
                sources={path: contents.digests},
            )
            self._contents_checked = -1
        return media

    async def forget_contents(self) -> None:
        """Remove the text that was read for entries that are gone. Call once the index is up to date."""
        local, version = self._local, await self._local.read_version()
        if version != self._contents_checked and (kept := await local.call(local.contents.digests)):
            async with self._turns.take():
                if await self.is_current():
                    await local.call(local.contents.forget, set(await self._index.unused_sources(kept)))
        self._contents_checked = version

    def contents_at(self, path: str) -> Contents:
        data = self._local.visible.read(path)
        return Contents() if data is None else self._local.contents.of(entry_in(path, data))

    async def sweep(self) -> None:
        def forget(indexed: int) -> None:
            with self._local.tables.transaction():
                self._local.tables.overlay.sweep(indexed)
                self._local.marks[Mark.SWEPT] = str(indexed)

        await self._local.call(forget, await self._indexed_version())

    async def _can_follow(self) -> bool:
        """Read in the order in which they rise, so that another process at work upsets nothing."""
        swept, indexed = int((await self._local.read_marks())[Mark.SWEPT] or 0), await self._indexed_version()
        return not indexed or swept <= indexed <= await self._local.read_version()

    async def _indexed_version(self) -> int:
        return int(await self._index.mark(self._overlay_mark) or 0)

    def _sources(self, position: str | None) -> list[str] | None:
        """The commits in a position, or None when it is of no use here."""
        folder, commits = json.loads(position) if position else (None, [])
        known = ("", self._local.marks[Mark.FILES], self._local.marks[Mark.SETTLED])
        usable = all(commit in known or self._local.clone.has(commit) for commit in commits)
        return commits if folder == self._local.folder and usable else None

    def _open_catalog(self, target: str) -> list[str]:
        catalog = self._local.catalog
        sources = self._sources(catalog.position)
        if sources is None:
            catalog.clear()
        catalog.set_position(_position(self._local.folder, [*(sources or [""]), target]))
        return sources or [""]

    def _close_catalog(self, target: str) -> None:
        local = self._local
        local.catalog.set_position(_position(local.folder, [target]))
        if problem := local.config.problem:
            local.tables.events.add(
                _bad_file(CONFIG_PATH, problem, blob_name(local.visible.read(CONFIG_PATH)))
            )

    async def _take(self, batches: Iterator[Batch], total: int) -> None:
        """The next batch is read while the index writes this one."""
        read = partial(self._local.call, self._catalogue_next, batches)
        done, batch = 0, await read()
        while batch:
            done += len(batch.entries) + len(batch.others)
            batch, _ = await asyncio.gather(read(), self._index_committed(batch))
            self._report(done, total)

    def _catalogue_next(self, batches: Iterator[Batch]) -> Batch | None:
        batch, local = next(batches, None), self._local
        if batch:
            local.catalog.take(batch.entries, batch.others)
            shared = local.catalog.duplicates(entry.id for entry in batch.entries.values() if entry)
            for entry_id, paths in shared.items():
                batch.news.append(DuplicateId(once=f"twins/{paths}", entry_id=entry_id, paths=tuple(paths)))
            for event in batch.news:
                local.tables.events.add(event)
        return batch

    async def _index_committed(self, batch: Batch) -> None:
        def uncovered() -> tuple[Entries, dict[str, Contents]]:
            paths = self._local.tables.overlay.uncovered([*batch.entries])
            entries = {path: batch.entries[path] for path in paths}
            return entries, self._attachments(entries)

        async with self._turns.take():
            entries, attachments = await self._local.call(uncovered)
            if entries:
                await self._put(entries, attachments, {})

    def _overlay_batches(self, since: int, until: int) -> Iterator[tuple[Entries, dict[str, Contents], int]]:
        """At least one, each with the number of entries in all."""
        paths = list(filter(is_entry_path, self._local.tables.overlay.changed(since, until)))
        for start in range(0, len(paths) or 1, _BATCH):
            contents = ((path, self._local.visible.read(path)) for path in paths[start : start + _BATCH])
            entries = {path: None if data is None else entry_in(path, data) for path, data in contents}
            yield entries, self._attachments(entries), len(paths)

    def _attachments(self, entries: Entries) -> dict[str, Contents]:
        return {path: self._local.contents.of(entry) for path, entry in entries.items() if entry}

    async def _put(self, entries: Entries, contents: dict[str, Contents], marks: dict[str, str]) -> None:
        gone = [path for path, entry in entries.items() if entry is None]
        unread = {path: [source.medium for source in each.unread] for path, each in contents.items()}
        await self._index.apply(
            filter(None, entries.values()),
            gone,
            marks=marks,
            attachments={path: each.text for path, each in contents.items()},
            unread_media=dict.fromkeys(gone, ()) | unread,
            sources=dict.fromkeys(gone, ()) | {path: each.digests for path, each in contents.items()},
        )

    def _report(self, done: int, total: int) -> None:
        if self._progress and total > _WORTH_REPORTING:
            self._progress(done, total)
