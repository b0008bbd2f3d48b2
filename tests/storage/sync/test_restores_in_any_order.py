"""Changes, refusals, outages, rounds cut short and restores of every mix, in a seeded order.

Each step is printed, so a failure shows its story.
"""

import itertools
import random
import re
import shutil
import uuid
from collections import Counter
from contextlib import nullcontext, suppress

import pytest

from storage.changes import AddEntry, EditEntry, LineEdit, PutFile
from storage.errors import MemoriaError
from storage.markdown import tasks
from storage.repository.process import Git
from storage.sync.bookmark import Bookmark
from storage.sync.local_copy import LocalCopy
from storage.sync.messages import change_ids

PARTS = ("state.db", "index.db", "repo")
MIXES = [mix for size in (1, 2, 3) for mix in itertools.combinations(PARTS, size)]
STEPS = 40


class Fuse:
    """Once it has burnt down, the home can do nothing more, as after a kill."""

    def __init__(self, monkeypatch):
        self.left = None
        for owner, name in ((LocalCopy, "call"), (Git, "run"), (Bookmark, "write")):
            monkeypatch.setattr(owner, name, self._before(getattr(owner, name)))

    def _before(self, step):
        def guarded(*arguments, **options):
            if self.left == 0:
                raise MemoriaError("git.busy")
            self.left = self.left and self.left - 1
            return step(*arguments, **options)

        return guarded


class Life:
    """A request is handled as a dialog does: from what readers see, and under the same ID every time."""

    def __init__(self, home, remote, laptop, fuse, seed):
        self.home, self.remote, self.laptop, self.fuse = home, remote, laptop, fuse
        self.dice, self.words = random.Random(seed), (f"passo{n}x" for n in itertools.count())
        self.items, self.theirs, self.notes, self.taken_back = {}, {}, [], []
        self.inbox, self.backup, self.backup_inbox = [], home.path.with_name("backup"), []
        self.clone_knows_more = False

    async def live(self):
        self.remote.refuse("PROIBIDO")
        market = await self.home.save("Mercado", "- [ ] sal")
        self.key, self.path = market.key, market.path
        await self.home.sync()
        await self.back_up()
        weights = {self.ask: 5, self.publish: 3, self.back_up: 2, self.restore: 3, self.write_elsewhere: 1}
        weights |= {self.regret: 1, self.be_refused: 1}
        for step in self.dice.choices([*weights], [*weights.values()], k=STEPS):
            print(step.__name__)
            await step()
        await self.catch_up()

    async def start(self):
        """A start may leave a round under way, which would race the next step."""
        await self.home.start()
        if flight := self.home.memory._publisher._flight:
            await flight.task

    def receive(self):
        word, name = next(self.words), str(uuid.uuid4())
        kind = self.dice.choice(["item", "item", "tick", "note"])
        unticked = [item for item, is_ticked in self.items.items() if not is_ticked]
        if kind == "note":
            self.notes.append(word)
            self.inbox.append((name, AddEntry(self.home.note("Nota", word))))
        elif kind == "tick" and unticked:
            self.items[unticked[-1]] = True
            self.inbox.append((name, LineEdit(f"- [ ] {unticked[-1]}", f"- [x] {unticked[-1]}")))
        else:
            self.items[word] = False
            self.inbox.append((name, LineEdit("", f"- [ ] {word}")))
        print(self.inbox[-1][1] if kind != "note" else word)

    async def handle(self):
        while self.inbox:
            name, wanted = self.inbox.pop(0)
            if isinstance(wanted, AddEntry):
                await self.home.do(wanted, id=name)
                continue
            entry, (box,) = await self.home.get(self.key), tasks(wanted.new)
            if wanted.old and wanted.old not in entry.body and wanted.new not in entry.body:
                await self.home.sync()
                entry = await self.home.get(self.key)
            if (wanted.old in entry.body) if wanted.old else (box.text not in entry.body):
                await self.home.do(EditEntry(entry, lines=(wanted,)), id=name)

    async def ask(self):
        self.receive()
        await self.handle()

    async def regret(self):
        self.taken_back.append(next(self.words))
        saved = await self.home.do(AddEntry(self.home.note("Engano", self.taken_back[-1])))
        with self.remote.down():
            await self.round()
            await self.home.undo(saved.change_id)

    async def be_refused(self):
        await self.home.save("Senha", f"PROIBIDO {next(self.words)}")
        await self.home.sync()
        (held,) = await self.home.memory.held()
        await self.home.do(*(PutFile(each.path, each.old, each.new) for each in held.effects))

    async def write_elsewhere(self):
        """The note takes an ID that an unsent one may have."""
        number = len(self.remote.entries()) + len(self.taken_back) + 1
        taken = "".join(self.remote.entries().values())
        free = (name for n in itertools.count(number) if (name := f"2026-03-18-{n:03}") not in taken)
        self.laptop.add(next(free))
        self.laptop.edit(self.path, "- [ ] sal", f"- [ ] sal\n- [ ] {(word := next(self.words))}")
        self.theirs[word] = False

    async def round(self):
        """It may be cut short at any step."""
        self.fuse.left = steps = self.dice.choice([None, self.dice.randrange(70)])
        with suppress(MemoriaError):
            await self.home.memory.sync()
        was_killed, self.fuse.left = self.fuse.left == 0, None
        if was_killed:
            print(f"killed after {steps}")
            await self.home.stop()
            if self.dice.random() < 0.4:
                await self.back_up()
            await self.start()

    async def publish(self):
        with self.dice.choice([nullcontext, self.remote.down])():
            await self.round()

    async def catch_up(self):
        await self.handle()
        status = await self.home.sync()
        assert (status.waiting, status.parked, status.refused) == (0, 0, 0)

    async def back_up(self):
        await self.home.stop()
        if self.dice.random() < 0.5:
            self.receive()
        shutil.rmtree(self.backup, ignore_errors=True)
        shutil.copytree(self.home.path, self.backup)
        self.backup_inbox = [*self.inbox]
        print("backed up")
        await self.start()
        await self.handle()

    async def restore(self):
        """Only parts that hold nothing confirmed by themselves."""
        parts = self.dice.choice(MIXES)
        print(parts)
        await self.handle()
        if "repo" in parts and ("state.db" in parts or self.clone_knows_more):
            await self.catch_up()
            self.clone_knows_more = False
        elif "state.db" in parts:
            await self.commit_everything()
        self.clone_knows_more |= "state.db" in parts
        await self.home.stop()
        for part in parts:
            if part == "repo":
                shutil.rmtree(self.home.repo)
            (shutil.copytree if part == "repo" else shutil.copy)(self.backup / part, self.home.path / part)
        if "state.db" in parts:
            self.inbox = [*self.backup_inbox]
        with self.dice.choice([nullcontext, self.remote.down])():
            await self.start()

    async def commit_everything(self):
        with self.remote.down(), suppress(MemoriaError):
            await self.home.sync()
        if await self.home.state.row("SELECT 1 FROM outbox WHERE stage IN ('stored', 'refused')"):
            await self.catch_up()


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_is_lost_doubled_leaked_or_left_waiting(home, remote, laptop, monkeypatch, seed):
    life = Life(home, remote, laptop, Fuse(monkeypatch), seed)
    await life.live()

    text = "".join(remote.entries().values())
    assert Counter(re.findall(r"passo\d+x", text)) == Counter([*life.items, *life.theirs, *life.notes])
    assert {box.text: box.done for box in tasks(text)} == {"sal": False, **life.items, **life.theirs}
    assert not [word for word in life.taken_back if word.encode() in remote.everything()]
    assert set(Counter(change_ids("\n".join(remote.messages()))).values()) == {1}
