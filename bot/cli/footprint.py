"""Keeping a process that runs for months small and quick. Nothing here changes what it does."""

import asyncio
import ctypes
import gc
import platform
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec

# httpx's own command line and Telegram Passport, which load 12 MiB wherever their packages are installed.
_UNUSED = ("httpx._main", "cryptography")

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# Smaller buffers are reused: a search by meaning takes dozens, and fresh pages for each would be slow.
_LARGE_BYTES = 4 * 1024 * 1024
_TRIM_SECONDS = 10
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


@contextmanager
def without_unused_extras() -> Iterator[None]:
    """Libraries imported in this block take their optional parts for not installed."""
    hidden = [name for name in _UNUSED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def remember_what_is_missing() -> None:
    """httpcore tries to import sniffio several times a request, and each failure searches the disk."""
    if not find_spec("sniffio"):
        sys.modules["sniffio"] = None  # type: ignore[assignment]


def collect_garbage_less_often() -> None:
    """By default the collector runs several times within each reply, and finds next to nothing."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@asynccontextmanager
async def returning_memory() -> AsyncIterator[None]:
    """Left alone, glibc keeps a heap for each thread, and each stays as large as it ever was."""
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)
    libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
    libc.mallopt(_M_TRIM_THRESHOLD, _LARGE_BYTES)

    async def keep_trimming() -> None:
        while True:
            await asyncio.sleep(_TRIM_SECONDS)
            await asyncio.to_thread(libc.malloc_trim, 0)

    trimming = asyncio.create_task(keep_trimming())
    try:
        yield
    finally:
        trimming.cancel()
