"""Edits in the making: several proposals may touch one file or entry, which gets a single operation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.features.app import App
from bot.features.consolidation.findings import Seen
from bot.features.layers import files
from storage.changes import EditEntry, FieldValue, Operation, PutFile, RemoveEntry
from storage.entries import Entry


class OutdatedError(Exception):
    """What a step was to change is no longer as it was when proposed."""


@dataclass
class Workspace:
    app: App
    texts: dict[str, str | None] = field(default_factory=dict)
    """The new text of each layer that was written; None for one that was removed."""
    entries: dict[str, EditEntry | RemoveEntry] = field(default_factory=dict)
    records: dict[str, PutFile] = field(default_factory=dict)
    _read: dict[str, bytes | None] = field(default_factory=dict)

    def fork(self) -> "Workspace":
        """A copy to try a proposal on, so that one that fails halfway leaves no trace."""
        return replace(self, texts=dict(self.texts), entries=dict(self.entries), records=dict(self.records))

    async def text(self, path: str) -> str:
        if path not in self._read:
            self._read[path] = await self.app.memory.read_file(path)
        if path in self.texts:
            return self.texts[path] or files.text_of(path, None)
        return files.text_of(path, self._read[path])

    async def unchanged(self, seen: Sequence[Seen]) -> list[Entry]:
        """Those of the entries that are still as they were seen, and can be written."""
        found = await self.app.memory.index.get_many(one.key for one in seen)
        wanted = set(seen)
        return [entry for entry in self.writable(found) if Seen.of(entry) in wanted]

    async def required(self, *seen: Seen) -> list[Entry]:
        found = await self.unchanged(seen)
        if len(found) < len(seen):
            raise OutdatedError
        return found

    def writable(self, entries: Iterable[Entry]) -> list[Entry]:
        return [
            entry
            for entry in entries
            if not entry.problem and not isinstance(self.entries.get(entry.key), RemoveEntry)
        ]

    def pending(self, entry: Entry) -> EditEntry:
        edit = self.entries.get(entry.key)
        return edit if isinstance(edit, EditEntry) else EditEntry(entry)

    def set_fields(self, entry: Entry, fields: dict[str, FieldValue]) -> None:
        edit = self.pending(entry)
        self.entries[entry.key] = replace(edit, fields={**edit.fields, **fields})

    def replace_text(self, entry: Entry, old: str, new: str) -> None:
        """Replace every occurrence of `old` in the body, unless an earlier step has seen to it."""
        edit = self.pending(entry)
        if old in entry.body and old not in dict(edit.replace):
            times = 1 if old in new else entry.body.count(old)
            self.entries[entry.key] = replace(edit, replace=edit.replace + ((old, new),) * times)

    def append(self, entry: Entry, section: str, text: str) -> None:
        edit = self.pending(entry)
        self.entries[entry.key] = replace(edit, append=(*edit.append, (section, text)))

    def remove(self, entry: Entry) -> None:
        if self.pending(entry).append:
            # Text that another proposal has just moved into this entry would go with it.
            raise OutdatedError
        self.entries[entry.key] = RemoveEntry(entry)

    def operations(self) -> tuple[Operation, ...]:
        layers = [
            PutFile(path, None, self._read[path])
            if text is None
            else files.rewritten(path, self._read[path], text)
            for path, text in self.texts.items()
        ]
        return (*self.entries.values(), *layers, *self.records.values())
