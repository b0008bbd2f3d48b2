"""The operations that tick, move, reword and remove tasks. A checkbox's change is of its own line alone."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.features.app import App
from bot.features.edit.updates import edit, with_status
from bot.features.find.entries import existing
from bot.features.remind.reminders import REMINDERS, Reminder
from bot.features.tasks import repeats
from bot.features.tasks.finding import todos_in, todos_like
from bot.language.find.likeness import coverage, terms_of
from storage.changes import EditEntry, LineEdit, Operation, PutFile
from storage.entries import Entry, Status
from storage.markdown.checkboxes import with_field
from storage.tasks import Todo, without_limit

_SAME_ERRAND = 0.85


async def ticked(app: App, todos: Sequence[Todo], today: dt.date, *, done: bool = True) -> list[Operation]:
    """One that repeats comes back with its next date. The reminders of the others end."""

    def of_line(todo: Todo) -> str:
        line = todo.checkbox.ticked(today if done else None)
        following = done and repeats.next_day(todo.repeats, todo.due, today)
        return f"{with_field(todo.line, 'due', following.isoformat())}\n{line}" if following else line

    def of_entry(entry: Entry) -> EditEntry:
        return edit(entry, today, **with_status(entry, Status.RESOLVED if done else Status.OPEN, today))

    edits = await _edits(app, todos, of_line, of_entry)
    return [*edits, *await ended_reminders(app, todos if done else ())]


async def moved(app: App, todos: Sequence[Todo], due: str, today: dt.date) -> list[EditEntry]:
    """`due` is a day or a moment in ISO form, or empty to take the date off. A line holds only a day."""
    return await moved_each(app, dict.fromkeys(todos, due), today)


async def moved_each(app: App, dues: Mapping[Todo, str], today: dt.date) -> list[EditEntry]:
    wholes = {todo.key: due for todo, due in dues.items() if not todo.line}
    return await _edits(
        app,
        list(dues),
        lambda todo: with_field(_undated(todo), "due", dues[todo][:10]),
        lambda entry: edit(entry, today, due=wholes[entry.key]),
    )


def _undated(todo: Todo) -> str:
    """A date in its words would contradict the new one."""
    return todo.line.replace(todo.text, without_limit(todo.text), 1)


async def rewritten(app: App, todos: Sequence[Todo], new: Callable[[Todo], str]) -> list[EditEntry]:
    """For checkboxes only. An empty line removes one."""
    return await _edits(app, todos, new, EditEntry)


async def ended_reminders(app: App, todos: Sequence[Todo]) -> list[PutFile]:
    """Whoever set them: a task is everybody's."""
    over = [todo for todo in todos if not todo.repeats]
    slots = await REMINDERS.all(app) if over else []
    return await REMINDERS.remove(
        app, [slot.item for slot in slots if any(is_reminder_of(slot.item, todo) for todo in over)]
    )


async def tasks_reminded_by(app: App, text: str, entry: str) -> list[Todo]:
    """The open task that a reminder with those words, or about that entry, was for."""
    todos = await todos_in(app, entry) if entry else await todos_like(app, text)
    return [todo for todo in todos if not todo.done and _is_for(text, entry, todo)][:1]


def is_reminder_of(reminder: Reminder, todo: Todo) -> bool:
    """One that repeats is only ever of the entry that it was set about."""
    return bool(reminder.entry or not reminder.timing.recurrence) and _is_for(
        reminder.text, reminder.entry, todo
    )


def _is_for(text: str, entry: str, todo: Todo) -> bool:
    if entry == todo.key and not todo.line:
        return True
    said, wanted = terms_of(text), terms_of(todo.text)
    return entry in ("", todo.key) and min(coverage(said, wanted), coverage(wanted, said)) >= _SAME_ERRAND


async def _edits(
    app: App, todos: Sequence[Todo], of_line: Callable[[Todo], str], of_entry: Callable[[Entry], EditEntry]
) -> list[EditEntry]:
    edits = []
    for entry in await existing(app, list(dict.fromkeys(todo.key for todo in todos))):
        own = [todo for todo in todos if todo.key == entry.key]
        # The last of identical lines first, so that the others keep their places.
        lines = [LineEdit(todo.line, of_line(todo), todo.twin) for todo in reversed(own) if todo.line]
        whole = of_entry(entry) if len(lines) < len(own) else EditEntry(entry)
        edits.append(replace(whole, lines=tuple(line for line in lines if line.old != line.new)))
    return edits
