"""One user's message or tap, with everything that a dialog needs to answer it."""

import datetime as dt
from dataclasses import dataclass, field, replace

from bot.conversation.actor import Actor
from bot.conversation.focus import Focus
from bot.conversation.messages import Message, Reply, Tap, ThumbsUp
from bot.features.app import App
from bot.language.intents import Intent, Statement
from bot.language.parsing.clauses import Understood
from storage.index import Index
from storage.state.screens import Screens

REPLAY_TIME = dt.timedelta(days=7)
"""How long to remember a choice that a turn made, in case the turn is handled again."""


@dataclass(frozen=True, kw_only=True)
class Turn(Actor):
    message: Message | None = None
    """None for a tap."""
    intent: Intent = field(default_factory=Statement)
    card: str = ""
    """The card whose button was pressed or whose listener is being called."""
    focus: Focus = field(default_factory=Focus)
    """Empty for a tap, whose button already says what it is about."""
    understood: Understood | None = None
    late: bool = False
    """The question whose listener is being called was asked too long ago to claim just any words."""

    @classmethod
    def of_tap(cls, app: App, tap: Tap | ThumbsUp) -> "Turn":
        return cls(app=app, user=tap.user, uid=tap.uid, now=app.clock())

    @property
    def text(self) -> str:
        return self.message.text if self.message else ""

    @property
    def index(self) -> Index:
        return self.app.memory.index

    @property
    def screens(self) -> Screens[Reply]:
        return screens_of(self.app)

    @property
    def is_free_text(self) -> bool:
        """Whether the message has words that can answer a question: no sure command, no small talk."""
        intent = self.intent
        is_open = intent.guessed or (isinstance(intent, Statement) and not intent.small_talk)
        return bool(self.text) and is_open and not self.late

    @property
    def quotes_card(self) -> bool:
        """Whether the message was sent as a reply to `card`."""
        quoted = self.message and self.message.quoted
        return bool(quoted and self.card and quoted.card == self.card)

    async def quoted_screen(self) -> Reply | None:
        """The card that the message was sent as a reply to."""
        quoted = self.message and self.message.quoted
        return await self.screens.by_card(self.user, quoted.card) if quoted and quoted.card else None

    def part(self, number: int) -> "Turn":
        """The turn for one of several things done in answer to it, so that each has IDs of its own."""
        return replace(self, uid=self.new_id(f"part/{number}")) if number else self


def screens_of(app: App) -> Screens[Reply]:
    """What each user was shown."""
    return Screens(app.state, app.clock, Reply)
