"""Advice for each role and phase: `SKILL.md` as written, and `cumulative.md` as learnt from feedback."""

import logging
from collections.abc import Sequence

from bot.features.aid.choices import Phase, Topic, WorkRole
from bot.features.app import App
from bot.features.layers import document
from bot.features.layers.files import rewritten
from storage.changes import PutFile
from storage.markdown.encoding import clean_text
from storage.markdown.header import read_header
from templates import snippet

log = logging.getLogger(__name__)

_WRITTEN = "SKILL.md"
_LEARNT = "cumulative.md"


async def load(app: App, topic: Topic) -> tuple[list[str], list[str]]:
    """The written advice and the learnt one, a statement each. A missing file gives its default."""
    return await _statements(app, topic, _WRITTEN), await _statements(app, topic, _LEARNT)


async def learn(app: App, topic: Topic, lines: Sequence[str]) -> PutFile:
    """The operation that adds `lines` to what was learnt, leaving the rest of the file as it is."""
    path = f"{topic.folder}/{_LEARNT}"
    seen = await app.memory.read_file(path)
    text = _default(topic, _LEARNT) if seen is None else clean_text(seen)
    for line in lines:
        if not document.find(text, line):
            text = document.add(text, snippet("aid.guide.section"), document.as_item(line))
    return rewritten(path, seen, text)


def default_files() -> list[PutFile]:
    topics: list[Topic] = [*WorkRole, *Phase]
    return [
        PutFile(f"{topic.folder}/{name}", _default(topic, name).encode(), overwrite=True)
        for topic in topics
        for name in (_WRITTEN, _LEARNT)
    ]


async def _statements(app: App, topic: Topic, name: str) -> list[str]:
    content = await app.memory.read_file(f"{topic.folder}/{name}")
    if content is None:
        log.warning("%s/%s is missing: using the default", topic.folder, name)
    text = _default(topic, name) if content is None else clean_text(content)
    return [block.text for block in document.blocks(text[read_header(text).body_start :]) if block.is_prose]


def _default(topic: Topic, name: str) -> str:
    advice = f"\n{snippet(f'aid.guide.{topic}')}\n" if name == _WRITTEN else ""
    return f"{snippet(f'aid.title.{topic}')}\n{advice}"
