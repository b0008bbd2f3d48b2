"""What is worked out from the memory on every message, kept until the memory changes."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from storage.memory import Memory

T = TypeVar("T")


class PerRevision(Generic[T]):
    """One value for each open memory. A change made by another process counts too."""

    def __init__(self) -> None:
        self._kept: WeakKeyDictionary[Memory, tuple[int, T]] = WeakKeyDictionary()

    async def get(self, memory: Memory, read: Callable[[], Awaitable[T]]) -> T:
        """The very same object comes back for as long as `read` would give an equal one."""
        # Taken before reading, so that a change made meanwhile is seen by the next call.
        revision, kept = await memory.read_revision(), self._kept.get(memory)
        if kept and kept[0] == revision:
            return kept[1]
        value = await read()
        if kept and kept[1] == value:
            value = kept[1]
        self._kept[memory] = revision, value
        return value
