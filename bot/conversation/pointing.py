"""References that need no weighing: "o 2", "tudo menos o sal", "nesse projeto"."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.language.find.targets import parse_target
from bot.language.lists.items import exceptions_in
from bot.language.tasks.errands import named_in
from storage.errors import MemoriaError

T = TypeVar("T")

_MOST_READ = 10


def numbered(shown: Sequence[T], positions: Sequence[int]) -> list[T]:
    """What stands at those places of a list on screen; -1 is the last."""
    for position in positions:
        if not 0 < abs(position) <= len(shown):
            raise MemoriaError("target.no_position", position=position, count=len(shown))
    return [shown[position - (position > 0)] for position in positions]


def all_but(said: str, shown: Sequence[T], name_of: Callable[[T], str]) -> list[T]:
    """`shown` less what the clause spares, by name or by number."""
    if not (spared := exceptions_in(said)):
        return list(shown)
    staying = numbered(shown, parse_target(spared).positions)
    return [each for each in shown if each not in staying and not named_in(spared, name_of(each))]


async def implied(turn: Turn, kind: Kind[T]) -> T | None:
    """The one that the newest screen to be about just one shows, or whose things it shows."""
    for screen in (screen for screen in turn.focus.screens if screen.is_recent):
        things = (*screen.reply.subjects, *screen.reply.items[:_MOST_READ])
        found = {thing for thing in things if thing.kind == kind.name}
        if not found and kind.holding:
            found = {holder for thing in things if (holder := await kind.holding(turn, thing))}
        if len(found) == 1:
            return await kind.load(turn, found.pop())
    return None
