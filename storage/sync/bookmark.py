"""The clone's own note of where we left its files, or its branch. It goes wherever a backup takes it."""

import os
from pathlib import Path

_WIDTH = 64
"""That of the longest commit name."""


class Bookmark:
    def __init__(self, folder: Path, name: str = "files") -> None:
        self._path = folder / name

    def read(self) -> str | None:
        """None in a clone that has never had one."""
        return text[:_WIDTH].strip() if (text := self._text()) else None

    def heading(self) -> str:
        """The commit that the files were being brought to, if that was cut short. Each may show either."""
        return self._text()[_WIDTH:].strip()

    def write(self, commit: str, heading: str = "") -> None:
        """One small write in place, which is on the disk before state.db says the same."""
        if self._text() != (text := commit.ljust(_WIDTH) + heading.ljust(_WIDTH)):
            with os.fdopen(os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o666), "wb", buffering=0) as file:
                file.write(text.encode())
                os.fsync(file.fileno())

    def _text(self) -> str:
        try:
            return self._path.read_text("ascii", "replace")
        except FileNotFoundError:
            return ""
