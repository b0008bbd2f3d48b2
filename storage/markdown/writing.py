"""New entry files, and the rules that they must meet."""

import re
from functools import lru_cache

import frontmatter
import yaml

from storage import spellings
from storage.config import Config
from storage.entries import Entry, Priority, Status
from storage.errors import MemoriaError
from storage.limits import ENTRY_FILE_BYTES, FRONT_MATTER_BYTES, SUMMARY_CHARACTERS
from storage.markdown.names import id_parts
from storage.markdown.outline import title_of
from storage.markdown.reading import OWN_KEYS
from storage.markdown.yaml_values import with_front_matter

IMPORT_KEY = "imported"
"""Marks an entry that was written elsewhere, and says where it came from."""

_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_KEBAB = re.compile(r"[^\W_]+(?:[-/][^\W_]+)*")


def write_entry(entry: Entry) -> bytes:
    """The file, which any YAML reader loads with these same values."""
    return with_front_matter(_fields(entry), entry.body).encode(errors="replace")


def _fields(entry: Entry) -> dict[str, object]:
    heading = title_of(entry.body)
    others = {key: value for key, value in entry.extra.items() if key not in OWN_KEYS}
    # Quoted, a date would be mere text to Obsidian.
    for key in ("due", "closed"):
        if _DAY.fullmatch(text := str(others.get(key))):
            others[key] = spellings.date(text) or text
    return {
        "entry_id": entry.id,
        **({"uuid": entry.uuid} if entry.uuid else {}),
        "date": entry.date,
        "time": entry.time,
        "category": entry.category,
        "tags": entry.tags,
        "status": entry.status,
        "priority": entry.priority,
        "last_discussed": entry.last_discussed or entry.date,
        "resolution": entry.resolution,
        **({} if heading and heading.heading == entry.title else {"title": entry.title}),
        **others,
        "summary": entry.summary,
    }


def validate(entry: Entry, config: Config) -> None:
    """Raise `MemoriaError` naming the first rule that a new entry breaks.

    An imported entry keeps the tags, summary and status that it came with, and meets only the size limits.
    """
    if IMPORT_KEY not in entry.extra:
        _check_fields(entry)
        _check_tags(entry.tags, config)
    front_matter = with_front_matter(_fields(entry))
    size = len(front_matter.encode())
    check_sizes(size, size + len(entry.body.encode(errors="replace")))
    _check_portable(front_matter)


@lru_cache(8)
def _check_portable(front_matter: str) -> None:
    """Our reader forgives much, so what we write is proved on the strict one that other tools use."""
    try:
        fields, _ = frontmatter.parse(front_matter)
    except yaml.YAMLError as error:
        raise MemoriaError("files.not_portable") from error
    if not isinstance(fields.get("summary"), str):
        raise MemoriaError("files.not_portable")


def check_sizes(front_matter: int, whole: int) -> None:
    if front_matter > FRONT_MATTER_BYTES:
        raise MemoriaError("files.fields_over_limit")
    if whole > ENTRY_FILE_BYTES:
        raise MemoriaError("files.entry_over_limit")


def _check_fields(entry: Entry) -> None:
    if not entry.title.strip() or not entry.body.strip():
        raise MemoriaError("files.empty")
    if entry.id and not id_parts(entry.id):
        raise MemoriaError("files.invalid_id", value=entry.id)
    if entry.time != spellings.time(entry.time):
        raise MemoriaError("files.invalid_time", value=entry.time)
    if not entry.category.strip() or "\n" in entry.category:
        raise MemoriaError("files.invalid_category")
    if len(entry.summary) > SUMMARY_CHARACTERS:
        raise MemoriaError("files.long_summary", limit=SUMMARY_CHARACTERS)
    if entry.status not in tuple(Status):
        raise MemoriaError("files.invalid_status", value=entry.status)
    if entry.priority not in tuple(Priority):
        raise MemoriaError("files.invalid_priority", value=entry.priority)


def _check_tags(tags: tuple[str, ...], config: Config) -> None:
    if len(tags) > config.max_tags:
        raise MemoriaError("files.too_many_tags", count=config.max_tags)
    for tag in tags:
        if not _KEBAB.fullmatch(tag) or tag != tag.lower():
            raise MemoriaError("files.invalid_tag", value=tag)
