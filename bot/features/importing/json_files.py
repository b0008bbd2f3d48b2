"""JSON files: telling Telegram Desktop's export from ours, and reading ours."""

import json
import unicodedata
from dataclasses import replace
from typing import Any

from bot.features.importing.entries import as_entry, is_ours
from bot.features.importing.found import (
    Found,
    Kind,
    NotAnImportError,
    Options,
    Reading,
    SkipError,
    Skipped,
    stable_uuid,
)
from bot.features.importing.source import Source
from bot.features.importing.telegram import messages_of, read_messages
from locales import words
from storage import limits, spellings
from storage.errors import MemoriaError
from storage.markdown import attachment_paths
from storage.text import decode

_DEEPEST = 15


def read_json(source: Source, name: str, options: Options) -> Reading:
    document = _load(source, name)
    messages = messages_of(document)
    items = messages if messages is not None else document
    if not isinstance(items, list) or not (messages is not None or any(map(_is_record, items))):
        raise NotAnImportError("import.unknown_json", path=name)
    if len(items) > limits.IMPORT_NOTES:
        raise MemoriaError("import.too_many", count=limits.IMPORT_NOTES)
    if messages is not None:
        return read_messages(source, name, messages, options)
    reading = Reading(Kind.JSON)
    for number, record in enumerate(options.counted(items), 1):
        try:
            reading.notes.append(_note(source, record, options, reading.skipped))
        except SkipError as skip:
            reading.skipped.append(Skipped(words("import.item", n=number), skip.cause))
    return reading


def _load(source: Source, name: str) -> Any:
    try:
        # Numbers are read as text, which is what an entry's fields hold.
        return json.loads(_decoded(source.read(name, source.byte_limit, "")), parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise NotAnImportError("import.bad_json", path=name, line=error.lineno, column=error.colno) from error
    except (SkipError, RecursionError) as error:
        raise NotAnImportError("import.unreadable", path=name) from error


def _decoded(data: bytes) -> str:
    return unicodedata.normalize("NFC", decode(data))


def _is_record(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    keys = {spellings.key_name(key) for key in item}
    return any(key.lower() == "body" for key in keys) and bool(keys & {"date", "summary", "uuid"})


def _note(source: Source, record: Any, options: Options, skipped: list[Skipped]) -> Found:
    if not _is_record(record):
        raise SkipError("not_a_note")
    values = {_key(key): _as_text(key, value, options) for key, value in record.items()}
    body, path = (spellings.text_of(values.pop(key, "")) for key in ("body", "path"))
    name = path or spellings.text_of(values.get("entry_id") or values.get("title") or "")
    if not body.strip() and not values.get("title"):
        raise SkipError("empty")
    entry = as_entry(name, values, body, options.now, options)
    identity = entry.id if is_ours(values) else name
    original = next(value for key, value in record.items() if key.lower() == "body")
    entry = replace(entry, uuid=entry.uuid or stable_uuid(identity, " ".join(str(original).split())))
    paths = attachment_paths(entry)
    skipped += [Skipped(path, "not_in_json") for path in paths if not source.has(path)]
    return Found(name, entry, files=tuple((path, path) for path in paths if source.has(path)))


def _key(key: str) -> str:
    return key.lower() if key.lower() in ("body", "path") else spellings.key_name(key)


def _as_text(key: str, value: Any, options: Options, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        raise SkipError("not_a_note")
    if isinstance(value, dict):
        return {name: _as_text(name, item, options, depth + 1) for name, item in value.items()}
    if isinstance(value, list):
        return [_as_text(key, item, options, depth + 1) for item in value]
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    # The key goes along, since it may be all that shows the value to be a password.
    return options.clean(f"{key}: {text}".encode(errors="replace").decode()).removeprefix(f"{key}: ")
