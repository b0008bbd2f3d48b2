"""Taking turns among the coroutines of this process and the other processes of the same home."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_POLL_SECONDS = 0.01


class Turns:
    """The system releases the lock when its holder dies, so it is never stale."""

    def __init__(self, path: Path) -> None:
        self._among_coroutines = asyncio.Lock()
        self._among_processes = FileLock(path, thread_local=False, mode=0o600)

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        async with self._among_coroutines:
            while not self._try():
                await asyncio.sleep(_POLL_SECONDS)
            try:
                yield
            finally:
                self._among_processes.release()

    def _try(self) -> bool:
        try:
            self._among_processes.acquire(blocking=False)
        except Timeout:
            return False
        return True
