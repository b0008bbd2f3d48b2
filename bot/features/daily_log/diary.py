"""Each person's rolling log of what they said: one markdown file a day, on this disk only."""

import asyncio
import contextlib
import datetime as dt
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bot.features.app import App
from bot.features.users.preferences import preferences_of
from storage.entries import Filters
from storage.search.words import terms
from storage.secrets import mask_secrets
from storage.text import decode
from templates import render

STATEMENT = "none"
"""The intent of a line that asked for nothing."""

_LINE = re.compile(r"^- ([01]\d|2[0-3]):([0-5]\d) <!-- (\S+) (\S+) (\S+) --> ?(.*(?:\n  .*)*)", re.MULTILINE)
_RESULTS = 3
_COVERAGE = 0.7


@dataclass(frozen=True, kw_only=True)
class Line:
    id: str
    """The message's UUID."""
    ref: str
    """The same for a message and its edits."""
    at: dt.datetime
    text: str
    intent: str


async def is_on(app: App, user: str) -> bool:
    return app.settings.log_days > 0 and (await preferences_of(app, user)).daily_log


async def record(app: App, user: str, line: Line) -> None:
    """Append `line` with its secrets masked. A message handled twice is written twice but read once."""
    if not line.text.strip() or not await is_on(app, user):
        return
    path = file_of(app, user, line.at.date())
    path.parent.mkdir(parents=True, exist_ok=True)
    masked = replace(line, text=mask_secrets(line.text), ref="".join(line.ref.split()) or line.id)
    with path.open("a", encoding="utf-8", errors="replace", newline="\n") as file:
        file.write(render("daily_log_line.md.j2", line=masked))


async def lines_of(
    app: App, user: str, since: dt.date | None = None, until: dt.date | None = None
) -> list[Line]:
    """Oldest first. An edited message appears once, with its last text."""
    return await asyncio.to_thread(_lines, app, user, since, until)


async def last_line(app: App, user: str) -> Line | None:
    days = [day for day, _ in _files(app, user)]
    lines = await lines_of(app, user, days[-1]) if days else []
    return lines[-1] if lines else None


async def search(app: App, user: str, query: str, filters: Filters | None = None) -> list[Line]:
    """The newest statements that hold most of the query's words."""
    filters = filters or Filters()
    wanted = set(terms(query))
    if not wanted or not await is_on(app, user):
        return []

    def scan() -> list[Line]:
        lines = (
            line
            for line in reversed(_lines(app, user, filters.since, filters.until))
            if line.intent == STATEMENT
        )
        found = (
            line for line in lines if len(wanted.intersection(terms(line.text))) >= _COVERAGE * len(wanted)
        )
        return list(itertools.islice(found, _RESULTS))

    return await asyncio.to_thread(scan)


def users(app: App) -> list[str]:
    return sorted(folder.name for folder in _root(app).glob("*") if folder.is_dir())


def file_of(app: App, user: str, day: dt.date) -> Path:
    return _root(app) / user / f"{day}.md"


def clear(app: App, user: str, since: dt.date | None = None, until: dt.date | None = None) -> None:
    for _, path in _files(app, user, since, until):
        path.unlink(missing_ok=True)


def roll(app: App) -> None:
    """Remove the days that are past the retention."""
    for user in users(app):
        clear(app, user, until=app.clock().date() - dt.timedelta(days=app.settings.log_days))


def _root(app: App) -> Path:
    return app.settings.home / "memory"


def _files(
    app: App, user: str, since: dt.date | None = None, until: dt.date | None = None
) -> Iterator[tuple[dt.date, Path]]:
    for path in sorted((_root(app) / user).glob("*.md")):
        with contextlib.suppress(ValueError):
            day = dt.date.fromisoformat(path.stem)
            if (since or day) <= day <= (until or day):
                yield day, path


def _lines(app: App, user: str, since: dt.date | None, until: dt.date | None) -> list[Line]:
    lines: dict[str, Line] = {}
    for day, path in _files(app, user, since, until):
        content = decode(path.read_bytes()).replace("\r\n", "\n")
        for hour, minute, line_id, ref, intent, text in _LINE.findall(content):
            at = dt.datetime.combine(day, dt.time(int(hour), int(minute)), app.settings.timezone)
            lines[ref] = Line(id=line_id, ref=ref, at=at, text=text.replace("\n  ", "\n"), intent=intent)
    return list(lines.values())
