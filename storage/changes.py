"""A change: an atomic batch of operations that can be replayed on any tip of the repository."""

import datetime as dt
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field

from storage.entries import Entry
from storage.large_files import FileContent

FieldValue = str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AddEntry:
    """Write a new entry, which needs a `uuid`. It is given a path, and an ID unless its own is free."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class LineEdit:
    """Change one checkbox's line. With no `old` it adds one after the last; with no `new` it removes."""

    old: str
    new: str
    twin: int = 0
    """Which of several identical lines."""


@dataclass(frozen=True, slots=True)
class EditEntry:
    """Edit only the named parts of an entry, as it was when the user looked at it."""

    seen: Entry
    """The precondition: a field set here, or the status, must not have changed elsewhere since."""
    fields: Mapping[str, FieldValue] = field(default_factory=dict)
    """Front-matter keys, and `title`. Setting `resolution` also writes the Resolution section."""
    replace: tuple[tuple[str, str], ...] = ()
    """Pairs of old and new text in the body; the first occurrence is replaced."""
    append: tuple[tuple[str, str], ...] = ()
    """Pairs of section heading and text to add at that section's end; a missing section is created."""
    lines: tuple[LineEdit, ...] = ()


@dataclass(frozen=True, slots=True)
class TouchEntries:
    """Set `last_discussed`. The latest date wins, so this never conflicts."""

    keys: tuple[str, ...]
    day: dt.date


@dataclass(frozen=True, slots=True)
class RemoveEntry:
    seen: Entry


@dataclass(frozen=True, slots=True)
class PutFile:
    """Write any other file under the memory's folder, or remove it when `content` is None."""

    path: str
    content: FileContent | None
    seen: FileContent | None = None
    """What the file held when `content` was made from it. Outside edits to other lines are kept."""
    overwrite: bool = False
    """Skip the precondition: for files that only this bot writes."""


Operation = AddEntry | EditEntry | TouchEntries | RemoveEntry | PutFile


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    id: str
    """A UUID, repeated in the commit's trailer. Submitting the same one again does nothing more."""
    operations: tuple[Operation, ...]
    at: dt.datetime
    user: str = ""
    """Who asked for it. Empty for housekeeping, which "desfaz" passes over."""
    subject: str = ""
    """The commit's subject, where it cannot be told from a single added or edited entry."""
    secrets_accepted: bool = False
    """The user saw the warning about secrets and chose to go on."""


def derived_id(name: str) -> str:
    """A UUID that is the same whenever `name` is, so that doing a thing again doubles nothing."""
    return str(uuid.uuid5(uuid.NAMESPACE_URL, name))


def sequel_id(change_id: str) -> str:
    """The ID for housekeeping that completes a change. Undoing that change undoes its sequel too."""
    return derived_id(f"{change_id}/sequel")
