"""The topic that a user's chat is in, where the bot's chats are divided into topics."""

from storage.state.facts import Fact, Facts
from storage.state.sent import Sent

_TOPIC = Fact("telegram.topic", int)


class CurrentTopic:
    """The one that was last answered in, where letters go too. 0 is the chat outside any topic."""

    def __init__(self, facts: Facts, sent: Sent, chat: str) -> None:
        self._facts = facts
        self._sent = sent
        self._chat = chat
        self._number: int | None = None

    async def get(self) -> int:
        if self._number is None:
            self._number = await self._facts.read(_TOPIC[self._chat]) or 0
        return self._number

    async def enter(self, number: int) -> None:
        """Cards in the topic that is left go out of sight, so that none is edited instead of an answer."""
        if number != await self.get():
            await self._sent.push_out_of_sight()
            await self._facts.write(_TOPIC[self._chat], number)
            self._number = number
