"""Scheduled recaps: what one holds when its time comes."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.features.app import App
from bot.features.projects import narrowed
from bot.features.remind.timetable import Appointment, Slot, Timetable
from bot.features.remind.timing import cadence
from bot.language.intents import RecapKind, Schedule, ScheduleAction
from bot.language.times.dates import add_months
from bot.language.times.recurrence import Pause, Recurrence
from storage.changes import PutFile, derived_id
from storage.entries import UNFINISHED, Entry, Filters, Status, Trait
from storage.index import Index, Order
from storage.state.facts import Fact

_ITEMS = 5
_DAY = dt.timedelta(days=1)
_ANNIVERSARY_MONTHS = (12, 24, 36, 48, 60, 6)
_OLD_NOTE = Fact("old_note", str, keep=dt.timedelta(days=6))


@dataclass(frozen=True, kw_only=True)
class RecapSchedule(Appointment):
    filters: Filters = field(default_factory=Filters)
    kind: RecapKind = RecapKind.NOTES


@dataclass(frozen=True)
class Postponement:
    user: str
    entry: str
    until: dt.date
    """The day on which the entry may be in that user's recaps again."""

    def __post_init__(self) -> None:
        if not self.until:
            raise ValueError("a postponement needs a day")


@dataclass(frozen=True, kw_only=True)
class Digest:
    since: dt.datetime
    new: dict[str, int]
    """The entries written in the period, by status."""
    waiting: dict[str, int]
    longest_waiting: list[Entry]
    newest: list[Entry]
    """The period's entries, when nothing waits."""


SCHEDULES = Timetable("schedules", RecapSchedule)
USUAL_TIMES = {
    RecapKind.NOTES: (Recurrence(), dt.time(8)),
    RecapKind.BRIEFING: (Recurrence(), dt.time(8)),
    RecapKind.REVIEW: (Recurrence(weekdays=(4,)), dt.time(17)),
}


def described(
    slots: Sequence[Slot[RecapSchedule]], intent: Schedule, *, exact_days: bool
) -> list[Slot[RecapSchedule]]:
    """Those of the cadence and filters named, narrowed by the days and hour as long as one is left."""
    rule = intent.recurrence
    found = [
        slot
        for slot in slots
        if (rule is None or cadence(slot.item.timing.recurrence or Recurrence()) == cadence(rule))
        and (not intent.filters or slot.item.filters == intent.filters)
    ]
    if exact_days:
        found = [slot for slot in found if slot.item.timing.recurrence == rule] or found
    if intent.action == ScheduleAction.STOP:
        found = [slot for slot in found if slot.item.timing.first.time() == intent.time] or found
    return found


def paused(slot: Slot[RecapSchedule], pause: Pause, now: dt.datetime) -> RecapSchedule:
    """It keeps its ID, and so its progress: the first recap after the pause covers all of it."""
    timing = slot.item.timing
    kept = [old for old in timing.pauses if not (slot.last and old.until <= slot.last)]
    if pause.since <= now:
        # A second "até" corrects the first, even to an earlier day.
        kept = [replace(old, until=min(old.until, now)) if old.since <= now else old for old in kept]
    return replace(slot.item, timing=replace(timing, pauses=(*kept, pause)))


def resumed(schedule: RecapSchedule, now: dt.datetime) -> RecapSchedule:
    """What has been skipped stays so, or it would arrive at once as a late recap."""
    past = (replace(old, until=min(old.until, now)) for old in schedule.timing.pauses if old.since < now)
    return replace(schedule, timing=replace(schedule.timing, pauses=tuple(past)))


def is_ready(slot: Slot[RecapSchedule], now: dt.datetime) -> bool:
    """After downtime, a missed recap gives way to one that is due later the same day, and covers it."""
    timing = slot.item.timing
    following = timing.after(now)
    return following is None or following.date() > now.date() or timing.latest(now).date() == now.date()


async def digest(app: App, slot: Slot[RecapSchedule]) -> Digest | None:
    """What happened since the last recap and what still waits; None when there is nothing to say."""
    index, filters = app.memory.index, await narrowed(app, slot.item.filters)
    since = slot.last or slot.item.timing.before(slot.due)
    later = replace(filters, since=since.date() + _DAY, until=app.clock().date())
    that_day = await index.listing(replace(filters, since=since.date(), until=since.date()))
    that_day = [entry for entry in that_day if not entry.time or entry.time >= f"{since:%H:%M}"]
    new = Counter(await index.status_counts(later)) + Counter(entry.status for entry in that_day)
    counts = {each: await index.count(each) for each in _waiting(filters)}
    waiting = {each.status: count for each, count in counts.items() if count}
    longest = await _longest_waiting(index, counts, await postponed(app, slot.item.user))
    if not (new or longest):
        return None
    newest = [] if waiting else [*await index.listing(later, limit=_ITEMS), *that_day][:_ITEMS]
    return Digest(since=since, new=dict(new), waiting=waiting, longest_waiting=longest, newest=newest)


async def old_note(app: App, schedule: RecapSchedule, found: Digest) -> tuple[Entry, int] | None:
    """A note whose anniversary fell in the period, and its age in months. One a week at most."""
    if await app.facts.read(_OLD_NOTE[schedule.user]):
        return None
    index, today = app.memory.index, app.clock().date()
    shown = {entry.key for entry in found.longest_waiting}
    first_day = max(min(found.since.date() + _DAY, today), today - 31 * _DAY)
    for months in _ANNIVERSARY_MONTHS:
        since, until = add_months(first_day, -months), add_months(today, -months)
        then = replace(await narrowed(app, schedule.filters), status="", since=since, until=until)
        for entry in await index.listing(then, limit=2 * _ITEMS):
            if entry.status == Status.ARCHIVED or entry.key in shown or await index.superseded_by(entry):
                continue
            await app.facts.write(_OLD_NOTE[schedule.user], entry.key)
            return entry, months
    return None


def postponed_until(schedule: RecapSchedule, now: dt.datetime) -> dt.date:
    """At least a week on, and always past the next recap."""
    following = schedule.timing.after(now) or now
    return max(now.date() + 7 * _DAY, (schedule.timing.after(following) or now).date())


async def postpone(app: App, user: str, keys: Iterable[str], until: dt.date) -> list[PutFile]:
    """The operations that keep those entries out of `user`'s recaps, and clear what has run out."""
    today = app.clock().date()
    over = {
        postponement_name(old)
        for old in await app.records.all("postponed", Postponement)
        if old.until <= today
    }
    new = {postponement_name(record): record for record in (Postponement(user, key, until) for key in keys)}
    puts = [app.records.put(name, record) for name, record in new.items()]
    return [*puts, *map(app.records.remove, sorted(over - new.keys()))]


def postponement_name(record: Postponement) -> str:
    return f"postponed/{derived_id(f'{record.user}/{record.entry}')}"


async def postponed(app: App, user: str) -> set[str]:
    records, today = await app.records.all("postponed", Postponement), app.clock().date()
    return {record.entry for record in records if record.user == user and record.until > today}


def _waiting(filters: Filters) -> list[Filters]:
    """Every note starts open, so it must also need action, unless it is picked by its priority."""
    trait = filters.trait or ("" if filters.priority else Trait.ACTION)
    return [
        replace(filters, status=status.value, trait=trait if status == Status.OPEN else filters.trait)
        for status in UNFINISHED
        if filters.status in ("", status)
    ]


async def _longest_waiting(index: Index, waiting: Iterable[Filters], hidden: set[str]) -> list[Entry]:
    limit, order = _ITEMS + len(hidden), Order.LONGEST_WAITING
    entries = []
    for filters in waiting:
        entries += await index.listing(filters, limit=limit, order=order)
    shown = (entry for entry in entries if entry.key not in hidden)
    return sorted(shown, key=lambda entry: entry.waiting_since)[:_ITEMS]
