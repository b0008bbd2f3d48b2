"""From a message to its turn: what is on screen, and what the words may ask for."""

import datetime as dt
from dataclasses import replace
from functools import lru_cache, reduce

from bot.conversation import routes
from bot.conversation.focus import DEPTH, Age, Focus
from bot.conversation.messages import Message, Reply, Role
from bot.conversation.turn import Turn
from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.find.entries import entries_shown_in
from bot.language.parsing.clauses import Understood, read_message
from storage.errors import MemoriaError
from storage.limits import NOTE_CHARACTERS

LONGEST_MESSAGE = NOTE_CHARACTERS + 500
"""The longest note, and room for the words that ask to save it."""


async def read(app: App, message: Message) -> Turn:
    """The turn for `message`, read as of when it was sent."""
    if len(message.text) > LONGEST_MESSAGE:
        raise MemoriaError("save.too_long", count=NOTE_CHARACTERS)
    now = message.sent_at.astimezone(app.settings.timezone)
    turn = Turn(app=app, user=message.user, uid=message.uid, now=now, message=message)
    focus, categories = await focus_of(turn), await known_categories(app.memory)
    understood = _understood(message.text, now, now.tzinfo, app.settings.name, categories, shape_of(focus))
    return replace(turn, focus=focus, understood=understood, intent=understood.intent)


async def retyped(turn: Turn, text: str) -> Turn:
    message = turn.message or Message(uid=turn.uid, user=turn.user, sent_at=turn.now)
    return await read(turn.app, replace(message, text=text))


def shape_of(focus: Focus) -> str:
    """What the reader is told of the screen, as its corpus names it."""
    kinds = routes.load().kinds
    for screen in focus.screens:
        if screen.age is Age.PAST and screen.rank:
            break
        reply = screen.reply
        shapes = [kinds[thing.kind].shape for thing in reply.subjects if thing.kind in kinds]
        shapes += [kinds[thing.kind].list_shape for thing in reply.items[:1] if thing.kind in kinds]
        shape = next(filter(None, shapes), "")
        if shape in ("", "note") and reply.pressed_by(Role.CONFIRM):
            return "confirm"
        if shape in ("", "note") and any(
            found.action.name == "undo" for row in reply.buttons for found in row
        ):
            return "saved"
        if shape:
            return shape
    return "none"


async def focus_of(turn: Turn) -> Focus:
    shown = await turn.screens.history(turn.user, DEPTH)
    # A turn handled again after a crash must not see its own first answer.
    earlier = [(_upgraded(reply), at) for reply, at in shown if reply.turn != turn.uid]
    quoted = await turn.quoted_screen() or await _unrecorded(turn)
    return Focus.of(earlier, turn.now, quoted and _upgraded(quoted))


def _upgraded(reply: Reply) -> Reply:
    if reply.turn or reply.arrived:
        return reply
    return reduce(lambda old, convert: convert(old), routes.load().upgrades, reply)


async def _unrecorded(turn: Turn) -> Reply | None:
    """What stands for a message of ours that a crash or a new disk left unrecorded."""
    quoted = turn.message and turn.message.quoted
    if not (quoted and quoted.from_bot and not quoted.card):
        return None
    keys = await entries_shown_in(turn.app, quoted.text)
    if keys is None:
        return None
    return Reply(about=keys[0]) if len(keys) == 1 else Reply(listed=keys or ("",))


@lru_cache(maxsize=16)
def _understood(
    text: str, now: dt.datetime, zone: object, name: str, categories: tuple[str, ...], screen: str
) -> Understood:
    """A channel glances at a message before handing it in. `zone` is in the key: `now` compares as UTC."""
    return read_message(text, now, name=name, categories=categories, screen=screen)
