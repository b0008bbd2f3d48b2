"""Text as it is compared and named: without accents or capitals."""

import codecs
import io
import re
import unicodedata
from typing import IO

from charset_normalizer import from_bytes
from charset_normalizer.utils import identify_sig_or_bom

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


def encoding_of(data: bytes, code_page: str = "cp1252") -> str:
    """That of the byte-order mark, or else the first of UTF-8, `code_page` and Latin-1 that reads it all."""
    known = ["utf_8", code_page, "latin_1"]
    # With no sample to judge by, the library makes no statistical guess, which short notes would defeat.
    readings = from_bytes(data, steps=1, chunk_size=0, cp_isolation=known, preemptive_behaviour=False)
    return identify_sig_or_bom(data)[0] or readings[0].encoding


def decode(data: bytes, code_page: str = "cp1252") -> str:
    """Read a text file as people save it."""
    return data.decode(encoding_of(data, code_page), errors="replace").removeprefix("\ufeff")


def decoding(file: IO[bytes]) -> IO[str]:
    """As `decode`, for a file too large to hold, which `encoding_of` cannot judge. Lines end in `\\n`."""
    is_utf16 = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    file.seek(0)
    return io.TextIOWrapper(file, *(("utf-16", "replace") if is_utf16 else ("utf-8-sig", "as_cp1252")))


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("as_cp1252", _as_cp1252)
