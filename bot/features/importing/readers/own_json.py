"""Our own JSON export."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from bot.features.importing.entries import is_ours
from bot.features.importing.found import NotAnImportError, Note, Options, SkipError, Skipped
from bot.features.importing.readers.json_stream import events, items
from bot.features.importing.source import Source
from bot.features.importing.vault_links import Links
from storage import spellings
from templates import snippet

_DEEPEST = 15
_OPENING = re.compile(r'\s*\[\s*\{\s*"')


def recognises(source: Source) -> bool:
    name = next(iter(source.members), "")
    may_be = (
        source.count == 1 and name and (name.lower().endswith(".json") or _OPENING.match(source.head(name)))
    )
    if may_be:
        check(source, name)
    return bool(may_be)


def check(source: Source, name: str) -> None:
    if not any(map(_is_record, items(events(source, name), "item"))):
        raise NotAnImportError("import.unknown_json", path=name)


def read(source: Source, links: Links, options: Options) -> Iterator[Note | Skipped]:
    return records_in(source, next(iter(source.members)))


def records_in(source: Source, name: str) -> Iterator[Note | Skipped]:
    source.used[name] = True
    for number, record in enumerate(items(events(source, name), "item"), 1):
        try:
            yield _note(record)
        except SkipError as skip:
            yield Skipped(snippet("import.item", n=number), skip.cause)


def _is_record(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    keys = {spellings.key_name(key) for key in item}
    return any(key.lower() == "body" for key in keys) and bool(keys & {"date", "summary", "uuid"})


def _note(record: Any) -> Note:
    if not _is_record(record):
        raise SkipError("not_a_note")
    values = {_key(key): _as_text(value) for key, value in record.items()}
    body, path = (spellings.text_of(values.pop(key, "")) for key in ("body", "path"))
    entry_id = spellings.text_of(values.get("entry_id", ""))
    name = path or entry_id or spellings.text_of(values.get("title", ""))
    if not body.strip() and not values.get("title"):
        raise SkipError("empty")
    identity = entry_id.strip() if is_ours(values) else name, " ".join(body.split())
    return Note(name=name, identity=identity, created=None, text=body, fields=values)


def _key(key: str) -> str:
    return key.lower() if key.lower() in ("body", "path") else spellings.key_name(key)


def _as_text(value: Any, depth: int = 0) -> Any:
    """Numbers too, since text is what an entry's fields hold."""
    if depth > _DEEPEST:
        raise SkipError("not_a_note")
    if isinstance(value, dict):
        return {name: _as_text(item, depth + 1) for name, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item, depth + 1) for item in value]
    return str(value) if isinstance(value, str | Decimal) else "" if value is None else json.dumps(value)
