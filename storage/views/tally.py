"""What the views need to know of each entry, and of all of them together."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from storage.entries import Entry
from storage.markdown import id_parts


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    date: dt.date
    time: str
    category: str
    summary: str
    status: str
    tags: tuple[str, ...]
    path: str
    size: int

    @classmethod
    def of(cls, entry: Entry) -> "Row":
        return cls(
            id=entry.id,
            date=entry.date,
            time=entry.time,
            category=entry.category,
            summary=entry.summary,
            status=entry.status,
            tags=entry.tags,
            path=entry.path,
            size=entry.size,
        )

    @property
    def month(self) -> str:
        return self.date.isoformat()[:7]


@dataclass(frozen=True, slots=True)
class Tally:
    """Totals that move on with each change, so that a save never visits every entry."""

    total: int = 0
    size: int = 0
    last_id: str = ""
    by_category: Mapping[str, int] = field(default_factory=dict)
    by_tag: Mapping[str, int] = field(default_factory=dict)
    by_month: Mapping[str, int] = field(default_factory=dict)
    daily: Mapping[str, int] = field(default_factory=dict)
    """The highest number given on each day."""

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Tally":
        return cls().changed(rows, ())

    def changed(self, added: Iterable[Row], removed: Iterable[Row]) -> "Tally":
        """An edit is its old row removed and its new one added. `last_id` and `daily` only go up."""
        total, size, last_id, daily = self.total, self.size, self.last_id, dict(self.daily)
        categories, tags, months = Counter(self.by_category), Counter(self.by_tag), Counter(self.by_month)
        for step, rows in ((1, added), (-1, removed)):
            for row in rows:
                total, size = total + step, size + step * row.size
                _move(categories, (row.category,), step)
                _move(tags, row.tags, step)
                _move(months, (row.month,), step)
                if parts := id_parts(row.id):
                    daily[parts[0]] = max(daily.get(parts[0], 0), parts[1])
                    last_id = row.id if parts > (id_parts(last_id) or ("", 0)) else last_id
        return Tally(total, size, last_id, dict(categories), dict(tags), dict(months), daily)


def _move(counts: Counter[str], names: Iterable[str], step: int) -> None:
    for name in names:
        counts[name] += step
        if counts[name] <= 0:
            del counts[name]
