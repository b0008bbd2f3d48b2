"""Entries that resemble a whole text."""

import json
import math
import sqlite3
from typing import TYPE_CHECKING

from storage.entries import Entry, Filters
from storage.index import corpus, reading
from storage.index.rows import load
from storage.markdown import linked_ids, own_words
from storage.search.results import Similar
from storage.search.words import terms

if TYPE_CHECKING:
    from storage.index.vectors import Closeness

_CHARACTERS_READ = 20_000
_MOST_TERMS = 30
_POOL = 20
_RELATED = 0.22


def similar(
    db: sqlite3.Connection, text: str, limit: int, exclude: str, closeness: "Closeness | None"
) -> list[Similar]:
    """The share of words in common. The model can only raise it, so a threshold holds with or without one."""
    mine = _term_set(text)
    frequency = corpus.frequencies(db, mine)
    pool = max(_POOL, limit + 1)
    rows = set(closeness.nearest(db, Filters(), pool) if closeness else ())
    if frequency:
        rare = corpus.rarest(frequency, frequency)[:_MOST_TERMS]
        rows.update(corpus.matching(db, corpus.any_of(rare), Filters(), pool))
    if len(frequency) > 1:
        every = sorted(frequency, key=frequency.__getitem__)[:_MOST_TERMS]
        rows.update(
            corpus.matching(db, " AND ".join(corpus.any_of([term]) for term in every[:4]), Filters(), pool)
        )
    sql = "SELECT row, meaning_digest FROM json_each(?) CROSS JOIN entries ON row = value ORDER BY row DESC"
    digests = dict(db.execute(sql, (json.dumps([*rows]),)))
    found = []
    for entry, digest in zip(load(db, digests), digests.values(), strict=True):
        theirs = _term_set(own_words(entry))
        shared = len(mine & theirs) / (math.sqrt(len(mine) * len(theirs)) or 1)
        meant = (closeness and closeness.of(digest)) or 0
        similarity = min(1, max(shared, (shared + meant) / 2))
        if similarity > 0 and not (exclude and exclude in (entry.uuid, entry.path, entry.id)):
            found.append(Similar(entry, similarity))
    return sorted(found, key=lambda item: -item.similarity)[:limit]


def related(db: sqlite3.Connection, entry: Entry, limit: int, closeness: "Closeness | None") -> list[Entry]:
    """Entries linked with this one, either way, then those most like it."""
    linked = reading.get_many(db, linked_ids(entry.body)[:limit]) + reading.linking_to(db, entry.id)
    alike = similar(db, own_words(entry), limit, entry.key, closeness)
    found = {
        other.path: other for other in (*linked, *(it.entry for it in alike if it.similarity >= _RELATED))
    }
    return [other for other in found.values() if other.key != entry.key][:limit]


def _term_set(text: str) -> set[str]:
    return set(terms(text[:_CHARACTERS_READ]))
