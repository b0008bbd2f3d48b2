"""Putting entries into the index and taking them out."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from more_itertools import batched

from storage.entries import Entry, Priority, Trait
from storage.index.rows import ROWS_A_DAY, digest, first_row, label, pack, storable, unpack
from storage.index.todos import next_due, todo_rows
from storage.markdown import attachment_paths, linked_ids, prose
from storage.search.properties import aliases, property_lines
from storage.search.words import Analyser
from storage.sql import insert_all
from storage.tasks import project_of, todos_of, traits_of

_URGENCY: Mapping[str, int] = {Priority.HIGH: 2, Priority.MEDIUM: 1, Priority.LOW: 0}
_ENTRIES_AT_ONCE = 1_000
_NUMBER = re.compile(r"\d{4}-\d\d-\d\d-(\d{1,9})")

_EXISTING = "SELECT path FROM entries WHERE path IN (SELECT value FROM json_each(?))"
_LAST_ROWS = f"""
    SELECT json_group_array(json_array(value, coalesce(
        (SELECT max(row) FROM entries WHERE row >= value AND row < value + {ROWS_A_DAY}), value
    ))) FROM json_each(?)"""
# In order of row, because FTS5 starts a new segment whenever a row is lower than the last.
_POST = """
    INSERT INTO postings (rowid, head, body) SELECT row, head_terms, body_terms FROM contents
    WHERE row IN (SELECT value FROM json_each(?)) ORDER BY row"""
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
    analyser: Analyser,
) -> None:
    batch = _Batch(db, analyser)
    for path in remove:
        batch.remove(path)
    waiting = dict(attachments)
    for entries in batched(put, _ENTRIES_AT_ONCE):
        some = {entry.path: entry for entry in entries}
        batch.put(some, {path: waiting.pop(path) for path in some if path in waiting})
    for path, text in waiting.items():
        if old := batch.remove(path):
            batch.put({path: old[0]}, {path: text})
    batch.finish()
    db.executemany("INSERT OR REPLACE INTO marks VALUES (?, ?)", marks.items())


def clear(db: sqlite3.Connection) -> None:
    """Vectors stay: they cost far more than the rest, and the same texts usually come back."""
    db.execute("INSERT INTO postings (postings) VALUES ('delete-all')")
    of_entries = ("entries", "contents", "tags", "traits", "todos", "links", "unread", "sources")
    for table in (*of_entries, "counts", "marks"):
        db.execute(f"DELETE FROM {table}")


def searchable_text(entry: Entry, attached: str) -> str:
    """What is searched and quoted besides the title, the summary and the labels."""
    text = prose(entry.body)
    extras = [
        part for part in (entry.resolution, *property_lines(entry), attached) if part and part not in text
    ]
    return "\n".join((text, *extras))


class _Batch:
    """The changes of one transaction. Totals are added up in memory and written once."""

    def __init__(self, db: sqlite3.Connection, analyser: Analyser) -> None:
        self._db = db
        self._analyser = analyser
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def put(self, entries: Mapping[str, Entry], attachments: Mapping[str, str]) -> None:
        """Both by path. An entry that is not in `attachments` keeps the text that its attachments had."""
        there = {path for (path,) in self._db.execute(_EXISTING, (_as_json([*entries]),))}
        last_rows = self._last_rows(entries.values())
        tables: defaultdict[str, list[tuple[object, ...]]] = defaultdict(list)
        for path, entry in entries.items():
            old = self.remove(path) if storable(path) in there else None
            attached = attachments.get(path, old[1] if old else "")
            last_rows[day := first_row(entry.date)] += 1
            row, text = last_rows[day], searchable_text(entry, attached)
            todos = todos_of(entry)
            people = dict.fromkeys(
                (project_of(entry), *(name for todo in todos for name in (todo.project, todo.owner)))
            )
            labels = (*aliases(entry), *entry.tags, entry.category, *people, entry.id)
            head = self._analyser.terms(" ".join((entry.title, entry.summary, *labels)))
            body = self._analyser.terms(text)
            targets = (*linked_ids(entry.body), *attachment_paths(entry))
            tables["entries"].append((row, *_columns(entry, text), next_due(todos)))
            tables["todos"] += todo_rows(row, todos)
            tables["traits"] += [(trait.value, row) for trait in traits_of(entry, todos)]
            tables["contents"].append(
                (row, head, body, pack(entry), storable(entry.body), storable(attached))
            )
            tables["tags"] += _tag_rows(entry, row)
            tables["links"] += [(row, storable(target)) for target in targets]
            self._count(entry, head, body, 1)
        for table, rows in tables.items():
            insert_all(self._db, f"INSERT INTO {table}", [*dict.fromkeys(rows)])
        self._db.execute(_POST, (_as_json([row[0] for row in tables["entries"]]),))

    def remove(self, path: str) -> tuple[Entry, str] | None:
        """The entry that was at `path`, and the text of its attachments."""
        run = self._db.execute
        sql = "SELECT contents.* FROM entries JOIN contents USING (row) WHERE path = ?"
        if not (found := run(sql, (storable(path),)).fetchone()):
            return None
        row, head, body, fields, markdown, attached = found
        entry = unpack(fields, markdown)
        run(
            "INSERT INTO postings (postings, rowid, head, body) VALUES ('delete', ?, ?, ?)", (row, head, body)
        )
        self._db.executemany("DELETE FROM tags WHERE tag = ? AND row = ?", _tag_rows(entry, row))
        self._db.executemany(
            "DELETE FROM traits WHERE trait = ? AND row = ?", ((each, row) for each in Trait)
        )
        for table in ("entries", "contents", "todos", "links"):
            run(f"DELETE FROM {table} WHERE row = ?", (row,))
        self._count(entry, head, body, -1)
        return entry, attached

    def finish(self) -> None:
        """Whole tables go in one statement, which SQLite runs while other threads have the interpreter."""
        run = self._db.execute
        for kind, counter in self._counts.items():
            changes = _as_json(counter)
            run(_ADD_COUNTS, (kind, changes))
            if min(counter.values(), default=0) < 0:
                run(_DROP_SPENT_COUNTS, (kind, changes))
        run(_ADD_WORDS, (_as_json([*self._analyser.words]),))
        self._analyser.words.clear()

    def _last_rows(self, entries: Iterable[Entry]) -> dict[int, int]:
        """By the first row of each entry's day."""
        days = _as_json([*{first_row(entry.date) for entry in entries}])
        return dict(json.loads(self._db.execute(_LAST_ROWS, (days,)).fetchone()[0]))

    def _count(self, entry: Entry, head: str, body: str, step: int) -> None:
        counts, body_terms = self._counts, body.split()
        counts["all"]["entries"] += step
        counts["all"]["bytes"] += step * entry.size
        counts["all"]["terms"] += step * len(body_terms)
        counts["category"][entry.category] += step
        counts["status"][entry.status] += step
        counts["month"][entry.date.isoformat()[:7]] += step
        if project := project_of(entry):
            counts["project"][project] += step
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
