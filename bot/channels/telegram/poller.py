"""The `getUpdates` loop: Telegram hears that an update arrived only after it is on the disk.

The library's own updater acknowledges what is merely in memory, and stops at an update that it cannot parse.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from bot.channels.telegram.client import (
    TIMEOUT_SECONDS,
    CallError,
    Client,
    UnauthorizedError,
    UnavailableError,
    pause,
    report,
)
from bot.channels.telegram.updates import Kind, reference
from storage.errors import MemoriaError
from storage.state.inbox import Inbox, Item

POLL_SECONDS = 15

_QUIET_FAILURES = 2
_SHORTEST_IDLE_SECONDS = 0.02
_REPLY_FIRST_SECONDS = 0.025
"""How long the next poll gives way to the reply, which it would otherwise delay."""


class Poller:
    def __init__(
        self, client: Client, inbox: Inbox, bot_id: str, deliver: Callable[[list[Item]], None]
    ) -> None:
        self._client = client
        self._inbox = inbox
        self._bot_id = bot_id
        self._deliver = deliver
        self._offset: int | None = None
        self._failures = 0
        self.started = asyncio.Event()
        """Set once the first poll has been answered, or has failed."""

    async def run(self) -> None:
        """Poll until cancelled. Raises MemoriaError when the token stops working."""
        while True:
            try:
                await self._poll(POLL_SECONDS if self.started.is_set() else 0)
            except UnauthorizedError:
                raise MemoriaError("telegram.wrong_token") from None
            except CallError as error:
                self.started.set()
                await self._recover(error)
            self.started.set()

    async def acknowledge(self) -> None:
        """Before leaving: an instance on another disk would handle the last updates again."""
        if self._offset is not None:
            await self._client.nicety(lambda: self._get_updates(0, patience=1))

    async def _poll(self, seconds: int) -> None:
        began = time.monotonic()
        updates = await self._client.once(lambda: self._get_updates(seconds))
        if self._failures >= _QUIET_FAILURES:
            report("telegram.back")
        self._failures = 0
        if updates:
            self._deliver(await self._inbox.add((reference(self._bot_id, raw), raw) for raw in updates))
        numbers = [raw.get("update_id") for raw in updates if isinstance(raw, dict)]
        # No offset outlives the call that confirms it: after a quiet week the numbers restart at random.
        self._offset = max((number + 1 for number in numbers if isinstance(number, int)), default=None)
        if updates:
            await self._client.next_answer(_REPLY_FIRST_SECONDS)
        if seconds and self._offset is None:
            await asyncio.sleep(began + _SHORTEST_IDLE_SECONDS - time.monotonic())

    async def _get_updates(self, seconds: int, patience: float = TIMEOUT_SECONDS) -> list[Any]:
        # Telegram remembers `allowed_updates` from whoever polled last, so it is always passed.
        parameters = {"offset": self._offset, "timeout": seconds, "allowed_updates": list(Kind)}
        bot = self._client.bot
        return list(await bot.do_api_request("getUpdates", parameters, read_timeout=seconds + patience))

    async def _recover(self, error: CallError) -> None:
        wait, conflict = (error.wait, error.conflict) if isinstance(error, UnavailableError) else (0, False)
        self._failures += 1
        if conflict and "webhook" in str(error).lower():
            await self._client.nicety(self._client.bot.delete_webhook)
        if self._failures == _QUIET_FAILURES:
            report("telegram.conflict" if conflict else "telegram.offline", cause=error)
        await asyncio.sleep(wait or pause(self._failures))
