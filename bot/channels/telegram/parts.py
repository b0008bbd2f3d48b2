"""The content of one Telegram message, which may be only a part of what its sender meant as one."""

import mimetypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.channels.telegram.contacts import full_name
from bot.channels.telegram.entities import Formatted, clean, link, to_markdown, units
from bot.channels.telegram.rich import rich_media, rich_words
from bot.channels.telegram.service_messages import is_service
from bot.channels.telegram.shared import outer_links, poll_media, shared_markdown
from bot.features.save.material import Media
from locales import words
from storage.limits import DOWNLOAD_BYTES

# An animation also comes as a document, so the first field that is present wins.
_FILE_FIELDS = {
    "voice": (Media.SPEECH, "audio", ".ogg"),
    "voice_note": (Media.SPEECH, "audio", ".ogg"),
    "audio": (Media.SPEECH, "audio", ".mp3"),
    "video_note": (Media.SPEECH, "video", ".mp4"),
    "photo": (Media.PHOTO, "photo", ".jpg"),
    "video": (Media.VIDEO, "video", ".mp4"),
    "animation": (Media.VIDEO, "video", ".mp4"),
    "document": (Media.DOCUMENT, "document", ""),
}


@dataclass(frozen=True, kw_only=True)
class RemoteFile:
    file_id: str
    unique_id: str
    media: Media
    name: str
    size: int
    seconds: int


@dataclass(frozen=True, kw_only=True)
class Part:
    id: int
    date: int
    edit_date: int = 0
    text: str = ""
    """Its text or caption, as markdown."""
    words: Formatted = field(default_factory=Formatted)
    """What `text` was made from."""
    length: int = 0
    """Of its text as Telegram counts it; 0 for a caption or a rich message, which are never split."""
    shared: str = ""
    """A location, contact, poll or checklist, and the links under a forward, as markdown."""
    is_list: bool = False
    """A poll or a checklist, whose items can change later."""
    files: tuple[RemoteFile, ...] = ()
    album: str = ""
    forwarded: bool = False
    origin: str = ""
    written: int = 0
    """When a forward was first sent."""
    from_bot: bool = False
    replied: "Part | None" = None
    quote: str = ""
    """The piece of `replied` that the user selected."""


def read_part(message: Any) -> Part:
    """Raises on JSON that does not have the shape of a message."""
    origin = message.get("forward_origin") or message.get("origin") or {}
    replied = message.get("reply_to_message") or message.get("external_reply")
    quote = message.get("quote") or {}
    # What an inline bot wrote is no more the user's order than a forward is.
    forwarded = bool(origin or message.get("via_bot"))
    written = _words(message)
    text = written.markdown
    shared = (shared_markdown(message), outer_links(message, text) if forwarded else "")
    holders = (message, *rich_media(message), *poll_media(message))
    return Part(
        id=int(message.get("message_id") or 0),
        date=int(message.get("date") or 0),
        edit_date=int(message.get("edit_date") or 0),
        text=text,
        words=written,
        length=units(message.get("text") or ""),
        shared=clean("\n\n".join(filter(None, shared))),
        is_list="poll" in message or "checklist" in message,
        files=tuple(file for holder in holders for file in _file(holder)),
        album=str(message.get("media_group_id") or ""),
        forwarded=forwarded,
        origin=clean(_origin(origin)),
        written=int(origin.get("date") or 0),
        from_bot=bool((message.get("from") or {}).get("is_bot")),
        # Every message of a topic may come as a reply to the notice that opened it.
        replied=read_part(replied) if replied and not is_service(replied) else None,
        quote=to_markdown(quote.get("text", ""), quote.get("entities")),
    )


def _words(message: Any) -> Formatted:
    if message.get("text"):
        return Formatted(clean(message["text"]), tuple(message.get("entities") or ()))
    if message.get("rich_message"):
        return rich_words(message["rich_message"]["blocks"])
    return Formatted(clean(message.get("caption") or ""), tuple(message.get("caption_entities") or ()))


def _file(holder: Any) -> Iterator[RemoteFile]:
    if not (key := next((key for key in _FILE_FIELDS if holder.get(key)), None)):
        return
    media, noun, suffix = _FILE_FIELDS[key]
    file = _best_photo(holder[key]) if key == "photo" else holder[key]
    mime_type = file.get("mime_type") or ""
    if not file.get("file_name") and key in ("audio", "document"):
        suffix = mimetypes.guess_extension(mime_type) or suffix
    yield RemoteFile(
        file_id=str(file["file_id"]),
        unique_id=str(file.get("file_unique_id") or file["file_id"]),
        # A voice note shared from another app arrives as a document.
        media=Media.SPEECH if mime_type.startswith("audio/") else media,
        name=clean(file.get("file_name") or words(f"telegram.name.{noun}") + suffix),
        size=int(file.get("file_size") or 0),
        seconds=int(file.get("duration") or 0),
    )


def _best_photo(sizes: Any) -> Any:
    def merit(size: Any) -> tuple[bool, int]:
        return (size.get("file_size") or 0) <= DOWNLOAD_BYTES, size.get("width", 0) * size.get("height", 0)

    return max(reversed(sizes), key=merit)


def _origin(origin: Any) -> str:
    chat = origin.get("chat") or origin.get("sender_chat") or {}
    name = origin.get("sender_user_name") or chat.get("title") or full_name(origin.get("sender_user") or chat)
    if chat.get("username"):
        post = f"/{origin['message_id']}" if origin.get("message_id") else ""
        name = link(name or chat["username"], f"https://t.me/{chat['username']}{post}")
    return f"{name} ({origin['author_signature']})" if origin.get("author_signature") else str(name)
