"""The memory in figures, and where it is heading."""

import datetime as dt
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.features.app import App
from bot.features.projects import narrowed
from bot.language.times.dates import add_months
from storage.config import Config
from storage.entries import FALLBACK_CATEGORY, Entry, Filters, Status, oldest_first
from storage.index import Stats

MONTHS = 6
_TOP_TAGS = 10

# A share of a handful of notes says nothing about anyone's habits.
_ENOUGH_TO_ADVISE = 20


class Advice(StrEnum):
    ARCHIVE = "archive"
    """Past the critical threshold."""
    REVIEW = "review"
    """Past the warning threshold."""
    THRESHOLD_AHEAD = "threshold_ahead"
    MOSTLY_OPEN = "mostly_open"
    MOSTLY_UNFILED = "mostly_unfiled"


@dataclass(frozen=True, kw_only=True)
class Month:
    start: dt.date
    added: int
    total: int
    """All the entries up to its end."""


@dataclass(frozen=True, kw_only=True)
class Projection:
    days: int
    """How many days, from the first entry to today, the average rests on."""
    per_day: float
    total: int
    """The entries expected in six months' time, today's included."""
    size: int
    threshold: int | None
    """The next alert threshold, if those six months reach it."""
    threshold_on: dt.date | None


@dataclass(frozen=True, kw_only=True)
class Report:
    stats: Stats
    alert_level: str
    months: tuple[Month, ...]
    """The last six calendar months, oldest first, with the empty ones."""
    projection: Projection
    advice: tuple[Advice, ...]


async def report(app: App, filters: Filters | None = None) -> Report:
    index, config, today = app.memory.index, await app.memory.read_config(), app.clock().date()
    stats = _of(await index.listing(await narrowed(app, filters))) if filters else await index.stats()
    level, projection = config.alert_level(stats.total), _project(stats, config, today)
    return Report(
        stats=stats,
        alert_level=level,
        months=tuple(_month(stats, add_months(today.replace(day=1), -back)) for back in range(MONTHS))[::-1],
        projection=projection,
        advice=() if filters else _advise(stats, level, projection),
    )


def _of(entries: Sequence[Entry]) -> Stats:
    ordered = oldest_first(entries)
    return Stats(
        total=len(entries),
        size=sum(entry.size for entry in entries),
        last=ordered[-1] if ordered else None,
        first_date=ordered[0].date if ordered else None,
        by_category=dict(Counter(entry.category for entry in entries).most_common()),
        by_month=Counter(f"{entry.date:%Y-%m}" for entry in ordered),
        by_status=dict(Counter(entry.status for entry in entries).most_common()),
        top_tags=dict(Counter(tag for entry in entries for tag in entry.tags).most_common(_TOP_TAGS)),
    )


def _month(stats: Stats, start: dt.date) -> Month:
    name = f"{start:%Y-%m}"
    total = sum(count for month, count in stats.by_month.items() if month <= name)
    return Month(start=start, added=stats.by_month.get(name, 0), total=total)


def _project(stats: Stats, config: Config, today: dt.date) -> Projection:
    days = max(1, (today - (stats.first_date or today)).days + 1)
    per_day = stats.total / days
    total = stats.total + round(per_day * (add_months(today, MONTHS) - today).days)
    threshold = min((n for n in (config.warning, config.critical) if stats.total < n <= total), default=None)
    wait = dt.timedelta(days=math.ceil((threshold - stats.total) / per_day)) if threshold else None
    return Projection(
        days=days,
        per_day=per_day,
        total=total,
        size=round(stats.size * total / stats.total) if stats.total else 0,
        threshold=threshold,
        threshold_on=today + wait if wait else None,
    )


def _advise(stats: Stats, level: str, projection: Projection) -> tuple[Advice, ...]:
    enough = stats.total >= _ENOUGH_TO_ADVISE
    applies = {
        Advice.ARCHIVE: level == "critical",
        Advice.REVIEW: level == "warning",
        Advice.THRESHOLD_AHEAD: enough and projection.threshold is not None,
        Advice.MOSTLY_OPEN: enough and stats.by_status.get(Status.OPEN, 0) > 0.7 * stats.total,
        Advice.MOSTLY_UNFILED: enough and stats.by_category.get(FALLBACK_CATEGORY, 0) > 0.5 * stats.total,
    }
    return tuple(advice for advice, holds in applies.items() if holds)
