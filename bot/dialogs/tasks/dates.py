"""A task told in plain words, and giving a task or a card another date."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.proposals import propose
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES, no_entry
from bot.dialogs.projects.things import project_pointed_at
from bot.dialogs.save import card
from bot.dialogs.save.sources import note_in
from bot.dialogs.tasks.things import CHECKBOXES, task_in, thing_of
from bot.dialogs.tasks.wording import due_of, due_text
from bot.features.edit.rewording import reworded_entry, reworded_note, swap_in_entry
from bot.features.save.notes import Note, deadline_of
from bot.features.tasks import changes
from bot.features.tasks.agenda import agenda_of
from bot.language.edit.corrections import swap_in
from bot.language.find.likeness import coverage, terms_of
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Errand, Fields, Intent, Request, Revise
from bot.language.tasks.deadlines import Deadline, deadline_in, new_deadline
from bot.language.tasks.errands import named_in
from locales import say, words
from storage.entries import Entry, Filters
from storage.tasks import Todo
from storage.text import shorten

_UNDATED, _TOLD_AGAIN = 0.6, 2


@routes.intent(Errand)
async def offer_task(turn: Turn, errand: Errand) -> Answer:
    note = note_in(turn, errand.content, Fields(project=await project_pointed_at(turn)))
    told = deadline_in(errand.content, turn.now) or deadline_in(errand.content, turn.now, is_errand=True)
    return await card.begin(turn, note if deadline_of(note) else replace(note, deadline=told))


def _wanted(turn: Turn, intent: Intent, due: str) -> Deadline | None:
    """No day at all for "tira o prazo"."""
    if not isinstance(intent, Revise | Request) or (
        isinstance(intent, Request) and intent.name == "no_deadline"
    ):
        return Deadline()
    new = intent.new if isinstance(intent, Revise) else intent.slots.get("when", "")
    return new_deadline(new, turn.text, due, turn.now)


def _fit(turn: Turn, intent: Revise | Request, referent: Referent[Any]) -> float:
    """A task with no date yet takes one only from an order."""
    todo = task_in(referent.value)
    if todo is None or todo.done or not (target_of(intent) or referent.is_current or referent.match >= NAMED):
        return 0
    is_asking = turn.text.endswith("?") and isinstance(intent, Revise) and not intent.ordered
    if is_asking or _wanted(turn, intent, todo.due_key) is None:
        return 0
    if isinstance(intent, Revise) and _corrects_words(turn, referent.value, intent):
        return 0
    is_ordered = not isinstance(intent, Revise) or (
        intent.timed and (intent.ordered or bool(intent.target) or mentions("of_a_term", turn.text))
    )
    # Under a scheduled recap, "adia o 1" is rather its Adiar button.
    is_picked = referent.is_picked and not (referent.screen and referent.screen.reply.arrived)
    is_plain = referent.is_current or is_picked or mentions("of_a_term", turn.text)
    return RATHER if todo.due else _UNDATED * is_ordered * (1 + is_plain)


def _corrects_words(turn: Turn, value: Entry | Todo, revise: Revise) -> bool:
    """A correction that names the wrong words is left to the rewording, if the date follows that."""
    if not (isinstance(value, Entry) and revise.old and (swap := swap_in_entry(value, revise))):
        return False
    return "due" in reworded_entry(value, swap, turn.today).fields


async def move(turn: Turn, intent: Revise | Request, found: Sequence[Entry | Todo]) -> Answer:
    moves = [
        (todo, wanted)
        for todo in filter(None, map(task_in, found))
        if not todo.done and (wanted := _wanted(turn, intent, todo.due_key))
    ]
    if not moves:
        return None
    shows = tuple(thing_of(todo) for todo, _ in moves)
    if unclear := next((wanted for _, wanted in moves if wanted.doubt), None):
        return Reply(say(f"tasks.ask_again.{unclear.doubt}", written=unclear.written), shows=shows, asks=True)
    difference = wording.lines(*(_difference(turn, todo, wanted) for todo, wanted in moves))
    edits = await changes.moved_each(turn.app, {todo: wanted.due for todo, wanted in moves}, turn.today)
    (first, _), *others = moves
    return await propose(
        turn,
        turn.change(*edits),
        Reply(wording.lines(say("tasks.will_move"), difference), shows=shows),
        Reply(
            wording.lines(say("tasks.has_moved"), difference),
            shows=shows,
            about="" if first.line or others else first.key,
        ),
    )


def _difference(turn: Turn, todo: Todo, wanted: Deadline) -> Markup:
    none = words("tasks.no_date")
    old, new = due_of(todo, turn.today), wanted.due and due_text(wanted.due, turn.today)
    return wording.lines(shorten(todo.text, 100), say("tasks.moved", old=old or none, new=new or none))


def _is_told_again(turn: Turn, errand: Errand, referent: Referent[Any]) -> float:
    """An open task with no date, which the clause gives one and says no more of."""
    todo, told = task_in(referent.value), deadline_in(errand.content, turn.now, is_errand=True)
    if todo is None or todo.done or todo.due or not (told and told.day) or told.recurrence:
        return 0
    own, said = terms_of(todo.text), [term for term in terms_of(told.errand) if term.weight >= 1]
    return _TOLD_AGAIN * (named_in(told.errand, todo.text) == 1 and coverage(said, own) >= NAMED)


@routes.takes(Errand, ENTRIES, "move", _is_told_again, loose=True)
@routes.takes(Errand, CHECKBOXES, "move", _is_told_again, loose=True)
async def date_it(turn: Turn, errand: Errand, found: Sequence[Entry | Todo]) -> Answer:
    return await move(turn, Revise(said=errand.content, timed=True), found)


@routes.request("move_late")
async def move_late(turn: Turn, request: Request) -> Answer:
    late = (await agenda_of(turn.app, turn.user, None, turn.today, Filters())).late
    return await move(turn, request, late) if late else Reply(say("tasks.none_late"))


def _fit_card(turn: Turn, intent: Revise | Request, referent: Referent[Note]) -> float:
    """A card with no date is left to the correction of its words, unless it asked for one."""
    note = referent.value
    is_dated = deadline_of(note) and _wanted(turn, intent, note.labels.due)
    return RATHER**2 * bool(is_dated and (referent.is_current or referent.match >= NAMED))


async def move_card(turn: Turn, intent: Revise | Request, waiting: Sequence[Note]) -> Answer:
    (note,) = waiting
    wanted, old = _wanted(turn, intent, note.labels.due), deadline_of(note)
    if not (wanted and old):
        return None
    if isinstance(intent, Revise) and not intent.ordered and (swap := swap_in(note.text, intent)):
        note = reworded_note(note, swap)
    wanted = replace(
        wanted, recurrence=wanted.recurrence or old.recurrence, is_appointment=old.is_appointment
    )
    return await card.offer(turn, replace(note, deadline=wanted), say("save.corrected"))


@routes.unfound("no_deadline")
async def no_such_task(turn: Turn, request: Request) -> Answer:
    target = target_of(request)
    return no_entry(target) if target else Reply(say("target.which_task"))


for _asked in (Revise, "move_reminder", "postpone", "no_deadline"):
    routes.takes(_asked, ENTRIES, "move", _fit, several=True)(move)
    routes.takes(_asked, CHECKBOXES, "move", _fit, several=True)(move)
    routes.takes(_asked, card.DRAFTS, "move", _fit_card)(move_card)
