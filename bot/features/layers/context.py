"""Layers 0 to 2 as one text, for an AI assistant to load at the start of its work."""

import re
from collections.abc import Sequence

from bot.features.app import App
from bot.features.layers.files import Layer, LayerFile, layer_files
from locales import words
from storage.errors import MemoriaError
from storage.text import kebab
from templates import render

_TITLE = re.compile(r"\A\s*# .*\n?")
_HEADING_OR_CODE = re.compile(r"^(```|~~~).*?^\1|^(?=#{1,5} )", re.MULTILINE | re.DOTALL)


async def context_text(app: App, project: str = "") -> str:
    """Layer 1 is that of `project`, or every project's when none is named. Topic files stay out."""
    files = [file for file in await layer_files(app) if file.layer != Layer.TOPIC]
    parts = [
        {"heading": words(f"layers.context.{file.layer}", name=file.name), "text": text}
        for file in (_for_project(files, project) if project else files)
        if (text := _nested(file.text))
    ]
    return render(
        "context.md.j2", title=words("layers.context.title"), parts=parts, empty=words("layers.context.empty")
    )


def _for_project(files: Sequence[LayerFile], project: str) -> list[LayerFile]:
    names = [file.name for file in files if file.layer == Layer.PROJECT]
    if kebab(project) not in map(kebab, names):
        known = ", ".join(names) or words("layers.no_projects")
        raise MemoriaError("layers.unknown_project", name=project, known=known)
    return [file for file in files if file.layer != Layer.PROJECT or kebab(file.name) == kebab(project)]


def _nested(text: str) -> str:
    """`text` without its title, and with its headings one level down."""
    return _HEADING_OR_CODE.sub(lambda found: found[0] or "#", _TITLE.sub("", text)).strip()
