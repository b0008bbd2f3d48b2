"""WhatsApp's "Exportar conversa": a text file, alone or zipped with its media. Each message becomes a note.

Android writes `18/03/2026 09:41 - Ana: texto`, and iOS `[18/03/2026, 09:41:07] Ana: texto`.
"""

import datetime as dt
import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.features.importing.found import Note, Options, SkipError, Skipped, Slot
from bot.features.importing.source import Source, beside, stem_of
from bot.features.importing.vault_links import Links
from locales import phrases
from storage import limits
from storage.text import decoding, fold
from templates import snippet

_OWN_WORDS = "\u200e"
"""iOS puts this mark before whatever the person did not type."""
_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff"))
_STAMP = (
    r"(?P<a>\d{1,4})[/.-](?P<b>\d\d?)[/.-](?P<c>\d{1,4}),?\s(?:às\s)?(?P<hour>\d\d?)[:.h](?P<minute>\d\d)"
    r"(?:[:.]\d\d)?(?:\s?(?P<half>[AaPp]\.?\s?[Mm]\.?|d[ae]\s\w+|meio-dia|meia-noite))?"
)
_STYLES = (
    re.compile(rf"[\u200e\ufeff]*{_STAMP}\s[-–]\s(?P<rest>.*)"),
    re.compile(rf"[\u200e\ufeff]*\[{_STAMP}\]\s(?P<rest>.*)"),
)
_SENDER = re.compile(r"([^:\"“”\n]{1,80}):(?: |$)")
_COPY_NUMBER = re.compile(r" ?\(\d+\)$")
_FILE_NUMBER = re.compile(r"^\d+-")


@dataclass(frozen=True, slots=True)
class _Message:
    stamp: re.Match[str]
    sender: str
    """Empty for a notice."""
    text: str
    lacks_media: bool = False


def recognises(source: Source) -> bool:
    return any(_chats(source))


def read(source: Source, links: Links, options: Options) -> Iterator[Note | Skipped]:
    for name in _chats(source):
        month_first, has_others = _habits(source, name)
        minute, said = None, Counter[str]()
        for message in _messages(source, name):
            try:
                at = _moment(message.stamp, month_first)
                if at != minute:
                    minute, said = at, Counter()
                yield _note(source, name, message, at, said, has_others)
            except SkipError as skip:
                stamp = message.stamp[0][: message.stamp.start("rest")]
                yield Skipped(stamp.translate(_MARKS).strip(" []-–"), skip.cause)
        source.used[name] = True


def _chats(source: Source) -> Iterator[str]:
    """Markdown beside a chat is among its attachments, if the names are those that WhatsApp gives."""
    is_named = source.count > 1 and ("whatsapp" in source.name.lower() or any(source.ending("_chat.txt")))
    return (name for name in source.exports(".txt", beside_notes=is_named) if _style(source, name))


def _style(source: Source, name: str) -> re.Pattern[str] | None:
    """A diary may have dated lines too, but in a chat most of them have a sender."""
    lines = source.head(name).strip().splitlines()
    style = next((style for style in _STYLES if lines and style.match(lines[0])), None)
    rests = [found["rest"] for line in lines if style and (found := style.match(line))]
    signs = sum(bool(_SENDER.match(rest) or _table("notice").search(rest)) for rest in rests)
    return style if 2 * signs >= len(rests) else None


def _messages(source: Source, name: str) -> Iterator[_Message]:
    """A line in the other system's style was pasted, and carries on the message before it."""
    style, stamp, lines, size = _style(source, name), None, list[str](), 0
    with source.open(name) as file, decoding(file) as text:
        for line in iter(lambda: text.readline(limits.ENTRY_FILE_BYTES), ""):
            if style and (found := style.match(line)):
                yield from [_message(stamp, lines)] if stamp else []
                stamp, lines, size = found, [], 0
            elif size <= limits.ENTRY_FILE_BYTES:
                lines.append(line.rstrip("\n"))
                size += len(line)
    yield from [_message(stamp, lines)] if stamp else []


def _message(stamp: re.Match[str], lines: list[str]) -> _Message:
    sender = _SENDER.match(stamp["rest"])
    if sender is None or _table("notice").search(sender[1]):
        return _Message(stamp, "", "")
    text = "\n".join((stamp["rest"][sender.end() :], *lines)).strip()
    plain, lacks_media = _table("omitted").subn("", text)
    plain = _table("edited").sub("", plain.translate(_MARKS)).strip()
    is_content = lacks_media or any(_table(name).search(plain) for name in ("file", "deleted", "shared"))
    if (text.startswith(_OWN_WORDS) and not is_content) or _table("under_a_name").match(plain):
        return _Message(stamp, "", "")
    return _Message(stamp, sender[1].translate(_MARKS).strip("~ \u202f\xa0"), plain, bool(lacks_media))


def _habits(source: Source, name: str) -> tuple[bool, bool]:
    """Whether the month comes first, and whether more than one person writes.

    With no day past the 12th to tell by, only the American format leaves its numbers unpadded.
    """
    senders, month_first, unpadded = set[str](), None, False
    for message in _messages(source, name):
        first, second = message.stamp["a"], message.stamp["b"]
        if month_first is None and max(int(first), int(second)) > 12:
            month_first = int(first) <= 12
        unpadded |= len(first) == 1 and (message.stamp["half"] or "").upper() in ("AM", "PM")
        if message.sender and len(senders) < 2:
            senders.add(message.sender)
    return unpadded if month_first is None else month_first, len(senders) > 1


def _moment(stamp: re.Match[str], month_first: bool) -> dt.datetime:
    first, second, third, hour, minute = map(int, stamp.group("a", "b", "c", "hour", "minute"))
    day, month, year = (second, first, third) if month_first else (first, second, third)
    if first > 31:
        year, month, day = first, second, third
    if half := fold(stamp["half"] or ""):
        is_late = half[0] == "p" or half.endswith(("tarde", "dia")) or (half.endswith("noite") and hour != 12)
        hour = hour % 12 + 12 * is_late
    try:
        return dt.datetime(year + 2000 * (year < 100), month, day, hour, minute)
    except ValueError:
        raise SkipError("bad_date") from None


def _note(
    source: Source, chat: str, message: _Message, at: dt.datetime, said: Counter[str], has_others: bool
) -> Note:
    """`said` counts the messages of this minute, so that two alike stay two."""
    if not message.sender:
        raise SkipError("notice")
    text, written = message.text, ""
    if _table("deleted").fullmatch(text):
        raise SkipError("deleted")
    if attached := _table("file").search(text):
        written = next(filter(None, attached.groups()))
        text = (text[: attached.start()] + text[attached.end() :]).strip()
        # A document's name, with its number of pages, stands where its caption would.
        if text.partition(" • ")[0] in (written, _FILE_NUMBER.sub("", written), stem_of(written)):
            text = ""
    if not text and not written:
        raise SkipError("no_media" if message.lacks_media else "no_content")
    content = " ".join(text.split()) or _FILE_NUMBER.sub("", written)
    said[content] += 1
    name = snippet("import.said_at", sender=message.sender, at=f"{at:%d/%m/%Y %H:%M}")
    called = source.name if posixpath.basename(chat) == "_chat.txt" else chat
    return Note(
        name=name,
        identity=("whatsapp", at, content, said[content]),
        created=at,
        text=text,
        fields={"source": "whatsapp"},
        files=(beside(chat, written),) if written else (),
        is_message=True,
        author=message.sender if has_others else "",
        slot=Slot(name, _COPY_NUMBER.sub("", stem_of(called))),
    )


@cache
def _table(name: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases("import")["whatsapp"][name]), re.IGNORECASE | re.MULTILINE)
