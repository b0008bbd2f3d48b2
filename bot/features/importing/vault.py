"""A folder of markdown: an Obsidian vault, plain notes, or another Session Memoria."""

import datetime as dt
import json
import posixpath
import re
from dataclasses import replace
from typing import Any

from bot.features.importing.entries import as_entry, is_ours
from bot.features.importing.found import Found, Kind, Options, Reading, SkipError, Skipped, stable_uuid
from bot.features.importing.source import Source
from bot.features.importing.vault_links import NOTE_SUFFIXES, Followed, Links
from storage import limits
from storage.entries import ENTRIES_FOLDER
from storage.errors import MemoriaError
from storage.markdown import attachment_link, attachment_paths, read_entry
from storage.markdown.encoding import clean_text
from storage.markdown.header import Style, read_header

_ENTRY_PATH = re.compile(rf"((?:.*/)?){ENTRIES_FOLDER}/")


def read_vault(source: Source, options: Options) -> Reading:
    names = [name for name in source.members if name.lower().endswith(NOTE_SUFFIXES)]
    if len(names) > limits.IMPORT_NOTES:
        raise MemoriaError("import.too_many", count=limits.IMPORT_NOTES)
    reading, links = Reading(Kind.MARKDOWN), Links(source)
    memories = tuple({match[1] for name in names if (match := _ENTRY_PATH.match(name))})
    generated = tuple(
        f"{memory}knowledge/{part}/" for memory in memories for part in ("index", "attachments")
    )
    for name in options.counted(names):
        if name.startswith(generated):
            continue
        try:
            reading.notes.append(_note(source, links, name, options, reading.skipped))
        except SkipError as skip:
            reading.skipped.append(Skipped(name, skip.cause))
    return reading


def _note(source: Source, links: Links, name: str, options: Options, skipped: list[Skipped]) -> Found:
    data = source.read(name, limits.ENTRY_FILE_BYTES, "big_note")
    original = clean_text(data)
    if "\0" in original[:1000] or not original.strip():
        raise SkipError("not_text" if original.strip() else "empty")
    stem = posixpath.splitext(posixpath.basename(name))[0]
    text = options.clean(original)
    values, body = _parts(text, name)
    entry = as_entry(options.clean(name), values, body, _modified(source, name, options), options)
    entry = replace(entry, uuid=entry.uuid or stable_uuid(entry.id or stem, " ".join(original.split())))
    memory = _ENTRY_PATH.match(name)
    if memory and is_ours(values):
        return Found(name, entry, files=_own_files(source, memory[1], attachment_paths(entry), skipped))
    followed = links.follow(name, entry.body, entry.date)
    in_fields = links.follow(name, "\n".join(_texts(dict(entry.extra))), entry.date)
    skipped += followed.skipped + in_fields.skipped
    entry = replace(entry, body=followed.text + _mentions(in_fields, followed, entry.date))
    return Found(name, entry, (*followed.notes, *in_fields.notes), (*followed.files, *in_fields.files))


def _parts(text: str, name: str) -> tuple[dict[str, Any], str]:
    """The fields and the body. Front matter that cannot be read whole is kept, as code, in the body."""
    header = read_header(text)
    values = {key: field.value for key, field in header.fields.items()}
    body = text[header.body_start :]
    if header.style is Style.LABELS:
        values.setdefault("resolution", read_entry(name, text.encode()).resolution)
    if header.problem and body != text:
        body = f"{body.rstrip()}\n\n````yaml\n{text[: header.body_start].strip()}\n````\n"
    if header.problem == "files.header_too_big":
        values = {key: value for key, value in values.items() if len(json.dumps(value)) < 500}
    return values, body


def _modified(source: Source, name: str, options: Options) -> dt.datetime:
    moment = source.members[name].modified
    return moment.astimezone(options.now.tzinfo) if moment.tzinfo else moment


def _own_files(
    source: Source, root: str, paths: list[str], skipped: list[Skipped]
) -> tuple[tuple[str, str], ...]:
    """An entry of ours keeps its attachments' paths, so its text needs no change."""
    present = [path for path in paths if source.has(root + path)]
    skipped += [Skipped(path, "missing") for path in paths if path not in present]
    return tuple((root + path, path) for path in present)


def _texts(value: Any) -> list[str]:
    if isinstance(value, str):
        return [value]
    items = value.values() if isinstance(value, dict) else value
    return [text for item in items for text in _texts(item)]


def _mentions(in_fields: Followed, in_body: Followed, day: dt.date) -> str:
    """Links to the files that only the front matter names, such as a cover picture."""
    files = [file for file in dict.fromkeys(in_fields.files) if file not in in_body.files]
    return "".join(f"\n{attachment_link(day, path, posixpath.basename(name))}\n" for name, path in files)
