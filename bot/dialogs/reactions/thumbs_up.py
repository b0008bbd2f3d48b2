"""A 👍 presses a card's or a reminder's main button. What a slip must not do still takes a tap."""

from dataclasses import replace

from bot.conversation import proposals, routes
from bot.conversation.buttons import buttons_of
from bot.conversation.messages import Action, Button, Reply, Role
from bot.conversation.receipts import undo_change
from bot.conversation.routes import Answer
from bot.conversation.turn import REPLAY_TIME, Turn
from bot.dialogs.briefings.choices import Choice, choose
from bot.dialogs.consolidation import review
from bot.dialogs.daily_log import diary
from bot.dialogs.remind import arrival
from bot.features.edit.removals import removes_something
from locales import say
from storage.state.facts import Fact

_PRESSED = Fact("thumbs up", Action, keep=REPLAY_TIME)


async def press_main_button(turn: Turn, card: str) -> Answer:
    """The choice is remembered, since the same 👍 handled again finds the card that its answer left."""
    action = await turn.app.facts.read(_PRESSED[turn.uid])
    if action is None:
        screen = await turn.screens.by_card(turn.user, card)
        if screen is None or (main := _main_button(screen)) is None:
            return []
        if screen.pressed_by(Role.MASK):
            return Reply(say("reactions.not_for_secrets", label=main.label), passing=True)
        if await _deletes(turn, action := main.action):
            return Reply(say("reactions.not_for_deleting", label=main.label), passing=True)
        await turn.app.facts.write(_PRESSED[turn.uid], action)
    return await routes.perform(replace(turn, card=card), action)


def _main_button(screen: Reply) -> Button | None:
    """Confirmar, or Feito where there is one thing to do."""
    finishing = [each for each in buttons_of(screen) if _finishes(each.action)]
    return screen.pressed_by(Role.CONFIRM) or (finishing[0] if len(finishing) == 1 else None)


def _finishes(action: Action) -> bool:
    is_tick = action.name == choose.name and action.arguments["choice"] == Choice.DONE
    return is_tick or action.name == arrival.done.name


async def _deletes(turn: Turn, action: Action) -> bool:
    """Judged by what it would do, so that it holds for any dialog's proposal, however it is worded."""
    draft = str(action.arguments.get("draft", ""))
    if action.name == proposals.confirm.name:
        proposal = await turn.app.drafts.get(draft, proposals.Proposal)
        return bool(proposal and removes_something(proposal.change))
    if action.name == review.decide.name:
        batch = await turn.app.drafts.get(draft, review.Batch)
        return bool(batch and batch.removes(action.arguments["verdicts"]))
    return action.name in (diary.clear.name, undo_change.name)
