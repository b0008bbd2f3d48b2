"""The memory's revision, which a reply asks for a dozen times and needs to read only once."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from storage.sync.local_copy import LocalCopy


class Revision:
    def __init__(self, local: LocalCopy) -> None:
        self._local = local
        self._block: ContextVar[object] = ContextVar("steady", default=None)
        self._known: dict[object, int | None] = {}
        """For each `steady` block that is open."""
        self._outdated = 0

    @contextmanager
    def steady(self) -> Iterator[None]:
        self._known[block := object()] = None
        token = self._block.set(block)
        try:
            yield
        finally:
            self._block.reset(token)
            del self._known[block]

    async def read(self) -> int:
        block, outdated = self._block.get(), self._outdated
        if (known := self._known.get(block)) is not None:
            return known
        revision = await self._local.read_version()
        if block in self._known and outdated == self._outdated:
            self._known[block] = revision
        return revision

    def outdate(self) -> None:
        """Call once this process has changed the memory, or has taken in others' changes."""
        self._outdated += 1
        self._known = dict.fromkeys(self._known)
