"""state.db for code on the event loop, through aiosqlite."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from storage.state.connections import BUSY_SECONDS, SMALL_CACHE, disk_errors
from storage.state.schema import prepare


class Database:
    """Writers take turns, so that none joins another's transaction.

    Reads have a connection of their own, and so go on while a write waits for a lock or for the disk.
    """

    def __init__(
        self,
        connection: aiosqlite.Connection,
        path: Path,
        *,
        light: aiosqlite.Connection | None = None,
        reader: aiosqlite.Connection | None = None,
    ) -> None:
        """`light` is for writes that are not durable. A transaction does everything on `connection`."""
        self.path = path
        self._connection, self._light, self._reader = connection, light or connection, reader or connection
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        with disk_errors(path.parent):
            await asyncio.to_thread(prepare, path)
            durable, light, reader = [await _connect(path, mode) for mode in ("FULL", "NORMAL", "NORMAL")]
        return cls(durable, path, light=light, reader=reader)

    async def close(self) -> None:
        for connection in (self._reader, self._light, self._connection):
            await connection.close()

    async def rows(self, sql: str, *parameters: object, durable: bool = True) -> list[sqlite3.Row]:
        """Run one statement, committed on its own.

        A write that is not `durable` does not wait for the disk. It still survives the death of the process.
        A power cut may take it, but only along with every later write: a durable one secures all before it.
        """
        with disk_errors(self.path.parent):
            if sql.startswith("SELECT"):
                return list(await self._reader.execute_fetchall(sql, parameters))
            async with self._turn:
                return list(
                    await (self._connection if durable else self._light).execute_fetchall(sql, parameters)
                )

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
                    yield Database(self._connection, self.path)
                    await self._connection.commit()
                except BaseException:
                    await self._connection.rollback()
                    raise


async def _connect(path: Path, synchronous: str) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.row_factory = sqlite3.Row
    await connection.executescript(f"PRAGMA synchronous = {synchronous}; {SMALL_CACHE}")
    return connection
