"""Bulk inserts for the disposable databases."""

import sqlite3
from collections.abc import Sequence
from itertools import chain

from more_itertools import batched

_ROWS_AT_ONCE = 100


def insert_all(db: sqlite3.Connection, insert: str, rows: Sequence[Sequence[object]]) -> None:
    """Run `insert`, a statement up to its VALUES, for many rows at a time.

    `executemany` gives up the interpreter for each row, and must then win it back from other threads.
    """
    for some in batched(rows, _ROWS_AT_ONCE):
        places = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        db.execute(f"{insert} VALUES {places}", [*chain.from_iterable(some)])
