"""The outbox: every confirmed change, what it asks for, what it did, and how far it has gone."""

import datetime as dt
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from storage import serial
from storage.changes import Change, Operation
from storage.entries import ENTRIES_FOLDER
from storage.large_files import FileContent
from storage.limits import MB
from storage.state.connections import Connections
from storage.state.files import FileRows, cell_of

UNDO_DAYS = 30
UNDO_CHANGES = 10_000
UNDO_BYTES = 64 * MB
PART = "/"
"""A change too large to hold at once goes in parts: `ID/1`, `ID/2`... and last `ID` itself."""

_WHOLE = f"substr(id, 1, instr(id || '{PART}', '{PART}') - 1)"
_AT_REST = "stage NOT IN ('stored', 'parked', 'refused')"


class Stage(StrEnum):
    STORED = auto()
    COMMITTED = auto()
    """In a commit that the remote is not known to have."""
    SENT = auto()
    PARKED = auto()
    """Waits for a person to choose a version."""
    VOID = auto()
    """Had no effect, so there is nothing to publish."""
    DROPPED = auto()
    """Was parked, and then given up."""
    REFUSED = auto()
    """The remote will not take it. Readers see it, but it is in no commit."""
    WITHDRAWN = auto()
    """Was taken back before it was sent, so the remote has only its ID."""


UNSENT = (Stage.STORED, Stage.COMMITTED, Stage.REFUSED)
WAITING = (*UNSENT, Stage.PARKED)


class Reason(StrEnum):
    """Why a change cannot be applied without asking."""

    CHANGED = auto()
    REMOVED = auto()
    UNREADABLE = auto()
    SECRET = auto()
    MANY_REMOVALS = auto()


@dataclass(frozen=True, slots=True)
class Clash:
    path: str
    reason: Reason
    fields: tuple[str, ...] = ()
    """The front-matter keys that changed on both sides."""


@dataclass(frozen=True, slots=True)
class Effect:
    """What a change did to one file. None is "no file"."""

    path: str
    old: FileContent | None
    new: FileContent | None


@dataclass(frozen=True, slots=True)
class Item:
    """A change in the outbox, without its operations."""

    id: str
    user: str
    at: dt.datetime
    subject: str = ""
    stage: Stage = Stage.STORED
    undoes: str = ""
    provisional: bool = False
    """Its entries were numbered on this disk, so another writer's counter outranks their IDs."""
    clashes: tuple[Clash, ...] = ()
    stands_for: tuple[str, ...] = ()
    """The other changes of the commit that it was made from. Not stored: that commit's trailers have them."""


class Outbox:
    def __init__(self, database: Connections) -> None:
        self._database = database
        self._files = FileRows(database)

    def add(self, change: Change, now: dt.datetime, *, undoes: str = "", provisional: bool = False) -> Item:
        """Make room for a change. Its operations and effects are set in the same transaction."""
        item = Item(change.id, change.user, change.at, change.subject, Stage.STORED, undoes, provisional)
        self._database.run(
            "INSERT INTO outbox (id, user, at, subject, stage, undoes, provisional, created_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(item.id, item.user, item.at.isoformat(), item.subject, item.stage, undoes, provisional),
            now.timestamp(),
        )
        return item

    def get(self, change_id: str) -> Item | None:
        return next(iter(self._select("id = ?", change_id)), None)

    def items(self, *stages: Stage) -> list[Item]:
        """Oldest first."""
        return self._select(f"stage IN ({', '.join('?' * len(stages))}) ORDER BY seq", *stages)

    def parts(self, change_id: str) -> list[Item]:
        """All of the change that `change_id` is, or is a part of. Oldest first."""
        whole = change_id.partition(PART)[0]
        return self._select("id = ?1 OR (id > ?1 || ?2 AND id < ?1 || ?2 || ':') ORDER BY seq", whole, PART)

    def entries_in_parts(self, change_id: str) -> tuple[int, int]:
        """How many the change's parts added, and how many they edited."""
        ((added, edited),) = self._database.rows(
            "SELECT total(old IS NULL), total(old IS NOT NULL) FROM effects"
            " WHERE change > ?1 AND change < ?1 || ':' AND path LIKE ?2 AND old IS NOT new",
            *(change_id + PART, f"{ENTRIES_FOLDER}/%"),
        )
        return int(added), int(edited)

    def has(self, stage: Stage) -> bool:
        return bool(self._database.value("SELECT 1 FROM outbox WHERE stage = ? LIMIT 1", stage))

    def is_undone(self, change_id: str) -> bool:
        sql = "SELECT 1 FROM outbox WHERE undoes = ? AND undoes != '' AND stage != 'dropped'"
        return bool(self._database.value(sql, change_id))

    def retractions(self) -> set[str]:
        """The unsent changes that remove a file, or undo a change that the remote is not known to have."""
        sql = (
            "SELECT id FROM outbox AS own WHERE stage IN ('stored', 'committed', 'refused') AND ("
            " EXISTS (SELECT 1 FROM effects WHERE change = own.id AND new IS NULL AND old IS NOT NULL) OR"
            " (undoes != '' AND NOT EXISTS (SELECT 1 FROM outbox WHERE id = own.undoes AND stage = 'sent')))"
        )
        return set(self._database.column(sql))

    def paths(self, change_id: str) -> set[str]:
        """The files that it changed when it was last applied."""
        sql = "SELECT path FROM effects WHERE change = ? AND old IS NOT new"
        return set(self._database.column(sql, change_id))

    def fix_numbers(self) -> None:
        """Let the committed changes keep their IDs, even if they are published out of order."""
        self._database.run("UPDATE outbox SET provisional = 0 WHERE stage = 'committed'")

    def last_of(self, user: str) -> str | None:
        """The user's newest change that can still be undone."""
        found: str | None = self._database.value(
            "SELECT id FROM outbox AS change WHERE user = ? AND user != '' AND undoes = ''"
            " AND stage NOT IN ('void', 'dropped') AND NOT EXISTS"
            " (SELECT 1 FROM outbox WHERE undoes = change.id AND undoes != '' AND stage != 'dropped')"
            " ORDER BY seq DESC LIMIT 1",
            user,
        )
        return found

    def move(self, change_id: str, stage: Stage, clashes: Sequence[Clash] = ()) -> None:
        self._database.run(
            "UPDATE outbox SET stage = ?, clashes = ? WHERE id = ?", stage, serial.dumps(clashes), change_id
        )
        if stage in (Stage.SENT, Stage.VOID, Stage.DROPPED, Stage.WITHDRAWN):
            self.set_operations(change_id, ())

    def requeue(self, change_id: str, now: dt.datetime) -> None:
        """Put a change behind all others, as if it had just been confirmed."""
        self._database.run("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'outbox'")
        self._database.run(
            "UPDATE outbox SET seq = (SELECT seq FROM sqlite_sequence WHERE name = 'outbox'), created_at = ?"
            " WHERE id = ?",
            *(now.timestamp(), change_id),
        )

    def operations(self, change_id: str) -> tuple[Operation, ...]:
        sql = "SELECT payload FROM operations WHERE change = ? ORDER BY rowid"
        rows = self._database.mine.execute(sql, (change_id,))
        return tuple(self._files.located(serial.revive(Operation, json.loads(text))) for (text,) in rows)

    def set_operations(self, change_id: str, operations: Iterable[Operation]) -> None:
        self._database.run("DELETE FROM operations WHERE change = ?", change_id)
        rows = ((change_id, serial.dumps(operation)) for operation in operations)
        self._database.run_many("INSERT INTO operations VALUES (?, ?)", rows)

    def effects(self, change_id: str, limit: int = -1) -> tuple[Effect, ...]:
        sql = "SELECT path, old, new FROM effects WHERE change = ? ORDER BY rowid LIMIT ?"
        rows = self._database.rows(sql, change_id, limit)
        return tuple(Effect(path, *map(self._files.content, cells)) for path, *cells in rows)

    def set_effects(self, change_id: str, effects: Sequence[Effect]) -> None:
        self._database.run("DELETE FROM effects WHERE change = ?", change_id)
        rows = [(change_id, effect.path, cell_of(effect.old), cell_of(effect.new)) for effect in effects]
        self._database.run_many("INSERT INTO effects VALUES (?, ?, ?, ?)", rows)
        size = sum(len(cell) for row in rows for cell in row if isinstance(cell, bytes))
        self._database.run("UPDATE outbox SET size = ? WHERE id = ?", size, change_id)

    def prune(self, now: dt.datetime) -> None:
        """Forget changes too old to undo. One that is still unsent can be replayed from its commit.

        An entry's unsent removal is kept, since it is what keeps the entry from the remote. The parts of
        a change go together, or undoing it would take back only some.
        """
        self._database.run(
            f"DELETE FROM outbox WHERE {_AT_REST} AND {_WHOLE} IN (SELECT whole FROM ("
            " SELECT whole, created_at, row_number() OVER newer AS rank, sum(size) OVER newer - size AS bytes"
            f" FROM (SELECT {_WHOLE} AS whole, max(seq) AS seq, max(created_at) AS created_at,"
            f" sum(size) AS size FROM outbox WHERE {_AT_REST} GROUP BY whole)"
            " WINDOW newer AS (ORDER BY seq DESC)) WHERE created_at < ? OR rank > ? OR bytes > ?)"
            " AND NOT (stage = 'committed' AND EXISTS"
            " (SELECT 1 FROM effects WHERE change = outbox.id AND new IS NULL AND path LIKE ?))",
            *((now - dt.timedelta(days=UNDO_DAYS)).timestamp(), UNDO_CHANGES, UNDO_BYTES),
            f"{ENTRIES_FOLDER}/%",
        )

    def _select(self, condition: str, *parameters: object) -> list[Item]:
        columns = "id, user, at, subject, stage, undoes, provisional, clashes"
        rows = self._database.rows(f"SELECT {columns} FROM outbox WHERE {condition}", *parameters)
        return [
            Item(
                *(
                    name,
                    user,
                    dt.datetime.fromisoformat(at),
                    subject,
                    Stage(stage),
                    undoes,
                    bool(provisional),
                ),
                serial.revive(tuple[Clash, ...], json.loads(clashes)),
            )
            for name, user, at, subject, stage, undoes, provisional, clashes in rows
        ]
