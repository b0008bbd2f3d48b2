"""Time as a dependency, so that tests can move it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, tzinfo

Clock = Callable[[], datetime]
"""Returns the present moment in the user's time zone."""


def system_clock(zone: tzinfo) -> Clock:
    return lambda: datetime.now(zone)


async def wait_at_most(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
