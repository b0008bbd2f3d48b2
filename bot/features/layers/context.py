"""Layers 0 to 2 as one text, for an AI assistant to load at the start of its work."""

import re

from bot.features.app import App
from bot.features.layers.files import Layer, layer_files
from storage.markdown.links import bare_links
from storage.text import kebab
from templates import render

_TITLE = re.compile(r"\A\s*#[^\S\n].*\n?")
_HEADING_OR_CODE = re.compile(r"^(```|~~~).*?^\1|^(?=#{1,5}[^\S\n])", re.MULTILINE | re.DOTALL)


async def context_text(app: App, project: str = "") -> str:
    """Layer 1 is that of `project`, or every project's when none is named. Topic files stay out.

    A project that has no layer yet still gets the other two.
    """
    files = [file for file in await layer_files(app) if file.layer != Layer.TOPIC]
    parts = [
        (file, text)
        for file in files
        if (file.layer != Layer.PROJECT or not kebab(project) or file.is_called(project))
        and (text := _nested(bare_links(file.body)))
    ]
    return render("context.md.j2", parts=parts)


async def project_names(app: App) -> list[str]:
    return [file.name for file in await layer_files(app) if file.layer == Layer.PROJECT]


def _nested(text: str) -> str:
    """`text` without its title, and with its headings one level down."""
    return _HEADING_OR_CODE.sub(lambda found: found[0] or "#", _TITLE.sub("", text)).strip()
