"""The gate that every update passes first: allowed users go to their conversation, and nobody else does."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Sequence

from bot.channels.telegram.client import report
from bot.channels.telegram.conversation import Conversation, Services
from bot.channels.telegram.queries import answer_inline, answer_tap
from bot.channels.telegram.updates import Kind, Update, read_update
from locales import say, words
from storage.errors import MemoriaError
from storage.state.inbox import Item

LINES_AN_HOUR = 10
"""A stranger who insists is not answered further: the bot's rate limit belongs to its users."""

_START = re.compile(r"/start(?:@\w+)?\s+[`*]*(\w+)[`*]*\s*", re.IGNORECASE)

log = logging.getLogger(__name__)


class Router:
    def __init__(self, services: Services, background: asyncio.TaskGroup) -> None:
        self._services = services
        self._background = background
        self._conversations: dict[str, Conversation] = {}
        self._deliveries: list[asyncio.Task[None]] = []
        self._knocks: Counter[str] = Counter()
        self._hour = services.assistant.app.clock().hour

    async def route(self, items: Sequence[Item]) -> None:
        """Hand `items` on without waiting for any answer, so that one chat never holds another."""
        unreadable = []
        for item in items:
            update = read_update(item)
            if update is None:
                unreadable.append(item)
            elif not (update.private and await self._admits(update)):
                self._services.work.create_task(self._turn_away(update))
            elif update.kind is Kind.INLINE:
                self._services.work.create_task(self._search(update))
            else:
                self._conversations[update.user].put(update)
        if unreadable:
            await self._services.inbox.set_aside(unreadable)

    async def allowed_users(self) -> tuple[str, ...]:
        """Who is allowed now. Each has a conversation from then on, so that letters reach them."""
        users = await self._services.pairing.users()
        for user in users:
            if user not in self._conversations:
                self._conversations[user] = Conversation(user, self._services)
                self._deliveries.append(
                    self._background.create_task(self._conversations[user].delivery.run())
                )
        return users

    async def deliver_last_letters(self) -> None:
        await asyncio.gather(
            *(conversation.delivery.deliver() for conversation in self._conversations.values())
        )

    def stop_deliveries(self) -> None:
        for delivery in self._deliveries:
            delivery.cancel()

    async def _admits(self, update: Update) -> bool:
        if not (await self._services.pairing.allows(update.user) or await self._pairs(update)):
            return False
        return update.user in self._conversations or update.user in await self.allowed_users()

    async def _pairs(self, update: Update) -> bool:
        if not (update.part and (start := _START.fullmatch(update.part.words.text))):
            return False
        try:
            paired = await self._services.pairing.claim(update.user, start[1])
        except MemoriaError as error:
            report(error.key, **error.values)
            return False
        if paired:
            print(words("telegram.paired", user=update.user), flush=True)
        return paired

    async def _turn_away(self, update: Update) -> None:
        """The same line whatever was asked, a wrong code included. In a group, not even that."""
        client = self._services.client
        if update.kind is Kind.TAP:
            await answer_tap(client, update, words("telegram.private"))
        elif update.kind is Kind.INLINE:
            await answer_inline(client, update, ())
        elif update.kind is Kind.MESSAGE and update.private and self._may_answer(update.user):
            refusal, topic = str(say("telegram.private")), update.topic or None
            await client.nicety(
                lambda: client.bot.send_message(
                    int(update.user), refusal, parse_mode="HTML", message_thread_id=topic
                )
            )
        await self._services.inbox.finish([update.item])

    def _may_answer(self, stranger: str) -> bool:
        if (hour := self._services.assistant.app.clock().hour) != self._hour:
            self._hour = hour
            self._knocks.clear()
        self._knocks[stranger] += 1
        if self._knocks[stranger] == 1:
            report("telegram.stranger", user=stranger)
        return self._knocks[stranger] <= LINES_AN_HOUR

    async def _search(self, query: Update) -> None:
        # Finished first: after a restart the answer would come too late to be shown.
        await self._services.inbox.finish([query.item])
        try:
            results = await self._services.assistant.inline(query.data)
        except MemoriaError:
            results = []
        except Exception:
            log.exception("An inline query failed")
            results = []
        await answer_inline(self._services.client, query, results)
