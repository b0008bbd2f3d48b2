"""What every feature works with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.features.activity import Activity
from bot.features.records import Records
from bot.features.speech import Transcriber
from bot.settings import OFF, Settings
from storage.clock import Clock
from storage.memory import Memory
from storage.search.meaning.model import Reranker
from storage.state.database import Database
from storage.state.drafts import Drafts
from storage.state.facts import Facts
from storage.state.mailbox import Mailbox


@dataclass(frozen=True, kw_only=True, eq=False)
class App:
    settings: Settings
    clock: Clock
    state: Database
    memory: Memory
    records: Records
    drafts: Drafts
    facts: Facts
    mailbox: Mailbox
    transcriber: Transcriber
    reranker: Reranker = field(default_factory=lambda: Reranker(OFF))
    activity: Activity = field(default_factory=Activity)

    @contextmanager
    def answering(self) -> Iterator[None]:
        """While someone waits for a reply, long work gives way and the memory is looked at once."""
        with self.activity.answering(), self.memory.steady():
            yield
