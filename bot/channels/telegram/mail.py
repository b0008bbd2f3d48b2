"""Delivers one user's letters: reminders, recaps, receipts brought up to date."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace

from bot.channels.telegram.client import BlockedError, RefusedError
from bot.channels.telegram.sending import ReplySender
from bot.channels.telegram.topics import CurrentTopic
from bot.conversation.messages import OWNER, Letter
from bot.dialogs.assistant import Assistant
from bot.features.users.pairing import Pairing
from storage.state.facts import Fact

_PAUSE_SECONDS = 5
_IN_FLIGHT = Fact("telegram.letter", int)

log = logging.getLogger(__name__)


class MailDelivery:
    """`sendMessage` has no idempotency key, so a letter is marked while its request is in the air.

    One found marked after a crash has all but surely arrived, and is not sent again.
    """

    def __init__(
        self,
        user: str,
        assistant: Assistant,
        pairing: Pairing,
        sender: ReplySender,
        topic: CurrentTopic | None = None,
    ) -> None:
        self._user = user
        self._assistant = assistant
        self._pairing = pairing
        self._facts = assistant.app.facts
        self._sender = sender
        self._topic = topic
        self._overtaken = 0
        self.blocked = False
        """Letters for a user who blocked the bot wait until that user writes again."""
        self.turn = asyncio.Lock()
        """Held from an update until its replies are out, so that no letter about them gets there first."""

    async def run(self) -> None:
        while True:
            try:
                await self.deliver()
            except Exception:
                log.exception("Letters could not be delivered")
                await asyncio.sleep(_PAUSE_SECONDS)
            await self._assistant.app.mailbox.arrival()

    async def deliver(self) -> None:
        """Deliver all that waits now, giving way to the user's own updates between rounds."""
        while True:
            async with self.turn:
                if self._overtaken or not await self._round(refreshes=True):
                    return

    @asynccontextmanager
    async def late_turn(self) -> AsyncIterator[None]:
        """The turn for replies that were worked out without it.

        They go after the letters that told of their progress, and before any that brings them up to date.
        """
        with self._overtaking():
            async with self.turn:
                await self._round(refreshes=False)
                yield

    @contextmanager
    def _overtaking(self) -> Iterator[None]:
        self._overtaken += 1
        try:
            yield
        finally:
            self._overtaken -= 1

    async def _round(self, *, refreshes: bool) -> bool:
        users = await self._pairing.users()
        if self.blocked or self._user not in users:
            return False
        addresses = (self._user, OWNER) if self._user == users[0] else (self._user,)
        letters = await self._assistant.mail(dict.fromkeys(addresses, self._user))
        try:
            for letter in letters:
                if refreshes or not letter.reply.refresh:
                    await self._hand_over(letter)
        except BlockedError:
            self.blocked = True
        return bool(letters)

    async def _hand_over(self, letter: Letter) -> None:
        if letter.reply.refresh:
            await self._sender.show(letter.reply)
            await self._assistant.delivered(letter)
            return
        if await self._facts.read(_IN_FLIGHT[self._user]) != letter.seq:
            topic = await self._topic.get() if self._topic else 0
            sender = replace(
                self._sender, topic=topic, silent=letter.silent, around_send=lambda: self._in_the_air(letter)
            )
            try:
                await sender.show(letter.reply, quoted=await self._to_quote(letter))
                await sender.upload(letter.reply.files)
            except RefusedError as error:
                log.error("Letter %d cannot be sent: %s", letter.seq, error)
        await self._assistant.delivered(letter)
        await self._facts.remove(_IN_FLIGHT[self._user])

    async def _to_quote(self, letter: Letter) -> int | None:
        earlier = letter.reply.follows and await self._sender.sent.position(letter.reply.follows)
        return earlier.message_id if earlier else None

    @asynccontextmanager
    async def _in_the_air(self, letter: Letter) -> AsyncIterator[None]:
        await self._facts.write(_IN_FLIGHT[self._user], letter.seq)
        try:
            yield
        except Exception:
            await self._facts.remove(_IN_FLIGHT[self._user])
            raise
