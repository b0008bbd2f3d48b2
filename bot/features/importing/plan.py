"""An import as one change: what is new, under which IDs, and what is left out and why."""

import asyncio
import datetime as dt
import math
import posixpath
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from bot.features.app import App
from bot.features.categories import known_categories
from bot.features.importing.found import (
    Found,
    Kind,
    NotAnImportError,
    Options,
    Reading,
    SkipError,
    Skipped,
)
from bot.features.importing.json_files import read_json
from bot.features.importing.numbering import Placement, linked, place
from bot.features.importing.source import Source, open_source
from bot.features.importing.vault import read_vault
from bot.features.importing.vault_links import NOTE_SUFFIXES
from bot.features.masking import masked_operation
from storage.changes import AddEntry, Change, Operation, PutFile
from storage.config import Config
from storage.entries import UNFINISHED, Entry
from storage.errors import MemoriaError
from storage.markdown import IMPORT_KEY, validate, write_entry
from storage.memory import Memory, secrets_in
from storage.progress import Progress

_TELEGRAM_EXPORT = "result.json"


@dataclass(frozen=True, kw_only=True)
class Plan:
    kind: Kind
    operations: tuple[Operation, ...]
    present: int
    """How many notes the memory has already."""
    skipped: tuple[Skipped, ...]
    secrets: tuple[tuple[str, tuple[str, ...]], ...]
    """The name of each note or file that holds a secret, with the kinds."""

    @property
    def entries(self) -> list[Entry]:
        return [operation.entry for operation in self.operations if isinstance(operation, AddEntry)]

    @property
    def open_entries(self) -> int:
        return sum(entry.status in UNFINISHED for entry in self.entries)

    def change(self, change_id: str, user: str, at: dt.datetime) -> Change:
        """To be made only once the user has answered any warning about `secrets`."""
        count = len(self.entries)
        subject = (
            f"feat(session-memoria): import {count} {'entry' if count == 1 else 'entries'} ({self.kind})"
        )
        return Change(
            id=change_id, operations=self.operations, at=at, user=user, subject=subject, secrets_accepted=True
        )


async def make_plan(
    app: App,
    path: Path,
    name: str,
    *,
    is_upload: bool = False,
    mask: bool = False,
    progress: Progress | None = None,
) -> Plan:
    """Read `path`, which its owner calls `name`, and change nothing."""
    memory = app.memory
    await memory.refresh()
    options = Options(
        now=app.clock(), categories=await known_categories(memory), mask=mask, progress=progress
    )
    try:
        with closing(await asyncio.to_thread(open_source, path, name, is_upload=is_upload)) as source:
            reading = await asyncio.to_thread(_read, source, name, options, memory.config)
            placement = await place(memory, reading.notes)
            taken = await _taken(memory, placement.new)
            return await asyncio.to_thread(_assemble, source, reading, placement, taken, options)
    except MemoryError:
        raise MemoriaError("import.no_memory") from None


def _json_export(names: list[str], notes: list[str]) -> str | None:
    """A lone JSON file, or Telegram's, unless notes lie as near the top as it does: then it is theirs."""
    if len(names) == 1 and names[0].lower().endswith(".json"):
        return names[0]
    top = min((name.count("/") for name in notes), default=math.inf)
    found = (name for name in names if posixpath.basename(name).lower() == _TELEGRAM_EXPORT)
    return min((name for name in found if name.count("/") < top), key=len, default=None)


def _read(source: Source, name: str, options: Options, config: Config) -> Reading:
    names = list(source.members)
    note_names = [member for member in names if member.lower().endswith(NOTE_SUFFIXES)]
    reading, used = None, set()
    if export := _json_export(names, note_names):
        try:
            reading, used = read_json(source, export, options), {export}
        except NotAnImportError:
            if not note_names:
                raise
    if reading is None and not note_names:
        is_locked = any(skip.cause == "encrypted" for skip in source.skipped)
        raise NotAnImportError("import.locked" if is_locked else "import.no_notes", path=name)
    reading = reading or read_vault(source, options)
    notes = [note for found in reading.notes if (note := _writable(found, config, reading.skipped))]
    used |= {name for note in notes for name in (note.name, *dict(note.files))}
    used |= {skip.name for skip in reading.skipped}
    unused = [Skipped(member, "unused") for member in names if member not in used]
    return Reading(reading.kind, notes, [*reading.skipped, *unused, *source.skipped])


def _writable(found: Found, config: Config, skipped: list[Skipped]) -> Found | None:
    """An entry of ours that breaks the rules for new ones is marked as imported, which waives them."""
    marked = replace(found.entry, extra={IMPORT_KEY: Kind.JSON.value, **found.entry.extra})
    for entry in (found.entry, marked):
        try:
            validate(entry, config)
        except MemoriaError:
            continue
        return replace(found, entry=entry)
    skipped.append(Skipped(found.name, "big_note"))
    return None


async def _taken(memory: Memory, notes: list[Found]) -> set[str]:
    """The attachments' paths that the repository already has. They are never overwritten."""
    folders = {posixpath.dirname(path) for note in notes for _, path in note.files}
    return {path for folder in folders for path in await memory.list_files(folder)}


def _assemble(
    source: Source, reading: Reading, placement: Placement, taken: set[str], options: Options
) -> Plan:
    named: list[tuple[str, Operation]] = []
    skipped = [*reading.skipped, *placement.repeated]
    for note in placement.new:
        named.append((note.name, AddEntry(linked(note, placement))))
        for name, path in note.files:
            try:
                if path not in taken:
                    taken.add(path)
                    named.append((name, PutFile(path, source.attachment(name), overwrite=True)))
            except SkipError as skip:
                skipped.append(Skipped(name, skip.cause))
    if options.mask:
        named = [(name, masked_operation(operation)) for name, operation in named]
    kinds = ((name, _secrets(operation, options.now)) for name, operation in named)
    return Plan(
        kind=reading.kind,
        operations=tuple(operation for _, operation in named),
        present=placement.present,
        skipped=tuple(dict.fromkeys(skipped)),
        secrets=tuple(pair for pair in kinds if pair[1]),
    )


def _secrets(operation: Operation, now: dt.datetime) -> tuple[str, ...]:
    """An entry is screened as its file, where a key such as `password` shows what its value is."""
    if isinstance(operation, AddEntry):
        operation = PutFile("", write_entry(operation.entry).replace(b"\0", b""))
    return secrets_in(Change(id="", operations=(operation,), at=now))
