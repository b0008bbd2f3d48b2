"""Updates from Telegram, kept on disk from before they are acknowledged until after they are answered."""

import datetime as dt
import hashlib
import json
import sqlite3
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from storage.clock import Clock
from storage.state.database import Database

# Telegram delivers an update for a day, and lets a message be edited for two.
DONE_LAST = dt.timedelta(days=3)
MOST_DONE = 5_000
ASIDE_LAST = dt.timedelta(days=30)

_COLUMNS = "seq, uid, payload, stage, replays"
_AMONG = "seq IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True, kw_only=True)
class Item:
    seq: int
    uid: str
    payload: Any
    """The update's JSON, unchecked."""
    sealed: bool = False
    """Its handling has begun, together with that of every item with the same `uid` and of no other."""
    replays: int | None = None
    """How many earlier restarts ended while handling it. None when it arrived during this run."""


class Inbox:
    def __init__(self, database: Database, clock: Clock, bot: str) -> None:
        self._database = database
        self._clock = clock
        self._bot = bot

    async def add(self, updates: Iterable[tuple[str, Any]]) -> list[Item]:
        """Store (ref, update) pairs in one commit. Returns the ones that had not been seen before."""
        values = []
        for ref, update in updates:
            payload = json.dumps(update, sort_keys=True, separators=(",", ":"))
            digest = hashlib.sha256(f"{self._bot}{payload}".encode()).hexdigest()[:32]
            values.append((digest, str(uuid.uuid4()), ref, payload))
        rows = await self._database.rows(
            "INSERT OR IGNORE INTO inbox (bot, received_at, digest, uid, ref, payload)"
            " SELECT ?, ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'),"
            " json_extract(value, '$[2]'), json_extract(value, '$[3]') FROM json_each(?) ORDER BY key"
            f" RETURNING {_COLUMNS}",
            *(self._bot, self._clock().timestamp(), json.dumps(values)),
        )
        return sorted((_item(row, None) for row in rows), key=lambda item: item.seq)

    async def unfinished(self) -> list[Item]:
        """What an earlier run left, oldest first."""
        rows = await self._database.rows(
            f"SELECT {_COLUMNS} FROM inbox WHERE bot = ? AND stage IN ('new', 'sealed') ORDER BY seq",
            self._bot,
        )
        return [_item(row, row["replays"]) for row in rows]

    async def seal(self, items: Sequence[Item]) -> None:
        """Make `items` one message, under the first one's `uid`, so that a replay sees the very same.

        It does not wait for the disk: whatever the handling makes durable makes the seal durable too.
        """
        await self._update(items, "stage = 'sealed', uid = ?", items[0].uid, durable=False)

    async def count_replays(self, item: Item, replays: int) -> None:
        await self._update([item], "replays = ?", replays)

    async def finish(self, items: Sequence[Item], *, editable: bool = False) -> None:
        """Only what may still be edited keeps its content, to tell what an edit changed."""
        await self._update(items, "stage = 'done', payload = CASE WHEN ? THEN payload END", editable)

    async def set_aside(self, items: Sequence[Item]) -> None:
        await self._update(items, "stage = 'aside'")

    async def history(self, ref: str, before: Item) -> list[Any]:
        """The earlier updates, edits included, of the message `ref` and of those that were sent with it."""
        rows = await self._database.rows(
            "SELECT payload FROM inbox WHERE seq < ?2 AND payload IS NOT NULL AND ref IN"
            " (SELECT ref FROM inbox WHERE uid = (SELECT uid FROM inbox WHERE ref = ?1 ORDER BY seq LIMIT 1))"
            " ORDER BY seq",
            *(ref, before.seq),
        )
        return [json.loads(row["payload"]) for row in rows]

    async def expire(self) -> None:
        """Forget old finished updates. Unfinished ones are never dropped."""
        now = self._clock()
        await self._database.run(
            "DELETE FROM inbox WHERE (stage = 'aside' AND received_at < ?) OR (stage = 'done'"
            " AND (received_at < ? OR seq <= (SELECT max(seq) FROM inbox) - ?))",
            *((now - ASIDE_LAST).timestamp(), (now - DONE_LAST).timestamp(), MOST_DONE),
        )

    async def _update(
        self, items: Sequence[Item], assignments: str, *values: object, durable: bool = True
    ) -> None:
        numbers = json.dumps([item.seq for item in items])
        sql = f"UPDATE inbox SET {assignments} WHERE {_AMONG}"
        await self._database.run(sql, *values, numbers, durable=durable)


def _item(row: sqlite3.Row, replays: int | None) -> Item:
    payload = json.loads(row["payload"])
    return Item(
        seq=row["seq"], uid=row["uid"], payload=payload, sealed=row["stage"] == "sealed", replays=replays
    )
