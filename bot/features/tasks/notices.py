"""Which tasks are brought up unasked, and when: each once, on the morning that it falls due.

All that is kept is the moment up to which a user has been told. A task that comes in with an earlier
date, by an import or an upgrade, is therefore never brought up. As in a timetable, the repository learns
of a notice only once it has left the mailbox.
"""

import datetime as dt
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.remind.clock_jumps import SKEW, believed, is_ahead, start_of_day
from bot.features.remind.reminders import REMINDERS, Reminder
from bot.features.remind.timetable import Progress
from bot.features.schedules import SCHEDULES
from bot.features.tasks.changes import is_reminder_of
from bot.features.tasks.finding import todos_where, without_steps
from bot.features.users.owner import AT_THE_TERMINAL
from bot.features.users.pairing import Pairing
from bot.features.users.preferences import preferences_of
from bot.language.intents import RecapKind
from storage.entries import Entry
from storage.state.facts import Fact
from storage.tasks import Todo, TodoFilters

MORNING = dt.time(8)
AHEAD = dt.timedelta(minutes=30)
"""How long before an appointment it is brought up."""

_NOON, _NIGHT = dt.time(12), dt.time(22)
_FRESH = dt.timedelta(hours=2)
_LOOK_BACK = dt.timedelta(days=30)


@dataclass(frozen=True)
class Falling:
    todo: Todo
    at: dt.datetime
    """When it was to be brought up."""
    starts: dt.datetime | None = None
    """Set when it is brought up for being about to start."""


@dataclass(frozen=True)
class Looked:
    since: dt.datetime
    until: dt.datetime
    """Later than `since` while a notice for that stretch is on its way."""
    earlier: tuple[dt.datetime, ...] = ()
    """What `since` was before each gap, in case the clock turns out to have been ahead."""


_REMINDED = Fact("reminded on", tuple[Reminder, ...], keep=_LOOK_BACK)
_LOOKED = Fact("due notices", Looked)


Compose = Callable[[App, list[Falling]], Awaitable[object]]


async def serve(app: App, compose: Compose) -> None:
    for user in await _users(app):
        if await _settled(app, user):
            await _look(app, user, compose)


async def settle(app: App) -> None:
    for user in await _users(app):
        await _settled(app, user)


async def mark_reminded(app: App, reminder: Reminder) -> None:
    """A reminder that has arrived leaves no record, yet it has brought its task up."""
    today = app.clock().date()
    known = await _reminded(app, reminder.user, today)
    await app.facts.write(_REMINDED[f"{reminder.user}/{today}"], (*known, reminder))


async def _users(app: App) -> tuple[str, ...]:
    return await Pairing(app).users() or (AT_THE_TERMINAL,)


async def _settled(app: App, user: str) -> bool:
    """False while a notice waits in the mailbox, so that they never pile up there."""
    now, looked = app.clock(), await app.facts.read(_LOOKED[user])
    if looked and is_ahead(looked.until, now):
        await app.mailbox.withdraw(f"due/{user}/", now + SKEW)
        return True
    posting = await app.mailbox.posting(_name(user, looked.since)) if looked else None
    if looked and posting and posting[1]:
        await _strike_off(app, user, looked.until)
    return not posting or posting[1]


async def _look(app: App, user: str, compose: Compose) -> None:
    now, since = app.clock(), await _since(app, user)
    is_on = (await preferences_of(app, user)).due_notices
    falling = await _falling(app, since, now) if is_on else []
    if not falling:
        if now > since:
            await _mark_looked(app, user, now, now)
        return
    if not (MORNING <= now.time() < _NIGHT or any(each.starts and each.starts > now for each in falling)):
        await _mark_looked(app, user, since, since)
        return
    # It may have been done, or told, from another machine.
    await app.memory.refresh()
    since = await _since(app, user)
    if untold := await _untold(app, user, await _falling(app, since, now), now):
        await _mark_looked(app, user, since, now)
        await app.mailbox.post(user, await compose(app, untold), once=_name(user, since))
    else:
        await _strike_off(app, user, now)


async def _since(app: App, user: str) -> dt.datetime:
    now = app.clock()
    looked, told = await app.facts.read(_LOOKED[user]), await app.records.get(_record(user), Progress)
    marks = (*((*looked.earlier, looked.since) if looked else ()), *(told.marks(now) if told else ()))
    since = max(believed(marks, now), default=start_of_day(now))
    return max(since, now - _LOOK_BACK).astimezone(now.tzinfo)


async def _strike_off(app: App, user: str, until: dt.datetime) -> None:
    old = await app.records.get(_record(user), Progress)
    record = app.records.put(_record(user), Progress(user, until, old.marks(app.clock()) if old else ()))
    await app.records.write(record, subject="strike off the tasks that fell due")
    await _mark_looked(app, user, until, until)


async def _mark_looked(app: App, user: str, since: dt.datetime, until: dt.datetime) -> None:
    old = await app.facts.read(_LOOKED[user]) or Looked(since, since)
    before_gap = old.since if is_ahead(since, old.since) else None
    earlier = believed((*old.earlier, before_gap), app.clock())
    await app.facts.write(_LOOKED[user], Looked(since, until, earlier))


async def _falling(app: App, since: dt.datetime, now: dt.datetime) -> list[Falling]:
    todos = await todos_where(app, TodoFilters(since=since.date(), until=(now + AHEAD).date()))
    passed = (
        [each for each in _moments(todo, now.tzinfo) if since < each.at <= now]
        for todo in without_steps(todos)
    )
    return [moments[-1] for moments in passed if moments]


def _moments(todo: Todo, zone: dt.tzinfo | None) -> list[Falling]:
    if todo.due is None:
        return []
    morning = Falling(todo, dt.datetime.combine(todo.due, MORNING, zone))
    if not todo.time:
        return [morning]
    starts = dt.datetime.combine(todo.due, dt.time.fromisoformat(todo.time), zone)
    soon = Falling(todo, starts - AHEAD, starts)
    return [morning, soon] if soon.at - morning.at > AHEAD else [soon]


async def _untold(app: App, user: str, falling: list[Falling], now: dt.datetime) -> list[Falling]:
    """Without those that the user has just written, or hears of in another way."""
    keys = list({each.todo.key for each in falling})
    entries = {entry.key: entry for entry in await app.memory.index.get_many(keys)}
    coming = [slot.item for slot in await REMINDERS.of(app, user) if slot.due.date() <= now.date()]
    days = {now.date(), *(each.at.date() for each in falling)}
    reminded = {day: await _reminded(app, user, day) for day in days}
    briefed = await _briefed(app, user, now)
    untold = [
        each
        for each in falling
        if each.todo.key in entries
        and not _is_fresh(entries[each.todo.key], each)
        and not (each.todo in briefed and not (each.starts and each.starts > now))
        and not any(
            is_reminder_of(reminder, each.todo)
            for reminder in (*coming, *reminded[now.date()], *reminded[each.at.date()])
        )
    ]
    # Today's first, and in each day those with an hour.
    return sorted(untold, key=lambda each: (now.date() - each.at.date(), not each.todo.time, each.todo.time))


def _is_fresh(entry: Entry, falling: Falling) -> bool:
    """Written that same day. An appointment is still announced if that was hours before it."""
    if falling.starts is None or entry.date != falling.starts.date():
        return entry.date >= (falling.todo.due or entry.date)
    earlier = falling.starts - _FRESH
    return earlier.date() < entry.date or entry.time > f"{earlier:%H:%M}"


async def _reminded(app: App, user: str, day: dt.date) -> tuple[Reminder, ...]:
    return await app.facts.read(_REMINDED[f"{user}/{day}"]) or ()


async def _briefed(app: App, user: str, now: dt.datetime) -> set[Todo]:
    """What a briefing of this morning has shown, or is about to."""
    today, shown = now.date(), set[Todo]()
    for slot in await SCHEDULES.of(app, user):
        timing = slot.item.timing
        last = timing.latest(dt.datetime.combine(today, _NOON, now.tzinfo))
        is_this_morning = last.date() == today and last >= timing.opening(app.settings.timezone)
        if slot.item.kind == RecapKind.BRIEFING and is_this_morning:
            own = TodoFilters(since=today, until=today, entries=slot.item.filters)
            late = replace(own, since=today - _LOOK_BACK, with_events=False)
            shown |= {*await todos_where(app, own), *await todos_where(app, late)}
    return shown


def _record(user: str) -> str:
    return f"sent/due/{user}"


def _name(user: str, since: dt.datetime) -> str:
    return f"due/{user}/{since.timestamp()}"
