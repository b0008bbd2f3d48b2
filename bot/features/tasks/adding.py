"""A task whose date, owner and project are given apart from its words, so that none is read from them."""

from collections.abc import Mapping
from dataclasses import replace

from bot.features.app import App
from bot.features.save import notes
from bot.features.save.notes import Note
from bot.features.save.saving import new_entry
from storage.entries import Entry, Status


async def task_entry(app: App, note: Note, keys: Mapping[str, str]) -> Entry:
    """Labelled as any note is, with `keys` in its front matter."""
    note = await notes.labelled(app, note)
    labels = replace(note.labels, steps=(), due="", repeats="", status=Status.OPEN)
    entry = (await new_entry(app, replace(note, labels=labels))).entry
    extra = {key: value for key, value in entry.extra.items() if key != "corrected"}
    return replace(entry, extra=extra | {key: value for key, value in keys.items() if value})
