"""A `Memory` on a home of its own, with short ways to change it and to restart it."""

import uuid

from storage.changes import AddEntry, Change, EditEntry
from storage.entries import Entry
from storage.memory import Memory, Place
from storage.state.database import Database
from tests.support.clock import FakeClock
from tests.support.remotes import git


class Home:
    def __init__(self, path, remote="", **settings):
        self.path, self.repo, self.clock = path, path / "repo", FakeClock()
        self.settings = {"remote": remote, **settings}
        self.memory = None

    async def start(self, progress=None, **settings):
        await self.stop()
        self.settings |= settings
        self.state = await Database.open(self.path / "state.db")
        try:
            self.memory = await Memory.open(
                Place(self.path, **self.settings), self.state, self.clock, progress
            )
        except BaseException:
            await self.state.close()
            raise
        return self

    async def stop(self):
        if self.memory:
            await self.memory.close()
            await self.state.close()
            self.memory = None

    def note(self, title, text="", **fields):
        day = self.clock().date()
        fields = {"date": day, "last_discussed": day, "uuid": str(uuid.uuid4()), "summary": title, **fields}
        return Entry(
            title=title, body=f"# {title}\n\n## Context\n\n{text or title}\n", time="10:00", **fields
        )

    def change(self, *operations, **fields):
        return Change(
            **{"id": str(uuid.uuid4()), "at": self.clock(), "user": "1", **fields}, operations=operations
        )

    async def do(self, *operations, **fields):
        return await self.memory.submit(self.change(*operations, **fields))

    async def save(self, title, text="", **fields):
        return (await self.do(AddEntry(self.note(title, text, **fields)))).entries[0]

    async def edit(self, reference, **fields):
        return await self.do(EditEntry(await self.get(reference), fields))

    async def undo(self, change_id):
        return await self.memory.undo(change_id, undo_id=str(uuid.uuid4()), user="1")

    async def sync(self):
        return await self.memory.sync(thorough=True)

    async def get(self, reference):
        return await self.memory.index.get(reference)

    async def ids(self):
        """The ID of each entry that readers see, by title."""
        return {entry.title: entry.id for entry in await self.memory.index.listing()}

    async def news(self, kind):
        return [event for event in await self.memory.events() if isinstance(event, kind)]

    def git(self, *arguments):
        return git(self.repo, *arguments).decode().strip()
