"""What a note can be made of, besides typed words."""

import datetime as dt
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path


class Media(StrEnum):
    PHOTO = "photo"
    DOCUMENT = "document"
    VIDEO = "video"
    SPEECH = "speech"
    """A voice note, an audio file or a round video."""


@dataclass(frozen=True, kw_only=True)
class Attachment:
    media: Media
    name: str
    """As the sender named it: never safe as a path."""
    size: int = 0
    seconds: int = 0
    file: Path | None = None
    """The download. None when it is over the size limit or could not be fetched."""
    forwarded: bool = False
    unserved: bool = False
    """It could not be fetched because the owner's own server hands out no files."""

    @property
    def is_own_voice(self) -> bool:
        return self.media is Media.SPEECH and not self.forwarded


@dataclass(frozen=True, kw_only=True)
class Shared:
    """A forward, a location or a contact: content, never a command."""

    text: str
    """Markdown."""
    origin: str = ""
    """Who wrote a forward, as markdown (a link, for a public channel)."""
    written_at: dt.datetime | None = None
    ref: str = field(default="", compare=False)
    """The message of a checklist or a poll, whose edits replace it."""
