"""What is on a person's screen and what was last spoken of, most present first.

One rule orders it: the message replied to, then the newest, except that what the bot sent unasked
ranks below a question that the person still has to answer. One rule ages it: `Age`.
"""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.conversation.messages import Reply

DEPTH = 40
"""How many replies are looked at."""

_ATTENTION = dt.timedelta(minutes=30)
_UNREAD = dt.timedelta(days=1)
_TOGETHER = dt.timedelta(minutes=5)
_IN_SIGHT = 5
_FADING, _STALE, _FAINTEST = 0.75, 0.6, 0.05

Shown = tuple[Reply, dt.datetime]


class Age(IntEnum):
    CURRENT = 0
    """First in the order, and recent."""
    NEAR = 1
    """Recent, and still in sight on a phone."""
    PAST = 2


@dataclass(frozen=True)
class Screen:
    reply: Reply
    rank: int
    """The replies to one message share theirs, and so do letters that arrived together."""
    is_recent: bool
    """Shown in the last half hour; for a letter, which nobody was waiting for, in the last day."""
    is_last: bool
    """Nothing has been shown since, or the message replies to it."""
    is_quoted: bool = False

    @property
    def age(self) -> Age:
        if not self.is_recent or self.rank >= _IN_SIGHT:
            return Age.PAST
        return Age.NEAR if self.rank else Age.CURRENT

    @property
    def salience(self) -> float:
        """How likely "essa" is to mean what it shows: 1 for the current screen."""
        return max(_FADING**self.rank * (1 if self.is_recent else _STALE), _FAINTEST)


@dataclass(frozen=True)
class Focus:
    screens: tuple[Screen, ...] = ()

    @classmethod
    def of(cls, shown: Sequence[Shown], now: dt.datetime, quoted: Reply | None = None) -> "Focus":
        """`shown` is newest first."""
        groups = _grouped([each for each in shown if not (quoted and each[0].card == quoted.card)])
        order = list(range(len(groups)))
        own = next((at for at in order if not all(_came_unprompted(reply) for reply, _ in groups[at])), 0)
        if own and any(reply.is_question and _is_recent(reply, now - at) for reply, at in groups[own]):
            order.insert(0, order.pop(own))
        screens = [Screen(quoted, 0, is_recent=True, is_last=True, is_quoted=True)] if quoted else []
        for rank, place in enumerate(order, len(screens)):
            is_last = not place and not quoted
            screens += [
                Screen(reply, rank, _is_recent(reply, now - at), is_last) for reply, at in groups[place]
            ]
        return cls(tuple(screens))

    @property
    def first(self) -> list[Screen]:
        return [screen for screen in self.screens if not screen.rank]

    @property
    def last(self) -> Reply | None:
        """The reply that the message comes under."""
        return next((screen.reply for screen in self.screens if screen.is_last), None)

    def after(self, replies: Sequence[Reply]) -> "Focus":
        """With the answer to one request of a message, for reading the next."""
        added = [Screen(reply, 0, is_recent=True, is_last=True) for reply in reversed(replies) if reply.text]
        replaced = {screen.reply.card for screen in added} - {""}
        earlier = [
            Screen(screen.reply, screen.rank + 1, screen.is_recent, is_last=False)
            for screen in self.screens
            if screen.reply.card not in replaced
        ]
        return Focus((*added, *earlier)) if added else self


def _grouped(shown: Sequence[Shown]) -> list[list[Shown]]:
    groups: list[list[Shown]] = []
    for reply, at in shown:
        later, then = groups[-1][0] if groups else (Reply(), at)
        if (reply.turn and reply.turn == later.turn) or (
            reply.arrived and later.arrived and then - at <= _TOGETHER
        ):
            groups[-1].append((reply, at))
        else:
            groups.append([(reply, at)])
    return groups


def _came_unprompted(reply: Reply) -> bool:
    return reply.arrived or reply.posted or (reply.unasked and not reply.is_question)


def _is_recent(reply: Reply, elapsed: dt.timedelta) -> bool:
    return elapsed <= (_UNREAD if reply.arrived else _ATTENTION)
