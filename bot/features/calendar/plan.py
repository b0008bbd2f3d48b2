"""What a calendar file changes in the memory. An event is known by its UID, so nothing comes in twice."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bot.features.app import App
from bot.features.calendar.reading import Invitation, read_calendars
from bot.features.edit.updates import changed_fields, edit
from bot.features.export import chosen_entries
from bot.features.export.calendar import dated
from bot.features.find.entries import entry_with
from bot.features.save.notes import Note, Part
from bot.features.tasks.adding import task_entry
from bot.language.intents import Export, Fields
from storage.changes import AddEntry, EditEntry, derived_id
from storage.entries import UNFINISHED, Entry, Status
from storage.errors import MemoriaError
from storage.limits import CALENDAR_BYTES, CALENDAR_EVENTS, MB
from storage.tasks import EntryKind


@dataclass(frozen=True)
class Step:
    invitation: Invitation
    operation: AddEntry | EditEntry

    @property
    def entry(self) -> Entry:
        return self.operation.entry if isinstance(self.operation, AddEntry) else self.operation.seen


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    left_out: dict[str, int] = field(default_factory=dict)
    """How many, by cause."""


async def plan_for(app: App, files: Sequence[Path], comment: str, now: dt.datetime) -> Plan:
    """`comment` is what the user wrote with the files. It goes into each new entry."""
    if sum(file.stat().st_size for file in files) > CALENDAR_BYTES:
        raise MemoriaError("calendar.too_big", limit=CALENDAR_BYTES // MB)
    now = now.astimezone(app.settings.timezone)
    contents = await asyncio.to_thread(lambda: read_calendars([file.read_bytes() for file in files], now))
    await app.memory.refresh()
    exported = await chosen_entries(app.memory, Export(format="ics"))
    own = {uid for entry in exported for uid, _ in dated(entry)}
    counts = {"present": 0, "cancelled": 0, "over": 0}
    plan = Plan(left_out=counts | {"past": contents.past, "unreadable": contents.unreadable})
    for invitation in contents.coming:
        key = derived_id(f"calendar/{invitation.uid}")
        entry = await entry_with(app, key)
        update = entry and _update(entry, invitation, now.date())
        if invitation.is_cancelled and not update:
            plan.left_out["cancelled"] += 1
        elif invitation.uid in own or (entry and not update):
            plan.left_out["present"] += 1
        elif len(plan.steps) == CALENDAR_EVENTS:
            plan.left_out["over"] += 1
        else:
            plan.steps.append(Step(invitation, update or await _addition(app, key, invitation, comment, now)))
    return plan


async def _addition(app: App, key: str, invitation: Invitation, comment: str, now: dt.datetime) -> AddEntry:
    parts = tuple(map(Part, (invitation.title, comment, invitation.location, invitation.description)))
    chosen = Fields(title=invitation.title, summary=invitation.title)
    note = Note(id=key, at=now, parts=parts, source="calendar", chosen=chosen)
    kind = EntryKind.TASK if invitation.is_task else EntryKind.EVENT
    return AddEntry(await task_entry(app, note, {"kind": kind.value, **_keys(invitation)}))


def _update(entry: Entry, invitation: Invitation, today: dt.date) -> EditEntry | None:
    """Only when and where it is: the words may be the user's own by now."""
    if invitation.is_cancelled:
        return edit(entry, today, status=Status.ARCHIVED.value) if entry.status in UNFINISHED else None
    update = edit(entry, today, **_keys(invitation))
    if entry.status not in UNFINISHED and "due" in update.fields:
        update = edit(entry, today, status=Status.OPEN.value, closed="", **_keys(invitation))
    return update if changed_fields(update) else None


def _keys(invitation: Invitation) -> dict[str, str]:
    return {
        "due": invitation.due,
        "minutes": str(invitation.minutes or ""),
        "repeats": invitation.repeats,
        "location": invitation.location,
    }
