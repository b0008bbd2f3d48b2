"""Searches on the reading connection, and what is kept in memory between them."""

import sqlite3
from typing import TYPE_CHECKING

from storage.entries import Entry, Filters
from storage.index import clues, likeness, reading
from storage.index.corpus import Words
from storage.index.searching import Search
from storage.markdown import own_words
from storage.search.meaning.model import Model
from storage.search.meaning.passages import opening
from storage.search.query import parse
from storage.search.results import Hit, Similar

if TYPE_CHECKING:
    from storage.index.vectors import Closeness, Matrix

_SIMILAR_KEPT = 20


class Finder:
    """Used from one thread only. What it keeps is dropped when the connection is a new one."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._db: sqlite3.Connection | None = None
        self._words = Words()
        self._matrix: Matrix | None = None
        self._tallies: dict[str, tuple[int, dict[str, int]]] = {}
        self._similar: tuple[object, list[Similar]] = None, []
        self._identical: tuple[object, Entry | None] = None, None

    def search(self, db: sqlite3.Connection, text: str, filters: Filters, limit: int) -> list[Hit]:
        query = parse(text)
        closeness = self._closeness(db, query.wanted)
        return Search(db, self._words.corpus(db), query, filters).hits(closeness, limit)

    def clues(self, db: sqlite3.Connection, words: str, question: str, paths: list[str]) -> clues.Clues:
        closeness = self._closeness(db, question)
        return clues.gather(db, self._words.corpus(db), words, paths, closeness)

    def similar(self, db: sqlite3.Connection, text: str, limit: int, exclude: str) -> list[Similar]:
        """A note's card asks twice in a row: for its labels, and for an entry that it may repeat."""
        self._follow(db)
        most = max(limit, _SIMILAR_KEPT)
        asked = text, most, exclude, _version(db), self._model.encoder
        if asked != self._similar[0]:
            closeness = self._closeness(db, opening(text), openings=True)
            self._similar = asked, likeness.similar(db, text, most, exclude, closeness)
        return self._similar[1][:limit]

    def identical(self, db: sqlite3.Connection, text: str) -> Entry | None:
        """A note is looked for when its card is shown, and again when it is confirmed."""
        self._follow(db)
        if (asked := (text, _version(db))) != self._identical[0]:
            self._identical = asked, likeness.identical(db, text)
        return self._identical[1]

    def related(self, db: sqlite3.Connection, entry: Entry, limit: int) -> list[Entry]:
        return likeness.related(
            db, entry, limit, self._closeness(db, opening(own_words(entry)), openings=True)
        )

    def tally(self, db: sqlite3.Connection, kind: str) -> dict[str, int]:
        self._follow(db)
        version = _version(db)
        if kind not in self._tallies or self._tallies[kind][0] != version:
            self._tallies[kind] = version, reading.tally(db, kind)
        return dict(self._tallies[kind][1])

    def _closeness(self, db: sqlite3.Connection, text: str, *, openings: bool = False) -> "Closeness | None":
        self._follow(db)
        if self._matrix is None and (encoder := self._model.encoder):
            from storage.index.vectors import Matrix

            self._matrix = Matrix(encoder)
        return self._matrix.closeness(db, text, openings=openings) if self._matrix else None

    def _follow(self, db: sqlite3.Connection) -> None:
        if db is not self._db:
            self._db, self._words, self._matrix, self._tallies = db, Words(), None, {}
            self._similar, self._identical = (None, []), (None, None)


def _version(db: sqlite3.Connection) -> int:
    """Changes with every write by another connection."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])
