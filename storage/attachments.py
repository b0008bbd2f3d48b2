"""The searchable text of an attached file."""

import io
import logging
import re
import time

from storage.limits import DOWNLOAD_BYTES, NOTE_CHARACTERS
from storage.text import decode

_TEXT_FILE = re.compile(
    r"[^.]*|.*\.(?:te?xt|md|markdown|[ct]sv|json|xml|ya?ml|toml|ini|log|html?|ics|vcf|srt|eml|rst|tex|py|sql"
    r"|dax|m|[jt]s|sh|ps1)",
    re.IGNORECASE,
)
_PDF_PAGES = 300
_PDF_SECONDS = 10
_PDF_PAGE_BYTES = 2_000_000

log = logging.getLogger(__name__)


def attachment_text(name: str, data: bytes) -> str:
    """The first 200,000 characters of a PDF or text file. Anything else, or a damaged file, gives "".

    A long PDF can take seconds: call this off the event loop.
    """
    if b"%PDF-" in data[:1024] and len(data) <= DOWNLOAD_BYTES:
        text = _pdf_text(name, data)
    elif _TEXT_FILE.fullmatch(name):
        text = _plain_text(data)
    else:
        return ""
    return text[:NOTE_CHARACTERS].encode(errors="replace").decode().replace("\0", "").strip()


def _plain_text(data: bytes) -> str:
    head = data[: 4 * NOTE_CHARACTERS]
    if len(head) < len(data):
        # A cut inside a character would make UTF-8 look like cp1252.
        head = head[: head.rfind(b" ")] if b" " in head else head
    text = decode(head)
    return "" if "\0" in text else text


def _pdf_text(name: str, data: bytes) -> str:
    from pypdf import PdfReader

    pages: list[str] = []
    deadline = time.monotonic() + _PDF_SECONDS
    try:
        for page in PdfReader(io.BytesIO(data)).pages[:_PDF_PAGES]:
            contents = page.get_contents()
            if contents is not None and len(contents.get_data()) <= _PDF_PAGE_BYTES:
                pages.append(page.extract_text())
            if time.monotonic() > deadline or sum(map(len, pages)) > NOTE_CHARACTERS:
                break
    except Exception as error:  # pypdf raises nearly any type on a damaged or locked file
        log.info("Could not read all of %r: %s", name, type(error).__name__)
    return "\n\n".join(pages)
