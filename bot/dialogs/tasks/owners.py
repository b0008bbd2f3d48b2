"""Handing a task to someone else: "a carga histórica passa pro Murilo"."""

from collections.abc import Sequence

from bot.conversation import routes, wording
from bot.conversation.focus import Age
from bot.conversation.messages import Reply
from bot.conversation.proposals import propose
from bot.conversation.routes import Answer
from bot.conversation.things import Referent
from bot.conversation.turn import Turn
from bot.dialogs.tasks.things import CHECKBOXES, thing_of
from bot.features.tasks import changes
from bot.features.tasks.finding import is_owner_in, with_its_label
from bot.language.find.likeness import coverage, terms_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Request, Revise
from bot.language.tasks.errands import named_in
from bot.language.tasks.handovers import new_owners
from locales import say, words
from storage.markdown.checkboxes import with_field
from storage.tasks import EntryKind, Todo

_RATHER_THAN_REWORDING = 3


def _new_owner(turn: Turn, intent: Revise | Request, todo: Todo) -> str:
    """A name that is new to the task. One with no capital needs the old owner's beside it."""
    if isinstance(intent, Revise):
        name = intent.new.strip(".")
        is_a_name = name.istitle() and name.replace(" ", "").isalpha() and not intent.timed
        is_of_its_words = intent.old and intent.old != todo.owner and intent.old in todo.text
        return name if is_a_name and not is_of_its_words and name != todo.owner else ""
    own = terms_of(f"{todo.text} {todo.owner} {todo.project}")
    names = (name for name in new_owners(turn.text) if name.istitle() or is_owner_in(todo, turn.text))
    return next((name.title() for name in names if not coverage(terms_of(name), own)), "")


def _fit(turn: Turn, intent: Revise | Request, referent: Referent[Todo]) -> float:
    """The clause names the task, or points at it. A mere correction is only of an owner that it has."""
    todo = with_its_label(referent.value)
    may_change = todo.owner or (isinstance(intent, Request) and todo.kind == EntryKind.TASK)
    if todo.done or not (may_change and _new_owner(turn, intent, todo)):
        return 0
    is_at_hand = referent.is_current or (referent.age is Age.CURRENT and is_owner_in(todo, turn.text))
    is_pointed_at = isinstance(intent, Request) and is_at_hand and mentions("by_pronoun", turn.text)
    share = named_in(turn.text, todo.text)
    return _RATHER_THAN_REWORDING * bool(share or is_pointed_at) * (1 + 2 * share) / 3


def _given_to(todo: Todo, name: str) -> str:
    """An owner that was typed as a label stays one."""
    label = with_its_label(todo).owner * (not todo.owner)
    return todo.line.replace(f"{label}: ", f"{name}: ", 1) if label else with_field(todo.line, "owner", name)


@routes.takes(Revise, CHECKBOXES, "hand_over", _fit, loose=True)
@routes.takes("hand_over", CHECKBOXES, "hand_over", _fit, loose=True)
async def hand_over(turn: Turn, intent: Revise | Request, todos: Sequence[Todo]) -> Answer:
    todo = with_its_label(todos[0])
    name = _new_owner(turn, intent, todo)
    edits = await changes.rewritten(turn.app, todos, lambda each: _given_to(each, name))
    old, shows = todo.owner or words("update.empty"), (thing_of(todo),)
    difference = say("tasks.owner", text=todo.text, old=old, new=name)
    question, done = (
        wording.lines(say(key), difference) for key in ("tasks.will_hand_over", "tasks.handed_over")
    )
    return await propose(turn, turn.change(*edits), Reply(question, shows=shows), Reply(done, shows=shows))
