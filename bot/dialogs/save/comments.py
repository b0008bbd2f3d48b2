"""Words that may turn out to be the comment on a forward, which Telegram delivers after them."""

from bot.conversation.buttons import offered
from bot.conversation.focus import DEPTH, Age
from bot.conversation.messages import is_command
from bot.conversation.turn import Turn
from bot.dialogs.save.sources import SAID
from bot.features.save import turns
from bot.features.users.preferences import preferences_of
from bot.language.intents import Remind, Save, Statement
from bot.language.reader.telling import is_told

_LONGEST_POINTER = 120


def may_be_comment(turn: Turn) -> bool:
    return _points(turn) or (isinstance(turn.intent, Statement) and not is_command(turn.text))


def may_point(text: str) -> bool:
    """By its words alone, which is quicker than reading it."""
    return len(text) <= _LONGEST_POINTER and any(is_told(act, text) for act in ("save", "remind"))


async def must_wait(turn: Turn) -> bool:
    """Whether its "isso" would be taken for something on screen, and the memory changed at once."""
    screens = [screen.reply for screen in turn.focus.screens if screen.age is not Age.PAST]
    if not (_points(turn) and screens):
        return False
    return (
        isinstance(turn.intent, Remind)
        or any(reply.is_question for reply in screens)
        or (await preferences_of(turn.app, turn.user)).direct_save
    )


async def withdraw_answer(turn: Turn) -> bool:
    """Forget what `turn` showed and offered. False if it did something, which then stands."""
    replies = [reply for reply, _ in await turn.screens.history(turn.user, DEPTH) if reply.turn == turn.uid]
    said = [thing.key for reply in replies for thing in reply.shows if thing.kind == SAID.name]
    if replies and (any(offered(reply, "undo") for reply in replies) or not (said or _points(turn))):
        return False
    # A card that was there before holds words that are kept nowhere else.
    own_cards = {turn.new_id("note"), *(each.note_id for each in await turns.recent(turn.app, turn.user))}
    for draft in (*said, *(reply.card for reply in replies if reply.card in own_cards)):
        await turn.app.drafts.drop(draft)
    await turn.screens.withdraw(turn.user, turn.uid)
    return True


def _points(turn: Turn) -> bool:
    return isinstance(turn.intent, Save | Remind) and not turn.intent.content
