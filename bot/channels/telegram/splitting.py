"""HTML of any length as messages that Telegram accepts, each with its tags balanced."""

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from bot.channels.telegram.entities import clean, units

MESSAGE_UNITS = 4096
MESSAGE_ENTITIES = 100
"""Telegram shows the text of further entities without their formatting or link."""

_TAG = re.compile(r"<(/?)([a-z][a-z-]*)[^<>]*>")
_BREAKS = ("\n\n", "\n", ". ", " ")
_JOINER = "\u200d"


@dataclass(frozen=True)
class _Run:
    """Text with the same tags around it, as (name, opening tag) pairs, outermost first."""

    start: int
    tags: tuple[tuple[str, str], ...]


def split_html(source: str) -> list[str]:
    """The messages in order, cut at a paragraph, line, sentence or word. None is blank."""
    text, runs = _parse(clean(str(source)))
    starts = [run.start for run in runs]
    messages, start = [], 0
    while start < len(text):
        first = bisect_right(starts, start) - 1
        end = _cut(text, start, _formatted_until(runs, first, len(text)))
        if text[start:end].strip():
            messages.append(_render(text, runs[first : bisect_right(starts, end - 1)], start, end))
        start = end
    return messages


def _parse(source: str) -> tuple[str, list[_Run]]:
    pieces: list[str] = []
    runs: list[_Run] = []
    open_tags: list[tuple[str, str]] = []
    position = length = 0
    for tag in (*_TAG.finditer(source), None):
        if piece := html.unescape(source[position : tag.start() if tag else None]):
            runs.append(_Run(length, _allowed(open_tags)))
            pieces.append(piece)
            length += len(piece)
        if tag:
            position = tag.end()
            open_tags = open_tags[:-1] if tag[1] else [*open_tags, (tag[2], tag[0])]
    return "".join(pieces), runs


def _allowed(tags: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Telegram nests nothing in code, and no quote in a quote nor link in a link."""
    kept: dict[str, str] = {}
    for name, opening in tags:
        if "code" not in kept and ("pre" not in kept or name == "code"):
            kept.setdefault(name, opening)
    return tuple(kept.items())


def _formatted_until(runs: Sequence[_Run], first: int, length: int) -> int:
    """Where a message that begins in run `first` would have one entity too many."""
    entities, before = 0, _Run(0, ())
    for at in range(first, len(runs)):
        entities += len(runs[at].tags) - _shared(before, runs[at])
        if entities > MESSAGE_ENTITIES:
            return runs[at].start
        before = runs[at]
    return length


def _cut(text: str, start: int, limit: int) -> int:
    room = text[start : min(limit, start + MESSAGE_UNITS)]
    while (excess := units(room) - MESSAGE_UNITS) > 0:
        room = room[: -((excess + 1) // 2)]
    end = start + len(room)
    if end == len(text):
        return end
    for mark in _BREAKS:
        if (found := room.rfind(mark)) > len(room) // 2:
            return start + found + len(mark)
    # With no break in sight, at least keep an accent on its letter and an emoji in one piece.
    return next(
        (at for at in range(end, max(start, end - 16), -1) if not _joined(text[at - 1], text[at])), end
    )


def _joined(before: str, after: str) -> bool:
    return _JOINER in (before, after) or unicodedata.category(after) in ("Mn", "Me", "Sk")


def _render(text: str, runs: Sequence[_Run], start: int, end: int) -> str:
    pieces: list[str] = []
    before = _Run(start, ())
    for run in (*runs, _Run(end, ())):
        kept = _shared(before, run)
        pieces.append(html.escape(text[max(before.start, start) : max(run.start, start)], quote=False))
        pieces.extend(f"</{name}>" for name, _ in reversed(before.tags[kept:]))
        pieces.extend(opening for _, opening in run.tags[kept:])
        before = run
    return "".join(pieces)


def _shared(one: _Run, other: _Run) -> int:
    """How many of the outer tags stay open from one run to the other."""
    depth = min(len(one.tags), len(other.tags))
    return next((at for at in range(depth) if one.tags[at] != other.tags[at]), depth)
