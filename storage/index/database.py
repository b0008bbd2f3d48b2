"""The connections to index.db, and its replacement when it is damaged or of another version."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock

from storage.errors import MemoriaError

P = ParamSpec("P")
T = TypeVar("T")

VERSION = 13
"""Goes up when the schema, or the way text becomes terms, changes."""

_WAIT_SECONDS = 300
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class IndexLostError(MemoriaError):
    """The file was damaged or removed while in use. It is empty now, and has to be filled again."""

    def __init__(self) -> None:
        super().__init__("index.lost")


class DamagedRowError(sqlite3.DatabaseError):
    """Damage inside a value, which SQLite itself does not notice."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Lane:
    """One connection on a thread of its own. Each call is one transaction and one hop off the event loop."""

    def __init__(self, path: Path, begin: str, on_lost: Callable[[], None]) -> None:
        self._path = path
        self._begin = begin
        self._on_lost = on_lost
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="index")
        self._connection: sqlite3.Connection | None = None
        self._file = 0

    async def run(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def transact(db: sqlite3.Connection) -> T:
            db.execute(self._begin)
            with db:
                result = work(db, *args, **kwargs)
            if db.total_changes:
                # Only readers come back for the same pages soon enough to be worth the memory.
                db.execute("PRAGMA shrink_memory")
            return result

        try:
            return await asyncio.wrap_future(self._thread.submit(self._guarded, transact))
        except IndexLostError:
            self._on_lost()
            raise

    async def connect(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._guarded, lambda db: None))

    def forget_file(self) -> None:
        """Take a replaced file as expected, because the other lane has reported the loss already."""
        self._file = 0

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    def _guarded(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._connect())
        except OSError as error:
            raise MemoriaError("index.unusable", path=self._path, cause=error.strerror) from error
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise MemoriaError("index.unusable", path=self._path, cause=error) from error
            self._disconnect()
            _discard(self._path, self._file)
            raise IndexLostError from error

    def _connect(self) -> sqlite3.Connection:
        if self._connection is not None and _identity(self._path) != self._file:
            self._disconnect()
            if self._file:
                raise IndexLostError
        if self._connection is None:
            self._connection = _open(self._path)
            self._file = _identity(self._path)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def _identity(path: Path) -> int:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return -1


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _DAMAGE or str(error).startswith(("no such table", "Could not decode"))


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if path.exists() and (db := _open_current(path)):
            return db
        _remove(path)
        db = _connection(path)
        schema = (resources.files(__package__) / "schema.sql").read_text("utf-8")
        db.executescript(
            f"PRAGMA journal_mode = WAL; BEGIN; {schema} PRAGMA user_version = {VERSION}; COMMIT"
        )
        return db


def _open_current(path: Path) -> sqlite3.Connection | None:
    try:
        db = _connection(path)
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            return None
        raise
    if db.execute("PRAGMA user_version").fetchone() == (VERSION,):
        return db
    db.close()
    return None


def _connection(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, timeout=_WAIT_SECONDS)
    try:
        # A power cut may drop the last transactions, marks included, which the next sync simply redoes.
        db.executescript(
            "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -4000; PRAGMA journal_size_limit = 8000000"
        )
    except sqlite3.DatabaseError:
        db.close()
        raise
    return db


def _discard(path: Path, damaged: int) -> None:
    """Remove the file, unless another process has put a new one in its place."""
    with FileLock(f"{path}.lock"):
        if _identity(path) == damaged:
            _remove(path)


def _remove(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").unlink()
