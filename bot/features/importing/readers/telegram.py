"""Telegram Desktop's `result.json`: each message becomes a note, and an album one note."""

import datetime as dt
import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from bot.features.importing.found import Note, Options, SkipError, Skipped
from bot.features.importing.readers.json_stream import Event, events, items
from bot.features.importing.source import Source, beside
from bot.features.importing.vault_links import Links
from storage.errors import MemoriaError
from storage.json_objects import section
from templates import snippet

Message = dict[str, Any]

_CHAT = "chats.list.item"
_SAVED = "saved_messages"
_OF_AN_ACCOUNT = ("chats.list", "personal_information.user_id", "contacts.list", "left_chats.list")
_MARKS = {"bold": "**", "italic": "_", "strikethrough": "~~", "code": "`"}
_EDGES = re.compile(r"(\s*+)(.*\S)?(\s*)", re.DOTALL)
_RICH_BOXES = {"checked": "- [x] ", "unchecked": "- [ ] ", "none": "- "}


def recognises(source: Source) -> bool:
    return any(is_export(source, name) for name in _candidates(source))


def read(source: Source, links: Links, options: Options) -> Iterator[Note | Skipped]:
    for name in [name for name in _candidates(source) if is_export(source, name)]:
        yield from read_export(source, name, options)


def read_export(source: Source, name: str, options: Options) -> Iterator[Note | Skipped]:
    """Of a whole account, only Saved Messages."""
    source.used[name] = True
    path, position, kind = _wanted_chat(source, name)
    stream = _of_chat(events(source, name), position) if path else events(source, name)
    messages = items(stream, f"{path}messages.item")
    return notes_in(name, messages, options, with_senders=kind not in ("", _SAVED))


def notes_in(
    name: str, messages: Iterable[Any], options: Options, *, with_senders: bool = False
) -> Iterator[Note | Skipped]:
    for album in _albums(messages):
        if isinstance(album, Skipped):
            yield album
            continue
        # Telegram writes a remark in brackets in the place of a file that it did not export.
        absent = [message for message in album if _file(message).startswith("(")]
        yield from (Skipped(str(each.get("file_name") or _name(each["id"])), "missing") for each in absent)
        try:
            yield _note(name, album, options, with_senders)
        except SkipError as skip:
            yield Skipped(_name(album[0]["id"]), skip.cause)


def _candidates(source: Source) -> Iterator[str]:
    names = source.exports(".json")
    return (name for name in names if source.count == 1 or posixpath.basename(name).lower() == "result.json")


def is_export(source: Source, name: str) -> bool:
    if not source.head(name).lstrip().startswith("{"):
        return False
    seen = set()
    for path, _, value in events(source, name):
        seen.add(path if path.startswith("messages.item.") else "")
        is_chat = "messages.item.id" in seen and path in ("messages.item.date", "messages.item.date_unixtime")
        if is_chat or path in _OF_AN_ACCOUNT or (path, value) == ("type", _SAVED):
            return True
    return False


def _wanted_chat(source: Source, name: str) -> tuple[str, int, str]:
    """The start of its paths, its place among an account's chats, and its type."""
    position, kind = 0, ""
    for path, event, value in events(source, name):
        position += (path, event) == (_CHAT, "start_map")
        if (path, value) == (f"{_CHAT}.type", _SAVED):
            return f"{_CHAT}.", position, _SAVED
        if path == "type":
            kind = str(value)
        elif path == "messages":
            return "", 0, kind
    raise MemoriaError("import.no_saved_messages", path=name)


def _of_chat(stream: Iterable[Event], wanted: int) -> Iterator[Event]:
    position = 0
    for event in stream:
        position += event[:2] == (_CHAT, "start_map")
        if position == wanted:
            yield event
            if event[:2] == (_CHAT, "end_map"):
                return


def is_message(item: Any) -> bool:
    return isinstance(item, dict) and "id" in item and ("date" in item or "date_unixtime" in item)


def _name(number: object) -> str:
    return snippet("import.message", n=number)


def _albums(messages: Iterable[Any]) -> Iterator[list[Message] | Skipped]:
    """An album is exported as messages of the same second, with the caption on the first."""
    album: list[Message] = []
    for number, message in enumerate(messages, 1):
        if not is_message(message):
            yield Skipped(snippet("import.item", n=number), "not_a_note")
        elif message.get("type") == "service":
            yield Skipped(_name(message["id"]), "service")
        elif album and _file(album[0]) and _file(message) and _continues(album[0], message):
            album.append(message)
        else:
            yield from [album] if album else []
            album = [message]
    yield from [album] if album else []


def _continues(first: Message, message: Message) -> bool:
    return not message.get("text") and message.get("date") == first.get("date")


def _file(message: Message) -> str:
    return str(message.get("photo") or message.get("file") or "")


def _note(export: str, album: list[Message], options: Options, with_senders: bool) -> Note:
    message, at = album[0], _moment(album[0], options)
    rich = section(message, "rich_message")
    text = "\n\n".join(filter(None, (_text(message), _rich(rich).strip(), *_shared(message))))
    files = [*map(_file, album), *_rich_files(rich)]
    sender = message.get("from") if with_senders else ""
    origins = sender, message.get("forwarded_from") or message.get("saved_from")
    replied, when = message.get("reply_to_message_id"), message.get("date_unixtime") or at
    return Note(
        name=_name(message["id"]),
        key=f"{export}/{message['id']}",
        identity=("telegram", message["id"], when),
        former_identity=("telegram", message["id"], when, unicodedata.normalize("NFC", text).strip()),
        created=at,
        text=text,
        fields={"source": "telegram"},
        files=tuple(beside(export, file) for file in files if file and not file.startswith("(")),
        links=(f"{export}/{replied}",) if replied else (),
        is_message=True,
        author=", ".join(dict.fromkeys(map(str, filter(None, origins)))),
    )


def _moment(message: Message, options: Options) -> dt.datetime:
    """`date` is the time that the user saw, on the computer that made the export."""
    with suppress(ValueError):
        return dt.datetime.fromisoformat(str(message.get("date")))
    if moment := options.since_epoch(message.get("date_unixtime")):
        return moment
    raise SkipError("bad_date")


def _text(message: Message) -> str:
    text = message.get("text") or message.get("text_entities") or ""
    return "".join(map(_markdown, text if isinstance(text, list) else [text]))


def _markdown(piece: Any) -> str:
    """Not the channel's markdown: notes that an earlier release imported are known by this very text."""
    if not isinstance(piece, dict):
        return str(piece or "")
    kind, text = str(piece.get("type")), str(piece.get("text") or "")
    edges = _EDGES.fullmatch(text)
    if not edges or not edges[2]:
        return text
    before, core, after = edges.groups()
    if kind == "text_link" and piece.get("href"):
        address = str(piece["href"]).replace(" ", "%20").replace("(", "%28").replace(")", "%29")
        return f"{before}[{core}]({address}){after}"
    if kind == "pre":
        return f"\n```{piece.get('language') or ''}\n{text.rstrip()}\n```\n"
    if kind == "blockquote":
        return "> " + text.replace("\n", "\n> ")
    mark = _MARKS.get(kind, "")
    return f"{before}{mark}{core}{mark}{after}"


def _shared(message: Message) -> Iterator[str]:
    """A place, a contact or a poll, in words."""
    if place := section(message, "location_information"):
        label = ", ".join(str(message[key]) for key in ("place_name", "address") if message.get(key))
        yield snippet("import.location", label=label, lat=place.get("latitude"), lon=place.get("longitude"))
    if contact := section(message, "contact_information"):
        details = (contact.get(key) for key in ("first_name", "last_name", "phone_number"))
        yield snippet("import.contact", details=" ".join(str(detail) for detail in details if detail))
    for key, heading in (("poll", "question"), ("todo_list", "title")):
        if poll := section(message, key):
            answers = poll["answers"] if isinstance(poll.get("answers"), list) else []
            options = (f"- {_text(answer)}" for answer in answers if isinstance(answer, dict))
            yield "\n".join([_text({"text": poll.get(heading)}), *options])


def _rich(node: Any, between: str = "\n") -> str:
    """The words of a rich message: a line for each block, item and table row."""
    if isinstance(node, list):
        return between.join(filter(None, map(_rich, node)))
    if not isinstance(node, dict):
        return ""
    text = node.get("text") or node.get("source") or ""
    line = _markdown(node | {"text": text if isinstance(text, str) else _rich(text, "")})
    inner = (_rich(value, " | " if key == "cells" else "\n") for key, value in node.items() if key != "text")
    return _RICH_BOXES.get(str(node.get("task_state")), "") + "\n".join(filter(None, (line, *inner)))


def _rich_files(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        yield from (node[key] for key in ("photo", "file") if isinstance(node.get(key), str))
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _rich_files(child)
