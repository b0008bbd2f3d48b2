"""The files of an import. A zip is read in place and never unpacked, so no name in it reaches the disk."""

import datetime as dt
import hashlib
import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from bot.features.importing.found import NotAnImportError, SkipError, Skipped
from locales import formats
from storage import limits
from storage.entries import ATTACHMENTS_FOLDER
from storage.errors import MemoriaError
from storage.text import kebab

_UPLOAD_BYTES = 100 * limits.MB
"""What a file sent in the chat may unpack to: the running bot holds all of it in memory."""
_MOST_FILES = 3 * limits.IMPORT_NOTES
_GREATEST_RATIO = 100
"""Notes shrink some fivefold. Only a file built to fill the memory shrinks this much."""
_RATIO_FROM_BYTES = 50 * limits.MB
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1


@dataclass(frozen=True, slots=True)
class Member:
    size: int
    modified: dt.datetime
    open: Callable[[], IO[bytes]]


@dataclass
class Source:
    """Names have `/` between folders and composed accents, whichever system wrote them."""

    byte_limit: int
    members: dict[str, Member] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    neighbours: Path | None = None
    """For a lone file on the user's own disk: the folder where the files that it names may be."""
    size: int = 0
    digests: dict[str, str] = field(default_factory=dict)
    archive: zipfile.ZipFile | None = None

    def close(self) -> None:
        if self.archive:
            self.archive.close()

    def add(self, name: str, member: Member) -> None:
        self.size += member.size
        if self.size > self.byte_limit:
            key = "import.too_big" if self.byte_limit == limits.IMPORT_BYTES else "import.too_big_for_chat"
            raise MemoriaError(key, limit=formats.number(self.byte_limit / limits.MB))
        if len(self.members) >= _MOST_FILES:
            raise MemoriaError("import.too_many", count=limits.IMPORT_NOTES)
        if self.members.setdefault(name, member) is not member:
            self.skipped.append(Skipped(name, "same_name"))

    def has(self, name: str) -> bool:
        if name not in self.members and self.neighbours and _is_inside(name):
            path = Path(os.path.realpath(self.neighbours / name))
            if path.is_relative_to(self.neighbours) and os.path.isfile(path):  # noqa: PTH113
                self.add(name, _on_disk(path))
        return name in self.members

    def read(self, name: str, limit: int, cause: str) -> bytes:
        """Raises `SkipError`, with `cause` when the file is over `limit`."""
        member = self.members[name]
        if member.size > limit:
            raise SkipError(cause)
        try:
            with member.open() as file:
                return file.read(member.size + 1)
        except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise SkipError("unreadable") from error

    def attachment(self, name: str) -> bytes:
        return self.read(name, limits.UPLOAD_BYTES, "big_attachment")

    def destination(self, name: str, day: dt.date) -> str:
        """Where an attachment goes: a name made from its content, so that it never takes another's place."""
        if name not in self.digests:
            self.digests[name] = hashlib.sha256(self.attachment(name)).hexdigest()[:10]
        path = PurePosixPath(name)
        file_name = f"{kebab(path.stem, 40) or 'file'}_{self.digests[name]}.{kebab(path.suffix, 8) or 'bin'}"
        return f"{ATTACHMENTS_FOLDER}/{day.year:04}/{day.month:02}/{file_name}"


def open_source(path: Path, name: str, *, is_upload: bool) -> Source:
    """A folder, a zip or a lone file. An upload gets a lower limit, and no sight of the files beside it."""
    source = Source(_UPLOAD_BYTES if is_upload else limits.IMPORT_BYTES)
    if path.is_dir():
        _walk(source, path)
    elif not path.is_file():
        raise MemoriaError("import.not_found", path=name)
    elif name.lower().endswith(".zip"):
        with ExitStack() as on_failure:
            source.archive = on_failure.enter_context(_open_zip(path, name))
            _list(source, source.archive, path.stat().st_size)
            on_failure.pop_all()
    else:
        source.neighbours = None if is_upload else path.resolve().parent
        source.add(_tidy(name), _on_disk(path))
    return source


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode()).replace("\\", "/")


def _is_inside(name: str) -> bool:
    return not (name.startswith("/") or name[1:3] == ":/" or "\0" in name or ".." in name.split("/"))


def _hidden_part(name: str) -> str:
    """The hidden file or folder that `name` is, or is in."""
    parts = name.split("/")
    depth = next((n for n, part in enumerate(parts, 1) if part.startswith(".") or part == "__MACOSX"), 0)
    return "/".join(parts[:depth])


def _on_disk(path: Path) -> Member:
    status = path.stat()
    return Member(status.st_size, dt.datetime.fromtimestamp(status.st_mtime, dt.UTC), lambda: path.open("rb"))


def _walk(source: Source, root: Path) -> None:
    pending = [root]
    while pending:
        path = pending.pop()
        name = _tidy(path.relative_to(root).as_posix())
        try:
            if path != root and (path.name.startswith(".") or path.is_symlink()):
                source.skipped.append(Skipped(name, "hidden" if path.name.startswith(".") else "link"))
            elif path.is_dir():
                pending += sorted(path.iterdir(), reverse=True)
            elif path.is_file():
                source.add(name, _on_disk(path))
            else:
                source.skipped.append(Skipped(name, "unreadable"))
        except OSError:
            source.skipped.append(Skipped(name, "unreadable"))


def _open_zip(path: Path, name: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(path)
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise NotAnImportError("import.bad_zip", path=name) from error


def _list(source: Source, archive: zipfile.ZipFile, packed_size: int) -> None:
    for info in archive.infolist():
        name = _tidy(_name_of(info)).removeprefix("./")
        if name.endswith("/") or not name:
            continue
        if not _is_inside(name):
            source.skipped.append(Skipped(name, "unsafe_path"))
        elif hidden := _hidden_part(name):
            source.skipped.append(Skipped(hidden, "hidden"))
        elif cause := _refusal(info):
            source.skipped.append(Skipped(name, cause))
        else:
            source.add(name, Member(info.file_size, _time_of(info), partial(archive.open, info)))
    if source.size > max(_RATIO_FROM_BYTES, _GREATEST_RATIO * packed_size):
        raise MemoriaError("import.zip_bomb", size=formats.size(source.size))


def _refusal(info: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(info.external_attr >> 16):
        return "link"
    if info.flag_bits & _ENCRYPTED:
        return "encrypted"
    # `zipfile` bounds what it inflates only for these two methods.
    return "" if info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) else "compression"


def _name_of(info: zipfile.ZipInfo) -> str:
    """An unmarked name is UTF-8 from macOS and Linux, or the DOS code page of a Brazilian Windows."""
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    try:
        raw = info.filename.encode("cp437")
        return raw.decode()
    except UnicodeEncodeError:
        return info.filename
    except UnicodeDecodeError:
        return raw.decode("cp850")


def _time_of(info: zipfile.ZipInfo) -> dt.datetime:
    try:
        return dt.datetime(*info.date_time)
    except ValueError:
        return dt.datetime(1980, 1, 1)
