"""The asynchronous connection to state.db and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from storage.state.connections import BUSY_SECONDS, SMALL_CACHE, disk_errors
from storage.state.schema import prepare

_NEVER_WAIT = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA busy_timeout = 0"


class Database:
    """One connection, shared by coroutines that take turns, so that none joins another's transaction.

    What waits for neither a lock nor the disk takes less time than a hop to that connection's thread and
    back, so it runs on the spot, on `direct`. Inside a transaction there is no such shortcut.
    """

    def __init__(
        self, connection: aiosqlite.Connection, path: Path, direct: sqlite3.Connection | None
    ) -> None:
        self.path = path
        self._connection = connection
        self._direct = direct
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        with disk_errors(path.parent):
            await asyncio.to_thread(prepare, path)
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
            direct = sqlite3.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
            direct.executescript(f"{_NEVER_WAIT}; {SMALL_CACHE}")
        connection.row_factory = direct.row_factory = sqlite3.Row
        await connection.executescript(f"PRAGMA synchronous = FULL; {SMALL_CACHE}")
        return cls(connection, path, direct)

    async def close(self) -> None:
        if self._direct:
            self._direct.close()
        await self._connection.close()

    async def rows(self, sql: str, *parameters: object, durable: bool = True) -> list[sqlite3.Row]:
        """Run one statement, committed on its own.

        A write that is not `durable` does not wait for the disk. It still survives the death of the process.
        A power cut may take it, but only along with every later write: a durable one secures all before it.
        """
        with disk_errors(self.path.parent):
            if self._direct and (not durable or sql.startswith("SELECT")):
                try:
                    return self._direct.execute(sql, parameters).fetchall()
                except sqlite3.OperationalError as error:
                    if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                        raise
            async with self._turn:
                return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, *parameters: object) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, *parameters)), None)

    async def run(self, sql: str, *parameters: object, durable: bool = True) -> None:
        await self.rows(sql, *parameters, durable=durable)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Database"]:
        """All or nothing. Use the yielded database inside the block: this one waits for it to end."""
        async with self._turn:
            with disk_errors(self.path.parent):
                try:
                    await self._connection.execute("BEGIN IMMEDIATE")
                    yield Database(self._connection, self.path, None)
                    await self._connection.commit()
                except BaseException:
                    await self._connection.rollback()
                    raise
