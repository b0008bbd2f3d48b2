import json

import pytest

from storage.changes import PutFile


class Aid:
    """The `aid/` folder of a chat's memory, and shortcuts through the dialogs."""

    def __init__(self, chat):
        self.chat = chat

    async def text(self, path):
        return (await self.chat.memory.read_file(path)).decode()

    async def json(self, path):
        return json.loads(await self.text(f"aid/{path}"))

    async def write(self, path, text):
        await self.chat.app.records.write(PutFile(path, text and text.encode(), overwrite=True))

    async def feedback(self, folder="pending"):
        paths = sorted(await self.chat.memory.list_files(f"aid/feedback/{folder}"))
        return [json.loads(await self.text(path)) for path in paths if path.endswith(".json")]

    async def phase(self, rating, choice="dev development"):
        self.chat.clock.advance(hours=1)
        await self.chat.send(f"/aid_start {choice}")
        await self.chat.send(f"/aid_end {rating}")


@pytest.fixture
def aid(chat):
    return Aid(chat)
