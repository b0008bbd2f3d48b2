"""From a file's bytes to clean text, and back without disturbing the lines that did not change."""

import codecs
import re
import unicodedata
from collections import defaultdict, deque

from storage.markdown.verbatim import pieces
from storage.text import decode, encoding_of

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def clean_text(data: bytes) -> str:
    """The file with `\\n` line ends and composed accents. Protected words are left as they are."""
    text = decode(data)
    if "\r" not in text and unicodedata.is_normalized("NFC", text):
        return text
    text = text.replace(_line_end(text), "\n")
    return "".join(
        unicodedata.normalize("NFC", plain.replace("\r\n", "\n"))
        + (text[span.start : span.end] if span else "")
        for plain, span in pieces(text)
    )


def saved_like(original: bytes, edited: str) -> bytes:
    """`edited`, a changed `clean_text(original)`, in the original's encoding and line ends.

    A cp1252 file becomes UTF-8 only when the new text cannot be written otherwise.
    """
    raw, clean = decode(original), clean_text(original)
    text = edited if raw == clean else _respell(edited, raw, clean)
    for mark, encoding in _MARKS.items():
        if original.startswith(mark):
            return mark + text.encode(encoding, errors="replace")
    try:
        return text.encode(encoding_of(original))
    except UnicodeEncodeError:
        return text.encode(errors="replace")


def _line_end(text: str) -> str:
    first, newline, _ = text.partition("\n")
    if not newline:
        return "\r" if "\r" in text else "\n"
    return "\r\n" if first.endswith("\r") else "\n"


def _respell(edited: str, raw: str, clean: str) -> str:
    """Give each surviving line its original spelling, and each new one the file's line end."""
    line_end = _line_end(raw)
    if line_end == "\r":
        return edited.replace("\n", line_end)
    spellings: defaultdict[str, deque[str]] = defaultdict(deque)
    for clean_line, raw_line in zip(_LINE.findall(clean), _LINE.findall(raw), strict=False):
        spellings[clean_line].append(raw_line)
    return "".join(
        spellings[line].popleft() if spellings[line] else line.replace("\n", line_end)
        for line in _LINE.findall(edited)
    )
