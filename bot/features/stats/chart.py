"""The statistics as one picture, with type large enough for a phone's chat bubble.

The font travels in a package of its own: Pillow's has no accents, and a server may have none at all.
"""

import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources

from PIL import Image, ImageDraw, ImageFont

from storage.entries import Status

# Telegram shrinks a photo whose longer side is over 1,280 pixels.
WIDTH = 960
HEIGHT = 1280
MOST_CATEGORIES = 6
MOST_STATUSES = 5

_MARGIN = 48
_RIGHT = WIDTH - _MARGIN
_TEXT, _HEADING, _ROW = 36, 42, 52
_COLUMNS_HEIGHT = 220
_INK, _MUTED, _BLUE, _PALE = "#1c2733", "#5b6875", "#2472c8", "#bcd6f2"
_STATUS_COLOURS: dict[str, str] = {
    Status.OPEN: "#dd4b42",
    Status.DISCUSSING: "#f0b429",
    Status.RESOLVED: "#2f9e63",
    Status.ARCHIVED: "#aab3bc",
}
# Emoji and scripts that the font lacks would be drawn as boxes.
_UNDRAWABLE = re.compile("[^\u0020-\u007e\u00a0-\u017f\u0386-\u03ce\u0400-\u045f\u2013-\u2026]")


@dataclass(frozen=True, kw_only=True)
class Column:
    label: str
    total: int
    added: int
    """The part of `total` that is new, drawn darker."""
    total_text: str
    added_text: str


@dataclass(frozen=True, kw_only=True)
class Bar:
    label: str
    value: int
    value_text: str
    status: str = ""
    """Picks the colour."""


@dataclass(frozen=True, kw_only=True)
class Chart:
    headings: tuple[str, str, str]
    growth: Sequence[Column]
    categories: Sequence[Bar]
    statuses: Sequence[Bar]


def draw(chart: Chart) -> bytes:
    """A PNG, as tall as its content. Blocking: call it off the event loop."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    pen = ImageDraw.Draw(image)
    growth, categories, statuses = chart.headings
    y = _columns(pen, _heading(pen, 32, growth), chart.growth)
    y = _bars(pen, _heading(pen, y + 24, categories), chart.categories)
    y = _shares(pen, _heading(pen, y + 24, statuses), chart.statuses)
    png = io.BytesIO()
    image.crop((0, 0, WIDTH, min(HEIGHT, y + 24))).save(png, "PNG")
    return png.getvalue()


def _heading(pen: ImageDraw.ImageDraw, y: int, text: str) -> int:
    pen.text((_MARGIN, y), text, _INK, font(_HEADING, "Bold"))
    return y + 64


def _columns(pen: ImageDraw.ImageDraw, y: int, columns: Sequence[Column]) -> int:
    base = y + 44 + _COLUMNS_HEIGHT
    step = (_RIGHT - _MARGIN) / len(columns)
    scale = _COLUMNS_HEIGHT / max(1, *(column.total for column in columns))
    for place, column in enumerate(columns):
        middle = _MARGIN + step * (place + 0.5)
        left, right = middle - step * 0.36, middle + step * 0.36
        top = base - max(4, column.total * scale)
        if column.total:
            pen.rectangle((left, top, right, base), _PALE)
            pen.text((middle, top - 12), column.total_text, _INK, font(_TEXT, "Semibold"), "ms")
        if column.added:
            pen.rectangle((left, top, right, top + max(4, column.added * scale)), _BLUE)
            pen.text((middle, base + 82), column.added_text, _BLUE, font(_TEXT - 2, "Semibold"), "ms")
        pen.text((middle, base + 42), column.label, _MUTED, font(_TEXT), "ms")
    pen.line((_MARGIN, base, _RIGHT, base), _MUTED, 2)
    return base + 96


def _bars(pen: ImageDraw.ImageDraw, y: int, bars: Sequence[Bar]) -> int:
    labels = [_fitted(bar.label, 290) for bar in bars]
    left = _MARGIN + max(font(_TEXT).getlength(label) for label in labels) + 20
    room = _RIGHT - left - max(font(_TEXT, "Semibold").getlength(bar.value_text) for bar in bars) - 14
    for label, bar in zip(labels, bars, strict=True):
        right = left + max(4, room * bar.value / max(other.value for other in bars))
        pen.text((_MARGIN, y + 22), label, _INK, font(_TEXT), "lm")
        pen.rectangle((left, y + 4, right, y + 40), _BLUE)
        pen.text((right + 14, y + 22), bar.value_text, _INK, font(_TEXT, "Semibold"), "lm")
        y += _ROW
    return y


def _shares(pen: ImageDraw.ImageDraw, y: int, shares: Sequence[Bar]) -> int:
    """One stacked bar, over a legend in two columns."""
    half = (_RIGHT - _MARGIN) // 2
    scale = (_RIGHT - _MARGIN - 8 * len(shares) + 4) / sum(share.value for share in shares)
    left = float(_MARGIN)
    for place, share in enumerate(shares):
        colour = _STATUS_COLOURS.get(share.status, _BLUE)
        right = left + 4 + share.value * scale
        pen.rectangle((left, y, right, y + 44), colour)
        left = right + 4
        x, middle = _MARGIN + half * (place % 2), y + 84 + _ROW * (place // 2)
        pen.rectangle((x, middle - 13, x + 26, middle + 13), colour)
        label = _fitted(share.label, half - 68 - font(_TEXT, "Semibold").getlength(share.value_text))
        pen.text((x + 40, middle), label, _INK, font(_TEXT), "lm")
        after = x + 52 + font(_TEXT).getlength(label)
        pen.text((after, middle), share.value_text, _INK, font(_TEXT, "Semibold"), "lm")
    return y + 60 + _ROW * ((len(shares) + 1) // 2)


def _fitted(text: str, width: float) -> str:
    text = _UNDRAWABLE.sub("", unicodedata.normalize("NFC", text[:80])).strip() or "?"
    while len(text) > 1 and font(_TEXT).getlength(text) > width:
        text = text[:-2].rstrip() + "…"
    return text


@cache
def font(size: int, weight: str = "Regular") -> ImageFont.FreeTypeFont:
    file = resources.files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(str(file), size)
