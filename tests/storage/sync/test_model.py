"""Writers, outages, lost replies and restarts in any order, against a dictionary."""

import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from storage.changes import AddEntry, EditEntry
from storage.errors import MemoriaError
from storage.markdown import read_entry
from tests.support.homes import Home
from tests.support.remotes import BareRemote, Laptop

LOSE_REPLY = '[ "$1" != committed ] || kill -9 $PPID'
WRITERS = st.sampled_from([0, 1])


class Writers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.cleanup, self.outage = ExitStack(), None
        folder = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.run = self.cleanup.enter_context(asyncio.Runner()).run
        self.remote = BareRemote(folder / "remote.git")
        self.laptop = Laptop(self.remote, folder / "laptop")
        self.homes = [self.run(Home(folder / name, self.remote.url).start()) for name in "ab"]
        self.lines = {}
        """The model: for each note, by uuid, the lines that were added to it."""
        self.own = [set(), set()]
        self.published_ids = {}
        self.step = 0

    def word(self):
        self.step += 1
        return f"passo{self.step}."

    @rule(writer=WRITERS, undo=st.booleans())
    def save(self, writer, undo):
        home, line = self.homes[writer], self.word()
        note = home.note("Reunião", line)
        change = self.run(home.do(AddEntry(note)))
        if undo:
            self.run(home.undo(change.change_id))
        else:
            self.lines[note.uuid] = [line]
            self.own[writer].add(note.uuid)

    @rule(writer=WRITERS, pick=st.integers(0, 9))
    def add_a_line(self, writer, pick):
        home, line = self.homes[writer], self.word()
        if seen := self.run(home.memory.index.listing()):
            entry = seen[pick % len(seen)]
            self.run(home.do(EditEntry(entry, append=(("Context", line),))))
            self.lines[entry.uuid].append(line)

    @precondition(lambda self: not self.outage)
    @rule()
    def save_on_the_laptop(self):
        line = self.word()
        numbers = [int(entry.id[11:]) for entry in self.published()]
        self.laptop.add(f"2026-03-18-{max(numbers, default=0) + 1:03}", text=line, uuid=f"laptop-{self.step}")
        self.lines[f"laptop-{self.step}"] = [line]

    @rule(writer=WRITERS, lose_reply=st.booleans())
    def sync(self, writer, lose_reply):
        """The hook kills the remote's side of a push once the commits have landed."""
        if not self.outage:
            self.remote.hook("reference-transaction", LOSE_REPLY if lose_reply else None)
        try:
            self.run(self.homes[writer].sync())
        except MemoriaError:
            assert self.outage or lose_reply
        if not self.outage:
            self.remote.hook("reference-transaction")
        for entry in [] if self.outage else self.published():
            assert self.published_ids.setdefault(entry.uuid, entry.id) == entry.id

    @rule()
    def start_or_end_an_outage(self):
        if self.outage:
            self.outage = self.outage.close()
        else:
            self.outage = ExitStack()
            self.outage.enter_context(self.remote.down())

    @rule(writer=WRITERS, lose_index=st.booleans())
    def restart(self, writer, lose_index):
        home = self.homes[writer]
        self.run(home.stop())
        if lose_index:
            (home.path / "index.db").unlink()
        self.run(home.start())

    @invariant()
    def each_writer_sees_its_own_notes_under_distinct_ids(self):
        for home, own in zip(self.homes, self.own, strict=True):
            seen = self.run(home.memory.index.listing())
            assert own <= {entry.uuid for entry in seen} <= self.lines.keys()
            assert len({entry.id for entry in seen}) == len(seen)

    def published(self):
        return [read_entry(path, text.encode()) for path, text in self.remote.entries().items()]

    def teardown(self):
        with self.cleanup:
            try:
                if self.outage:
                    self.start_or_end_an_outage()
                for writer in (0, 1, 0):
                    self.sync(writer, lose_reply=False)
                self.everything_arrived_exactly_once()
            finally:
                for home in self.homes:
                    self.run(home.stop())

    def everything_arrived_exactly_once(self):
        published = self.published()
        assert sorted(entry.uuid for entry in published) == sorted(self.lines)
        assert len({entry.id for entry in published}) == len(published)
        for entry in published:
            assert sorted(word for word in entry.body.split() if "passo" in word) == sorted(
                self.lines[entry.uuid]
            )
        for home in self.homes:
            seen = self.run(home.memory.index.listing())
            assert sorted(seen, key=lambda entry: entry.path) == published
            assert home.git("status", "--porcelain") == ""


TestWriters = Writers.TestCase
TestWriters.settings = settings(
    max_examples=6,
    stateful_step_count=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
