"""Plain word search."""

import sqlite3

from storage.entries import Filters
from storage.index.rows import condition, load
from storage.markdown import own_words
from storage.search.results import Hit, Similar
from storage.search.words import terms
from storage.text import shorten


def search(db: sqlite3.Connection, query: str, filters: Filters, limit: int) -> list[Hit]:
    wanted = set(terms(query)[:60])
    if not wanted:
        return []
    clause, parameters = condition(filters)
    sql = (
        "SELECT row, rank FROM postings JOIN entries ON row = postings.rowid "
        f"WHERE postings MATCH ? AND {clause} ORDER BY rank, row DESC LIMIT ?"
    )
    found = dict(db.execute(sql, (" OR ".join(f'"{term}"' for term in wanted), *parameters, limit)))
    return [
        Hit(entry, -rank, wanted <= set(terms(entry.body)), ((shorten(own_words(entry), 160), False),))
        for entry, rank in zip(load(db, found), found.values(), strict=True)
    ]


def similar(db: sqlite3.Connection, text: str, limit: int, exclude: str) -> list[Similar]:
    mine = set(terms(text))
    found = []
    for hit in search(db, text, Filters(), 20):
        theirs = set(terms(own_words(hit.entry)))
        if hit.entry.key != exclude:
            found.append(Similar(hit.entry, 2 * len(mine & theirs) / (len(mine) + len(theirs))))
    return sorted(found, key=lambda item: -item.similarity)[:limit]
