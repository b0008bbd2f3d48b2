"""A day, or some days: appointments, tasks and reminders together."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from bot.features.app import App
from bot.features.remind.reminders import REMINDERS, Reminder
from bot.features.remind.timetable import Slot
from bot.features.tasks import repeats
from bot.features.tasks.changes import is_reminder_of
from bot.features.tasks.finding import count_where, todos_where
from bot.language.find.likeness import coverage, terms_of
from storage.entries import Filters
from storage.tasks import Todo, TodoFilters

MOST = 20
"""Of the days' own, and of those that are late."""

Days = tuple[dt.date, dt.date]

_DAY = dt.timedelta(days=1)


@dataclass(frozen=True)
class Item:
    day: dt.date
    time: str
    what: Todo | Reminder


@dataclass(frozen=True, kw_only=True)
class Agenda:
    items: list[Item]
    """In order of day, and in each day those with an hour first."""
    late: list[Todo]
    left_out: int


async def agenda_of(app: App, user: str, days: Days | None, today: dt.date, about: Filters) -> Agenda:
    """What is late comes along when the days include today. With no days, it is all there is."""
    is_now = days is None or days[0] <= today <= days[1]
    past = TodoFilters(until=today - _DAY, with_events=False, entries=about)
    late, more_late = await _some(app, past) if is_now else ([], 0)
    if days is None:
        return Agenda(items=[], late=late, left_out=more_late)
    todos, more = await _some(
        app, TodoFilters(since=today if is_now else days[0], until=days[1], entries=about)
    )
    items = [Item(todo.due, todo.time, todo) for todo in todos if todo.due]
    for series in await todos_where(
        app, TodoFilters(until=days[1], only_series=True, entries=about), limit=MOST
    ):
        items += (Item(day, series.time, series) for day in _later_days(series, days))
    for slot in await REMINDERS.of(app, user):
        at, reminder = _first_within(slot, days), slot.item
        is_about_it = not about.topic or coverage(terms_of(about.topic), terms_of(reminder.text)) == 1
        if at and is_about_it and not any(t.due == at.date() and is_reminder_of(reminder, t) for t in todos):
            items.append(Item(at.date(), f"{at:%H:%M}", reminder))
    items.sort(key=lambda item: (item.day, not item.time, item.time))
    return Agenda(items=items, late=late, left_out=more + more_late)


async def _some(app: App, filters: TodoFilters) -> tuple[list[Todo], int]:
    """The first ones, and how many more there are."""
    todos = await todos_where(app, filters, limit=MOST)
    return todos, await count_where(app, filters) - MOST if len(todos) == MOST else 0


def _later_days(series: Todo, days: Days) -> Iterator[dt.date]:
    """Nobody ticks an appointment, so its `due` stays at the first time."""
    day = series.due
    while (
        day
        and (day := repeats.next_day(series.repeats.replace("when done", ""), day, day))
        and day <= days[1]
    ):
        if day >= days[0]:
            yield day


def _first_within(slot: Slot[Reminder], days: Days) -> dt.datetime | None:
    start = dt.datetime.combine(days[0], dt.time.min, slot.due.tzinfo)
    at = slot.due if slot.due >= start else slot.item.timing.after(start - dt.timedelta(seconds=1))
    return at if at and at.date() <= days[1] else None


async def undated_count(app: App, about: Filters) -> int:
    every, dated = TodoFilters(entries=about), TodoFilters(since=dt.date.min, entries=about)
    return await count_where(app, every) - await count_where(app, dated)
