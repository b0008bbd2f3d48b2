"""Small typed values that belong to this disk alone."""

import datetime as dt
from typing import TypeVar

from storage import serial
from storage.clock import Clock
from storage.state.database import Database

T = TypeVar("T")


class Facts:
    """Facts do not wait for the disk. A turn that loses one to a power cut is unfinished, and runs again."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def put(self, scope: str, name: str, value: object, keep: dt.timedelta | None = None) -> None:
        expires_at = (self._clock() + keep).timestamp() if keep else None
        row = scope, name, serial.dumps(value), expires_at
        await self._database.run("REPLACE INTO facts VALUES (?, ?, ?, ?)", *row, durable=False)

    async def get(self, scope: str, name: str, kind: type[T]) -> T | None:
        row = await self._database.row(
            "SELECT payload FROM facts WHERE scope = ? AND name = ? AND (expires_at > ?) IS NOT FALSE",
            *(scope, name, self._clock().timestamp()),
        )
        return serial.loads(kind, row["payload"]) if row else None

    async def drop(self, scope: str, name: str) -> None:
        await self._database.run("DELETE FROM facts WHERE scope = ? AND name = ?", scope, name)

    async def expire(self) -> None:
        await self._database.run("DELETE FROM facts WHERE expires_at <= ?", self._clock().timestamp())
