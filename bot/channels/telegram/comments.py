"""A comment that was answered before its forwards arrived: their card takes the answer's place."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.channels.telegram.gathering import Gatherer
from bot.channels.telegram.parts import Part
from bot.channels.telegram.reader import Reader
from bot.channels.telegram.sending import ReplySender
from bot.channels.telegram.updates import Update
from bot.conversation.messages import Message, Reply
from bot.dialogs.assistant import Assistant

_MOST_BELOW = 2
"""With more forwards than this under it, the answer has scrolled out of sight."""


class Comments:
    """One user's. A crash between the two forgets the comment, and the dialogs still join them by time."""

    def __init__(self, assistant: Assistant, reader: Reader) -> None:
        self._assistant, self._reader = assistant, reader
        self.gatherer = Gatherer(
            partial(self._ask, assistant.may_have_followers), partial(self._ask, assistant.must_wait)
        )
        self._last: tuple[Update, Sequence[int]] | None = None
        """The last update, if it was answered by itself, and the messages of its answer."""
        self._withdrawn: dict[str, Sequence[int]] = {}
        """By the turn whose answer replaces them."""

    def answered(self, batch: Sequence[Update], messages: Sequence[int]) -> None:
        self._last = (batch[0], messages) if len(batch) == 1 else None

    async def joined(self, batch: Sequence[Update]) -> Sequence[Update]:
        """`batch` after the comment that was sent with it, whose answer is then withdrawn."""
        last, self._last = self._last, None
        if last is None or not await self.gatherer.comments_on(comment := last[0], batch[0]):
            return batch
        assert comment.part
        if not await self._ask(self._assistant.withdraw, comment.part, comment.item.uid):
            return batch
        self._withdrawn[batch[0].item.uid] = last[1]
        return [replace(comment, item=batch[0].item), *batch]

    async def make_way(self, batch: Sequence[Update], replies: Sequence[Reply], sender: ReplySender) -> None:
        if messages := self._withdrawn.pop(batch[0].item.uid, ()):
            below = sum(update.part.id > messages[-1] for update in batch if update.part)
            await sender.make_way(messages, replies[0].card if replies and below <= _MOST_BELOW else "")

    async def _ask(self, question: Callable[[Message], Awaitable[bool]], part: Part, uid: str = "") -> bool:
        try:
            return await question(replace(self._reader.glance(await self._reader.unformatted(part)), uid=uid))
        except Exception:
            # Handling the message will meet the same failure, and report it.
            return False
