"""Seeing what is pinned in the memory layers, and forgetting it."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Reply, Role, Thing
from bot.conversation.routes import Answer
from bot.conversation.things import Kind, Referent
from bot.conversation.turn import Turn
from bot.dialogs.consolidation.review import offer_request
from bot.features.consolidation.findings import digest
from bot.features.consolidation.lines import revision
from bot.features.layers import layer_files
from bot.features.layers.lookup import Pin, matching
from bot.features.sync.syncing import catch_up
from bot.language.intents import Delete, Intent, Request
from bot.language.parser import parse_target
from locales import say
from storage.text import shorten

_PAGE = 10
_LISTED_CHARACTERS = 160


async def _load(turn: Turn, thing: Thing) -> Pin | None:
    pins = ((file, block) for file in await layer_files(turn.app) for block in file.statements)
    return next((pin for pin in pins if _name(pin) == thing.key), None)


PINS = routes.kind(
    Kind[Pin](name="pin", load=_load, name_of=lambda pin: pin[1].statement, gone="layers.gone")
)


@routes.request("pinned")
async def list_request(turn: Turn, request: Request) -> Answer:
    return await list_pins(turn, start=0)


@routes.command("fixados", "pinned", menu="layers.menu", position=62)
async def list_command(turn: Turn, arguments: str) -> Answer:
    return await list_pins(turn, start=0)


@routes.action("layers.list")
async def list_pins(turn: Turn, start: int) -> Answer:
    await catch_up(turn.app)
    pins = [(file, block) for file in await layer_files(turn.app) for block in file.statements]
    if not pins:
        return Reply(wording.paragraphs(say("layers.none"), say("layers.how")))
    start = start if start < len(pins) else 0
    more = (button("layers.more", list_pins.bind(start=start + _PAGE), Role.MORE),)
    heading = say("layers.list", count=len(pins))
    reply = _numbered(turn, heading, pins[: start + _PAGE], start + 1)
    return replace(reply, buttons=(*reply.buttons, more if start + _PAGE < len(pins) else ()))


def _numbered(turn: Turn, heading: Markup, pins: Sequence[Pin], first: int = 1) -> Reply:
    groups: dict[str, list[str]] = {}
    for number, (file, block) in enumerate(pins[first - 1 :], first):
        title = say(f"layers.group.{file.layer}", name=file.name)
        item = say("layers.item", n=number, text=shorten(block.statement, _LISTED_CHARACTERS))
        groups.setdefault(file.path, [title]).append(item)
    names = {str(number): _name(pin) for number, pin in enumerate(pins[first - 1 :], first)}
    buttons = [button("layers.forget", forget.bind(line=name), n=number) for number, name in names.items()]
    return Reply(
        wording.paragraphs(
            heading, *(wording.lines(*group) for group in groups.values()), say("layers.hint")
        ),
        rows(buttons, 5),
        card=turn.card or turn.new_id("pins"),
        numbered=tuple(PINS.thing(_name(pin)) for pin in pins),
    )


def _name(pin: Pin) -> str:
    return digest(pin[0].path, pin[1].raw)


def _is_picked(turn: Turn, intent: Intent, referent: Referent[Pin]) -> float:
    return referent.is_picked


@routes.takes(Delete, PINS, "unpin", _is_picked)
@routes.takes("forget_pin", PINS, "unpin", _is_picked)
async def forget_numbered(turn: Turn, intent: Intent, pins: Sequence[Pin]) -> Answer:
    return await offer_request(turn, say("layers.forget_heading"), revision("forget", *pins[0], ""))


@routes.request("forget_pin")
async def forget_request(turn: Turn, request: Request) -> Answer:
    topic = request.slots.get("topic", "")
    if not topic or parse_target(topic).positions:
        return await list_pins(turn, start=0)
    await catch_up(turn.app)
    pins = await matching(turn.app, topic)
    if len(pins) == 1:
        return await forget(turn, line=_name(pins[0]))
    if pins:
        return _numbered(turn, say("layers.which", topic=topic), pins[:_PAGE])
    return Reply(say("layers.not_found", topic=shorten(topic, _LISTED_CHARACTERS)))


@routes.action("layers.forget")
async def forget(turn: Turn, line: str) -> Answer:
    pin = await _load(turn, PINS.thing(line))
    return await forget_numbered(turn, Delete(), [pin]) if pin else Reply(say("layers.gone"))
