"""The user's own commands: running, creating, listing and removing them."""

import re

from bot.conversation import dispatch, routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.dialogs.consolidation.review import offer_request
from bot.features.shortcuts import (
    Shortcut,
    all_shortcuts,
    asks_nothing,
    command_name,
    creation,
    removal,
    shortcut_named,
)
from bot.language.edit.fields import unquoted
from bot.language.intents import Request
from locales import say
from storage.errors import MemoriaError
from storage.limits import QUERY_CHARACTERS
from storage.text import shorten

_CALL = re.compile(r"/([\w-]+)\S*\s*(.*)", re.DOTALL)


@routes.form(Form.COMMAND)
async def run_shortcut(turn: Turn) -> Answer:
    """Words after the shortcut are added to its text. One of the bot's own commands always wins."""
    call = _CALL.match(turn.text)
    name = command_name(call[1]) if call else ""
    if call is None or name in routes.load().commands:
        return None
    shortcut = await shortcut_named(turn.app, name, turn.user) or await shortcut_named(turn.app, name)
    return await dispatch.as_if_typed(turn, f"{shortcut.text} {call[2]}".strip()) if shortcut else None


@routes.request("create_shortcut")
async def create(turn: Turn, request: Request) -> Answer:
    name, text = command_name(request.slots["name"]), unquoted(request.slots["text"])
    if not name or name in routes.load().commands:
        raise MemoriaError("shortcuts.name", name=shorten(request.slots["name"], 40))
    if len(text) > QUERY_CHARACTERS:
        raise MemoriaError("shortcuts.too_long", count=QUERY_CHARACTERS)
    if await asks_nothing(turn.app, text, turn.now):
        raise MemoriaError("shortcuts.idle", text=shorten(text, 80))
    replaced = await shortcut_named(turn.app, name, turn.user)
    finding = creation(turn.app, "own_shortcut", Shortcut(name, text, turn.user), replaced)
    return await offer_request(turn, say("shortcuts.heading"), finding)


@routes.request("remove_shortcut")
async def remove(turn: Turn, request: Request) -> Answer:
    shortcut = await shortcut_named(turn.app, command_name(request.slots["name"]), turn.user)
    if shortcut is None:
        raise MemoriaError("shortcuts.unknown", name=shorten(request.slots["name"], 40))
    return await offer_request(turn, say("shortcuts.drop_heading"), removal(turn.app, shortcut))


@routes.request("list_shortcuts")
async def list_request(turn: Turn, request: Request) -> Answer:
    return await list_command(turn, "")


@routes.command("atalhos", menu="shortcuts.menu", position=66)
async def list_command(turn: Turn, arguments: str) -> Answer:
    shortcuts = await all_shortcuts(turn.app, turn.user)
    items = [say("shortcuts.item", name=one.name, text=shorten(one.text, 120)) for one in shortcuts]
    heading = say("shortcuts.list" if items else "shortcuts.none")
    return Reply(wording.paragraphs(wording.lines(heading, *items), say("shortcuts.hint")))
