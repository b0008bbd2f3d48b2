"""Copies of a bot's home, taken just as a kill left it, and put back in whole or in part."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

PARTS = ("state.db", "index.db", "repo")


class Backup:
    def __init__(self, home: Path, folder: Path) -> None:
        self._home, self._folder = home, folder

    @property
    def exists(self) -> bool:
        return self._folder.exists()

    def take(self) -> None:
        self._folder.mkdir(exist_ok=True)
        _copy(self._home, self._folder, PARTS)

    def restore(self, parts: Sequence[str]) -> None:
        _copy(self._folder, self._home, parts)


def _copy(source: Path, target: Path, parts: Sequence[str]) -> None:
    """A database goes with its journal."""
    for part in parts:
        if part == "repo":
            shutil.rmtree(target / part, ignore_errors=True)
            shutil.copytree(source / part, target / part, copy_function=_link_or_copy)
            continue
        for file in target.glob(f"{part}*"):
            file.unlink()
        for file in source.glob(f"{part}*"):
            shutil.copy(file, target)


def _link_or_copy(source: str, target: str) -> None:
    """Git never rewrites an object, and a bot that is killed this often leaves many thousands unpacked."""
    (os.link if "/.git/objects/" in source else shutil.copy2)(source, target)
