"""The bot's own JSON files in the repository: reminders, schedules, pairings and preferences."""

import logging
import uuid
from typing import TypeVar

from storage import serial
from storage.changes import Change, PutFile
from storage.clock import Clock
from storage.memory import Memory
from storage.text import decode

T = TypeVar("T")

log = logging.getLogger(__name__)


class Records:
    """One small file a record under `assistant/BOT_ID/`: a new disk keeps them, another bot ignores them."""

    def __init__(self, memory: Memory, clock: Clock, bot_id: str) -> None:
        self._memory = memory
        self._clock = clock
        self._root = f"assistant/{bot_id}"

    async def get(self, name: str, kind: type[T]) -> T | None:
        return await self._read(f"{self._root}/{name}.json", kind)

    async def all(self, folder: str, kind: type[T]) -> list[T]:
        paths = await self._memory.list_files(f"{self._root}/{folder}")
        records = [await self._read(path, kind) for path in sorted(paths) if path.endswith(".json")]
        return [record for record in records if record is not None]

    def put(self, name: str, value: object) -> PutFile:
        content = (serial.dumps(value, indent=2) + "\n").encode()
        return PutFile(f"{self._root}/{name}.json", content, overwrite=True)

    def remove(self, name: str) -> PutFile:
        return PutFile(f"{self._root}/{name}.json", None, overwrite=True)

    async def write(self, *operations: PutFile, subject: str = "update the assistant's records") -> None:
        """Housekeeping: not undoable, and only for text that has already passed the check for secrets."""
        change = Change(
            id=str(uuid.uuid4()),
            operations=operations,
            at=self._clock(),
            subject=f"chore(session-memoria): {subject}",
            secrets_accepted=True,
        )
        await self._memory.submit(change)

    async def _read(self, path: str, kind: type[T]) -> T | None:
        content = await self._memory.read_file(path)
        try:
            return None if content is None else serial.loads(kind, decode(content))
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            log.warning("Ignoring %s: %s", path, error)
            return None
