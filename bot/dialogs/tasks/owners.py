"""Handing a task to someone else: "a carga histórica passa pro Murilo"."""

from collections.abc import Sequence

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.proposals import propose
from bot.conversation.routes import Answer
from bot.conversation.things import Referent
from bot.conversation.turn import Turn
from bot.dialogs.tasks.things import CHECKBOXES, thing_of
from bot.features.tasks import changes
from bot.language.intents import Revise
from bot.language.tasks.errands import named_in
from locales import say
from storage.markdown.checkboxes import with_field
from storage.tasks import Todo

_RATHER_THAN_REWORDING = 2.5


def _fit(turn: Turn, revise: Revise, referent: Referent[Todo]) -> float:
    """A task that has an owner, and a name that is new to it in place of none of its own words."""
    todo, name = referent.value, revise.new.strip(".")
    is_a_name = name.istitle() and name.replace(" ", "").isalpha() and not revise.timed
    is_theirs = todo.owner and not todo.done and not (revise.old and revise.old in todo.text)
    return _RATHER_THAN_REWORDING * bool(is_a_name and is_theirs) * named_in(turn.text, todo.text)


@routes.takes(Revise, CHECKBOXES, "hand_over", _fit, loose=True)
async def hand_over(turn: Turn, revise: Revise, todos: Sequence[Todo]) -> Answer:
    (todo,), name = todos, revise.new.strip(".")
    edits = await changes.rewritten(turn.app, todos, lambda each: with_field(each.line, "owner", name))
    difference, shows = say("tasks.owner", text=todo.text, old=todo.owner, new=name), (thing_of(todo),)
    question, done = (
        wording.lines(say(key), difference) for key in ("tasks.will_hand_over", "tasks.handed_over")
    )
    return await propose(turn, turn.change(*edits), Reply(question, shows=shows), Reply(done, shows=shows))
