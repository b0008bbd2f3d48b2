"""Entries for the index, made from little more than their text."""

import datetime as dt

from storage.entries import Entry
from storage.markdown import compose_body


def note(name, text, *, day=1, title="Nota", sections=(), **fields):
    body = compose_body(title, [("Insight", text), *sections])
    return Entry(**{"date": dt.date(2026, 3, day), "path": name, "title": title, "body": body, **fields})


async def found(index, query, *filters, **options):
    """The names of the real matches, best first."""
    return [hit.entry.path for hit in await index.search(query, *filters, **options) if hit.confident]


def listed(seen, entries):
    return [number for number, entry in enumerate(entries) if entry.id in seen]
