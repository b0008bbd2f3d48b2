"""Starting a list, putting items on it, taking them off, and using it again."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import routes, wording
from bot.conversation.buttons import offered
from bot.conversation.focus import Age
from bot.conversation.messages import Reply
from bot.conversation.pointing import all_but
from bot.conversation.proposals import was_submitted
from bot.conversation.receipts import undo_change
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.lists.view import changed_list, list_reply
from bot.dialogs.tasks.things import CHECKBOXES
from bot.dialogs.tasks.ticking import named_fit
from bot.features import lists
from bot.features.tasks import changes
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Delete, Done, Fields, Intent, Request, Update
from bot.language.lists.items import items_in, list_title
from bot.language.tasks.errands import denies, named_in, tells_of_a_deed
from locales import formats, say
from storage.entries import Entry, Status
from storage.tasks import EntryKind, Todo, is_checklist

_A_LIST = 1.8


@routes.request("new_list")
async def start(turn: Turn, request: Request) -> Answer:
    """One that exists by that name gets the items."""
    return await start_list(turn, request.slots["name"], request.slots.get("items", ""))


async def start_list(turn: Turn, name: str, items: str) -> Answer:
    title, key = list_title(name, turn.text), turn.new_id("list")
    old = await lists.list_called(turn.app, title)
    if old and old.key != key and lists.naming(old, title) == 1:
        return await add(turn, Update(addition=items), [old])
    change = turn.change(await lists.new_list(turn.app, key, title, items_in(items), turn.now))
    return await changed_list(turn, key, change, "started", title=title)


def _fit(turn: Turn, intent: Intent, referent: Referent[Entry]) -> float:
    """A list that the clause names, or the one on screen."""
    if not is_checklist(referent.value):
        return 0
    named = lists.naming(referent.value, turn.text)
    return _A_LIST * (
        (1 + named) / 2
        if named
        else referent.is_picked or (referent.is_current and not target_of(intent).query)
    )


def _fit_adding(turn: Turn, update: Update, referent: Referent[Entry]) -> float:
    is_new = update.addition and not mentions("ends_in_ok", update.addition)
    is_another = mentions("list_named", turn.text) and lists.is_called_otherwise(
        referent.value, update.target.query
    )
    return RATHER * bool(is_new and is_checklist(referent.value) and not is_another)


@routes.takes(Update, ENTRIES, "put", _fit_adding)
async def add(turn: Turn, update: Update, entries: Sequence[Entry]) -> Answer:
    (entry,) = entries
    edit, added, there = lists.with_items(entry, items_in(update.addition))
    change = turn.change(edit)
    known = say("lists.already", items=formats.listing(there), count=len(there)) if there else ""
    if not added and not await was_submitted(turn, change.id):
        return replace(shown := list_reply(entry, showing=there), text=wording.paragraphs(known, shown.text))
    names = added or there
    reply = await changed_list(turn, entry.key, change, "added", showing=names, items=formats.listing(names))
    return replace(reply, text=wording.lines(known if added else "", reply.text))


def _is_one_more(turn: Turn, request: Request, referent: Referent[Entry]) -> float:
    """Under a list that has just changed, "calço também" is for it, unless it is there already."""
    entry, item = referent.value, request.slots["item"]
    which = request.slots["which"]
    is_meant = lists.naming(entry, which) and referent.match >= NAMED if which else referent.is_current
    has_changed = offered(turn.focus.last, undo_change.name)
    if not (is_meant and has_changed and is_checklist(entry)) or tells_of_a_deed(item):
        return 0
    return RATHER * (not any(named_in(item, todo.text) for todo in lists.items_of(entry)))


@routes.takes("one_more_item", ENTRIES, "put", _is_one_more, loose=True)
async def add_one_more(turn: Turn, request: Request, entries: Sequence[Entry]) -> Answer:
    return await add(turn, Update(addition=request.slots["item"]), entries)


def _is_not_needed(turn: Turn, request: Request, referent: Referent[Todo]) -> float:
    todo = referent.value
    is_at_hand = todo.kind == EntryKind.LIST and not todo.done and referent.age is not Age.PAST
    return RATHER * (is_at_hand and denies(turn.text, todo.text))


@routes.takes("not_needed", CHECKBOXES, "remove", _is_not_needed, loose=True, several=True)
@routes.takes(Delete, CHECKBOXES, "remove", named_fit, loose=True, several=True)
@routes.takes(
    "cancel_reminder",
    CHECKBOXES,
    "remove",
    lambda turn, *given: named_fit(turn, *given) / 3,
    loose=True,
    several=True,
)
async def remove(turn: Turn, intent: Intent, todos: Sequence[Todo]) -> Answer:
    change = turn.change(*await changes.rewritten(turn.app, todos, lambda todo: ""))
    names = formats.listing([todo.text for todo in todos])
    return await changed_list(turn, todos[0].key, change, "removed", items=names)


@routes.takes("transfer", CHECKBOXES, "transfer", named_fit, loose=True, several=True)
async def transfer(turn: Turn, request: Request, todos: Sequence[Todo]) -> Answer:
    if (to := await lists.list_called(turn.app, request.slots["to"])) is None:
        return Reply(say("lists.which"))
    if not (going := [todo for todo in todos if todo.key != to.key]):
        return list_reply(to)
    names = [todo.text for todo in going]
    taken = await changes.rewritten(turn.app, going, lambda todo: "")
    change = turn.change(*taken, lists.with_items(to, names)[0])
    items, old = formats.listing(names), going[0].title
    return await changed_list(
        turn, to.key, change, "transferred", showing=names, items=items, old=old, new=to.title
    )


@routes.takes("clear_list", ENTRIES, "clear", _fit, loose=True)
async def clear(turn: Turn, request: Request, entries: Sequence[Entry]) -> Answer:
    only_ticked = mentions("only_ticked", turn.text)
    going = [todo for todo in lists.items_of(entries[0]) if todo.done or not only_ticked]
    if not going:
        return list_reply(entries[0])
    change = turn.change(*await changes.rewritten(turn.app, going, lambda todo: ""))
    return await changed_list(turn, entries[0].key, change, "cleared", count=len(going))


@routes.unfound("clear_list")
async def no_such_list(turn: Turn, request: Request) -> Answer:
    return Reply(say("lists.which"))


def _fit_all(turn: Turn, intent: Update | Done, referent: Referent[Entry]) -> float:
    """For "já peguei tudo menos o sal" and "desmarca tudo"."""
    if isinstance(intent, Update) and intent.fields not in (
        Fields(status=Status.RESOLVED),
        Fields(status=Status.OPEN),
    ):
        return 0
    is_reuse = (
        isinstance(intent, Update)
        and intent.fields.status == Status.OPEN
        and referent.value.status == Status.OPEN
    )
    is_of_a_line = lists.is_about_its_lines(referent.value, turn.text)
    is_all = mentions("all_of_it", turn.text) or is_reuse
    is_all &= not is_of_a_line or mentions("the_whole", turn.text) or mentions("all_but", turn.text)
    named = _fit(turn, intent, referent) or (referent.is_current and is_checklist(referent.value))
    return named * bool(is_all and not intent.target.positions) * RATHER


@routes.takes(Update, ENTRIES, "tick_all", _fit_all, loose=True)
@routes.takes(Done, ENTRIES, "tick_all", _fit_all, loose=True)
async def tick_all(turn: Turn, intent: Update | Done, entries: Sequence[Entry]) -> Answer:
    done = isinstance(intent, Done) or intent.fields.status == Status.RESOLVED
    meant = all_but(turn.text, lists.items_of(entries[0]), lambda todo: todo.text)
    todos = [todo for todo in meant if todo.done != done]
    if not todos:
        return list_reply(entries[0])
    change = turn.change(*await changes.ticked(turn.app, todos, turn.today, done=done))
    what = "all_ticked" if done else "all_unticked"
    return await changed_list(turn, entries[0].key, change, what, count=len(todos))
