"""Looking entries up, listing them and counting them."""

import datetime as dt
import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from storage.entries import Entry, Filters
from storage.index.rows import condition, label, load, storable, unpack
from storage.markdown import IMPORT_KEY

_TOP_TAGS = 10
# Always true, but without a condition on the date SQLite sorts the whole table instead of walking its index.
_EVERY_DAY = "date > ''"
_CHRONOLOGY = "date DESC, time DESC, number DESC, row DESC"


class Order(Enum):
    NEWEST = "date DESC, urgency DESC, time DESC, number DESC, row DESC"
    OLDEST = "date, time, number, row"
    ACTION_FIRST = "next_due, date DESC, urgency DESC, time DESC, number DESC, row DESC"
    LONGEST_WAITING = "waiting_since, urgency DESC, date, time, number, row"


@dataclass(frozen=True, slots=True)
class Stats:
    total: int
    size: int
    last: Entry | None
    first_date: dt.date | None
    by_category: dict[str, int]
    by_month: dict[str, int]
    """By `YYYY-MM`, oldest first. The other tallies put the most used first."""
    by_status: dict[str, int]
    top_tags: dict[str, int]


def select(db: sqlite3.Connection, clause: str, *parameters: object) -> list[Entry]:
    rows = db.execute(f"SELECT row FROM entries WHERE {clause}", parameters).fetchall()
    return load(db, (row for (row,) in rows)) if rows else []


def mark(db: sqlite3.Connection, name: str) -> str | None:
    return next((value for (value,) in db.execute("SELECT value FROM marks WHERE name = ?", (name,))), None)


def find(db: sqlite3.Connection, reference: str) -> list[Entry]:
    for clause in ("uuid = ? AND uuid != ''", "path = ?", "id = ? AND id != ''"):
        if found := select(db, f"{clause} ORDER BY path", storable(reference)):
            return found
    return []


def get_many(db: sqlite3.Connection, keys: Iterable[str]) -> list[Entry]:
    return list(filter(None, get_each(db, keys)))


def get_each(db: sqlite3.Connection, keys: Iterable[str]) -> list[Entry | None]:
    return [next(iter(find(db, key)), None) for key in keys]


def imported(db: sqlite3.Connection, after: int, limit: int) -> list[tuple[int, Entry]]:
    """The imported entries past a row, each with its own row and without its body."""
    sql = "SELECT row, fields FROM contents WHERE row > ? AND instr(fields, ?) ORDER BY row LIMIT ?"
    rows = db.execute(sql, (after, f'"{IMPORT_KEY}":', limit))
    return [(row, unpack(fields, "")) for row, fields in rows]


def overall(db: sqlite3.Connection, name: str) -> int:
    sql = "SELECT total FROM counts WHERE kind = 'all' AND name = ?"
    return next((total for (total,) in db.execute(sql, (name,))), 0)


def count(db: sqlite3.Connection, filters: Filters) -> int:
    if not filters:
        return overall(db, "entries")
    clause, parameters = condition(filters)
    return int(db.execute(f"SELECT count(*) FROM entries WHERE {clause}", parameters).fetchone()[0])


def listing(
    db: sqlite3.Connection, filters: Filters, limit: int | None, offset: int, order: Order
) -> list[Entry]:
    clause, parameters = condition(filters) if filters else (_EVERY_DAY, [])
    page = -1 if limit is None else limit, offset
    return select(db, f"{clause} ORDER BY {order.value} LIMIT ? OFFSET ?", *parameters, *page)


def tally(db: sqlite3.Connection, kind: str) -> dict[str, int]:
    """Most used first. Spellings of one name are added up under the commonest."""
    spellings: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for name, total in db.execute(
        "SELECT name, total FROM counts WHERE kind = ? ORDER BY 2 DESC, 1", (kind,)
    ):
        totals[spellings.setdefault(label(name), name)] += total
    return dict(totals.most_common())


def status_counts(db: sqlite3.Connection, filters: Filters) -> dict[str, int]:
    statuses = tally(db, "status")
    if not filters:
        return statuses
    spellings = {label(status): status for status in statuses}
    clause, parameters = condition(filters)
    sql = f"SELECT status, count(*) FROM entries WHERE {clause} GROUP BY status ORDER BY 2 DESC"
    return {spellings[status]: total for status, total in db.execute(sql, parameters)}


def stats(db: sqlite3.Connection) -> Stats:
    (first,) = db.execute("SELECT min(date) FROM entries").fetchone()
    return Stats(
        total=overall(db, "entries"),
        size=overall(db, "bytes"),
        last=next(iter(select(db, f"{_EVERY_DAY} ORDER BY {_CHRONOLOGY} LIMIT 1")), None),
        first_date=first and dt.date.fromisoformat(first),
        by_category=tally(db, "category"),
        by_month=dict(sorted(tally(db, "month").items())),
        by_status=tally(db, "status"),
        top_tags=dict(list(tally(db, "tag").items())[:_TOP_TAGS]),
    )


def highest_number(db: sqlite3.Connection, day: dt.date) -> int:
    """By the date in the ID, which a hand edit of the `date` key does not move."""
    sql = "SELECT coalesce(max(number), 0) FROM entries WHERE id > ? AND id < ?"
    return int(db.execute(sql, (f"{day}-", f"{day}.")).fetchone()[0])


def duplicate_ids(db: sqlite3.Connection) -> list[str]:
    sql = "SELECT id FROM entries WHERE id != '' GROUP BY id HAVING count(*) > 1"
    return [entry_id for (entry_id,) in db.execute(sql)]


def problems(db: sqlite3.Connection) -> list[Entry]:
    return select(db, "has_problem ORDER BY path")


def linking_to(db: sqlite3.Connection, target: str) -> list[Entry]:
    clause = f"row IN (SELECT row FROM links WHERE target = ?) ORDER BY {_CHRONOLOGY}"
    return select(db, clause, storable(target))


def superseded_by(db: sqlite3.Connection, entry: Entry) -> Entry | None:
    clause = "supersedes != '' AND supersedes IN (?, ?, ?) AND path != ?3 ORDER BY +row DESC LIMIT 1"
    return next(iter(select(db, clause, *map(storable, (entry.uuid, entry.id, entry.path)))), None)
