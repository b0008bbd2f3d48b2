"""Text as it is compared and named: without accents or capitals."""

import codecs
import io
import re
import unicodedata
from typing import IO

_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")
_COMBINING_MARKS = re.compile("[\u0300-\u036f]")
_CONTROLS = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160)])


def fold(text: str) -> str:
    """Lower-case `text` and drop its accents. The length may change."""
    if text.isascii():
        return text.lower()
    return _COMBINING_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())


def kebab(text: str, limit: int = 60) -> str:
    """ASCII words joined by hyphens, cut at a word where possible: safe as a tag and as a file name."""
    slug = _NOT_ALPHANUMERIC.sub("-", fold(text)).strip("-")
    if len(slug) <= limit:
        return slug
    return slug[: limit + 1].rpartition("-")[0] or slug[:limit]


def shorten(text: str, limit: int) -> str:
    """One line of at most `limit` characters, cut at a word and marked with an ellipsis."""
    line = " ".join(text.split())
    if len(line) <= limit:
        return line
    return (line[:limit].rpartition(" ")[0] or line[: limit - 1]).rstrip(",;: ") + "…"


def in_a_row(*parts: str | None) -> str:
    """`a · b · c`, without the empty ones."""
    return " · ".join(filter(None, parts))


def clip(text: str, limit: int) -> str:
    """The first `limit` characters, line breaks included, and an ellipsis if there were more."""
    return text if len(text) <= limit else f"{text[:limit]}…"


def without_controls(text: str) -> str:
    """A note may hold escape sequences, which a terminal would obey instead of showing."""
    return text.translate(_CONTROLS)


def decode(data: bytes) -> str:
    """Read a text file as people save it: UTF-8 with or without a BOM, UTF-16 with one, or cp1252."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def decoding(file: IO[bytes]) -> IO[str]:
    """As `decode`, for a file too large to hold. Line ends become `\\n`."""
    is_utf16 = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    file.seek(0)
    return io.TextIOWrapper(file, *(("utf-16", "replace") if is_utf16 else ("utf-8-sig", "as_cp1252")))


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("as_cp1252", _as_cp1252)
