"""An order stays on screen with its card, to be given again about something else: "a do cartório também"."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import dispatch, routes, steps
from bot.conversation.messages import ORDER, Thing
from bot.conversation.routes import Answer
from bot.conversation.things import Kind, Referent
from bot.conversation.turn import Turn
from bot.language.find.targets import parse_target, with_target
from bot.language.grammar.phrasing import mentions
from bot.language.intents import FollowUp, Intent

_RATHER_THAN_A_QUESTION = 1.6


async def _load(turn: Turn, thing: Thing) -> Intent:
    return steps.unpack(json.loads(thing.data))


ORDERS = routes.kind(Kind[Intent](name=ORDER, load=_load, name_of=lambda order: ""))


def _fit(turn: Turn, intent: FollowUp, referent: Referent[Intent]) -> float:
    is_order = "?" not in turn.text and mentions("same_again", turn.text)
    return _RATHER_THAN_A_QUESTION * (referent.is_current and is_order)


@routes.takes(FollowUp, ORDERS, "", _fit, loose=True)
async def repeat(turn: Turn, intent: FollowUp, orders: Sequence[Intent]) -> Answer:
    order = replace(with_target(orders[0], parse_target(intent.words)), guessed=True)
    return await dispatch.route_intent(replace(turn, intent=order))
