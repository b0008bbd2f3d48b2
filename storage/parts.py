"""A change too large to hold at once, made and undone a part at a time.

Each part is a short transaction and a commit of its own, so memory stays flat and other saves get in between.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from storage.changes import Change, PutFile
from storage.errors import MemoriaError
from storage.state.outbox import PART, Item, Stage
from storage.sync.apply import apply_change
from storage.sync.local_copy import LocalCopy
from storage.sync.publisher import Publisher
from storage.sync.rounds import Plan
from storage.sync.submissions import Submissions


class Parts:
    def __init__(self, local: LocalCopy, publisher: Publisher, show: Callable[[], Awaitable[None]]) -> None:
        self._local, self._outbox, self._submissions = local, local.outbox, Submissions(local)
        self._publisher, self._show = publisher, show
        self._turn = asyncio.Lock()
        self._offline_for = ""
        """The change whose parts no longer wait on a remote that failed. The publisher sends them later."""

    async def submit(self, change: Change) -> None:
        def work() -> None:
            if any(self._outbox.is_undone(part.id) for part in self._outbox.parts(change.id)):
                raise MemoriaError("sync.already_undone")
            self._submissions.submit(replace(change, id=self._next_id(change.id)))

        async with self._turn:
            entering = asyncio.ensure_future(self._local.call(work))
            try:
                await asyncio.shield(entering)
            finally:
                # Even when cancelled, or an undo that comes next could miss this part.
                await asyncio.wait([entering])
        await self._commit(change.id)

    @asynccontextmanager
    async def all_but_one_undone(self, change_id: str, undo_id: str, user: str) -> AsyncIterator[str]:
        """Gives the ID of what is left to undo. If any part cannot be undone, none is."""
        if not await self._local.call(self._goes_by_parts, change_id, undo_id):
            yield change_id
            return
        async with self._turn:
            standing = await self._local.call(self._standing, change_id)
            for part in standing:
                await self._local.call(self._check, part)
            for part in reversed(standing[1:]):
                await self._local.call(self._submissions.undo, part.id, self._next_id(undo_id), user)
                await self._commit(undo_id)
            yield standing[0].id if standing else change_id

    def _goes_by_parts(self, change_id: str, undo_id: str) -> bool:
        has_parts = any(PART in part.id for part in self._outbox.parts(change_id))
        return has_parts and self._outbox.get(undo_id) is None

    def _next_id(self, change_id: str) -> str:
        return f"{change_id}{PART}{len(self._outbox.parts(change_id)) + 1}"

    def _standing(self, change_id: str) -> list[Item]:
        parts = self._outbox.parts(change_id)
        return [part for part in parts if part.stage != Stage.DROPPED and not self._outbox.is_undone(part.id)]

    def _check(self, part: Item) -> None:
        effects = () if part.stage == Stage.PARKED else self._outbox.effects(part.id)
        inverse = tuple(PutFile(each.path, each.old, each.new) for each in effects if each.old != each.new)
        if apply_change(self._local.visible, part, inverse, tuple).clashes:
            raise MemoriaError("sync.changed_since")

    async def _commit(self, change_id: str) -> None:
        """A round replays all that waits at once, so parts must not pile up."""
        await self._show()
        if await self._publisher.sync(Plan(fetch=self._offline_for != change_id, scan=False)):
            self._offline_for = change_id
