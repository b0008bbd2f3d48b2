"""Whether anyone is waiting for an answer, so that long work can give way.

A thread is not enough: while one computes, each database call of another waits its turn for the interpreter.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from storage.clock import wait_at_most

_LONGEST_WAIT_SECONDS = 2


class Activity:
    def __init__(self) -> None:
        self._turns = 0
        self._quiet = asyncio.Event()
        self._quiet.set()

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._turns += 1
        self._quiet.clear()
        try:
            yield
        finally:
            self._turns -= 1
            if not self._turns:
                self._quiet.set()

    async def lull(self) -> None:
        """Wait until nobody is being answered, but not so long that the work would starve."""
        await wait_at_most(_LONGEST_WAIT_SECONDS, self._quiet)
