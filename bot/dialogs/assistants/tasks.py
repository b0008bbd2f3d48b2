"""The tasks that an AI assistant asks to add, tick or move."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import proposals, wording
from bot.conversation.actor import Actor
from bot.conversation.messages import Reply
from bot.conversation.receipts import with_blanks
from bot.dialogs.assistants.writes import SOURCE, Outcome, Result, checked, for_owner, put_to_owner
from bot.dialogs.calendar.sending import with_calendar_offer
from bot.dialogs.tasks.wording import described, due_of, due_text
from bot.features.app import App
from bot.features.find.entries import entry_with
from bot.features.save.notes import Note, Part
from bot.features.sync.syncing import catch_up
from bot.features.tasks import changes
from bot.features.tasks.adding import task_entry
from bot.features.tasks.finding import held_by, todos_like
from bot.language.intents import Fields
from locales import say, words
from storage.changes import AddEntry, Operation
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.tasks import EntryKind, Todo
from storage.text import fold


async def add_task(app: App, text: str, due: str, owner: str, project: str, is_event: bool) -> Outcome:
    """`due` is as an entry's key has it."""
    text, actor = " ".join(checked(text).split()), await for_owner(app)
    _refuse_past(actor, due)
    if is_event and not due:
        raise MemoriaError("mcp.task.needs_day")
    await catch_up(app)
    chosen = Fields(title=text, summary=text)
    note = Note(id=actor.new_id("note"), at=actor.now, parts=(Part(text),), source=SOURCE, chosen=chosen)
    kind = EntryKind.EVENT if is_event else EntryKind.TASK
    keys = {"kind": kind.value, "due": due, "owner": owner, "project": project}
    entry = await task_entry(app, note, {key: " ".join(value.split()) for key, value in keys.items()})
    todo = held_by(entry)[0]
    for other in await todos_like(app, text):
        if _essence(other) == _essence(todo):
            return Outcome(Result.DUPLICATE, await entry_with(app, other.key))
    task = described(todo, actor.today)
    question = wording.lines(say("mcp.task.add", task=task), "" if text in task else wording.quote(text))
    done = Reply(say("mcp.task.added", task=task, id=with_blanks(entry).id), about=entry.key)
    done = with_calendar_offer(done, entry)
    card = await proposals.propose(actor, actor.change(AddEntry(entry)), Reply(question), done)
    return await put_to_owner(actor, card, entry.key, Result.SAVED)


async def tick_task(app: App, entry: Entry, todo: Todo, done: bool) -> Outcome:
    if todo.done == done:
        return Outcome(Result.UNCHANGED, entry)
    if todo.line and todo.done and not todo.checkbox.done:
        raise MemoriaError("mcp.task.entry_closed", id=entry.reference)
    actor = await for_owner(app)
    operations = await changes.ticked(app, [todo], actor.today, done=done)
    return await _ask(actor, todo, operations, "tick" if done else "reopen")


async def move_task(app: App, entry: Entry, todo: Todo, due: str) -> Outcome:
    """An empty `due` takes the date off. A day alone keeps the hour."""
    actor = await for_owner(app)
    _refuse_past(actor, due)
    if todo.line and "T" in due:
        raise MemoriaError("mcp.task.no_hour")
    if todo.line and todo.due and not due and not todo.checkbox.field("due"):
        raise MemoriaError("mcp.task.inherited")
    if due and todo.time and not todo.line and "T" not in due:
        due = f"{due}T{todo.time}"
    if due == todo.due_key and not todo.bad_due:
        return Outcome(Result.UNCHANGED, entry)
    operations = await changes.moved(app, [todo], due, actor.today)
    old, new = due_of(todo, actor.today), due and due_text(due, actor.today)
    undated = words("mcp.task.undated")
    return await _ask(
        actor, replace(todo, due=None, time=""), operations, "move", old=old or undated, new=new or undated
    )


async def _ask(actor: Actor, todo: Todo, operations: Sequence[Operation], act: str, **values: str) -> Outcome:
    task = described(todo, actor.today)
    question, done = (
        Reply(say(f"mcp.task.{stage}.{act}", task=task, **values), about=todo.key)
        for stage in ("ask", "done")
    )
    card = await proposals.propose(actor, actor.change(*operations), question, done)
    return await put_to_owner(actor, card, todo.key, Result.UPDATED)


def _essence(todo: Todo) -> tuple[object, ...]:
    return todo.done, todo.due_key, *map(fold, (todo.text, todo.owner, todo.project))


def _refuse_past(actor: Actor, due: str) -> None:
    if due and due[:10] < actor.today.isoformat():
        raise MemoriaError("mcp.task.past", day=due[:10], today=actor.today.isoformat())
