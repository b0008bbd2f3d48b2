"""Messages that go out at set times, once, whatever happens to the process or to its disk.

An appointment is a record that only its user writes. How far a repeating one has got is a second record
that only the timetable writes, so a delivery never brings back what was stopped at the same moment.
Nothing is struck off until its letter has left the mailbox: a terminal chat on another machine, which
cannot reach the phone, must not swallow the phone's reminders.
"""

import datetime as dt
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.features.app import App
from bot.features.remind.clock_jumps import SKEW, believed, is_ahead, start_of_day
from bot.features.remind.timing import Timing
from bot.features.revisions import PerRevision
from storage import serial
from storage.changes import PutFile
from storage.state.facts import Fact

_ID_CHARACTERS = 12
_LETTERS = "timetable/"


@dataclass(frozen=True, kw_only=True)
class Appointment:
    id: str
    """A new time takes a new ID."""
    user: str
    timing: Timing

    def __post_init__(self) -> None:
        if not (self.id and self.id.isalnum() and self.user and self.timing):
            raise ValueError(f"not an appointment: {self.id!r}")


@dataclass(frozen=True)
class Progress:
    id: str
    until: dt.datetime
    """Every occurrence up to this moment has been dealt with."""
    earlier: tuple[dt.datetime, ...] = ()
    """What `until` was before, in case the clock turns out to have been ahead."""

    def marks(self, now: dt.datetime) -> tuple[dt.datetime, ...]:
        return believed((*self.earlier, self.until), now)


@dataclass(frozen=True)
class _Ended:
    """An appointment whose last letter went out late, as it does when the clock is ahead."""

    record: str
    at: dt.datetime


_ENDED_KEPT = dt.timedelta(days=7)
_ENDED = Fact("ended late", tuple[_Ended, ...], keep=_ENDED_KEPT)


T = TypeVar("T", bound=Appointment)


@dataclass(frozen=True)
class Slot(Generic[T]):
    item: T
    due: dt.datetime
    """The earliest occurrence that has not been dealt with."""
    last: dt.datetime | None
    """When the one before it was."""

    @property
    def name(self) -> str:
        rule = self.item.timing.recurrence
        hour = f"T{self.due:%H:%M}" if rule and rule.within_a_day else ""
        return f"{_LETTERS}{self.item.id}/{self.due:%Y-%m-%d}{hour}"


def appointment_id(uuid: str) -> str:
    return uuid.replace("-", "")[:_ID_CHARACTERS]


def _goes_on(item: Appointment, moment: dt.datetime) -> bool:
    return bool(item.timing.recurrence and item.timing.after(moment))


def _slot(item: T, last: dt.datetime | None, zone: dt.tzinfo) -> Slot[T] | None:
    due = item.timing.after(last) if last else item.timing.opening(zone)
    return Slot(item, due, last) if due else None


def _rewound(item: T, progress: Progress, now: dt.datetime) -> Slot[T] | None:
    """Where an appointment stands whose progress was written by a clock that ran ahead."""
    zone = now.tzinfo or dt.UTC
    if marks := progress.marks(now):
        return _slot(item, marks[-1].astimezone(zone), zone)
    due = item.timing.after(start_of_day(now) - dt.timedelta.resolution)
    return Slot(item, max(due, item.timing.opening(zone)), None) if due else None


class Timetable(Generic[T]):
    def __init__(self, folder: str, kind: type[T]) -> None:
        self._folder = folder
        self._kind = kind
        self._known = PerRevision[list[tuple[T, Progress | None, Slot[T] | None]]]()
        self._known_ended = PerRevision[tuple[_Ended, ...]]()

    def put(self, app: App, item: T) -> PutFile:
        return app.records.put(f"{self._folder}/{item.id}", item)

    async def remove(self, app: App, items: Iterable[T]) -> list[PutFile]:
        names = []
        for item in items:
            names.append(f"{self._folder}/{item.id}")
            if await app.records.get(self._progress(item), Progress):
                names.append(self._progress(item))
        return [app.records.remove(name) for name in names]

    async def of(self, app: App, user: str) -> list[Slot[T]]:
        """What `user` has coming, soonest first."""
        return [slot for slot in await self.all(app) if slot.item.user == user]

    async def find(self, app: App, user: str, item_id: str) -> Slot[T] | None:
        return next((slot for slot in await self.of(app, user) if slot.item.id == item_id), None)

    async def all(self, app: App) -> list[Slot[T]]:
        await self.settle(app)
        return await self._slots(app)

    async def serve(
        self,
        app: App,
        compose: Callable[[App, Slot[T]], Awaitable[object | None]],
        ready: Callable[[Slot[T], dt.datetime], bool] = lambda slot, now: True,
    ) -> None:
        """Post the letter that `compose` writes for each slot that is due and `ready`; None skips its turn.

        While nothing is due and the repository has not changed, this reads nothing.
        """
        await self.settle(app)
        if not await self._unposted(app, ready):
            return
        # It may have been stopped, or sent, from another machine.
        await app.memory.refresh()
        for slot in await self._unposted(app, ready):
            now = app.clock()
            if (letter := await compose(app, slot)) is None:
                await self._strike_off(app, [(slot, now)])
            else:
                await app.mailbox.post(slot.item.user, letter, once=slot.name)

    async def settle(self, app: App) -> None:
        """Record in the repository which letters have been delivered."""
        await self._revive(app)
        if due := await self._due(app):
            await app.mailbox.withdraw(_LETTERS, app.clock() + SKEW)
        postings = [(slot, await app.mailbox.posting(slot.name)) for slot in due]
        delivered = [
            (slot, max(slot.due, dt.datetime.fromtimestamp(posting[0], app.settings.timezone)))
            for slot, posting in postings
            if posting and posting[1]
        ]
        if delivered:
            await self._strike_off(app, delivered)

    async def _strike_off(self, app: App, done: list[tuple[Slot[T], dt.datetime]]) -> None:
        operations, now = [], app.clock()
        for slot, until in done:
            item = slot.item
            if _goes_on(item, until):
                old = await app.records.get(self._progress(item), Progress)
                progress = Progress(item.id, until, old.marks(now) if old else ())
                operations.append(app.records.put(self._progress(item), progress))
                continue
            operations += await self.remove(app, [item])
            if is_ahead(until, slot.due):
                recent = [each for each in await self._ended(app) if now - each.at < _ENDED_KEPT]
                await self._keep_ended(app, [*recent, _Ended(serial.dumps(item), until)])
        await app.records.write(*operations, subject=f"strike off the {self._folder} that were due")

    async def _revive(self, app: App) -> None:
        """Bring back what a clock that ran ahead has ended before its time."""
        now, known = app.clock(), await self._known_ended.get(app.memory, lambda: self._ended(app))
        if not any(is_ahead(each.at, now) for each in known):
            return
        ended = await self._ended(app)
        early = [each for each in ended if is_ahead(each.at, now)]
        items = (serial.loads(self._kind, each.record) for each in early)
        coming = [item for item in items if item.timing.after(now - SKEW)]
        resumed = [
            app.records.put(self._progress(item), Progress(item.id, now))
            for item in coming
            if item.timing.recurrence and item.timing.opening(app.settings.timezone) < now - SKEW
        ]
        await app.mailbox.withdraw(_LETTERS, now + SKEW)
        if coming:
            puts = (self.put(app, item) for item in coming)
            await app.records.write(
                *puts, *resumed, subject=f"bring back the {self._folder} that ended early"
            )
        await self._keep_ended(app, [each for each in ended if each not in early])

    async def _ended(self, app: App) -> tuple[_Ended, ...]:
        return await app.facts.read(_ENDED[f"{app.settings.bot_id}/{self._folder}"]) or ()

    async def _keep_ended(self, app: App, ended: list[_Ended]) -> None:
        await app.facts.write(_ENDED[f"{app.settings.bot_id}/{self._folder}"], tuple(ended))

    async def _unposted(self, app: App, ready: Callable[[Slot[T], dt.datetime], bool]) -> list[Slot[T]]:
        due = [slot for slot in await self._due(app) if ready(slot, app.clock())]
        return [slot for slot in due if not await app.mailbox.posting(slot.name)]

    async def _due(self, app: App) -> list[Slot[T]]:
        return [slot for slot in await self._slots(app) if slot.due <= app.clock()]

    async def _slots(self, app: App) -> list[Slot[T]]:
        now = app.clock().astimezone(app.settings.timezone)
        slots = (
            _rewound(item, progress, now) if progress and is_ahead(progress.until, now) else slot
            for item, progress, slot in await self._known.get(app.memory, lambda: self._read(app))
        )
        return sorted(filter(None, slots), key=lambda slot: slot.due)

    async def _read(self, app: App) -> list[tuple[T, Progress | None, Slot[T] | None]]:
        zone = app.settings.timezone
        names = dict.fromkeys(item.id for item in await app.records.all(self._folder, self._kind))
        # A record copied by hand under another name could never be struck off.
        items = [
            item
            for name in names
            if (item := await app.records.get(f"{self._folder}/{name}", self._kind)) and item.id == name
        ]
        marks = await app.records.all(f"sent/{self._folder}", Progress) if items else []
        progress = {mark.id: mark for mark in marks if mark.until and mark.until.tzinfo}
        last = {mark.id: mark.until.astimezone(zone) for mark in marks if mark.until}
        return [(item, progress.get(item.id), _slot(item, last.get(item.id), zone)) for item in items]

    def _progress(self, item: T) -> str:
        return f"sent/{self._folder}/{item.id}"
