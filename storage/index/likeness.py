"""Entries that resemble a whole text."""

import json
import math
import sqlite3
from collections.abc import Iterator
from typing import TYPE_CHECKING

from storage.entries import Entry, Filters
from storage.index import corpus, reading
from storage.index.rows import load, unpack
from storage.index.writing import searchable_text
from storage.markdown import linked_ids, own_words
from storage.search.results import Similar
from storage.search.words import terms
from storage.text import fold

if TYPE_CHECKING:
    from storage.index.vectors import Closeness

_CHARACTERS_READ = 20_000
_MOST_TERMS = 30
_POOL = 20
_LATEST = 5
_RELATED = 0.22


def identical(db: sqlite3.Connection, text: str) -> Entry | None:
    """The latest entries are always tried, since a text of emoji or grammar words alone has no terms."""
    if not (wanted := fold(text).split()):
        return None
    rows = {row for (row,) in db.execute("SELECT row FROM entries ORDER BY row DESC LIMIT ?", (_LATEST,))}
    if frequency := corpus.frequencies(db, _term_set(text)):
        rows.update(corpus.matching(db, _all_of_the_rarest(frequency, 12), Filters(), _POOL))
    longest = max(filter(str.isalnum, wanted), key=len, default="")
    entries = (one for one in load(db, sorted(rows, reverse=True)) if longest in fold(one.title + one.body))
    return next((entry for entry in entries if fold(own_words(entry)).split() == wanted), None)


def similar(
    db: sqlite3.Connection, text: str, limit: int, exclude: str, closeness: "Closeness | None"
) -> list[Similar]:
    """The share of words in common. The model can only raise it, so a threshold holds with or without one."""
    mine = _term_set(text)
    pool = max(_POOL, limit + 1)
    rows = set(closeness.nearest(db, Filters(), pool) if closeness else ())
    if frequency := corpus.frequencies(db, mine):
        any_rare = corpus.any_of(corpus.rarest(frequency, frequency)[:_MOST_TERMS])
        for expression in (any_rare, _all_of_the_rarest(frequency, 4)):
            rows.update(corpus.matching(db, expression, Filters(), pool))
    found = []
    for entry, digest, theirs in _with_own_terms(db, rows):
        shared = len(mine & theirs) / (math.sqrt(len(mine) * len(theirs)) or 1)
        meant = (closeness.of(digest) if closeness else 0) or 0
        similarity = min(1, max(shared, (shared + meant) / 2))
        if similarity > 0 and not (exclude and exclude in (entry.uuid, entry.path, entry.id)):
            found.append(Similar(entry, similarity))
    return sorted(found, key=lambda item: -item.similarity)[:limit]


def related(db: sqlite3.Connection, entry: Entry, limit: int, closeness: "Closeness | None") -> list[Entry]:
    """Entries linked with this one, either way, then those most like it."""
    found = reading.get_many(db, linked_ids(entry.body)[:limit]) + reading.linking_to(db, entry.id)
    alike = similar(db, own_words(entry), limit, entry.key, closeness)
    found += [item.entry for item in alike if item.similarity >= _RELATED]
    return list({other.key: other for other in found if other.key != entry.key}.values())[:limit]


def _with_own_terms(db: sqlite3.Connection, rows: set[int]) -> Iterator[tuple[Entry, int, set[str]]]:
    """Newest first. Most entries hold nothing but their own words, whose terms are then already stored."""
    sql = (
        "SELECT meaning_digest, body_terms, fields, body, attached FROM json_each(?)"
        " CROSS JOIN entries ON row = value CROSS JOIN contents USING (row) ORDER BY row DESC"
    )
    for digest, stored, fields, body, attached in db.execute(sql, (json.dumps([*rows]),)).fetchall():
        entry = unpack(fields, body)
        words = own_words(entry)
        is_stored = len(words) <= _CHARACTERS_READ and words == searchable_text(entry, attached)
        yield entry, digest, set(stored.split()) if is_stored else _term_set(words)


def _all_of_the_rarest(frequency: dict[str, int], count: int) -> str:
    return " AND ".join(
        corpus.any_of([term]) for term in sorted(frequency, key=frequency.__getitem__)[:count]
    )


def _term_set(text: str) -> set[str]:
    return set(terms(text[:_CHARACTERS_READ]))
