"""Listing a folder, a zip or a tar, and the archives inside them, under one set of limits."""

import datetime as dt
import gzip
import os
import stat
import tarfile
import zipfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, Any

from bot.features.importing.found import NotAnImportError, Skipped
from bot.features.importing.scratch import Spill
from bot.features.importing.source import READ_ERRORS, Member, Source, clean_name, is_inside, on_disk
from locales import formats
from storage import limits
from storage.errors import MemoriaError
from storage.text import decode

ARCHIVE_SUFFIXES = (".zip", ".jex", ".tar", ".tgz", ".tar.gz")

_UPLOAD_BYTES = 100 * limits.MB
"""What a file sent in the chat may unpack to."""
_GREATEST_RATIO = 100
"""Notes shrink some fivefold. Only a file built to fill the disk shrinks this much."""
_RATIO_FROM_BYTES = 50 * limits.MB
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1
_UNDATED = dt.datetime(1980, 1, 1)
_ZIP, _GZIP, _TAR = b"PK\3\4", b"\x1f\x8b", b"ustar"
_TAR_MARK_AT = 257
_TAR_HEADER_BYTES = limits.MB


def open_source(path: Path, name: str, *, is_upload: bool, scratch: Path | None = None) -> Source:
    """A folder, an archive or a lone file. An upload gets a lower limit, and sees nothing beside it."""
    source = Source(_UPLOAD_BYTES if is_upload else limits.IMPORT_BYTES, name=name, spill=Spill(scratch))
    with ExitStack() as on_failure:
        on_failure.callback(source.close)
        if path.is_dir():
            source.name = name.strip(".") or path.resolve().name
            _walk(source, path)
        elif not path.is_file():
            raise MemoriaError("import.not_found", path=name)
        elif name.lower().endswith(ARCHIVE_SUFFIXES) or _is_archive(on_disk(path)):
            source.packed_size = path.stat().st_size
            _list(source, name, on_disk(path), "")
        else:
            source.neighbours = None if is_upload else path.resolve().parent
            source.add(clean_name(name), on_disk(path))
        on_failure.pop_all()
    return source


def open_inner_archives(source: Source) -> bool:
    """Put what they hold in their place, as one tree: a large export comes in several. False if none."""
    inner = {name: source.members[name] for name in source.ending(*ARCHIVE_SUFFIXES)}
    is_packed = bool(source.packed_size)
    source.packed_size = source.packed_size or source.size
    for name, member in inner.items():
        del source.members[name]
        source.size, source.count = source.size - member.size, source.count - 1
        if is_packed:
            # Reading an archive goes back and forth, which a compressed stream does only by starting over.
            try:
                with member.open() as packed:
                    member = Member(
                        member.size, member.modified, partial(source.spill.open, *source.spill.keep(packed))
                    )
            except READ_ERRORS as error:
                raise MemoriaError("import.bad_zip", path=name) from error
        _list(source, name, member, name[: name.rfind("/") + 1])
    source.forget_layout()
    return bool(inner)


def _is_archive(member: Member) -> bool:
    with member.open() as file:
        head = file.read(_TAR_MARK_AT + len(_TAR))
    return head.startswith((_ZIP, _GZIP)) or head[_TAR_MARK_AT:] == _TAR


def _walk(source: Source, folder: Path, prefix: str = "") -> None:
    try:
        children = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        source.skipped.append(Skipped(prefix.rstrip("/") or source.name, "unreadable"))
        return
    for child in children:
        path, name = folder / child, prefix + clean_name(child)
        try:
            if child.startswith(".") or child == "__MACOSX" or path.is_symlink():
                source.skipped.append(Skipped(name, "link" if path.is_symlink() else "hidden"))
            elif path.is_dir():
                _walk(source, path, f"{name}/")
            elif path.is_file():
                source.add(name, on_disk(path))
            else:
                source.skipped.append(Skipped(name, "unreadable"))
        except (OSError, RecursionError):
            source.skipped.append(Skipped(name, "unreadable"))


def _list(source: Source, name: str, member: Member, folder: str) -> None:
    file = source.opened.enter_context(member.open())
    try:
        is_zip = file.read(len(_ZIP))[:2] == _ZIP[:2]
        file.seek(0)
        (_list_zip if is_zip else _unpack_tar)(source, file, folder)
    except (tarfile.TarError, NotImplementedError, *READ_ERRORS) as error:
        if isinstance(error, OSError) and error.errno:
            raise
        raise NotAnImportError("import.bad_zip", path=name) from error


def _list_zip(source: Source, file: IO[bytes], folder: str) -> None:
    archive = source.opened.enter_context(zipfile.ZipFile(file))
    source.archive = source.archive or archive
    for info in archive.infolist():
        if not info.is_dir() and (name := _admitted(source, folder, _name_of(info), _refusal(info))):
            source.add(name, Member(info.file_size, _time_of(info), partial(archive.open, info)))
    # The source has them on the disk now, and a member is opened by its own record.
    archive.filelist.clear()
    archive.NameToInfo.clear()
    _check_ratio(source)


class _Metered:
    """`tarfile` holds a member's header in memory, however long that says that it is."""

    def __init__(self, file: IO[bytes] | gzip.GzipFile) -> None:
        self._file, self.left = file, _TAR_HEADER_BYTES

    def read(self, size: int) -> bytes:
        self.left -= size
        if self.left < 0:
            raise tarfile.ReadError
        return self._file.read(size)


def _unpack_tar(source: Source, file: IO[bytes], folder: str) -> None:
    """A tar can only be read in order, and even what is left out has to be unpacked to get past it."""
    is_gzip = file.read(len(_GZIP)) == _GZIP
    file.seek(0)
    stream: Any = _Metered(gzip.GzipFile(fileobj=file, mode="rb") if is_gzip else file)
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        while info := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]
            source.claim(info.size)
            stream.left = info.size + _TAR_HEADER_BYTES
            _check_ratio(source)
            name = (
                "" if info.isdir() else _admitted(source, folder, info.name, "" if info.isfile() else "link")
            )
            if name and name in source.members:
                source.skipped.append(Skipped(name, "same_name"))
            elif name and (content := archive.extractfile(info)):
                source.keep(name, content, _tar_time(info))


def _check_ratio(source: Source) -> None:
    if source.size > max(_RATIO_FROM_BYTES, _GREATEST_RATIO * source.packed_size):
        raise MemoriaError("import.zip_bomb", size=formats.size(source.size))


def _admitted(source: Source, folder: str, written: str, refusal: str) -> str:
    """The name that a member goes by, or nothing when it is left out."""
    name = clean_name(written).removeprefix("./")
    if not name or name.endswith("/"):
        return ""
    if not is_inside(name):
        skip = Skipped(name, "unsafe_path")
    elif hidden := _hidden_part(name):
        skip = Skipped(folder + hidden, "hidden")
    elif refusal:
        skip = Skipped(folder + name, refusal)
    else:
        return folder + name
    if skip not in source.skipped[-1:]:
        source.skipped.append(skip)
    return ""


def _hidden_part(name: str) -> str:
    """The hidden file or folder that `name` is, or is in."""
    parts = name.split("/")
    depth = next((n for n, part in enumerate(parts, 1) if part.startswith(".") or part == "__MACOSX"), 0)
    return "/".join(parts[:depth])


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
        return decode(info.filename.encode("cp437"), "cp850")
    except UnicodeEncodeError:
        return info.filename


def _time_of(info: zipfile.ZipInfo) -> dt.datetime:
    try:
        return dt.datetime(*info.date_time)
    except ValueError:
        return _UNDATED


def _tar_time(info: tarfile.TarInfo) -> dt.datetime:
    try:
        return dt.datetime.fromtimestamp(info.mtime, dt.UTC)
    except (ValueError, OverflowError, OSError):
        return _UNDATED
