"""One user's queue, and which of the updates in it are a single message.

Telegram sends an album, a run of forwards, their comment and a long paste as separate updates, with
nothing to mark the last one. Only an update that may have followers waits for them. A comment is answered
at once, and joins its forwards when they come.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

from bot.channels.telegram.parts import Part
from bot.channels.telegram.splitting import MESSAGE_UNITS
from bot.channels.telegram.updates import Kind, Update
from storage.clock import wait_at_most

BURST_SECONDS = 1.2
"""How long the next item of an album, forward or piece of a paste is waited for."""
COMMENT_SECONDS = 0.8
"""How long an order such as "me lembra disso" is held, when it could be carried out on the wrong thing."""
LATE_FORWARD_SECONDS = 2
"""How long after a comment its first forward may arrive."""
SHORTEST_PIECE = 2000
MOST_FORWARDS = 200
"""A stream that never pauses is still answered."""

# By Telegram's own timestamps, which tell what was sent together even when it is all read hours later.
_TOGETHER_SECONDS = 3
_FULL_ALBUM = 10
_SHORT_ORDER = 40


Check = Callable[[Part], Awaitable[bool]]


class Gatherer:
    def __init__(self, is_remark: Check, must_wait: Check | None = None) -> None:
        """`is_remark` tells text that is no complete order, and so may belong with its neighbours.

        `must_wait` tells text that cannot safely be answered before they have had time to arrive.
        """
        self._is_comment, self._must_wait = is_remark, must_wait or is_remark
        self._queue: deque[Update] = deque()
        self._queued_edits = 0
        self._arrival = asyncio.Event()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def put(self, update: Update) -> None:
        self._queue.append(update)
        self._queued_edits += update.kind is Kind.EDIT
        self._arrival.set()

    def pop(self) -> Update:
        return self._remove(self._queue[0])

    async def gather(self, first: Update) -> list[Update]:
        """`first` with its followers, and then any edits of them, all taken out of the queue."""
        if first.item.sealed:
            return [first, *self._take(lambda update: update.item.uid == first.item.uid)]
        if first.part is None:
            return [first]
        batch, parts = [first], [first.part]
        seconds = await self._patience(first.part) if first.kind is Kind.MESSAGE else None
        while seconds is not None and (candidate := await self._next(batch[-1].arrived + seconds)):
            if candidate.kind is not Kind.MESSAGE or candidate.item.sealed or not candidate.part:
                break
            if candidate.topic != first.topic or not await self._follows(parts, candidate.part):
                break
            batch.append(self._remove(candidate))
            parts.append(candidate.part)
            seconds = BURST_SECONDS if _invites_more(candidate.part) else 0
        ids = {part.id for part in parts}
        # Looking through a long queue for every message would make a backlog slower the longer it gets.
        return batch + self._take(lambda update: _edits(update, ids)) if self._queued_edits else batch

    async def comments_on(self, text: Update, forward: Update) -> bool:
        """Whether `text`, which was answered by itself, was sent together with `forward`."""
        if not (text.part and _is_text(text.part) and forward.part and forward.part.forwarded):
            return False
        return (
            text.kind is forward.kind is Kind.MESSAGE
            and text.topic == forward.topic
            and forward.arrived - text.arrived <= LATE_FORWARD_SECONDS
            and abs(forward.part.date - text.part.date) <= _TOGETHER_SECONDS
            and await self._is_comment(text.part)
        )

    async def _patience(self, part: Part) -> float | None:
        """How long to wait for a follower: 0 takes one that is already here, None takes none."""
        if _invites_more(part):
            return BURST_SECONDS
        if not _is_text(part):
            return None
        return COMMENT_SECONDS if await self._must_wait(part) else 0

    async def _follows(self, parts: Sequence[Part], new: Part) -> bool:
        last = parts[-1]
        if new.album and new.album == last.album:
            return True
        if abs(new.date - last.date) > _TOGETHER_SECONDS:
            return False
        if new.forwarded and len(parts) >= MOST_FORWARDS:
            return False
        if new.forwarded:
            is_phrase = " " in last.text and not last.text.startswith("/")
            return last.forwarded or (
                _is_text(last) and ((is_phrase and new.date - last.date <= 1) or await self._is_comment(last))
            )
        if new.album:
            return not new.text and sum(part.album == last.album != "" for part in parts) == _FULL_ALBUM
        if not _is_text(new):
            return False
        if last.forwarded:
            return all(part.forwarded for part in parts) and await self._is_comment(new)
        was_cut = last.length + new.length > MESSAGE_UNITS and new.length > _SHORT_ORDER
        return last.length >= SHORTEST_PIECE and (was_cut or await self._is_comment(new))

    async def _next(self, deadline: float) -> Update | None:
        """The next update that is not an edit, if one is queued by `deadline`."""
        while not (found := next((update for update in self._queue if update.kind is not Kind.EDIT), None)):
            if (left := deadline - time.monotonic()) <= 0:
                break
            self._arrival.clear()
            await wait_at_most(left, self._arrival)
        return found

    def _take(self, wanted: Callable[[Update], bool]) -> list[Update]:
        return [self._remove(update) for update in tuple(self._queue) if wanted(update)]

    def _remove(self, update: Update) -> Update:
        self._queue.remove(update)
        self._queued_edits -= update.kind is Kind.EDIT
        return update


def _is_text(part: Part) -> bool:
    return bool(part.text) and not part.files and not part.forwarded


def _invites_more(part: Part) -> bool:
    return bool(part.album) or part.forwarded or part.length >= SHORTEST_PIECE


def _edits(update: Update, ids: set[int]) -> bool:
    return (
        update.kind is Kind.EDIT
        and not update.item.sealed
        and update.part is not None
        and update.part.id in ids
    )
