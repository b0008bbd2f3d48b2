"""The connection to state.db, its transactions and its numbered migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import resources
from pathlib import Path
from typing import Self

import aiosqlite

from storage.errors import MemoriaError


def migrations() -> list[str]:
    """The SQL scripts in order. A database's `user_version` counts those that it has had."""
    folder = resources.files("storage.state") / "migrations"
    return [script.read_text("utf-8") for script in sorted(folder.iterdir(), key=lambda file: file.name)]


class Database:
    """One connection, shared by coroutines that take turns, so that none joins another's transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(_migrate, path)
        connection = await aiosqlite.connect(path, isolation_level=None, timeout=30)
        connection.row_factory = sqlite3.Row
        await connection.execute("PRAGMA synchronous = FULL")
        return cls(connection)

    async def close(self) -> None:
        await self._connection.close()

    async def rows(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """Run one statement, committed on its own."""
        async with self._turn:
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, *parameters: object) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, *parameters)), None)

    async def run(self, sql: str, *parameters: object) -> None:
        await self.rows(sql, *parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Database"]:
        """All or nothing. Use the yielded database inside the block: this one waits for it to end."""
        async with self._turn:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield Database(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise


def _migrate(path: Path) -> None:
    scripts = migrations()
    connection = sqlite3.connect(path, isolation_level=None, timeout=30)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise MemoriaError("state.newer_format", path=path, found=version, known=len(scripts))
        for number, script in enumerate(scripts[version:], version + 1):
            connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")
    finally:
        connection.close()
