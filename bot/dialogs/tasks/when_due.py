"""For when one task is: "e o IPVA é até quando?", "vence quando agora?"."""

from collections.abc import Sequence
from typing import Any

from bot.conversation import routes
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.things import Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.tasks.things import CHECKBOXES, task_in, thing_of
from bot.dialogs.tasks.wording import described
from bot.language.grammar.phrasing import names_a_reminder
from bot.language.intents import AskAgenda, FollowUp, Intent, Recap, Search, Statement
from bot.language.tasks.errands import named_in, names_nothing
from locales import say
from storage.entries import Entry
from storage.tasks import Todo

_RATHER_THAN_A_SEARCH = 3


def _fit(turn: Turn, asked: Intent, referent: Referent[Any]) -> float:
    todo = task_in(referent.value)
    if not (todo and todo.due) or todo.done:
        return 0
    named = named_in(turn.text, todo.text) or (referent.is_current and names_nothing(turn.text))
    return _RATHER_THAN_A_SEARCH * (1 + named) / 2 * bool(named and not names_a_reminder(turn.text))


async def tell(turn: Turn, asked: Intent, found: Sequence[Entry | Todo]) -> Answer:
    todo = task_in(found[0])
    if todo is None:
        return None
    text = say("tasks.card_due", when=described(todo, turn.today))
    return Reply(text, shows=(thing_of(todo),), about="" if todo.line else todo.key)


for _asked in (Search, Statement, FollowUp, Recap, AskAgenda, "list_reminders"):
    routes.takes(_asked, ENTRIES, "tell_due", _fit, loose=True, cue="asks_when_due")(tell)
    routes.takes(_asked, CHECKBOXES, "tell_due", _fit, loose=True, cue="asks_when_due")(tell)
