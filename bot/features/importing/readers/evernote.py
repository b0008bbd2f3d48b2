"""Evernote's ENEX: an XML file a notebook, with each note's HTML and its files in base64."""

import base64
import binascii
import datetime as dt
import hashlib
import io
import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, unquote_to_bytes

from bs4 import BeautifulSoup, Tag
from lxml import etree

from bot.features.importing.found import Note, Options, Skipped, Slot
from bot.features.importing.readers.html import as_markdown, parse
from bot.features.importing.source import Source, clean_name, stem_of
from bot.features.importing.vault_links import Links, note_link
from storage.entries import Status
from storage.markdown.body import one_line
from storage.markdown.checkboxes import new_line, with_field
from storage.tasks import EntryKind
from templates import snippet

_NOTE_ADDRESS = re.compile(
    r"evernote:|https://(?:www\.evernote\.com/shard/\w+/nl/|share\.evernote\.com/note/)"
)
_DATA_ADDRESS = re.compile(r"data:([\w/+.-]*)([^,]*),(.*)", re.DOTALL)
_TASK_GROUP = re.compile(r"--en-task-group: *true")
_LONGEST_TITLE = 1000
_FILES = "evernote-files"

Element = Any


@dataclass
class _Reading:
    """One note being read."""

    source: Source
    options: Options
    files: dict[str, str] = field(default_factory=dict)
    """By the MD5 that the HTML knows each by."""
    skipped: list[str] = field(default_factory=list)
    """Causes."""


def recognises(source: Source) -> bool:
    return any(_notebooks(source))


def read(source: Source, links: Links, options: Options) -> Iterator[Note | Skipped]:
    links.key_of = lambda name: ""
    for name in [*_notebooks(source)]:
        source.used[name] = True
        with source.open(name) as file:
            yield from _notebook(source, options, name, file)


def _notebooks(source: Source) -> Iterator[str]:
    return (name for name in source.exports(".enex", ".xml") if "<en-export" in source.head(name))


def _notebook(source: Source, options: Options, name: str, file: object) -> Iterator[Note | Skipped]:
    """Evernote itself writes ill-formed XML at times. What can be read is, and the place is named."""
    events = etree.iterparse(
        file, tag=("note", "resource"), recover=True, huge_tree=True, resolve_entities=False, no_network=True
    )
    reading = _Reading(source, options)
    try:
        for _, element in events:
            if element.tag == "resource":
                _resource(reading, element)
            else:
                note = _note(reading, stem_of(name), element)
                yield note
                yield from (Skipped(note.name, cause) for cause in reading.skipped)
                reading = _Reading(source, options)
                while element.getprevious() is not None:
                    del element.getparent()[0]
            element.clear()
    except etree.XMLSyntaxError:
        pass  # It is in the log.
    for error in events.error_log.filter_from_errors()[:1]:
        yield Skipped(snippet("import.at_line", path=name, line=error.line), "damaged")


def _text(element: Element, path: str) -> str:
    return str(element.findtext(path) or "").strip()


def _resource(reading: _Reading, element: Element) -> None:
    try:
        data = base64.b64decode(_text(element, "data"))
    except (binascii.Error, ValueError):
        data = b""
    if data:
        _keep(reading, data, _text(element, "resource-attributes/file-name"), _text(element, "mime"))
    else:
        reading.skipped.append("lacks_file")


def _keep(reading: _Reading, data: bytes, called: str, mime: str) -> str:
    digest = hashlib.md5(data, usedforsecurity=False).hexdigest()
    called = one_line(clean_name(called)).rpartition("/")[2].strip(".") or snippet("import.unnamed_file")
    suffix = "" if mimetypes.guess_type(f"_{called}")[0] else mimetypes.guess_extension(mime) or ""
    name = reading.files.setdefault(digest, f"{_FILES}/{digest}/{called}{suffix.replace('.bin', '')}")
    if name not in reading.source.members:
        reading.source.keep(name, io.BytesIO(data), reading.options.now)
    return name


def _note(reading: _Reading, notebook: str, element: Element) -> Note:
    title, created = one_line(_text(element, "title")), _text(element, "created")
    soup, tasks = parse(_text(element, "content")), element.findall("task")
    for tag in soup.find_all(["en-media", "img", "a", "en-crypt"]):
        _rewrite(reading, soup, tag)
    for placeholder in soup.find_all(style=_TASK_GROUP):
        placeholder.extract()
    tasks.sort(key=lambda task: _text(task, "sortWeight"))
    lines = "\n".join(_task(task, reading.options) for task in tasks if _text(task, "title"))
    about = {key: _text(element, f"note-attributes/{key}") for key in ("author", "source-url")}
    fields = {"notebook": notebook, "author": about["author"], "url": about["source-url"]}
    fields |= {"kind": EntryKind.REFERENCE.value} if lines else {}
    return Note(
        name=f"{notebook}/{title.replace('/', '-') or snippet('import.untitled')}.md",
        key=_key(title),
        identity=("evernote", created, title),
        created=_moment(created, reading.options) or _moment(_text(element, "updated"), reading.options),
        title=title,
        text=f"{as_markdown(soup)}\n\n{lines}".strip(),
        fields={key: value for key, value in (fields | _reminder(element, reading.options)).items() if value},
        tags=tuple(tag.text or "" for tag in element.findall("tag")),
        files=tuple(reading.files.values()),
        slot=Slot(f"evernote {created}", ""),
    )


def _key(title: str) -> str:
    """ENEX leaves out the IDs that links use, so a link leads to the note whose title it shows."""
    return one_line(title).replace("/", "-")


def _rewrite(reading: _Reading, soup: BeautifulSoup, tag: Tag) -> None:
    if tag.name == "en-media":
        if name := reading.files.get(str(tag.get("hash")).lower()):
            tag.insert_before(soup.new_tag("img", src=quote(name), alt=str(tag.get("alt") or "")))
        else:
            reading.skipped.append("lacks_file")
        tag.unwrap()
    elif tag.name == "en-crypt":
        tag.name = "pre"
        reading.skipped.append("encrypted_part")
    elif tag.name == "img" and (inline := _DATA_ADDRESS.match(str(tag.get("src")))):
        try:
            data = unquote_to_bytes(inline[3])
            data = base64.b64decode(data) if "base64" in inline[2] else data
            tag["src"] = quote(_keep(reading, data, "", inline[1]))
        except binascii.Error:
            del tag["src"]
    elif tag.name == "a" and _NOTE_ADDRESS.match(str(tag.get("href"))) and not tag.find(["en-media", "img"]):
        title = tag.get_text()
        if len(title) <= _LONGEST_TITLE:
            tag.replace_with(
                note_link(re.sub(r"([][])", r"\\\1", one_line(title)), _key(title), str(tag["href"]))
            )


def _task(task: Element, options: Options) -> str:
    due, changed = (_moment(_text(task, key), options) for key in ("dueDate", "statusUpdated"))
    line = new_line(_text(task, "title"), due=due and due.date())
    if _text(task, "taskStatus") != "completed":
        return line
    return with_field(line.replace("[ ]", "[x]", 1), "completion", f"{changed:%Y-%m-%d}" if changed else "")


def _reminder(element: Element, options: Options) -> dict[str, str]:
    due = _moment(_text(element, "note-attributes/reminder-time"), options)
    if due is None:
        return {}
    status = Status.RESOLVED if _text(element, "note-attributes/reminder-done-time") else Status.OPEN
    return {"kind": EntryKind.TASK.value, "due": f"{due:%Y-%m-%dT%H:%M}", "status": status.value}


def _moment(text: str, options: Options) -> dt.datetime | None:
    """`20250801T013000Z`."""
    try:
        return options.local(dt.datetime.fromisoformat(text))
    except (ValueError, OverflowError):
        return None
