"""Questions about the screen that `Turn.focus` now answers."""

import datetime as dt
from typing import TypeVar

from bot.conversation.messages import Reply, Role
from bot.conversation.reading import focus_of
from bot.conversation.turn import Turn
from storage.state.screens import Screens

T = TypeVar("T")

REACH_SCREENS = 20
REACH_TIME = dt.timedelta(minutes=30)
IN_SIGHT = 5


async def addressed_screen(turn: Turn) -> Reply | None:
    return (await focus_of(turn)).last


async def screen_under_offers(turn: Turn) -> Reply | None:
    focus = await focus_of(turn)
    if not (focus.last and focus.last.unasked) or (turn.message and turn.message.quoted):
        return None
    return next(iter(await _asked_for(turn, IN_SIGHT)), None)


async def waiting_card(turn: Turn, depth: int = REACH_SCREENS) -> Reply | None:
    return next((reply for reply in await _asked_for(turn, depth) if reply.pressed_by(Role.CONFIRM)), None)


async def waiting_cards(turn: Turn) -> list[Reply]:
    return list(filter(is_question, await _asked_for(turn, REACH_SCREENS)))


async def last_list(self: Screens[T], user: str) -> T | None:
    return await self._newest(user, "has_list")


async def last_subject(self: Screens[T], user: str) -> T | None:
    return await self._newest(user, "has_subject")


def is_question(screen: Reply | None) -> bool:
    return bool(screen and screen.pressed_by(Role.CANCEL))


async def _asked_for(turn: Turn, depth: int) -> list[Reply]:
    screens = (await focus_of(turn)).screens[:depth]
    return [screen.reply for screen in screens if screen.is_recent and not screen.reply.unasked]
