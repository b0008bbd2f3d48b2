"""Changing an entry's fields."""

import datetime as dt
from collections.abc import Sequence

from bot.features.app import App
from bot.features.edit.categories import checked_category, known_categories
from bot.features.save.notes import retagged
from bot.features.tasks import repeats
from bot.language.edit.fields import parse_correction
from bot.language.intents import NO_PROJECT, Fields, Update
from storage.changes import EditEntry, FieldValue
from storage.entries import UNFINISHED, Entry, Status
from storage.errors import MemoriaError
from storage.limits import SUMMARY_CHARACTERS
from storage.memory import Memory
from storage.tasks import todos_of
from storage.text import shorten

LAST_DISCUSSED = "last_discussed"


def edit(entry: Entry, today: dt.date, **fields: FieldValue) -> EditEntry:
    """Set those of `fields` that differ, and `last_discussed`. A damaged file is never rewritten."""
    if entry.problem:
        raise MemoriaError(entry.problem, path=entry.path)
    changed = {name: value for name, value in fields.items() if value_of(entry, name) != value}
    return EditEntry(entry, changed | {LAST_DISCUSSED: today.isoformat()})


def value_of(entry: Entry, name: str) -> FieldValue:
    value: FieldValue = getattr(entry, name, entry.extra.get(name, ""))
    return value


def with_status(entry: Entry, status: str, today: dt.date) -> dict[str, FieldValue]:
    """The fields to set. A task that repeats is not resolved: it moves on to its next date."""
    whole = next((todo for todo in todos_of(entry) if not todo.line), None)
    if status != Status.RESOLVED or entry.status == status:
        return {"status": status, **({"closed": ""} if status in UNFINISHED else {})}
    if whole and (following := repeats.next_day(whole.repeats, whole.due, today)):
        return {"due": "T".join(filter(None, (following.isoformat(), whole.time)))}
    return {"status": status, "closed": today.isoformat()}


async def requested_edit(
    memory: Memory, entry: Entry, today: dt.date, fields: Fields, resolution: str = ""
) -> EditEntry:
    """The edit that a user's words ask for, after validation."""
    values: dict[str, FieldValue] = {
        "priority": fields.priority or "",
        "resolution": " ".join(resolution.split()),
        "title": shorten(fields.title, SUMMARY_CHARACTERS),
        "summary": shorten(fields.summary, SUMMARY_CHARACTERS),
        "category": fields.category and await checked_category(memory, fields.category),
    }
    values = {name: str(value) for name, value in values.items() if value}
    if fields.status:
        values = with_status(entry, fields.status.value, today) | values
    if fields.project:
        values["project"] = "" if fields.project == NO_PROJECT else fields.project
    if fields.tags or fields.add_tags or fields.remove_tags:
        values["tags"] = tags = retagged(entry.tags, fields)
        most = (await memory.read_config()).max_tags
        if len(tags) > max(most, len(entry.tags)):
            raise MemoriaError("files.too_many_tags", count=most)
    return edit(entry, today, **values)


async def requested_edits(
    app: App, entries: Sequence[Entry], today: dt.date, wanted: Update
) -> list[EditEntry]:
    """One for each entry that is not as `wanted` already."""
    edits = [
        await requested_edit(app.memory, entry, today, wanted.fields, wanted.resolution)
        for entry in {entry.key: entry for entry in entries}.values()
    ]
    return [each for each in edits if changed_fields(each)]


async def read_fields(app: App, text: str) -> Fields | None:
    """The values that `text` names, this memory's own categories included."""
    return parse_correction(text, name=app.settings.name, categories=await known_categories(app.memory))


def changed_fields(operation: EditEntry) -> dict[str, FieldValue]:
    return {name: value for name, value in operation.fields.items() if name not in (LAST_DISCUSSED, "closed")}
