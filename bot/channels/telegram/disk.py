"""Waiting out a full or read-only disk, which is nobody's message's fault."""

import asyncio
import errno
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.channels.telegram.client import pause, report
from storage.state.database import Database

T = TypeVar("T")

_SYSTEM_CODES = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)
_SQLITE_CODES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class PatientDatabase(Database):
    """state.db, where a statement that the disk refuses is tried until it works.

    Meanwhile the poller acknowledges nothing, so new messages wait at Telegram.
    """

    def __init__(self, database: Database, alarm: Callable[[], Awaitable[None]]) -> None:
        self._database = database
        self._alarm = alarm
        self._waiting = 0

    async def rows(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        return await self.insist(lambda: self._database.rows(sql, *parameters))

    async def insist(self, work: Callable[[], Awaitable[T]]) -> T:
        """Repeat `work` while it fails because of the disk. The alarm sounds once for each outage."""
        failures = 0
        try:
            while True:
                try:
                    return await work()
                except (OSError, sqlite3.OperationalError) as error:
                    if not _is_the_disk(error):
                        raise
                    failures += 1
                    self._waiting += failures == 1
                    if failures == self._waiting == 1:
                        report("telegram.disk_trouble", cause=error)
                        await self._alarm()
                await asyncio.sleep(pause(failures))
        finally:
            self._waiting -= failures > 0


def _is_the_disk(error: OSError | sqlite3.OperationalError) -> bool:
    if isinstance(error, OSError):
        return error.errno in _SYSTEM_CODES
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CODES
