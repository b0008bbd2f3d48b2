"""From a message to the dialog that answers it."""

import re
from dataclasses import replace

from bot.dialogs import routes
from bot.dialogs.messages import Message, Reply
from bot.dialogs.routes import Answer
from bot.dialogs.turn import Turn
from bot.features.app import App
from bot.features.categories import known_categories
from bot.language.intents import Request, Statement
from bot.language.parser import parse
from locales import say
from storage.errors import MemoriaError
from storage.limits import NOTE_CHARACTERS

LONGEST_MESSAGE = NOTE_CHARACTERS + 500
"""The longest note, and room for the words that ask to save it."""

# A path such as /etc/hosts is not a command: the name has to end at a space.
_COMMAND = re.compile(r"/([a-zA-Z][\w-]{0,40})(?:@\w+)?(?:\s+|$)")


async def read(app: App, message: Message) -> Turn:
    """The turn for `message`, with its intent parsed as of when it was sent."""
    if len(message.text) > LONGEST_MESSAGE:
        raise MemoriaError("save.too_long", count=NOTE_CHARACTERS)
    now = message.sent_at.astimezone(app.settings.timezone)
    categories = await known_categories(app.memory)
    intent = parse(message.text, now, name=app.settings.name, categories=categories)
    return Turn(app=app, user=message.user, uid=message.uid, now=now, message=message, intent=intent)


async def respond(turn: Turn) -> list[Reply]:
    table = routes.load()
    for observer in table.observers:
        await observer(turn)
    for _, interceptor in table.interceptors:
        if (answer := await interceptor(turn)) is not None:
            return routes.replies(answer)
    return routes.replies(await route_intent(turn))


async def route_intent(turn: Turn) -> Answer:
    """Ask the intent's dialog. A dialog that passes leaves the message to be read as a plain statement."""
    table = routes.load()
    if isinstance(turn.intent, Request):
        answer = await table.requests[turn.intent.name](turn, turn.intent)
    else:
        answer = await table.intents[type(turn.intent)](turn, turn.intent)
    if answer is None and not isinstance(turn.intent, Statement):
        return await route_intent(replace(turn, intent=Statement()))
    return answer


async def as_if_typed(turn: Turn, text: str) -> Answer:
    """Answer `text` in the message's place: how a command or a shortcut reuses what words can do."""
    return await route_intent(await retyped(turn, text))


async def retyped(turn: Turn, text: str) -> Turn:
    message = turn.message or Message(uid=turn.uid, user=turn.user, sent_at=turn.now)
    return await read(turn.app, replace(message, text=text))


def is_command(text: str) -> bool:
    return bool(_COMMAND.match(text))


@routes.intercept(order=60)
async def run_command(turn: Turn) -> Answer:
    match = _COMMAND.match(turn.text)
    if not match:
        return None
    command = routes.load().commands.get(match[1].lower().replace("-", "_"))
    if command is None:
        return Reply(say("help.unknown_command", name=match[1]))
    return await command.handler(turn, turn.text[match.end() :].strip())
