"""The parts of one message, put together as the dialogs see it."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from bot.channels.telegram.gathering import SHORTEST_PIECE
from bot.channels.telegram.parts import Part, RemoteFile
from bot.channels.telegram.shared import joined
from bot.channels.telegram.splitting import MESSAGE_UNITS
from bot.conversation.messages import Quoted
from bot.features.save.material import Attachment, Shared

Downloads = Mapping[RemoteFile, Path | None]


def latest(versions: Iterable[Part]) -> list[Part]:
    """The last version of each part, in the order that the parts were first sent."""
    return list({part.id: part for part in versions}.values())


def visible(parts: Sequence[Part]) -> object:
    """What an edit must change to count. A link's preview, a reaction or a moving location does not."""
    return [
        (part.text, part.is_list and part.shared, [file.unique_id for file in part.files]) for part in parts
    ]


def wanted_files(parts: Sequence[Part]) -> list[RemoteFile]:
    """The message's own files, and those of the user's message that it replies to."""
    replied = [part.replied for part in parts if part.replied and not part.replied.from_bot]
    return [file for part in (*parts, *replied[:1]) for file in part.files]


def own_text(parts: Sequence[Part]) -> str:
    own = [part for part in parts if part.text and not part.forwarded]
    pieces = (_seam(before, after) + after.text for before, after in pairwise(own))
    return own[0].text + "".join(pieces) if own else ""


def attachments(parts: Sequence[Part], downloads: Downloads) -> tuple[Attachment, ...]:
    return tuple(
        Attachment(
            media=file.media,
            name=file.name,
            size=file.size or (path.stat().st_size if path else 0),
            seconds=file.seconds,
            file=path,
            forwarded=part.forwarded,
        )
        for part in parts
        for file in part.files
        if file in downloads
        for path in [downloads[file]]
    )


def shared(parts: Sequence[Part], zone: dt.tzinfo, ref: str = "") -> tuple[Shared, ...]:
    found: list[Shared] = []
    for part in parts:
        text = joined("\n\n", part.text if part.forwarded else "", part.shared)
        # A forwarded file has nothing to say but where it came from, and an album says that once.
        names_origin = part.files and part.origin and not (found and found[-1].origin == part.origin)
        if text or names_origin:
            written_at = dt.datetime.fromtimestamp(part.written, zone) if part.written else None
            found.append(Shared(text=text, origin=part.origin, written_at=written_at, ref=ref * part.is_list))
    return tuple(found)


def quoted(reply: Part, replied: Part, card: str, downloads: Downloads) -> Quoted:
    return Quoted(
        text=reply.quote or joined("\n\n", replied.text, replied.shared),
        card=card,
        from_bot=replied.from_bot,
        origin=replied.origin,
        attachments=attachments([replied], downloads),
    )


def _seam(before: Part, after: Part) -> str:
    """What stood between two pieces: clients cut a paste at a break if they can, and trim the break."""
    if before.length < SHORTEST_PIECE:
        return "\n"
    if before.length == MESSAGE_UNITS or before.text[-1].isspace() or after.text[0].isspace():
        return ""
    return " " if after.text[0].islower() and before.text[-1] not in ".!?:`" else "\n"
