"""What a reader finds in the files, before it is compared with the memory."""

import datetime as dt
import hashlib
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TypeVar

from bot.language.suggest.categories import score_categories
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
class Found:
    name: str
    """What its owner would call it: a file's path, or a message's number."""
    entry: Entry
    """Its uuid is the same on every run, which is how a second import adds nothing."""
    links: tuple[str, ...] = ()
    """The names of the other notes that it points to."""
    files: tuple[tuple[str, str], ...] = ()
    """Its attachments: the name in the source, and the path in the repository."""


@dataclass(frozen=True, kw_only=True)
class Options:
    now: dt.datetime
    categories: tuple[str, ...]
    mask: bool = False
    progress: Progress | None = None

    def counted(self, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            if self.progress:
                self.progress(done, len(items))
            yield item

    @property
    def clean(self) -> Callable[[str], str]:
        """Applied to text as it is read, so that no title, tag or file name is made from a secret."""
        return mask_secrets if self.mask else str

    def category_of(self, text: str) -> str:
        scores = score_categories(text[:_OPENING_CHARACTERS], self.categories)
        return max(scores, key=scores.__getitem__)


@dataclass(frozen=True)
class Reading:
    kind: Kind
    notes: list[Found] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def stable_uuid(*parts: object) -> str:
    digest = hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()
    return str(uuid.uuid5(uuid.NAMESPACE_URL, digest))
