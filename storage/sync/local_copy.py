"""Everything on disk that publishing works with, and the memory as readers see it."""

import asyncio
import datetime as dt
import posixpath
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from filelock import FileLock

from storage.clock import Clock
from storage.config import CONFIG_PATH, Config, read_config
from storage.contents.sources import ContentCache
from storage.large_files import FileContent, content_in
from storage.markdown import is_entry_path
from storage.repository.address import Address
from storage.repository.clone import Clone
from storage.repository.files import is_plain
from storage.repository.remote import DEFAULT_BRANCH, Remote
from storage.state.connections import disk_errors, is_damage
from storage.state.marks import Mark
from storage.state.outbox import Stage
from storage.state.schema import make_private
from storage.state.sync_tables import SyncTables
from storage.sync.bookmark import Bookmark
from storage.sync.catalog import Catalog
from storage.sync.tree import entry_in
from storage.views import METADATA_PATH, daily_counters

USUAL_FOLDER = "session-memoria"
_REST_SECONDS = 2

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

counters_in = lru_cache(maxsize=2)(daily_counters)
config_in = lru_cache(maxsize=1)(read_config)


@dataclass(frozen=True)
class Place:
    home: Path
    remote: str = field(default="", repr=False)
    branch: str = ""
    folder: str | None = None
    embeddings: str = "off"
    ssh_key: str = field(default="", repr=False)
    """A deploy key for the remote, or the path of one."""


def from_root(folder: str, path: str) -> str:
    """Within the program, a file of the repository outside the memory's folder has a path with `../`."""
    return posixpath.normpath(posixpath.join(folder, path)) if folder else path


def from_folder(folder: str, path: str) -> str:
    if not folder or path.startswith(f"{folder}/"):
        return path.removeprefix(f"{folder}/") if folder else path
    return "../" * (folder.count("/") + 1) + path


class LocalCopy:
    def __init__(self, place: Place, state_path: Path, clock: Clock) -> None:
        self.place, self.clock = place, clock
        self.tables = SyncTables(state_path)
        self.marks, self.outbox = self.tables.marks, self.tables.outbox
        self.clone = Clone(place.home / "repo")
        self.catalog = Catalog(self.clone.own_folder / "catalog.db")
        self.bookmark = Bookmark(self.clone.own_folder)
        self.branch_bookmark = Bookmark(self.clone.own_folder, "branch")
        address = Address.parse(place.remote, place.ssh_key)
        self.remote = Remote(self.clone.git, address, place.home) if place.remote else None
        self.visible = Visible(self)
        self.contents = ContentCache(place.home / "contents", self.visible.find)
        self.epoch = ""
        """`Mark.EPOCH`, once prepared."""
        self._workers = ThreadPoolExecutor(4, "memory")

    async def call(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run blocking work off the event loop. `close` waits for it, even if its caller no longer does."""
        with disk_errors(self.place.home):
            try:
                return await asyncio.get_running_loop().run_in_executor(self._workers, work, *arguments)
            except sqlite3.Error as error:
                if is_damage(error):
                    self.catalog.distrust()
                raise

    async def read_marks(self) -> dict[Mark, str]:
        return await self.call(self.marks.all)

    async def read_version(self) -> int:
        return await self.call(lambda: self.marks.version)

    async def files_at_rest(self) -> None:
        """Wait, for a moment at most, until no process is bringing the files to another commit."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_REST_SECONDS):
                while (marks := await self.read_marks())[Mark.HEAD] != marks[Mark.SETTLED]:
                    await asyncio.sleep(_REST_SECONDS / 100)

    def prepare(self) -> None:
        """Runs no git once the clone exists."""
        make_private(self.place.home)
        with FileLock(self.place.home / "setup.lock"):
            name = self.clone.ensure()
            self.catalog.prepare()
            self.epoch = self.marks[Mark.EPOCH]
            if self.marks[Mark.CLONE] != name:
                self._start_over(name)

    def close(self) -> None:
        self.clone.git.stop()
        self._workers.shutdown()
        self.tables.close()
        self.catalog.close()

    @property
    def folder(self) -> str:
        return self.marks[Mark.FOLDER]

    @property
    def branch(self) -> str:
        return self.place.branch or self.marks[Mark.BRANCH] or DEFAULT_BRANCH

    @property
    def config(self) -> Config:
        return config_in(self.visible.read(CONFIG_PATH))

    @property
    def has_work(self) -> bool:
        """Whether a commit or a push is due."""
        unsent = self.marks[Mark.HEAD] != self.marks[Mark.BASE]
        return self.outbox.has(Stage.STORED) or bool(unsent and self.remote and self.config.auto_push)

    @property
    def is_behind(self) -> bool:
        """Whether what waits may rest on commits that only the remote has. It is not judged until a fetch."""
        return bool(self.remote and self.marks[Mark.BEHIND])

    @property
    def remote_setting(self) -> str:
        return f"{self.remote.url} {self.place.branch}" if self.remote else ""

    @property
    def folder_setting(self) -> str:
        return "?" if self.place.folder is None else f"={self.place.folder}"

    def folder_at(self, commit: str) -> str:
        if self.place.folder is not None:
            return self.place.folder
        return USUAL_FOLDER if self.clone.has_folder(commit, f"{USUAL_FOLDER}/knowledge") else ""

    def _start_over(self, clone_name: str) -> None:
        """Either the clone or state.db is new. Whatever the other one still holds is published from there."""
        with self.tables.transaction():
            if self.marks[Mark.CLONE]:
                for item in self.outbox.items(Stage.COMMITTED):
                    self.outbox.move(item.id, Stage.STORED)
                self.marks[Mark.BEHIND] = "yes" if self.outbox.has(Stage.STORED) else ""
            for mark in (
                Mark.HEAD,
                Mark.BASE,
                Mark.FILES,
                Mark.CHECKED_OUT,
                Mark.BRANCH_SETTING,
                Mark.REMOTE,
                Mark.FOLDER_SETTING,
            ):
                self.marks[mark] = ""
            self.marks[Mark.SETTLED] = "?"
            self.marks[Mark.CLONE] = clone_name
            self.marks[Mark.FOLDER] = self.place.folder or ""


class Visible:
    """The `Tree` that readers see: the overlay over the checked-out files. It never runs git."""

    def __init__(self, local: LocalCopy) -> None:
        self._local = local
        self._overlay, self._catalog = local.tables.overlay, local.catalog

    def read(self, path: str) -> bytes | None:
        return self._overlay.read(path, self.read_committed)

    def read_committed(self, path: str) -> bytes | None:
        return self._local.clone.files.read(from_root(self._local.folder, path))

    def find(self, path: str) -> FileContent | None:
        """As `read`, but a large file is given by reference to where it now is."""
        return self._overlay.content(path, self.find_committed)

    def find_committed(self, path: str) -> FileContent | None:
        file = self._local.clone.files.locate(from_root(self._local.folder, path))
        with suppress(FileNotFoundError):
            return content_in(file, path) if file else None
        return None

    def content(self, path: str) -> FileContent | None:
        return self._local.tables.files.keep(path, self.find(path))

    def committed_content(self, path: str) -> FileContent | None:
        return self._local.tables.files.keep(path, self.find_committed(path))

    def paths(self, folder: str) -> list[str]:
        if folder and not is_plain(folder):
            return []
        root = self._local.folder
        covered = self._overlay.under(f"{folder}/" if folder else "")
        found = (from_folder(root, path) for path in self._local.clone.files.list(from_root(root, folder)))
        there = dict.fromkeys(found, True) | covered
        return sorted(path for path, present in there.items() if present and is_plain(path))

    def with_uuid(self, uuid: str) -> list[str]:
        """The catalog trails the files, so for a moment it may name one that now holds another entry."""
        named = self._overlay.uncovered(self._catalog.with_uuid(uuid))
        found = self._overlay.with_uuid(uuid) + [path for path in named if self._holds(path, uuid)]
        if named and not found:
            found = [path for path in self.paths(posixpath.dirname(named[0])) if self._holds(path, uuid)]
        return found

    def with_id(self, entry_id: str) -> list[str]:
        return self._overlay.with_id(entry_id) + self._overlay.uncovered(self._catalog.with_id(entry_id))

    def counter(self, day: dt.date) -> int:
        return counters_in(self.read(METADATA_PATH)).get(day.isoformat(), 0)

    def highest(self, day: dt.date) -> int:
        return max(self._catalog.highest(day), self._overlay.highest_given(day.isoformat()))

    def _holds(self, path: str, uuid: str) -> bool:
        content = self.read(path)
        return content is not None and is_entry_path(path) and entry_in(path, content).uuid == uuid
