"""Waiting out a full or read-only disk, which is no message's fault."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable

from bot.channels.telegram.client import pause, report
from storage.errors import MemoriaError
from storage.state.database import Database

_MAY_PASS = ("state.busy", "state.disk_failed", "state.disk_full", "state.read_only")


class PatientDatabase(Database):
    """state.db for single statements, each tried until the disk takes it.

    Meanwhile the poller acknowledges nothing, so new messages wait at Telegram.
    """

    def __init__(self, database: Database, alarm: Callable[[], Awaitable[None]]) -> None:
        """`alarm` is called once for each outage."""
        self._database = database
        self._alarm = alarm
        self._waiting = 0

    async def rows(self, sql: str, *parameters: object, durable: bool = True) -> list[sqlite3.Row]:
        failures = 0
        try:
            while True:
                try:
                    return await self._database.rows(sql, *parameters, durable=durable)
                except MemoriaError as error:
                    if error.key not in _MAY_PASS:
                        raise
                    failures += 1
                    self._waiting += failures == 1
                    if failures == self._waiting == 1:
                        report("telegram.disk_trouble", cause=error.words)
                        await self._alarm()
                await asyncio.sleep(pause(failures))
        finally:
            self._waiting -= failures > 0
