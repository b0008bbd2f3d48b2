"""The files of an import, whether they are in a folder or in archives."""

import datetime as dt
import hashlib
import io
import os
import posixpath
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from bot.features.importing.found import SkipError, Skipped
from bot.features.importing.scratch import Shelf, Spill
from locales import formats
from storage import limits
from storage.entries import ATTACHMENTS_FOLDER
from storage.errors import MemoriaError
from storage.markdown.encoding import clean_text
from storage.text import decode, kebab

MARKDOWN_SUFFIXES = (".md", ".markdown")
READ_ERRORS = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)

_MOST_FILES = 3 * limits.IMPORT_NOTES
_HEAD_BYTES = 4096


@dataclass(frozen=True, slots=True)
class Member:
    size: int
    modified: dt.datetime
    open: Callable[[], IO[bytes]]


class _Listing(Shelf[Member]):
    """Members are opened by a few functions, so only the arguments of each are stored."""

    def __init__(self) -> None:
        super().__init__()
        self._openers: list[Callable[..., IO[bytes]]] = []

    def _packed(self, value: Member) -> Any:
        call = value.open if isinstance(value.open, partial) else partial(value.open)
        if call.func not in self._openers:
            self._openers.append(call.func)
        return value.size, value.modified, self._openers.index(call.func), call.args, call.keywords

    def _unpacked(self, packed: Any) -> Member:
        size, modified, opener, arguments, keywords = packed
        return Member(size, modified, partial(self._openers[opener], *arguments, **keywords))


@dataclass
class Source:
    """Names have `/` between folders and composed accents, whichever system wrote them."""

    byte_limit: int
    members: MutableMapping[str, Member] = field(default_factory=_Listing)
    skipped: list[Skipped] = field(default_factory=list)
    neighbours: Path | None = None
    """For a lone file on the user's own disk: the folder where the files that it names may be."""
    size: int = 0
    digests: MutableMapping[str, str] = field(default_factory=Shelf)
    archive: zipfile.ZipFile | None = None
    name: str = ""
    """Of the folder or file that was given."""
    spill: Spill = field(default_factory=Spill)
    opened: ExitStack = field(default_factory=ExitStack)
    used: MutableMapping[str, bool] = field(default_factory=Shelf)
    """The members that were read, or that a reader knows to be of no use. The rest are reported."""
    count: int = 0
    packed_size: int = 0
    """Of the archives that were given, however deep the ones inside them go."""

    def close(self) -> None:
        if self.archive:
            self.archive.close()
        self.opened.close()
        self.spill.close()

    def add(self, name: str, member: Member) -> None:
        self.claim(member.size)
        if name in self.members:
            self.skipped.append(Skipped(name, "same_name"))
        else:
            self.members[name] = member

    def claim(self, size: int) -> None:
        """Count one more file against the limits."""
        self.size, self.count = self.size + size, self.count + 1
        if self.size > self.byte_limit:
            raise self.too_big()
        if self.count > _MOST_FILES:
            raise MemoriaError("import.too_many", count=limits.IMPORT_NOTES)

    def too_big(self) -> MemoriaError:
        key = "import.too_big" if self.byte_limit == limits.IMPORT_BYTES else "import.too_big_for_chat"
        return MemoriaError(key, limit=formats.number(self.byte_limit / limits.MB))

    def keep(self, name: str, content: IO[bytes], modified: dt.datetime) -> None:
        """Add a file that had to be taken out of another, and that is counted already."""
        start, size = self.spill.keep(content)
        self.members[name] = Member(size, modified, partial(self.spill.open, start, size))

    def has(self, name: str) -> bool:
        if name not in self.members and self.neighbours and is_inside(name):
            path = Path(os.path.realpath(self.neighbours / name))
            if path.is_relative_to(self.neighbours) and os.path.isfile(path):  # noqa: PTH113
                self.add(name, on_disk(path))
                self.used[name] = True
        return name in self.members

    def ending(self, *suffixes: str) -> Iterator[str]:
        """The files that were given, and not those that `has` or `keep` add meanwhile."""
        return (name for name in self.members if name.lower().endswith(suffixes) and name not in self.used)

    def exports(self, *suffixes: str, beside_notes: bool = False) -> Iterator[str]:
        """The files that may be a program's export: a lone one whatever its name, else by their endings.

        One that lies below markdown notes is theirs, and so is one beside them unless `beside_notes`.
        """
        names = [*self.members] if self.count == 1 else self.ending(*suffixes)
        return (name for name in names if name.count("/") < self._notes_depth + beside_notes)

    @cached_property
    def _notes_depth(self) -> float:
        return min((name.count("/") for name in self.ending(*MARKDOWN_SUFFIXES)), default=float("inf"))

    @cached_property
    def top_folder(self) -> str:
        """The one that holds everything, with its `/`, as when a folder is zipped. Else empty."""
        first = next(iter(self.members), "")
        top = first[: first.find("/") + 1]
        return top if all(name.startswith(top) for name in self.members) else ""

    def forget_layout(self) -> None:
        """Call when the files have changed."""
        for name in ("_notes_depth", "top_folder"):
            vars(self).pop(name, None)

    def head(self, name: str) -> str:
        """Enough to tell what a file is. Empty if it cannot be read."""
        with suppress(*READ_ERRORS), self.members[name].open() as file:
            return decode(file.read(_HEAD_BYTES) + file.readline(_HEAD_BYTES))
        return ""

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        """For a file of any size that the import cannot do without."""
        try:
            with self.members[name].open() as file:
                yield file
        except (OSError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise MemoriaError("import.unreadable", path=name) from error

    def read(self, name: str, limit: int, cause: str) -> bytes:
        """Raises `SkipError`, with `cause` when the file is over `limit`."""
        with self._bounded(name, limit, cause) as (file, size):
            return file.read(size + 1)

    def note(self, name: str) -> str:
        """The text of a file that holds one note. Raises `SkipError`."""
        text = clean_text(self.read(name, limits.ENTRY_FILE_BYTES, "big_note"))
        if "\0" in text[:1000] or not text.strip():
            raise SkipError("not_text" if text.strip() else "empty")
        return text

    def attachment(self, name: str) -> bytes:
        return self.read(name, limits.UPLOAD_BYTES, "big_attachment")

    def digest(self, name: str) -> str:
        """Of an attachment. Raises `SkipError` for one that cannot be brought."""
        if not self.has(name):
            raise SkipError("missing")
        if name not in self.digests:
            digest = hashlib.sha256()
            with self._bounded(name, limits.UPLOAD_BYTES, "big_attachment") as (file, _):
                while chunk := file.read(io.DEFAULT_BUFFER_SIZE * 32):
                    digest.update(chunk)
            self.digests[name] = digest.hexdigest()[:10]
            self.used[name] = True
        return self.digests[name]

    def destination(self, name: str, day: dt.date) -> str:
        """Where an attachment goes: a name made from its content, so that it never takes another's place."""
        path = PurePosixPath(name)
        file_name = f"{kebab(path.stem, 40) or 'file'}_{self.digest(name)}.{kebab(path.suffix, 8) or 'bin'}"
        return f"{ATTACHMENTS_FOLDER}/{day.year:04}/{day.month:02}/{file_name}"

    @contextmanager
    def _bounded(self, name: str, limit: int, cause: str) -> Iterator[tuple[IO[bytes], int]]:
        member = self.members[name]
        if member.size > limit:
            raise SkipError(cause)
        try:
            with member.open() as file:
                yield file, member.size
        except READ_ERRORS as error:
            raise SkipError("unreadable") from error


def clean_name(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode()).replace("\\", "/")


def beside(name: str, other: str) -> str:
    """The file that `other` names from the folder of `name`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), clean_name(other)))


def stem_of(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]


def is_inside(name: str) -> bool:
    return not (name.startswith("/") or name[1:3] == ":/" or "\0" in name or ".." in name.split("/"))


def on_disk(path: Path) -> Member:
    status = path.stat()
    modified = dt.datetime.fromtimestamp(status.st_mtime, dt.UTC)
    return Member(status.st_size, modified, partial(_open_on_disk, str(path)))


def _open_on_disk(path: str) -> IO[bytes]:
    return Path(path).open("rb")
