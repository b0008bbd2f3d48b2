"""The one way in to the memory: hand in a change, read what is there, and keep it published."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, AsyncExitStack, suppress
from typing import Self, cast

from storage.changes import Change, PutFile
from storage.clock import Clock
from storage.config import CONFIG_PATH, Config
from storage.contents.sources import Content, Contents, Medium, Source
from storage.errors import MemoriaError
from storage.index import Index
from storage.large_files import FileContent, is_attachment
from storage.parts import Parts
from storage.progress import Progress
from storage.repository.files import is_plain
from storage.repository.remote import check_remote
from storage.revision import Revision
from storage.state.connections import disk_errors
from storage.state.database import Database
from storage.state.events import Event
from storage.sync import reports, rewrites
from storage.sync.local_copy import LocalCopy, Place, config_in
from storage.sync.mirror import Mirror
from storage.sync.publisher import Publisher
from storage.sync.reports import Applied, Conflict, Delivery, Held, SyncStatus
from storage.sync.rounds import Plan, Rounds
from storage.sync.screening import SecretFound, secrets_in
from storage.sync.submissions import Submissions

__all__ = [
    "Applied",
    "Conflict",
    "Delivery",
    "Held",
    "Memory",
    "Place",
    "SecretFound",
    "SyncStatus",
    "check_remote",
    "secrets_in",
]

_CATCH_UP_SECONDS = 0.5
"""Enough to index a note, and no long wait behind an import."""
_SMALL_FILES = 64
_SMALL_FILE_BYTES = 16 * 1024

_log = logging.getLogger(__name__)


class Memory:
    """Only `refresh`, `sync` and `drain` ever wait for the remote. Several processes may share one home."""

    def __init__(self, local: LocalCopy, index: Index, progress: Progress | None) -> None:
        self.index = index
        self.has_remote = local.remote is not None
        self._local, self._submissions = local, Submissions(local)
        self._mirror = Mirror(local, index, progress)
        self._publisher = Publisher(local, Rounds(local, self._mirror))
        self._parts = Parts(local, self._publisher, self._show_pending)
        self._revision = Revision(local)
        self._shown = -1
        """The revision whose pending changes are known to be in the index."""
        self._small_files: tuple[int, dict[str, bytes | None]] = -1, {}
        """As of one revision. Every message asks for the same few, such as its sender's preferences."""

    @classmethod
    async def open(
        cls, place: Place, state: Database, clock: Clock, progress: Progress | None = None
    ) -> Self:
        """A warm start runs no git. A first one clones and indexes, and carries on if the remote fails."""
        local = LocalCopy(place, state.path, clock)
        async with AsyncExitStack() as undo:
            undo.callback(local.close)
            with disk_errors(place.home):
                await local.call(local.prepare)
                memory = cls(local, await Index.open(place.home / "index.db", place.embeddings), progress)
                undo.push_async_callback(memory.close)
                await memory._publisher.get_ready()
                await memory._show_pending()
            undo.pop_all()
        return memory

    async def close(self) -> None:
        await self._publisher.close()
        await self.index.close()
        await asyncio.to_thread(self._local.close)

    async def read_config(self) -> Config:
        return config_in(await self.read_file(CONFIG_PATH))

    async def read_revision(self) -> int:
        """Goes up whenever a file or an entry may have changed, in any process."""
        return await self._revision.read()

    def steady(self) -> AbstractContextManager[None]:
        """For one short piece of work, such as a reply: it sees others' changes only at a `refresh`."""
        return self._revision.steady()

    async def submit(self, change: Change, *, draft: str = "") -> Applied:
        """Make the change durable and searchable, using up `draft` in the same transaction.

        The same `change.id` again does nothing more. A change whose precondition fails is parked.
        """
        return await self._hand_in(change.id, lambda: self._submissions.submit(change, draft))

    async def submit_part(self, change: Change) -> None:
        """Make one part of a change that is too large to hold at once. `submit` makes the last.

        All have the same `id`, and are undone together. Returns once the part is committed.
        """
        await self._parts.submit(change)

    async def entries_in_parts(self, change_id: str) -> tuple[int, int]:
        """How many entries the parts made so far have added, and how many they have edited."""
        return await self._local.call(self._local.outbox.entries_in_parts, change_id)

    async def reserve_numbers(self, highest: Mapping[str, int]) -> None:
        """Keep other saves from taking an ID up to these, by day."""

        def work() -> None:
            with self._local.tables.transaction():
                self._local.tables.overlay.give(highest)

        await self._local.call(work)

    async def hold(self, change: Change) -> Change:
        """The change as a draft may hold it: with its large files in the home, and only their names in it."""
        has_files = any(isinstance(each, PutFile) and is_attachment(each.path) for each in change.operations)
        return await self._local.call(self._submissions.kept, change) if has_files else change

    async def undo(self, change_id: str, *, undo_id: str, user: str) -> Applied:
        """Take back what a change did, as a new change. Later edits to other parts of its files stay."""
        async with self._parts.all_but_one_undone(change_id, undo_id, user) as last:
            return await self._hand_in(undo_id, lambda: self._submissions.undo(last, undo_id, user))

    async def resolve(self, change_id: str, *, keep_mine: bool) -> bool:
        """Settle a conflict. False when it no longer waits."""
        resolved = await self._local.call(lambda: self._submissions.resolve(change_id, keep_mine=keep_mine))
        await self._changed()
        return resolved

    async def retry(self, change_id: str) -> bool:
        """Offer a refused change to the remote again. False when it no longer waits."""
        waited = await self._local.call(self._submissions.retry, change_id)
        self._publisher.wake()
        return waited

    async def restore(self, backup: str) -> int:
        """Bring back what a rewrite of the remote's history dropped. Returns how many files that is."""
        count = await self._local.call(rewrites.restore, self._local, backup)
        await self._changed()
        return count

    async def applied(self, change_id: str) -> Applied | None:
        return await self._local.call(reports.applied, self._local, change_id)

    async def delivery(self, change_id: str) -> Delivery | None:
        return await self._local.call(reports.delivery, self._local, change_id)

    async def published(self, path: str) -> tuple[str, str] | None:
        """The branch and the path from the repository's root, for a file that the remote is known to have."""
        return await self._local.call(reports.published, self._local, path)

    async def last_change(self, user: str) -> str | None:
        """The user's newest change that is not undone and is not itself an undo."""
        return await self._local.call(self._local.outbox.last_of, user)

    async def read_file(self, path: str) -> bytes | None:
        """A file under the memory's folder, pending changes included."""
        if not is_plain(path):
            return None
        if (revision := await self.read_revision()) != self._small_files[0]:
            self._small_files = revision, {}
        kept = self._small_files[1]
        if path in kept:
            return kept[path]
        content = await self._local.call(self._local.visible.read, path)
        if len(content or b"") <= _SMALL_FILE_BYTES and len(kept) < _SMALL_FILES:
            kept[path] = content
        return content

    async def find_file(self, path: str) -> FileContent | None:
        """As `read_file`, but a large attachment is given by reference."""
        return await self._local.call(self._local.visible.find, path) if is_plain(path) else None

    async def list_files(self, folder: str) -> list[str]:
        return await self._local.call(self._local.visible.paths, folder.strip("/"))

    async def contents(self, path: str) -> Contents:
        """The text of the files and links of the entry at `path`, and which of them are still unread."""
        return await self._local.call(self._mirror.contents_at, path)

    async def keep_content(self, source: Source, content: Content) -> None:
        """On this disk only: none of it is published."""
        await self._local.call(self._local.contents.keep, source, content)

    async def index_contents(self, path: str) -> set[Medium]:
        """Make what was kept for that entry searchable. Returns the media that it still has unread."""
        return await self._mirror.follow_contents(path)

    async def refresh(self) -> bool:
        """Call before a read. False means that the answer may be behind the remote."""
        is_fresh = await self._publisher.refresh(stale=self.index.lost.is_set())
        self._revision.outdate()
        if self._shown != await self.read_revision():
            # Another process may have given a receipt for an entry that it has yet to index.
            with suppress(TimeoutError):
                async with asyncio.timeout(_CATCH_UP_SECONDS):
                    await self._show_pending()
        return is_fresh or not self.has_remote

    async def sync(self, *, push: bool = True, thorough: bool = False) -> SyncStatus:
        """One whole round now.

        `thorough` also mends a corrupt `metadata.json`, which otherwise waits for the next save, and does
        the housekeeping that grows with the repository.
        """
        failure = await self._publisher.sync(Plan(push=push, thorough=thorough))
        self._revision.outdate()
        if failure:
            raise failure
        if thorough and await self._local.call(self._submissions.mend_metadata):
            await self.sync(push=push)
        if thorough:
            await self._publisher.tidy()
        return await self.status()

    async def run(self) -> None:
        """Publish in the background until cancelled."""
        await self._publisher.run()

    async def drain(self, seconds: float) -> None:
        await self._publisher.drain(seconds)

    async def status(self) -> SyncStatus:
        return await self._local.call(reports.status, self._local)

    async def conflicts(self) -> list[Conflict]:
        return await self._local.call(reports.conflicts, self._local)

    async def held(self) -> list[Held]:
        """What the remote refused. Any change that corrects or removes it ends the wait."""
        return await self._local.call(reports.held, self._local)

    async def events(self) -> list[Event]:
        return await self._local.call(self._local.tables.events.waiting)

    async def acknowledge(self, *events: Event) -> None:
        await self._local.call(self._local.tables.events.acknowledge, events)

    async def _hand_in(self, change_id: str, enter: Callable[[], None]) -> Applied:
        def work() -> Applied:
            enter()
            return cast(Applied, reports.applied(self._local, change_id))

        try:
            applied = await self._local.call(work)
        except MemoriaError as error:
            if error.key != "sync.entry_gone":
                raise
            # While a round moves an entry to another file, there is a moment when it is in neither.
            await self._local.files_at_rest()
            applied = await self._local.call(work)
        self._revision.outdate()
        if len(applied.entries) > 1:
            await self._changed()
        else:
            # The receipt need not wait for the index: the next read or round brings it up to date.
            self._publisher.wake()
            self.index.defer(self._show_pending)
        return applied

    async def _changed(self) -> None:
        self._publisher.wake()
        await self._show_pending()

    async def _show_pending(self) -> None:
        """The change is safe by now, so an index that fails must not fail it. The next round catches up."""
        self._revision.outdate()
        try:
            self._shown = await self._mirror.follow_overlay()
        except (MemoriaError, sqlite3.Error, OSError) as error:
            _log.warning("The index is behind the outbox: %r", error)
