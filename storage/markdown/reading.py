"""From a file to an `Entry`, however the file was saved."""

import datetime as dt
import re
from collections.abc import Mapping
from typing import Any

from storage import spellings
from storage.entries import Entry, Priority, Status
from storage.limits import ENTRY_FILE_BYTES, FRONT_MATTER_BYTES, SUMMARY_CHARACTERS
from storage.markdown.encoding import clean_text
from storage.markdown.header import Style, read_header
from storage.markdown.names import ID
from storage.markdown.outline import title_of
from storage.text import shorten

UNDATED = dt.date(1970, 1, 1)

_TEXT_KEYS = ("entry_id", "uuid", "date", "time", "title", "summary", "category", "status", "priority")
OWN_KEYS = frozenset((*_TEXT_KEYS, "last_discussed", "resolution", "tags"))

_MONTH_FOLDER = re.compile(r"/(\d{4})/(\d\d)/[^/]*$")
_NAME_PREFIX = re.compile(r"\d{4}-\d\d-\d\d(?:-\d{3,9}(?=_|$))?[_ -]*")
_LEADING_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")
_RESOLUTION_LINE = re.compile(r"^\*\*Resolution:\*\*(.*)", re.MULTILINE)


def read_entry(path: str, data: bytes) -> Entry:
    """Never raises: what cannot be read is named in `problem`, and the rest can still be found.

    An ID, date or title that the file lacks is taken from its name.
    """
    too_big = len(data) > ENTRY_FILE_BYTES
    text = clean_text(_beginning(data) if too_big else data)
    header = read_header(text)
    values = {name: field.value for name, field in header.fields.items()}
    if header.style is Style.LABELS and (line := _RESOLUTION_LINE.search(text)):
        values.setdefault("resolution", line[1].strip())
    body, problem = text[header.body_start :], header.problem
    if header.style is Style.NONE and "\0" in text:
        body, problem = "", "files.not_text"
    elif not text.strip():
        problem = "files.empty_file"
    return entry_from(path, values, body, size=len(data), problem="files.too_big" if too_big else problem)


def entry_from(path: str, values: Mapping[str, Any], body: str, *, size: int = 0, problem: str = "") -> Entry:
    """An entry from fields under our key names, whose values may be spelled in any way."""
    own = {name: spellings.text_of(value) for name, value in values.items() if name in OWN_KEYS}
    body = _trimmed(body)
    stem = path.rpartition("/")[2].rpartition(".")[0]
    entry_id = own.get("entry_id", "").strip() or _id_in_name(stem)
    written_date = own.get("date", "")
    date = spellings.date(written_date)
    if written_date and not date:
        problem = problem or "files.bad_date"
    title = own.get("title") or _heading(body) or _title_in_name(stem)
    return Entry(
        id=entry_id,
        uuid=own.get("uuid", "").strip().lower(),
        path=path,
        date=date or spellings.date(entry_id) or spellings.date(stem) or _folder_date(path),
        time=spellings.time(own.get("time", "")) or spellings.time_in_date(written_date),
        title=title,
        body=body,
        summary=own.get("summary") or shorten(title, SUMMARY_CHARACTERS),
        category=spellings.category(own.get("category", "")),
        tags=spellings.tags(values.get("tags", "")),
        status=spellings.status(own.get("status", "")) or Status.OPEN.value,
        priority=spellings.priority(own.get("priority", "")) or Priority.MEDIUM.value,
        last_discussed=spellings.date(own.get("last_discussed", "")),
        resolution=own.get("resolution", ""),
        extra={name: value for name, value in values.items() if name not in OWN_KEYS},
        size=size,
        problem=problem,
    )


def _beginning(data: bytes) -> bytes:
    """Enough of an oversized file to find it by, cut between characters."""
    head = data[: 2 * FRONT_MATTER_BYTES]
    return head[: max(head.rfind(b"\n"), head.rfind(b" "), 0)] or head


def _trimmed(body: str) -> str:
    blank = _LEADING_BLANK_LINES.match(body)
    body = body[blank.end() if blank else 0 :].rstrip()
    return body and f"{body}\n"


def _heading(body: str) -> str:
    title = title_of(body)
    return title.heading if title else ""


def _id_in_name(stem: str) -> str:
    match = ID.fullmatch(stem.partition("_")[0])
    return match[0] if match else ""


def _title_in_name(stem: str) -> str:
    prefix = _NAME_PREFIX.match(stem)
    return stem[prefix.end() :].replace("-", " ") or stem if prefix else stem


def _folder_date(path: str) -> dt.date:
    folder = _MONTH_FOLDER.search(path)
    return (spellings.date(f"{folder[1]}-{folder[2]}-01") if folder else None) or UNDATED
