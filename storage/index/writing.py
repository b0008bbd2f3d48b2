"""Putting entries into the index and taking them out."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from storage.entries import Entry, Priority
from storage.index.rows import ROWS_A_DAY, digest, first_row, label, pack, storable, unpack
from storage.markdown import attachment_paths, linked_ids, prose
from storage.search.words import Analyser

_URGENCY: Mapping[str, int] = {Priority.HIGH: 2, Priority.MEDIUM: 1, Priority.LOW: 0}
_POSTINGS_AT_ONCE = 1_000
_NUMBER = re.compile(r"\d{4}-\d\d-\d\d-(\d{1,9})")

_ADD_COUNTS = """
    INSERT INTO counts SELECT ?, key, value FROM json_each(?) WHERE value != 0 ORDER BY key
    ON CONFLICT DO UPDATE SET total = total + excluded.total"""
_DROP_SPENT_COUNTS = """
    DELETE FROM counts
    WHERE kind = ? AND name IN (SELECT key FROM json_each(?) WHERE value < 0) AND total <= 0"""
_ADD_WORDS = "INSERT OR IGNORE INTO words (word) SELECT value FROM json_each(?)"


def apply(
    db: sqlite3.Connection,
    put: Iterable[Entry],
    remove: Iterable[str],
    marks: Mapping[str, str],
    attachments: Mapping[str, str],
) -> None:
    batch = _Batch(db)
    for path in remove:
        batch.remove(path)
    waiting = dict(attachments)
    for entry in put:
        batch.put(entry, waiting.pop(entry.path, None))
    for path, text in waiting.items():
        if old := batch.remove(path):
            batch.put(old[0], text)
    batch.finish()
    db.executemany("INSERT OR REPLACE INTO marks VALUES (?, ?)", marks.items())


def clear(db: sqlite3.Connection) -> None:
    """Vectors stay: they cost far more than the rest, and the same texts usually come back."""
    db.execute("INSERT INTO postings (postings) VALUES ('delete-all')")
    for table in ("entries", "contents", "tags", "links", "counts", "marks"):
        db.execute(f"DELETE FROM {table}")


def searchable_text(entry: Entry, attached: str) -> str:
    """What is searched and quoted besides the title, the summary and the labels."""
    text = prose(entry.body)
    extras = [part for part in (entry.resolution, attached) if part and part not in text]
    return "\n".join((text, *extras))


class _Batch:
    """The changes of one transaction. Totals are added up in memory and written once."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._analyser = Analyser()
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._next_rows: dict[int, int] = {}
        self._postings: dict[int, tuple[int, str, str]] = {}

    def put(self, entry: Entry, attached: str | None) -> None:
        """With `attached` None, the entry keeps the text of its attachments."""
        old = self.remove(entry.path)
        if attached is None:
            attached = old[1] if old else ""
        row = self._new_row(entry)
        text = searchable_text(entry, attached)
        labels = (*entry.tags, entry.category, str(entry.extra.get("project", "")), entry.id)
        head = self._analyser.terms(" ".join((entry.title, entry.summary, *labels)))
        body = self._analyser.terms(text)
        run = self._db.execute
        run(f"INSERT INTO entries VALUES (?{', ?' * 14})", (row, *_columns(entry, text)))
        contents = row, head, body, pack(entry), storable(entry.body), storable(attached)
        run("INSERT INTO contents VALUES (?, ?, ?, ?, ?, ?)", contents)
        self._postings[row] = row, head, body
        if len(self._postings) >= _POSTINGS_AT_ONCE:
            self._post()
        self._db.executemany("INSERT OR IGNORE INTO tags VALUES (?, ?)", _tag_rows(entry, row))
        for target in (*linked_ids(entry.body), *attachment_paths(entry)):
            run("INSERT OR IGNORE INTO links VALUES (?, ?)", (row, storable(target)))
        self._count(entry, head, body, 1)

    def remove(self, path: str) -> tuple[Entry, str] | None:
        """The entry that was at `path`, and the text of its attachments."""
        run = self._db.execute
        sql = "SELECT contents.* FROM entries JOIN contents USING (row) WHERE path = ?"
        if not (found := run(sql, (storable(path),)).fetchone()):
            return None
        row, head, body, fields, markdown, attached = found
        entry = unpack(fields, markdown)
        if not self._postings.pop(row, None):
            sql = "INSERT INTO postings (postings, rowid, head, body) VALUES ('delete', ?, ?, ?)"
            run(sql, (row, head, body))
        self._db.executemany("DELETE FROM tags WHERE tag = ? AND row = ?", _tag_rows(entry, row))
        for table in ("entries", "contents", "links"):
            run(f"DELETE FROM {table} WHERE row = ?", (row,))
        self._count(entry, head, body, -1)
        return entry, attached

    def finish(self) -> None:
        """Whole tables go in one statement, which SQLite runs while other threads have the interpreter."""
        self._post()
        run = self._db.execute
        for kind, counter in self._counts.items():
            changes = _as_json(counter)
            run(_ADD_COUNTS, (kind, changes))
            if min(counter.values(), default=0) < 0:
                run(_DROP_SPENT_COUNTS, (kind, changes))
        run(_ADD_WORDS, (_as_json([*self._analyser.words]),))

    def _post(self) -> None:
        """In order of row, because FTS5 starts a new segment whenever a row is lower than the last."""
        sql = "INSERT INTO postings (rowid, head, body) VALUES (?, ?, ?)"
        self._db.executemany(sql, sorted(self._postings.values()))
        self._postings.clear()

    def _new_row(self, entry: Entry) -> int:
        first = first_row(entry.date)
        if first not in self._next_rows:
            sql = "SELECT max(row) FROM entries WHERE row >= ? AND row < ?"
            (last,) = self._db.execute(sql, (first, first + ROWS_A_DAY)).fetchone()
            self._next_rows[first] = last or first
        self._next_rows[first] += 1
        return self._next_rows[first]

    def _count(self, entry: Entry, head: str, body: str, step: int) -> None:
        counts, body_terms = self._counts, body.split()
        counts["all"]["entries"] += step
        counts["all"]["bytes"] += step * entry.size
        counts["all"]["terms"] += step * len(body_terms)
        counts["category"][entry.category] += step
        counts["status"][entry.status] += step
        counts["month"][entry.date.isoformat()[:7]] += step
        for tag in set(entry.tags):
            counts["tag"][tag] += step
        change = counts["term"].update if step > 0 else counts["term"].subtract
        change({*head.split(), *body_terms})


def _as_json(value: object) -> str:
    return storable(json.dumps(value, ensure_ascii=False))


def _tag_rows(entry: Entry, row: int) -> list[tuple[str, int]]:
    return [(label(tag), row) for tag in entry.tags]


def _columns(entry: Entry, text: str) -> tuple[object, ...]:
    numbered = _NUMBER.fullmatch(entry.id)
    priority = label(entry.priority)
    return (
        storable(entry.path),
        storable(entry.uuid),
        storable(entry.id),
        entry.date.isoformat(),
        storable(entry.time),
        int(numbered[1]) if numbered else 0,
        _URGENCY.get(priority, 1),
        entry.waiting_since.isoformat(),
        label(entry.status),
        priority,
        label(entry.category),
        storable(entry.supersedes),
        bool(entry.problem),
        digest(f"{entry.title}\n{entry.summary}\n{text}"),
    )
