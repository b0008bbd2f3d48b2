"""The clone's checked-out files. No path and no symbolic link leads a read or a write outside them."""

import errno
import os
import re
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

_ODD = re.compile(
    r"[\x00-\x1f\\\ud800-\udfff\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]"
    r"|(^|/)(\.{0,2}|(\.git|git~1)[. ]*(:[^/]*)?)(/|$)" + (r'|[<>:"|?*]' if os.name == "nt" else ""),
    re.IGNORECASE,
)
_NOT_A_FILE = (errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG)


def is_plain(path: str) -> bool:
    """Whether a path from a repository or a caller is safe to use on this disk."""
    if _ODD.search(path) or len(path) > 800:
        return False
    return len(path) < 64 or all(len(part) <= 255 for part in path.encode().split(b"/"))


class Files:
    """Paths are from the repository's root. A symbolic link on the way counts as no file."""

    def __init__(self, root: Path, scratch: Path) -> None:
        self._root = root.resolve()
        self._scratch = scratch

    @cached_property
    def _keeps_modes(self) -> bool:
        """Some disks call every file executable."""
        return not (self._root / ".git" / "HEAD").stat().st_mode & stat.S_IXUSR

    def read(self, path: str) -> bytes | None:
        file = self._root / path
        if not is_plain(path) or not os.access(file, os.F_OK) or not self._is_direct(file):
            return None
        try:
            return file.read_bytes()
        except OSError as error:
            if error.errno in _NOT_A_FILE:
                return None
            raise

    def is_executable(self, path: str) -> bool:
        try:
            mode = (self._root / path).lstat().st_mode
        except OSError:
            return False
        return stat.S_ISREG(mode) and bool(mode & stat.S_IXUSR) and self._keeps_modes

    def modified_at(self, path: str) -> int:
        """When the file, or else the folder that lost it, last changed."""
        file = self._root / path
        return next(place for place in (file, *file.parents) if place.exists()).stat().st_mtime_ns

    def list(self, folder: str) -> list[str]:
        top = self._root / folder
        if (folder and not is_plain(folder)) or not self._is_direct(top):
            return []
        found: list[Path] = []
        for place, folders, names in os.walk(top):
            folders[:] = [name for name in folders if name != ".git"]
            found += (Path(place, name) for name in names)
        paths = (file.relative_to(self._root).as_posix() for file in found if not file.is_symlink())
        return [path for path in paths if is_plain(path)]

    def write(self, path: str, chunks: Iterable[bytes], *, executable: bool = False) -> None:
        """The file is whole or as it was, whenever the process dies."""
        file = self._root / path
        self._make_folder(file.parent)
        with self._scratch.open("wb") as scratch:
            scratch.writelines(chunks)
        if executable:
            self._scratch.chmod(0o755)
        if file.is_dir() and not file.is_symlink():
            _set_aside(file)
        self._scratch.replace(file)

    def remove(self, path: str) -> None:
        file = self._root / path
        if self._is_direct(file) and file.is_file():
            file.unlink()
            with suppress(OSError):
                for folder in Path(path).parents[:-1]:
                    (self._root / folder).rmdir()

    def _is_direct(self, file: Path) -> bool:
        return os.path.realpath(file) == str(file)

    def _make_folder(self, folder: Path) -> None:
        if folder == self._root or (self._is_direct(folder) and folder.is_dir()):
            return
        self._make_folder(folder.parent)
        if folder.is_symlink() or folder.is_file():
            _set_aside(folder)
        folder.mkdir(exist_ok=True)


def _set_aside(obstacle: Path) -> None:
    """Something that git does not track stands where a tracked file or folder must go."""
    aside = obstacle.with_name(f".{obstacle.name}.aside")
    while os.path.lexists(aside):
        aside = aside.with_name(f"{aside.name}x")
    shutil.move(obstacle, aside)
