"""The publisher's tables in state.db, under one transaction."""

import datetime as dt
from pathlib import Path

from storage.state.connections import Connections
from storage.state.events import Events
from storage.state.files import FileRows
from storage.state.marks import Marks
from storage.state.outbox import Outbox
from storage.state.overlay import Overlay
from storage.state.refusals import Refusals

_SPARE_PAGES = 8192


class SyncTables(Connections):
    def __init__(self, path: Path) -> None:
        super().__init__(path, durable=True)
        self.files = FileRows(self)
        self.outbox = Outbox(self)
        self.overlay = Overlay(self)
        self.events = Events(self)
        self.marks = Marks(self)
        self.refusals = Refusals(self.marks, self.outbox)

    def prune(self, now: dt.datetime) -> None:
        """Forget what is old, and give the space back after something as large as an import."""
        self.outbox.prune(now)
        self.events.prune()
        self.files.collect()
        if self.value("PRAGMA freelist_count") > max(_SPARE_PAGES, self.value("PRAGMA page_count") / 2):
            self.run("VACUUM")
