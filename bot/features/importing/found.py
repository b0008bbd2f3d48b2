"""What a reader finds in the files, before it is compared with the memory."""

import datetime as dt
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, TypeVar

from bot.language.suggest.categories import score_categories
from storage import limits
from storage.changes import derived_id
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.progress import Progress
from storage.secrets import mask_secrets

_OPENING_CHARACTERS = 200

T = TypeVar("T")


class Kind(StrEnum):
    MARKDOWN = auto()
    TELEGRAM = auto()
    JSON = auto()
    KEEP = auto()
    WHATSAPP = auto()
    NOTION = auto()
    EVERNOTE = auto()
    JOPLIN = auto()
    LOGSEQ = auto()
    OBSIDIAN = auto()


class NotAnImportError(MemoriaError):
    """The file holds no notes in a form that we know. In the chat it is then just an attachment."""


class SkipError(Exception):
    """One file or message is left out, and the import goes on."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


@dataclass(frozen=True, slots=True)
class Skipped:
    name: str
    cause: str
    """A key under `import.skipped`."""


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a note sits in a source that gives it no ID: how it is known again once it has changed."""

    place: str
    collection: str
    """The vault, notebook or chat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    """A note as its source has it."""

    name: str
    """What its owner would call it: a path, or a message's number."""
    identity: tuple[object, ...]
    """What its uuid is made from."""
    created: dt.datetime | None
    """None leaves it to `fields`, the name, and last the time of the file `key`."""
    text: str
    """Markdown."""
    key: str = ""
    """What links call it, if not `name`. Relative links start from its folder."""
    title: str = ""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """Front matter, under our key names."""
    tags: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    """Those of the source that go with it, besides any that its text links to."""
    links: tuple[str, ...] = ()
    """Likewise, the keys of other notes."""
    is_message: bool = False
    """Its words go verbatim, and it gets a title and tags as a note sent to the bot does."""
    author: str = ""
    slot: Slot | None = None
    former_identity: tuple[object, ...] = ()
    """What an earlier release made its uuid from."""


@dataclass(frozen=True, slots=True)
class Found:
    """A note as an entry."""

    name: str
    entry: Entry
    """Its uuid is the same on every run, which is how a second import adds nothing."""
    links: tuple[str, ...] = ()
    """The keys of the other notes that it points to."""
    files: tuple[tuple[str, str], ...] = ()
    """Its attachments: the name in the source, and the path in the repository."""
    key: str = ""
    version: str = ""
    """Changes when the note does at its source. Empty for an entry of ours."""
    slot: Slot | None = None
    former_uuid: str = ""
    lacks_files: bool = False


@dataclass(frozen=True, kw_only=True)
class Options:
    now: dt.datetime
    categories: tuple[str, ...]
    mask: bool = False
    progress: Progress | None = None

    def counted(self, items: Iterable[T]) -> Iterator[T]:
        """Notes, up to the limit, which stands for the total where that is not known."""
        total = len(items) if isinstance(items, Sized) else limits.IMPORT_NOTES
        for done, item in enumerate(items):
            if done >= limits.IMPORT_NOTES:
                raise MemoriaError("import.too_many", count=limits.IMPORT_NOTES)
            if self.progress:
                self.progress(done, total)
            yield item

    @property
    def clean(self) -> Callable[[str], str]:
        """Applied before a note is filed, so that no title, tag or file name is made from a secret."""
        return mask_secrets if self.mask else str

    def category_of(self, text: str) -> str:
        scores = score_categories(text[:_OPENING_CHARACTERS], self.categories)
        return max(scores, key=scores.__getitem__)

    def local(self, moment: dt.datetime) -> dt.datetime:
        """A moment with no zone is taken as local already."""
        return moment.astimezone(self.now.tzinfo) if moment.tzinfo else moment

    def since_epoch(self, count: object, per_second: int = 1) -> dt.datetime | None:
        """The local time of a Unix time stamp. None for zero, or for what is not one."""
        try:
            seconds = float(str(count)) // per_second
            return dt.datetime.fromtimestamp(seconds, self.now.tzinfo) if seconds > 0 else None
        except (ValueError, OverflowError, OSError):
            return None


def digest_of(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()


def stable_uuid(*parts: object) -> str:
    return derived_id(digest_of(*parts))
