"""The asynchronous connection to state.db and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from storage.state.connections import BUSY_SECONDS, disk_errors
from storage.state.schema import prepare


class Database:
    """One connection, shared by coroutines that take turns, so that none joins another's transaction."""

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        with disk_errors(path.parent):
            await asyncio.to_thread(prepare, path)
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        connection.row_factory = sqlite3.Row
        await connection.execute("PRAGMA synchronous = FULL")
        return cls(connection, path)

    async def close(self) -> None:
        await self._connection.close()

    async def rows(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """Run one statement, committed on its own."""
        async with self._turn:
            with disk_errors(self.path.parent):
                return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, *parameters: object) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, *parameters)), None)

    async def run(self, sql: str, *parameters: object) -> None:
        await self.rows(sql, *parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Database"]:
        """All or nothing. Use the yielded database inside the block: this one waits for it to end."""
        async with self._turn:
            with disk_errors(self.path.parent):
                try:
                    await self._connection.execute("BEGIN IMMEDIATE")
                    yield Database(self._connection, self.path)
                    await self._connection.commit()
                except BaseException:
                    await self._connection.rollback()
                    raise
