"""The layers' files: where they are, and what they hold now."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from bot.features.app import App
from bot.features.layers import document
from bot.features.layers.document import Block
from bot.features.revisions import PerRevision
from storage import spellings
from storage.changes import PutFile
from storage.errors import MemoriaError
from storage.markdown.encoding import clean_text, saved_like
from storage.markdown.header import read_header
from storage.text import kebab
from templates import snippet

FOLDER = "memory"
PREFERENCES = f"{FOLDER}/PREFERENCES.md"
MEMORY = f"{FOLDER}/MEMORY.md"

CROWDED_LINES = 170
"""Past this, some of MEMORY.md is proposed for demotion to topic files."""
MOST_LINES = 200

_NAMED = re.compile(rf"{FOLDER}/(projects|topics)/[^/\\.\x00-\x1f][^/\\\x00-\x1f]{{0,100}}\.md")
_POINTER = re.compile(r"\[[^\[\]]*\]\(topics/[^()]+\.md\)")


class Layer(IntEnum):
    PREFERENCES = 0
    PROJECT = 1
    WORKING = 2
    TOPIC = 3


@dataclass(frozen=True)
class LayerFile:
    path: str
    layer: Layer
    text: str

    @property
    def name(self) -> str:
        return name_of(self.path)

    @cached_property
    def header(self) -> dict[str, object]:
        """Its front matter, where a project's file has its name, its nicknames and its status."""
        has_one = self.text.startswith("---")
        return {key: field.value for key, field in read_header(self.text).fields.items()} if has_one else {}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What its project is called, and then its nicknames."""
        aliases = self.header.get("aliases") or []
        nicknames = aliases if isinstance(aliases, list) else str(aliases).split(",")
        written = (spellings.text_of(name).strip() for name in nicknames)
        return (spellings.text_of(self.header.get("project") or self.name), *filter(None, written))

    def is_called(self, name: str) -> bool:
        return kebab(name) in map(kebab, (self.name, *self.names))

    @property
    def body(self) -> str:
        return self.text[read_header(self.text).body_start :] if self.header else self.text

    @cached_property
    def statements(self) -> tuple[Block, ...]:
        """The blocks that say something: neither code nor a pointer to a topic file."""
        found = document.blocks(self.text)
        return tuple(block for block in found if block.is_prose and not is_pointer(block))


_files = PerRevision[tuple[LayerFile, ...]]()


def layer_of(path: str) -> Layer | None:
    """None for any path that is not a layer's."""
    if named := _NAMED.fullmatch(path):
        return Layer.PROJECT if named[1] == "projects" else Layer.TOPIC
    return {PREFERENCES: Layer.PREFERENCES, MEMORY: Layer.WORKING}.get(path)


def name_of(path: str) -> str:
    return path.rpartition("/")[2].removesuffix(".md")


def project_path(name: str) -> str:
    return f"{FOLDER}/projects/{kebab(name) or 'project'}.md"


def topic_path(name: str) -> str:
    return f"{FOLDER}/topics/{kebab(name, 40) or 'notes'}.md"


def pointer_to(path: str) -> str:
    """The line by which MEMORY.md, which is always loaded, leads to a topic file, which is not."""
    return f"[{name_of(path)}]({path.removeprefix(f'{FOLDER}/')})"


def is_pointer(block: Block) -> bool:
    return bool(_POINTER.fullmatch(block.text))


def text_of(path: str, content: bytes | None) -> str:
    """A layer's text; for a file that does not exist yet, its title."""
    if content is None:
        return snippet(f"layers.title.{layer_of(path)}", name=name_of(path)) + "\n"
    return clean_text(content)


def rewritten(path: str, seen: bytes | None, text: str) -> PutFile:
    """The operation that writes `text` over `seen`, in the same encoding and line ends."""
    return PutFile(path, saved_like(seen or b"", text), seen)


async def layer_files(app: App) -> tuple[LayerFile, ...]:
    """Every layer that exists, layer 0 first. The very same tuple comes back until one of them changes."""
    return await _files.get(app.memory, lambda: _read(app))


async def _read(app: App) -> tuple[LayerFile, ...]:
    layers = ((layer_of(path), path) for path in await app.memory.list_files(FOLDER))
    files = [
        LayerFile(path, layer, clean_text(await app.memory.read_file(path) or b""))
        for layer, path in sorted((layer, path) for layer, path in layers if layer is not None)
    ]
    return tuple(files)


async def add_to_memory(app: App, section: str, line: str) -> PutFile:
    """The operation that lists `line` under `section` of MEMORY.md, unless that would overfill it."""
    seen = await app.memory.read_file(MEMORY)
    text = text_of(MEMORY, seen)
    if not document.find(text, line):
        text = document.add(text, section, document.as_item(line))
        if document.line_count(text) > MOST_LINES:
            raise MemoriaError("layers.full", count=MOST_LINES)
    return rewritten(MEMORY, seen, text)
