"""Links from an entry to its attachments and to other entries."""

import datetime as dt
import posixpath
import re
from urllib.parse import quote, unquote

from storage.entries import ATTACHMENTS_FOLDER, Entry
from storage.markdown.body import one_line
from storage.markdown.names import entry_folder

_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_TARGET = re.compile(r"\]\((?:<([^<>\n]+)>|([^\s()]+))[^()\n]*+\)")
_ENTRY_LINK = re.compile(r"\[\[(\d{4}-\d\d-\d\d-\d{3,9}|[0-9a-f]{8}-[0-9a-f-]{27})(?:[|#][^\[\]\n]*)?\]\]")
_MARKUP = re.compile(r"[\\\[\]<>`*]")


def link_text(text: str) -> str:
    """`text` on one line, with nothing in it that markdown would take for a link or a tag."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def attachment_link(entry_date: dt.date, path: str, name: str) -> str:
    """A link to `path` that works from the entry's folder. Pictures are shown inline."""
    target = quote(posixpath.relpath(f"/{path}", f"/{entry_folder(entry_date)}"))
    return f"{'!' * path.lower().endswith(_IMAGES)}[{link_text(name)}]({target})"


def attachment_paths(entry: Entry) -> list[str]:
    """The linked files, relative to the memory's folder. A link that leaves the attachments is ignored."""
    if "](" not in entry.body:
        return []
    folder = posixpath.dirname(entry.path) or entry_folder(entry.date)
    targets = (unquote(match[1] or match[2]) for match in _TARGET.finditer(entry.body))
    paths = (posixpath.normpath(posixpath.join(folder, target)) for target in targets)
    return list(dict.fromkeys(path for path in paths if path.startswith(f"{ATTACHMENTS_FOLDER}/")))


def linked_ids(body: str) -> list[str]:
    """The IDs and UUIDs written as `[[links]]`, each once."""
    return list(dict.fromkeys(_ENTRY_LINK.findall(body)))
