"""Ticking and unticking checkboxes in words: by name, by number, or by saying that one is done."""

from collections.abc import Sequence

from bot.conversation import routes, wording
from bot.conversation.focus import Age
from bot.conversation.messages import Reply
from bot.conversation.proposals import apply, propose
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.edit.done import done_fit
from bot.dialogs.edit.update import closes
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.find.show import show_entries, tick
from bot.dialogs.lists.view import changed_list
from bot.dialogs.tasks.things import CHECKBOXES, thing_of
from bot.features.tasks import changes
from bot.features.tasks.finding import is_owner_in, with_its_label
from bot.language.find.likeness import coverage, presence, terms_of
from bot.language.find.targets import parse_target, target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Done, Fields, Intent, NotDone, Request, Show, Target, Update
from bot.language.tasks.errands import denies, is_put_off, named_in, object_of
from locales import formats, say
from storage.entries import Entry, Status
from storage.tasks import EntryKind, Todo
from storage.text import shorten

_RATHER_THAN_THE_ENTRY = 1.8
_MOSTLY, _BY_ITS_HEAD, _AS_THE_SUBJECT = 0.5, 0.7, 0.8


def named_fit(turn: Turn, intent: Intent, referent: Referent[Todo]) -> float:
    """Words that the entry's title has name the entry, not one of its lines."""
    target, todo = target_of(intent), referent.value
    if referent.is_picked:
        return 1
    title, own = terms_of(f"lista {todo.title.partition(';')[0]} {todo.owner}"), object_of(todo.text)
    named = [term for term in terms_of(" ".join((target.query, *target.others))) if not presence(term, title)]
    if not named:
        is_pointed_at = referent.is_current and not target.query
        return is_pointed_at or _RATHER_THAN_THE_ENTRY * _is_spoken_of(turn, referent) * _AS_THE_SUBJECT
    share = coverage(own, named)
    is_named = (
        share >= _MOSTLY or (own and presence(own[0], named)) or coverage(named, terms_of(todo.text)) == 1
    )
    share = max(share, _BY_ITS_HEAD * bool(own and presence(own[0], named)))
    return _RATHER_THAN_THE_ENTRY * bool(is_named) * (1 + share) * (1 + referent.match) / 4


def _is_spoken_of(turn: Turn, referent: Referent[Todo]) -> bool:
    """As in "o termômetro eu achei, tira"."""
    todo, is_at_hand = referent.value, referent.age is not Age.PAST or mentions("list_named", turn.text)
    is_at_hand |= is_owner_in(todo, turn.text) or any(s.reply.about == todo.key for s in turn.focus.first)
    return bool(is_at_hand and named_in(turn.text, todo.text)) and not named_in(
        todo.title.partition(";")[0], todo.text
    )


def _fit_order(turn: Turn, update: Update, referent: Referent[Todo]) -> float:
    todo = referent.value
    is_due = closes(update) and not todo.done and not is_put_off(turn.text, todo.text)
    return named_fit(turn, update, referent) * is_due


def _fit_news(turn: Turn, done: Done, referent: Referent[Todo]) -> float:
    is_open = not referent.value.done
    return (
        done_fit(turn, done, referent, referent.value.text, f"{referent.value.text} {referent.value.owner}")
        * is_open
    )


def _fit_theirs(turn: Turn, request: Request, referent: Referent[Todo]) -> float:
    """What somebody else did counts only if it was theirs to do."""
    is_theirs = is_owner_in(with_its_label(referent.value), turn.text)
    return _fit_news(turn, Done(target=Target(query=turn.text), guessed=True), referent) if is_theirs else 0


@routes.takes("their_deed", CHECKBOXES, "tick", _fit_theirs, loose=True, several=True)
@routes.takes(Update, CHECKBOXES, "tick", _fit_order, loose=True, several=True)
@routes.takes(Done, CHECKBOXES, "tick", _fit_news, loose=True, several=True)
async def tick_them(turn: Turn, intent: Intent, todos: Sequence[Todo]) -> Answer:
    """Nobody confirms milk. News of a task may be misheard, so that asks."""
    change = turn.change(*await changes.ticked(turn.app, todos, turn.today))
    names = formats.listing([shorten(todo.text, 100) for todo in todos])
    if all(todo.kind == EntryKind.LIST for todo in todos):
        return await changed_list(turn, todos[0].key, change, "ticked", items=names)
    shows = tuple(map(thing_of, todos))
    done = Reply(say("tasks.ticked", text=names), shows=shows)
    if isinstance(intent, Update) and not intent.guessed:
        return await apply(turn, change, done)
    question = wording.lines(say("tasks.will_tick", text=names), shorten(todos[0].title, 80))
    return await propose(turn, change, Reply(question, shows=shows), done)


def _fit_untick(turn: Turn, intent: Update | Request, referent: Referent[Todo]) -> float:
    is_asked = (
        intent.fields == Fields(status=Status.OPEN)
        if isinstance(intent, Update)
        else mentions("unticking", turn.text)
    )
    return named_fit(turn, intent, referent) * (is_asked and referent.value.done)


def _was_just_ticked(turn: Turn, news: NotDone, referent: Referent[Todo]) -> float:
    todo = referent.value
    is_named = named_in(turn.text, todo.text) > _MOSTLY and denies(turn.text, todo.text)
    return RATHER * (todo.done and referent.age is not Age.PAST and is_named)


@routes.takes(NotDone, CHECKBOXES, "untick", _was_just_ticked, loose=True, several=True)
@routes.takes(Update, CHECKBOXES, "untick", _fit_untick, loose=True, several=True)
@routes.takes("cancel_reminder", CHECKBOXES, "untick", _fit_untick, loose=True, several=True)
async def untick_them(turn: Turn, intent: Intent, todos: Sequence[Todo]) -> Answer:
    change = turn.change(*await changes.ticked(turn.app, todos, turn.today, done=False))
    names, shows = formats.listing([shorten(todo.text, 100) for todo in todos]), tuple(map(thing_of, todos))
    if all(todo.kind == EntryKind.LIST for todo in todos):
        return await changed_list(turn, todos[0].key, change, "unticked", items=names)
    done = Reply(say("tasks.unticked", text=names), shows=shows)
    return await apply(turn, change, done, say("lists.ask.unticked", items=names))


@routes.takes(Show, CHECKBOXES, "open", lambda turn, show, referent: referent.is_picked)
async def open_its_entry(turn: Turn, intent: Show, todos: Sequence[Todo]) -> Answer:
    return await show_entries(turn, keys=[todos[0].key])


@routes.takes("tick_step", ENTRIES, "tick")
async def tick_by_number(turn: Turn, request: Request, entries: Sequence[Entry]) -> Answer:
    number = next(iter(parse_target(request.slots["step"]).positions), 0)
    return await tick(turn, number, done="undo" not in request.slots, keys=[entries[0].key])


@routes.unfound("tick_step")
async def no_step(turn: Turn, request: Request) -> Reply:
    return Reply(say("target.which_task"))
