"""An entry that may answer a search. Its terms are at hand; the rest is read only if it gets that far."""

import json
import sqlite3
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from storage.entries import Entry, Filters
from storage.index.reading import superseded_by
from storage.index.rows import condition, unpack
from storage.index.writing import searchable_text
from storage.search.ranking import Document
from storage.search.words import key, phrase_pattern, pieces, terms
from storage.text import fold

_SELECT = """
    SELECT row, meaning_digest, head_terms, body_terms, date, time, number, substr(body, 1, 4000), EXISTS (
        SELECT 1 FROM entries AS newer
        WHERE newer.supersedes != '' AND newer.supersedes IN (entries.uuid, entries.id, entries.path)
    )"""


class Candidate:
    def __init__(self, db: sqlite3.Connection, found: tuple[Any, ...]) -> None:
        self._db = db
        self._row, self.digest, head, body, date, time, number, written, self._is_named = found
        self.recency = date, time, number, self._row
        self.document = Document(head, body, written.lower())

    @cached_property
    def _stored(self) -> tuple[Entry, str]:
        sql = "SELECT fields, body, attached FROM contents WHERE row = ?"
        fields, body, attached = self._db.execute(sql, (self._row,)).fetchone()
        return unpack(fields, body), attached

    @property
    def entry(self) -> Entry:
        return self._stored[0]

    @cached_property
    def successor(self) -> Entry | None:
        return superseded_by(self._db, self.entry) if self._is_named else None

    @cached_property
    def text(self) -> str:
        return searchable_text(*self._stored) or self.entry.title

    def holds(self, text: str) -> bool:
        """A single word in any of its forms, or several exactly as they are."""
        if len(pieces(text)) > 1:
            return self.quotes(text)
        run = key(terms(text))
        return bool(run) and (run in self.document.body or run in self.document.head)

    def quotes(self, phrase: str) -> bool:
        entry, pattern = self.entry, phrase_pattern(phrase)
        return any(
            pattern.search(fold(part)) for part in (self.text, entry.title, entry.summary, *entry.tags)
        )


def at_rows(db: sqlite3.Connection, rows: Iterable[int]) -> list[Candidate]:
    sql = f"{_SELECT} FROM json_each(?) CROSS JOIN entries ON row = value CROSS JOIN contents USING (row)"
    return [Candidate(db, found) for found in db.execute(sql, (json.dumps(list(rows)),))]


def at_path(db: sqlite3.Connection, path: str, filters: Filters) -> Candidate | None:
    clause, parameters = condition(filters)
    sql = f"{_SELECT} FROM entries JOIN contents USING (row) WHERE path = ? AND {clause}"
    found = db.execute(sql, (path, *parameters)).fetchone()
    return Candidate(db, found) if found else None
