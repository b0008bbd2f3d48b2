"""Lessons promoted from feedback to the working memory, where they are the lines marked `AID:`."""

from bot.features.app import App
from bot.features.layers import add_to_memory, document, layer_files
from bot.features.layers.files import MEMORY, rewritten, text_of
from storage.changes import PutFile
from storage.errors import MemoriaError
from templates import snippet

_MARK = "AID:"


async def listed(app: App) -> list[str]:
    blocks = [block for file in await layer_files(app) if file.path == MEMORY for block in file.statements]
    return [block.text.removeprefix(_MARK).strip() for block in blocks if block.text.startswith(_MARK)]


async def add(app: App, line: str) -> PutFile:
    return await add_to_memory(app, snippet("aid.memory.section"), f"{_MARK} {line}")


async def remove(app: App, line: str) -> PutFile:
    seen = await app.memory.read_file(MEMORY)
    text = text_of(MEMORY, seen)
    for block in document.blocks(text):
        if block.text.startswith(_MARK) and block.text.removeprefix(_MARK).strip() == line:
            return rewritten(MEMORY, seen, document.replace(text, block, ""))
    raise MemoriaError("aid.memory.gone")
