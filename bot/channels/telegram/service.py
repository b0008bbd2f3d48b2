"""The bot's life: polling before anything slow is loaded, and finishing its work when asked to stop."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from bot.channels.telegram.client import Client, UnavailableError, identify, report
from bot.channels.telegram.disk import PatientDatabase
from bot.channels.telegram.poller import Poller
from bot.channels.telegram.updates import read_update
from bot.settings import Settings
from locales import words
from storage.clock import system_clock
from storage.state.database import Database
from storage.state.inbox import Inbox, Item

if TYPE_CHECKING:
    from bot.dialogs.assistant import Assistant

OpenAssistant = Callable[[], AbstractAsyncContextManager["Assistant"]]

SIGN_SECONDS = 4

_LOCK_SECONDS = 0.2


async def run_bot(
    settings: Settings, state: Database, open_assistant: OpenAssistant, stop: asyncio.Event | None = None
) -> None:
    """Serve until `stop` is set, by default by SIGTERM or Ctrl+C. Raises MemoriaError for a wrong token.

    Updates gather in the inbox while `open_assistant` imports, clones and indexes.
    """
    async with Client(settings) as client:
        await _Service(settings, client, state).run(open_assistant, stop or _set_by_signals())


class _Service:
    def __init__(self, settings: Settings, client: Client, state: Database) -> None:
        self._settings = settings
        self._client = client
        self._database = PatientDatabase(state, self._warn_of_disk)
        self._inbox = Inbox(self._database, system_clock(settings.timezone), settings.bot_id)
        self._arrivals: asyncio.Queue[list[Item] | None] = asyncio.Queue()
        self._poller = Poller(client, self._inbox, settings.bot_id, self._arrive)
        self._lock = FileLock(settings.home / f"telegram-{settings.bot_id}.lock", blocking=False)
        self._users: Sequence[str] = settings.allowed_users
        self._username = ""
        self._open = False
        self._kept_waiting: set[tuple[int, int | None]] = set()

    async def run(self, open_assistant: OpenAssistant, stop: asyncio.Event) -> None:
        try:
            async with _running(self._converse(open_assistant)) as conversing:
                async with _running(self._receive()) as receiving, _running(stop.wait()) as asked:
                    await asyncio.wait([receiving, conversing, asked], return_when=asyncio.FIRST_COMPLETED)
                if self._open or not self._arrivals.empty():
                    await self._drain(conversing, stop)
        except ExceptionGroup as group:
            raise _first_of(group) from None
        finally:
            self._lock.release()

    async def _receive(self) -> None:
        await self._wait_for_the_lock()
        with suppress(UnavailableError):
            self._username = await identify(self._client)
        if unfinished := await self._inbox.unfinished():
            self._arrive(unfinished)
        await self._poller.run()

    def _arrive(self, items: list[Item]) -> None:
        self._arrivals.put_nowait(items)
        if not self._open:
            updates = filter(None, map(read_update, items))
            self._kept_waiting.update(
                (int(u.user), u.topic or None) for u in updates if u.private and u.user in self._users
            )

    async def _show_signs_of_life(self) -> None:
        """A first clone can take minutes, and whoever writes meanwhile should see that the bot is at work."""
        while True:
            await asyncio.sleep(SIGN_SECONDS)
            for user, topic in tuple(self._kept_waiting):
                await self._client.nicety(partial(self._client.bot.send_chat_action, user, "typing", topic))

    async def _converse(self, open_assistant: OpenAssistant) -> None:
        await self._poller.started.wait()
        # Imported only now, because it brings the dialogs with it.
        from bot.channels.telegram.running import RunningBot

        async with AsyncExitStack() as stack:
            async with _running(self._show_signs_of_life()):
                assistant = await stack.enter_async_context(open_assistant())
            running = RunningBot(assistant, self._client, self._database, self._inbox)
            self._users = await running.announce(self._username)
            self._open = True
            await running.run(self._arrivals)

    async def _drain(self, conversing: asyncio.Task[None], stop: asyncio.Event) -> None:
        """What does not end in time, or by a second request to stop, stays in the inbox and the outbox."""
        stop.clear()
        self._poller.started.set()
        self._arrivals.put_nowait(None)
        await self._poller.acknowledge()
        async with _running(stop.wait()) as asked_again:
            seconds = self._settings.drain_seconds
            await asyncio.wait(
                [conversing, asked_again], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
            )

    async def _wait_for_the_lock(self) -> None:
        """Old and new instances overlap in a deploy. On one disk, the new one waits for the old to leave."""
        waited = False
        while not self._lock.is_locked:
            try:
                self._lock.acquire()
            except Timeout:
                if not waited:
                    report("telegram.waiting_for_other")
                waited = True
                await asyncio.sleep(_LOCK_SECONDS)

    async def _warn_of_disk(self) -> None:
        notice = words("telegram.disk_full")
        for user in self._users:
            await self._client.nicety(partial(self._client.bot.send_message, int(user), notice, "HTML"))


@asynccontextmanager
async def _running(work: Coroutine[Any, Any, Any]) -> AsyncIterator[asyncio.Task[Any]]:
    """`work` as a task that ends with the block. Unlike a task group, it raises its failure unwrapped."""
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])
    if not task.cancelled():
        task.result()


def _first_of(error: Exception) -> Exception:
    """What brought the task groups down, such as a damaged database, so that it is reported as one line."""
    return _first_of(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


def _set_by_signals() -> asyncio.Event:
    stop = asyncio.Event()
    # Windows has no such handlers: there Ctrl+C cancels the bot, which is as harmless as a kill.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
