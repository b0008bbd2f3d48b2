"""The publisher's tables in state.db, under one transaction."""

from pathlib import Path

from storage.state.connections import Connections
from storage.state.events import Events
from storage.state.marks import Marks
from storage.state.outbox import Outbox
from storage.state.overlay import Overlay


class Ledger(Connections):
    def __init__(self, path: Path) -> None:
        super().__init__(path, durable=True)
        self.outbox = Outbox(self)
        self.overlay = Overlay(self)
        self.events = Events(self)
        self.marks = Marks(self)
