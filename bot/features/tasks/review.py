"""The weekly review: what was done, what slipped, and what has been lying still."""

import datetime as dt
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.edit.updates import edit, with_status
from bot.features.find.entries import existing
from bot.features.schedules import postponed
from bot.features.tasks.changes import ended_reminders, rewritten
from bot.features.tasks.finding import count_where, todos_where, without_steps
from storage.changes import Operation
from storage.entries import Filters, Status
from storage.tasks import Todo, TodoFilters

WEEK = dt.timedelta(days=7)

_DAY = dt.timedelta(days=1)
_STALE_AFTER = dt.timedelta(days=14)


@dataclass(frozen=True, kw_only=True)
class Review:
    since: dt.date
    done: list[Todo]
    slipped: list[Todo]
    stale: list[Todo]
    """Those with no date that were written long ago."""
    coming: int
    """How many fall due in the next week."""

    @property
    def to_walk(self) -> list[Todo]:
        return [*self.slipped, *self.stale]


async def review_of(app: App, user: str, since: dt.date, today: dt.date, about: Filters) -> Review:
    about = replace(about, status="")
    tasks = TodoFilters(with_events=False, entries=about)
    closed = replace(tasks, done=True, since=since, until=today)
    dropped = set(await todos_where(app, replace(closed, entries=replace(about, status=Status.ARCHIVED))))
    old = await todos_where(app, replace(tasks, entries=replace(about, until=today - _STALE_AFTER)))
    put_off = await postponed(app, user)
    return Review(
        since=since,
        done=without_steps([todo for todo in await todos_where(app, closed) if todo not in dropped]),
        slipped=without_steps(await todos_where(app, replace(tasks, until=today - _DAY))),
        stale=without_steps([todo for todo in old if not todo.due and todo.key not in put_off]),
        coming=await count_where(app, TodoFilters(since=today, until=today + WEEK, entries=about)),
    )


async def given_up(app: App, todo: Todo, today: dt.date) -> list[Operation]:
    """An entry is archived, and a line is cancelled as the Tasks plugin does it. No words are lost."""
    if todo.line:
        box = todo.line.index("[") + 1
        edits = await rewritten(app, [todo], lambda each: f"{each.line[:box]}-{each.line[box + 1 :]}")
    else:
        (entry,) = await existing(app, [todo.key])
        edits = [edit(entry, today, **with_status(entry, Status.ARCHIVED, today))]
    return [*edits, *await ended_reminders(app, [todo])]
