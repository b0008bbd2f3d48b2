"""Users hear once that publishing is stuck and once that it recovered, whatever restarts come between."""

import time

from storage import serial
from storage.errors import MemoriaError
from storage.repository.remote import NEEDS_A_PERSON
from storage.state.events import Cause, Recovered, Stuck
from storage.state.marks import Mark
from storage.sync.local_copy import LocalCopy


class Health:
    def __init__(self, local: LocalCopy, patience: float) -> None:
        """A failure that waiting may mend is news only after `patience` seconds, and only if work waits."""
        self._local, self._marks, self._patience = local, local.marks, patience
        self._failing_since: float | None = None

    def note(self, failure: MemoriaError | None, started: float) -> None:
        """Record how the round that began at `started`, by `time.monotonic`, ended."""
        with self._local.tables.transaction():
            if failure:
                self._failed(failure, started)
            else:
                self._succeeded()

    def _succeeded(self) -> None:
        self._failing_since = None
        if self._marks[Mark.STUCK] and self._local.remote:
            self._local.tables.events.add(Recovered())
        self._marks[Mark.STUCK] = self._marks[Mark.FAILURE] = ""
        self._marks[Mark.SYNCED_AT] = self._local.clock().isoformat(timespec="minutes")

    def _failed(self, failure: MemoriaError, started: float) -> None:
        self._failing_since = self._failing_since or started
        cause = Cause(key=failure.key, values={name: str(value) for name, value in failure.values.items()})
        self._marks[Mark.FAILURE] = serial.dumps(cause)
        lasting = failure.key in NEEDS_A_PERSON or time.monotonic() - self._failing_since >= self._patience
        told = self._marks[Mark.STUCK]
        is_news = not told or (failure.key in NEEDS_A_PERSON and failure.key != told)
        if lasting and self._local.has_work and is_news:
            self._marks[Mark.STUCK] = failure.key
            self._local.tables.events.add(Stuck(cause=cause))
