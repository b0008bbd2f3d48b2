"""How a task and its date are worded."""

import datetime as dt
from dataclasses import replace

from bot.dialogs.remind import times
from bot.features.tasks import repeats
from locales import formats, words
from storage.tasks import Todo
from storage.text import in_a_row, shorten


def due_text(due: str, today: dt.date, rule: str = "") -> str:
    """`sex 20/03 às 14:00`, from a `due` key of ours."""
    at = dt.datetime.fromisoformat(due)
    day = formats.moment(at, today) if "T" in due else formats.short_day(at.date(), today)
    recurrence = repeats.read(rule, at.date())
    if recurrence and recurrence.every_months == 12:
        recurrence = replace(recurrence, every_months=None, month=at.month)
    return words("tasks.repeats", day=day, rule=times.days(recurrence)) if recurrence else day


def due_of(todo: Todo, today: dt.date) -> str:
    return todo.due_key and due_text(todo.due_key, today, todo.repeats)


def described(todo: Todo, today: dt.date, *, with_day: bool = True) -> str:
    """Its words, and then whose it is, of which project and for when."""
    owner = todo.owner if todo.owner not in todo.text else ""
    project = todo.project if todo.project not in todo.text else ""
    facts = (owner, project, due_of(todo, today) if with_day else "")
    return in_a_row(shorten(todo.text, 100), *facts)
