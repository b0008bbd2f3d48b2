"""Small typed values that belong to this disk alone."""

import datetime as dt
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from storage import serial
from storage.clock import Clock
from storage.state.database import Database

T = TypeVar("T")


@dataclass(frozen=True)
class Fact(Generic[T]):
    """One kind of stored value, declared once beside its owner. Its `scope` is stored."""

    scope: str
    kind: type[T]
    _: KW_ONLY
    keep: dt.timedelta | None = None
    """How long a value lasts after it was last written. None is for good."""

    def __getitem__(self, name: str) -> "Key[T]":
        return Key(self, name)


@dataclass(frozen=True)
class Key(Generic[T]):
    """Where one value is: `DECLINED[user]`."""

    fact: Fact[T]
    name: str


class Facts:
    """Facts do not wait for the disk. A turn that loses one to a power cut is unfinished, and runs again."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def write(self, key: Key[T], value: T) -> None:
        expires_at = (self._clock() + key.fact.keep).timestamp() if key.fact.keep else None
        row = key.fact.scope, key.name, serial.dumps(value), expires_at
        await self._database.run("REPLACE INTO facts VALUES (?, ?, ?, ?)", *row, durable=False)

    async def read(self, key: Key[T]) -> T | None:
        row = await self._database.row(
            "SELECT payload FROM facts WHERE scope = ? AND name = ? AND (expires_at > ?) IS NOT FALSE",
            *(key.fact.scope, key.name, self._clock().timestamp()),
        )
        return serial.loads(key.fact.kind, row["payload"]) if row else None

    async def remove(self, key: Key[T]) -> None:
        await self._database.run("DELETE FROM facts WHERE scope = ? AND name = ?", key.fact.scope, key.name)

    async def expire(self) -> None:
        await self._database.run("DELETE FROM facts WHERE expires_at <= ?", self._clock().timestamp())
