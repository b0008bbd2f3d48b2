"""The PDF: every entry with its fields, on pages small enough to read on a phone."""

import asyncio
import io
from collections.abc import Mapping, Sequence
from typing import BinaryIO

from PIL import Image, ImageOps

from bot.features.export.typesetting import GREY, Typesetter
from bot.features.find.display import translated
from locales import formats
from storage.entries import Entry
from storage.large_files import FileContent
from storage.markdown import attachment_paths, sections
from storage.markdown.body import RESOLUTION
from storage.memory import Memory
from storage.text import in_a_row
from templates import snippet

_PICTURE_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_PICTURE_PIXELS = 900
_MOST_PIXELS = 40_000_000


async def write_pdf(memory: Memory, entries: Sequence[Entry], target: BinaryIO) -> None:
    page = await asyncio.to_thread(_begin, entries)
    for entry in entries:
        files = {path: await memory.find_file(path) or b"" for path in attachment_paths(entry)}
        await asyncio.to_thread(_set_entry, page, entry, files)
    await asyncio.to_thread(lambda: target.write(page.output()))


def _begin(entries: Sequence[Entry]) -> Typesetter:
    page = Typesetter()
    page.set_title(snippet("export.pdf.title"))
    page.line_of(snippet("export.pdf.title"), size=22, style="B")
    since, until = (formats.day(entries[at].date) if entries else "" for at in (0, -1))
    count = len(entries)
    contents = snippet(
        "export.pdf.contents", count=count, total=formats.number(count), since=since, until=until
    )
    page.line_of(contents, colour=GREY)
    return page


def _set_entry(page: Typesetter, entry: Entry, files: Mapping[str, FileContent]) -> None:
    page.keep_room(40)
    page.rule()
    page.start_section(page.printable(f"{formats.day(entry.date)} {entry.title}"[:100]))
    page.line_of(entry.title, size=14, style="B")
    for facts in _facts(entry):
        page.line_of(in_a_row(*facts), size=8.5, colour=GREY)
    page.ln(1.5)
    parts = sections(entry.body)
    if entry.resolution and RESOLUTION not in dict(parts):
        parts.append((RESOLUTION, entry.resolution))
    for heading, text in (translated(*part) for part in parts):
        if heading:
            page.heading(heading, 2)
        page.markdown(text)
    for data in files.values():
        if picture := _picture(data):
            page.picture(picture)


def _facts(entry: Entry) -> list[tuple[str, ...]]:
    status = snippet("export.pdf.status", status=entry.status)
    priority = snippet("export.pdf.priority", priority=entry.priority)
    return [
        (f"{formats.day(entry.date)} {entry.time}".strip(), formats.category(entry.category), entry.id),
        (status, priority, " ".join(f"#{tag}" for tag in entry.tags)),
    ]


def _picture(data: FileContent) -> Image.Image | None:
    """A small upright copy, or None when the file is not a picture that is safe to open."""
    try:
        source = Image.open(io.BytesIO(bytes(data)), formats=_PICTURE_FORMATS)
        if source.width * source.height > _MOST_PIXELS:
            return None
        source.thumbnail((_PICTURE_PIXELS, _PICTURE_PIXELS))
        upright = ImageOps.exif_transpose(source).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
