"""Marks of how far something has got, on a clock that may run ahead and then be put right.

While it is ahead, that cannot be told from downtime. Once it is back, its marks lie in the future: they are
then passed over for the last one that does not.
"""

import datetime as dt
from collections.abc import Iterable

SKEW = dt.timedelta(minutes=10)
"""How far ahead a mark is still believed, as one from another machine or from before a small correction."""

_KEPT = 5


def is_ahead(mark: dt.datetime, now: dt.datetime) -> bool:
    return mark > now + SKEW


def believed(marks: Iterable[dt.datetime | None], now: dt.datetime) -> tuple[dt.datetime, ...]:
    """The last few of `marks` that have really passed, oldest first."""
    passed = {mark for mark in marks if mark and mark.tzinfo and not is_ahead(mark, now)}
    return tuple(sorted(passed)[-_KEPT:])


def start_of_day(now: dt.datetime) -> dt.datetime:
    """Where to go on from when no mark can be believed."""
    return dt.datetime.combine(now.date(), dt.time.min, now.tzinfo)
