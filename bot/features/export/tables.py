"""Entries as data: JSON for programs, and CSV as Brazilian Excel reads it."""

import codecs
import csv
import json
from collections.abc import Iterable, Sequence
from typing import Any, BinaryIO

from more_itertools import sliced

from bot.features.find.display import translated
from locales import formats
from storage.entries import Entry
from storage.markdown import sections
from templates import snippet

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_CELL_CHARACTERS = 16_000
"""Excel holds 32,767 UTF-16 units in a cell, and an emoji takes two."""


def as_record(entry: Entry) -> dict[str, Any]:
    """Every key of the file, with text values. A key named like one of ours gets a `_` after it."""
    fields = {
        "entry_id": entry.id,
        "uuid": entry.uuid,
        "date": entry.date.isoformat(),
        "time": entry.time,
        "category": entry.category,
        "tags": list(entry.tags),
        "status": entry.status,
        "priority": entry.priority,
        "last_discussed": entry.last_discussed.isoformat() if entry.last_discussed else "",
        "resolution": entry.resolution,
        "summary": entry.summary,
    }
    content = {"title": entry.title, "body": entry.body, "path": entry.path}
    others = {key + "_" * (key in fields or key in content): value for key, value in entry.extra.items()}
    return fields | others | content


def write_json(entries: Iterable[Entry], target: BinaryIO) -> None:
    """A list with one entry a line."""
    target.write(b"[")
    for number, entry in enumerate(entries):
        line = json.dumps(as_record(entry), ensure_ascii=False)
        target.write(f"{',' * bool(number)}\n{line}".encode(errors="replace"))
    target.write(b"\n]\n")


def write_csv(entries: Sequence[Entry], target: BinaryIO) -> None:
    """Semicolons and a byte-order mark. A text too long for one cell goes on in the next columns."""
    texts = [_cells(_text(entry)) for entry in entries]
    width = max(map(len, texts), default=1)
    target.write(codecs.BOM_UTF8)
    table = csv.writer(codecs.getwriter("utf-8")(target, "replace"), delimiter=";")
    table.writerow([*snippet("export.columns").split(";"), *[snippet("export.column_more")] * (width - 1)])
    for entry, text in zip(entries, texts, strict=True):
        cells = (*_fields(entry), *text, *[""] * (width - len(text)))
        table.writerow([_inert(cell) for cell in cells])


def _fields(entry: Entry) -> tuple[str, ...]:
    return (
        entry.id,
        formats.day(entry.date),
        entry.time,
        entry.title,
        entry.summary,
        entry.category,
        ", ".join(entry.tags),
        entry.status,
        entry.priority,
        formats.day(entry.last_discussed) if entry.last_discussed else "",
        entry.resolution,
        entry.path,
    )


def _text(entry: Entry) -> str:
    parts = [translated(*section) for section in sections(entry.body)]
    return "\n\n".join(
        f"{heading}\n{text}" if heading and len(parts) > 1 else text for heading, text in parts
    )


def _cells(text: str) -> list[str]:
    return [*sliced(text, _CELL_CHARACTERS)] or [""]


def _inert(cell: str) -> str:
    """An apostrophe in front keeps a spreadsheet from running the cell as a formula."""
    cell = cell.replace("\0", "")
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r")) else cell
