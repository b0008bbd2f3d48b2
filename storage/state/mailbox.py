"""Replies that nobody is waiting for, kept until a channel delivers them."""

import asyncio
import datetime as dt
import json
from collections.abc import Collection
from typing import TypeVar

from storage import serial
from storage.clock import Clock, wait_at_most
from storage.state.database import Database

T = TypeVar("T")

# Another process on the same home (the MCP server) posts too, and cannot wake this one.
_LOOK_AGAIN_SECONDS = 1


class Mailbox:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._posted = asyncio.Event()

    async def post(self, user: str, value: object, *, once: str) -> None:
        """Queue `value`, unless something named `once` was queued before."""
        await self._database.run(
            "INSERT OR IGNORE INTO mailbox (once, user, payload, created_at) VALUES (?, ?, ?, ?)",
            *(once, user, serial.dumps(value), self._clock().timestamp()),
        )
        self._posted.set()

    async def waiting(self, users: Collection[str], kind: type[T]) -> list[tuple[int, str, T]]:
        """The undelivered mail of `users`, oldest first, as (number, user, value)."""
        self._posted.clear()
        rows = await self._database.rows(
            "SELECT seq, user, payload FROM mailbox WHERE payload IS NOT NULL"
            " AND user IN (SELECT value FROM json_each(?)) ORDER BY seq LIMIT 50",
            json.dumps(list(users)),
        )
        return [(row["seq"], row["user"], serial.loads(kind, row["payload"])) for row in rows]

    async def posting(self, once: str) -> tuple[float, bool] | None:
        """When the mail named `once` was queued, and whether it has been delivered."""
        row = await self._database.row("SELECT created_at, payload IS NULL FROM mailbox WHERE once = ?", once)
        return (row[0], bool(row[1])) if row else None

    async def withdraw(self, prefix: str, after: dt.datetime) -> None:
        """Forget the mail whose name starts with `prefix` and that was queued `after`, as if never posted."""
        where, values = "WHERE once GLOB ? AND created_at > ?", (f"{prefix}*", after.timestamp())
        if await self._database.row(f"SELECT 1 FROM mailbox {where}", *values):
            await self._database.run(f"DELETE FROM mailbox {where}", *values)

    async def arrival(self) -> None:
        """Return when there may be new mail."""
        await wait_at_most(_LOOK_AGAIN_SECONDS, self._posted)
        # A caller that takes no mail, as for a user who was shut out, must wait the next time too.
        self._posted.clear()

    async def delivered(self, seq: int) -> None:
        await self._database.run("UPDATE mailbox SET payload = NULL WHERE seq = ?", seq)

    async def expire(self, age: dt.timedelta) -> None:
        cutoff = (self._clock() - age).timestamp()
        await self._database.run("DELETE FROM mailbox WHERE payload IS NULL AND created_at < ?", cutoff)
