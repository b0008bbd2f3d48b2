"""When rounds run: after a change, before a read, on a retry schedule, and never two at once."""

import asyncio
import datetime as dt
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from storage.errors import MemoriaError
from storage.state.connections import disk_errors
from storage.state.marks import Mark
from storage.sync.health import Health
from storage.sync.local_copy import LocalCopy
from storage.sync.rounds import Plan, Rounds

RETRY_SECONDS = (2.0, 4.0, 8.0, 16.0)
IDLE_SECONDS = 60.0
FRESH = dt.timedelta(seconds=5)
QUIET_SECONDS = 0.1
READ_WAIT_SECONDS = 2.0
FIRST_WAIT_SECONDS = 5.0
"""How long a first start waits on a remote that does not answer."""

_STREAM_SECONDS = 2.0
"""The pause between rounds while changes keep coming, which leaves the processor to the replies."""
_POLL_SECONDS = 1.0
_TIDY_SECONDS = 60.0

_log = logging.getLogger(__name__)


class _Flight:
    """A round under way. It runs to its end even when whoever started it stops waiting."""

    def __init__(self) -> None:
        self.started = time.monotonic()
        self.read: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.task: asyncio.Task[MemoriaError | None]


class Publisher:
    def __init__(self, local: LocalCopy, rounds: Rounds) -> None:
        self._local, self._rounds = local, rounds
        self._flight: _Flight | None = None
        self._wake = asyncio.Event()
        self._read_at: dt.datetime | None = None
        self._read_well = False
        self._health = Health(local, patience=sum(RETRY_SECONDS))
        self._closing = False

    def wake(self) -> None:
        self._wake.set()

    async def sync(self, plan: Plan) -> MemoriaError | None:
        """A whole round that starts after this call, unless one has just waited on the remote in vain."""
        while self._flight:
            failure = await asyncio.shield(self._flight.task)
            if failure and failure.key == "git.silent":
                return failure
        return await asyncio.shield(self._launch(plan).task)

    async def get_ready(self) -> None:
        """Wait until there is something to read: for local work, and for a new remote if it answers."""
        local = self._local
        await self._rounds.realign()
        new_remote = bool(local.remote) and (await local.read_marks())[Mark.REMOTE] != local.remote_setting
        if not new_remote and await self._rounds.is_settled():
            return
        flight = self._launch(Plan(fetch=new_remote))
        while not (await asyncio.wait([flight.read], timeout=FIRST_WAIT_SECONDS / 10))[0]:
            asked = local.clone.git.unanswered_since
            if asked and time.monotonic() - asked >= FIRST_WAIT_SECONDS:
                return
        if not await self._has_work():
            await asyncio.wait([flight.task])

    async def refresh(self, *, stale: bool = False) -> bool:
        """A read that finds a round already slow does not wait for it all over again."""
        if not stale and self._read_at and dt.timedelta() <= self._local.clock() - self._read_at < FRESH:
            return self._read_well
        deadline = time.monotonic() + READ_WAIT_SECONDS
        if self._flight and self._flight.read.done():
            await asyncio.wait(
                [self._flight.task], timeout=self._flight.started + READ_WAIT_SECONDS - time.monotonic()
            )
            if self._flight and self._flight.read.done():
                return False
        flight = self._flight or self._launch(Plan(scan=self._read_at is None or not self._local.remote))
        deadline = min(deadline, flight.started + READ_WAIT_SECONDS)
        await asyncio.wait([flight.read], timeout=deadline - time.monotonic())
        return flight.read.done() and flight.read.result()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_publishing())
            tasks.create_task(self._keep_tidy())

    async def drain(self, seconds: float) -> None:
        """Publish what waits, giving up at the first failure: the next start tries again."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while await self._has_work() and not await self.sync(Plan()):
                    pass

    async def tidy(self) -> None:
        """Keep the outbox and the clone from growing without bound. Git packs safely beside a round."""

        def work() -> None:
            self._local.tables.prune(self._local.clock())
            self._local.clone.compact()

        try:
            await self._local.call(work)
        except MemoriaError as error:
            _log.warning("%s", error.words)

    async def close(self) -> None:
        """A round gets a moment to end by itself. Cutting it short is harmless."""
        self._closing = True
        if flight := self._flight:
            await asyncio.wait([flight.task], timeout=flight.started + READ_WAIT_SECONDS - time.monotonic())
        self._local.clone.git.stop()
        if flight and not (await asyncio.wait([flight.task], timeout=_POLL_SECONDS))[0]:
            flight.task.cancel()
            await asyncio.wait([flight.task])

    async def _keep_publishing(self) -> None:
        """A new change is tried at once even during an outage, without using up a retry."""
        failures, due, scan_due = 0, 0.0, 0.0
        while True:
            saved = self._wake.is_set()
            self._wake.clear()
            thorough = not saved and time.monotonic() >= scan_due
            if thorough:
                scan_due = time.monotonic() + IDLE_SECONDS
            failure = await self.sync(Plan(thorough=thorough))
            if failure and not failures:
                _log.warning("%s", failure.words)
            if failure is None:
                failures, due = 0, time.monotonic() + IDLE_SECONDS
            elif time.monotonic() >= due or not failures:
                due = time.monotonic() + (*RETRY_SECONDS, IDLE_SECONDS)[min(failures, len(RETRY_SECONDS))]
                failures += 1
            if saved and self._wake.is_set():
                await asyncio.sleep(_STREAM_SECONDS)
            await self._rest(due, watch_outbox=not failures)

    async def _rest(self, due: float, *, watch_outbox: bool) -> None:
        """Another process may leave a change in the outbox or die in a round, and the index may be lost."""
        while (left := due - time.monotonic()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, _POLL_SECONDS)):
                    await self._wake.wait()
                await self._let_burst_end()
                return
            if watch_outbox and not self._flight and await self._needs_a_round():
                return

    async def _needs_a_round(self) -> bool:
        with suppress(MemoriaError), disk_errors(self._local.place.home):
            return await self._has_work() or not await self._rounds.is_settled()
        return True

    async def _has_work(self) -> bool:
        return await self._local.call(lambda: self._local.has_work)

    async def _let_burst_end(self) -> None:
        """Receipts go out first, and changes that come close together share one push."""
        deadline = time.monotonic() + _POLL_SECONDS
        while self._wake.is_set() and time.monotonic() < deadline:
            self._wake.clear()
            await asyncio.sleep(QUIET_SECONDS)
        self._wake.set()

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            await self.tidy()

    def _launch(self, plan: Plan) -> _Flight:
        self._flight = flight = _Flight()
        flight.task = asyncio.create_task(self._fly(flight, plan))
        return flight

    async def _fly(self, flight: _Flight, plan: Plan) -> MemoriaError | None:
        def on_read(well: bool) -> None:
            if plan.fetch:
                self._read_at, self._read_well = self._local.clock(), well
            if not flight.read.done():
                flight.read.set_result(well)

        try:
            failure = await self._attempt(plan, on_read)
            if not flight.read.done():
                on_read(False)
            if plan.fetch and not self._closing:
                with suppress(MemoriaError):
                    await self._local.call(self._health.note, failure, flight.started)
            return failure
        finally:
            self._flight = None

    async def _attempt(self, plan: Plan, on_read: Callable[[bool], None]) -> MemoriaError | None:
        try:
            with disk_errors(self._local.place.home):
                await self._rounds.run(plan, on_read)
        except MemoriaError as error:
            return error
        except Exception as error:
            _log.exception("A publishing round failed")
            return MemoriaError("sync.unexpected", detail=type(error).__name__)
        return None
