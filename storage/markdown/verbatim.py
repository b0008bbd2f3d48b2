"""Keeps a person's words from being read as the file's structure.

Words that hold a heading, a rule, a checkbox or anything else that a reader would act on are written
untouched between two HTML comments, which markdown viewers do not show. Ordinary words need none.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

MARK = "<!-- verbatim"

_MARKER = re.compile(r"^<!-- (/?)verbatim((?: [0-9]+)?) -->$", re.MULTILINE)
_STRUCTURE = re.compile(r"^ {0,3}(?:#{1,6}(?:\s|$)|---|```|~~~)|\r|<!-- /?verbatim", re.MULTILINE)
_CHECKBOX = re.compile(r"\[[ xX]\]")


class Span(NamedTuple):
    """Offsets of a protected passage, markers included, and the words inside."""

    start: int
    end: int
    words: str


def protect(text: str, *, checkboxes: bool = True) -> str:
    """`text` in a form that `reveal` gives back exactly, wherever in a body it is put."""
    is_inert = (
        text == text.strip()
        and unicodedata.is_normalized("NFC", text)
        and not _STRUCTURE.search(text)
        and not (checkboxes and _CHECKBOX.search(text))
    )
    if is_inert:
        return text
    used = set(re.findall(r"verbatim((?: [0-9]+)?) -->", text))
    label = next(label for n in count(1) if (label := f" {n}" if n > 1 else "") not in used)
    return f"<!-- verbatim{label} -->\n{text}\n<!-- /verbatim{label} -->"


def spans(text: str) -> Iterator[Span]:
    """The protected passages, in order. A marker whose partner was deleted protects nothing."""
    if MARK not in text:
        return
    markers = list(_MARKER.finditer(text))
    last_closing = {marker[2]: marker.start() for marker in markers if marker[1]}
    opening = None
    for marker in markers:
        if opening is None:
            if not marker[1] and last_closing.get(marker[2], -1) > marker.start():
                opening = marker
        elif marker[1] and marker[2] == opening[2]:
            yield Span(opening.start(), marker.end(), text[opening.end() + 1 : marker.start() - 1])
            opening = None


def pieces(text: str) -> Iterator[tuple[str, Span | None]]:
    """Each stretch of ordinary text, with the protected passage that follows it."""
    position = 0
    for span in spans(text):
        yield text[position : span.start], span
        position = span.end
    yield text[position:], None


def reveal(text: str) -> str:
    """`text` without its markers."""
    return "".join(plain + (span.words if span else "") for plain, span in pieces(text))


def conceal(text: str) -> str:
    """`text` with protected passages blotted out and offsets unchanged, for finding the structure."""
    return "".join(plain + ("_" * (span.end - span.start) if span else "") for plain, span in pieces(text))
