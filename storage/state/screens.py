"""What each user has on screen, so that "sim", "o 2" and old buttons keep their meaning."""

import datetime as dt
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar, cast

from storage import serial
from storage.clock import Clock
from storage.state.database import Database

T = TypeVar("T")

_revived: Callable[[type, str], object] = lru_cache(256)(serial.loads)
"""Each message reads the screens that the one before it read."""

# A card that a newer reply replaced answers taps, but no longer answers typed words.
_STILL_SHOWN = (
    "(card = '' OR NOT EXISTS (SELECT 1 FROM screens AS newer WHERE newer.user = screens.user"
    " AND newer.card = screens.card AND newer.card != '' AND newer.seq > screens.seq))"
)
_RECENT = (
    "seq IN (SELECT seq FROM screens WHERE user = ?1 ORDER BY seq DESC LIMIT ?)"
    f" AND created_at >= ? AND {_STILL_SHOWN}"
)


class Screens(Generic[T]):
    """Every look-up names the user, so a token is worth nothing to anyone else."""

    def __init__(self, database: Database, clock: Clock, kind: type[T]) -> None:
        self._database = database
        self._clock = clock
        self._kind = kind

    async def add(
        self, token: str, user: str, value: T, *, card: str, typed: Iterable[str], listed: bool, about: bool
    ) -> None:
        await self._database.run(
            "INSERT INTO screens (token, user, card, payload, typed, has_list, has_subject, created_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(token, user, card, serial.dumps(value), f"|{'|'.join(typed)}|"),
            *(listed, listed or about, self._clock().timestamp()),
            durable=False,
        )

    async def token_of(self, user: str, card: str) -> str | None:
        row = await self._database.row(
            "SELECT token FROM screens WHERE user = ? AND card = ? AND card != '' ORDER BY seq DESC LIMIT 1",
            *(user, card),
        )
        return row["token"] if row else None

    async def by_token(self, user: str, token: str) -> T | None:
        return await self._newest(user, "token = ?", token)

    async def by_card(self, user: str, card: str) -> T | None:
        return await self._newest(user, "card = ? AND card != ''", card)

    async def last(self, user: str) -> T | None:
        return await self._newest(user, "TRUE")

    async def any_since(self, user: str, moment: dt.datetime) -> bool:
        row = await self._database.row(
            "SELECT created_at FROM screens WHERE user = ? ORDER BY seq DESC LIMIT 1", user
        )
        return row is not None and row["created_at"] > moment.timestamp()

    async def answering(self, user: str, word: str, *, depth: int, age: dt.timedelta) -> T | None:
        """The newest of the last `depth` screens that is still shown and has a button typed as `word`."""
        return await self._newest(
            user, f"{_RECENT} AND instr(typed, ?)", depth, self._since(age), f"|{word}|"
        )

    async def latest(self, user: str, *, depth: int, age: dt.timedelta) -> list[T]:
        """Those of the last `depth` screens that are still shown, newest first."""
        rows = await self._database.rows(
            f"SELECT payload FROM screens WHERE {_RECENT} ORDER BY seq DESC", user, depth, self._since(age)
        )
        return [self._value(row["payload"]) for row in rows]

    async def history(self, user: str, depth: int) -> list[tuple[T, dt.datetime]]:
        """Those of the last `depth` screens that are still shown, newest first, each with its time."""
        rows = await self._database.rows(
            f"SELECT payload, created_at FROM screens WHERE {_RECENT} ORDER BY seq DESC", user, depth, 0
        )
        return [
            (self._value(row["payload"]), dt.datetime.fromtimestamp(row["created_at"], dt.UTC))
            for row in rows
        ]

    async def withdraw(self, user: str, turn: str) -> None:
        """Forget the replies to `turn`, so that neither words nor old buttons reach them."""
        await self._database.run(
            "DELETE FROM screens WHERE seq IN (SELECT seq FROM screens WHERE user = ? ORDER BY seq DESC"
            " LIMIT 50) AND json_extract(payload, '$.turn') = ?",
            *(user, turn),
            durable=False,
        )

    async def expire(self, age: dt.timedelta) -> None:
        await self._database.run("DELETE FROM screens WHERE created_at < ?", self._since(age))

    def _value(self, payload: str) -> T:
        return cast(T, _revived(self._kind, payload))

    def _since(self, age: dt.timedelta) -> float:
        return (self._clock() - age).timestamp()

    async def _newest(self, user: str, condition: str, *parameters: object) -> T | None:
        row = await self._database.row(
            f"SELECT payload FROM screens WHERE user = ?1 AND {condition} ORDER BY seq DESC LIMIT 1",
            *(user, *parameters),
        )
        return self._value(row["payload"]) if row else None
