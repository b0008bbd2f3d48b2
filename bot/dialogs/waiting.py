"""A card that still waits for its answer while the conversation has moved on."""

import datetime as dt

from bot.dialogs import proposals, routes
from bot.dialogs.buttons import offered, waiting_card
from bot.dialogs.messages import Reply, Role
from bot.dialogs.proposals import Proposal
from bot.dialogs.routes import Answer, Order
from bot.dialogs.save import card, commit
from bot.dialogs.save.corrections import correction_in
from bot.dialogs.turn import Turn
from bot.features.notes import Note
from bot.language.intents import Request, Schedule, Statement, Update
from locales import say

_BURST = dt.timedelta(seconds=10)
_IN_SIGHT = 5
"""How many of the last replies a phone's screen holds, at best."""


@routes.intercept(Order.CARD_OUT_OF_SIGHT)
async def show_before_confirming(turn: Turn) -> Answer:
    """A "sim" brings back a card that is out of sight, or that holds a secret, instead of confirming it."""
    if turn.intent != Request(name=Role.CONFIRM) or not (screen := await waiting_card(turn)):
        return None
    note = await turn.app.drafts.get(screen.card, Note)
    if not _warns(screen) and (await waiting_card(turn, _IN_SIGHT) or await _is_next_of_burst(turn, note)):
        return None
    if note:
        return await card.offer(turn, note, say("save.waiting"))
    confirm = offered(screen, proposals.confirm.name)
    if confirm and (waiting := await turn.app.drafts.get(confirm.arguments["draft"], Proposal)):
        return await proposals.propose(turn, waiting.change, waiting.question, waiting.done)
    return None


@routes.intercept(Order.EARLIER_CORRECTION)
async def correct_earlier_card(turn: Turn) -> Answer:
    """A correction is for the note that waits, unless an entry or a list has been shown since."""
    if not isinstance(turn.intent, Statement | Update | Schedule):
        return None
    screen = await waiting_card(turn, _IN_SIGHT)
    note = await turn.app.drafts.get(screen.card, Note) if screen else None
    if note is None or not (fields := await correction_in(turn)):
        return None
    last = await turn.screens.last(turn.user)
    is_about_another = (turn.message and turn.message.quoted) or (last and (last.about or last.listed))
    return None if is_about_another else await card.correct(turn, note, fields)


async def _is_next_of_burst(turn: Turn, note: Note | None) -> bool:
    """Whether `note` was sent together with the one just saved: the user is confirming them one by one."""
    last = await turn.screens.last(turn.user)
    saved = await turn.app.facts.get(commit.SAVED, last.card, Note) if last else None
    return bool(note and saved and abs(saved.at - note.at) <= _BURST)


def _warns(screen: Reply) -> bool:
    return any(offered(screen, mask.name) for mask in (card.mask, proposals.mask))
