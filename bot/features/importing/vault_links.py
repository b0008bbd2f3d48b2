"""Links in a markdown note, followed as Obsidian follows them."""

import datetime as dt
import html
import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote, unquote

from bot.features.importing.found import SkipError, Skipped
from bot.features.importing.scratch import Shelf
from bot.features.importing.source import MARKDOWN_SUFFIXES, Source, beside, clean_name
from storage.markdown import attachment_link
from storage.markdown.outline import without_code
from storage.text import fold

NOTE_SUFFIXES = (*MARKDOWN_SUFFIXES, ".txt")

_LABEL = r"(?>(?:[^\[\]\\\n]|\\.|\[[^\[\]\n]{0,100}\](?!\()){0,2000})"
_NOTE = "imported-note:"
NOTE_LINK = re.compile(rf"\[({_LABEL})\]\({_NOTE}([^()\s#]*)#?([^()\s]*)\)")
"""A label, a quoted key and any other address: a link that waits for the ID of the note that it points to."""

_LINK = re.compile(
    r"`[^`\n]*+`"
    r"|!?\[\[(?P<wiki>[^\[\]|#\n]{1,300}+)[^\[\]|\n]*+(?:\|(?P<alias>[^\[\]\n]*+))?\]\]"
    rf"|!?\[(?P<label>{_LABEL})\]\("
    r"(?:<(?P<bracketed>[^<>\n]{1,1500})>\s*|(?P<bare>(?>(?:[^()\"\n]|\([^()\n]{0,80}\)){1,1500})))"
    r"(?:\"[^\"\n]*\")?\)"
    r"|^ {0,3}\[[^\[\]\n^]{1,100}\]: +<?(?P<defined>[^<>\"\n]{1,500}?)>?(?: +\"[^\"\n]*\")? *$"
    r"|<(?P<element>img|a|audio|video|source|embed|iframe|object)\s[^<>]{0,500}?(?<![\w-])(?:src|href|data)="
    r"(?P<quote>[\"'])(?P<attribute>[^<>\n]{1,500}?)(?P=quote)[^<>]{0,500}>",
    re.MULTILINE,
)
_ADDRESS = re.compile(r"[a-zA-Z][\w+.-]*:|//|#")
_FILE_SUFFIX = re.compile(r"\.(?!md$)[a-zA-Z]\w{1,4}$")
_PICTURE_SIZE = re.compile(r"(?:^|\\?\|)\d+(?:x\d+)?$")


@dataclass
class Followed:
    text: str = ""
    """With each link to an attachment pointing to its new place. `[[Links]]` to notes stay as written."""
    notes: list[str] = field(default_factory=list)
    files: list[tuple[str, str]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def note_link(label: str, key: str, otherwise: str = "") -> str:
    """`label` is markdown. It leads to the address `otherwise` if the import has no such note."""
    quoted = quote(key, safe="", errors="replace")
    return f"[{label}]({_NOTE}{quoted}#{quote(otherwise, safe=':/?&=%', errors='replace')})"


class Links:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._other_names = Shelf[str]()
        self.key_of: Callable[[str], str] = lambda name: name if name.lower().endswith(NOTE_SUFFIXES) else ""
        """The key of the note in a file; empty for an attachment. A reader may have a rule of its own."""

    def also_called(self, target: str, name: str) -> None:
        """Have links to `target` lead to the file `name`."""
        self._other_names.setdefault(fold(target), name)

    def follow(self, name: str, text: str, day: dt.date) -> Followed:
        found, pieces, position = Followed(), [], 0
        for link in _LINK.finditer(without_code(text)):
            if rewritten := self._follow_one(found, name, link, day):
                pieces += [text[position : link.start()], rewritten]
                position = link.end()
        found.text = "".join(pieces) + text[position:]
        if _NOTE in text:
            found.notes += (unquote(link[2]) for link in NOTE_LINK.finditer(text))
        return found

    def _follow_one(self, found: Followed, name: str, link: re.Match[str], day: dt.date) -> str:
        inline = (link["bracketed"] or link["bare"] or "").strip()
        written = inline or link["defined"] or html.unescape(link["attribute"] or "")
        target = (link["wiki"] or "").strip(" \\") or unquote(written.partition("#")[0])
        if not target or _ADDRESS.match(written):
            return ""
        member = self._resolve(name, target) or (self._resolve(name, written) if written else None)
        if member is None:
            is_embedded = link[0].startswith("!") or link["element"] not in (None, "a")
            if (is_embedded and _FILE_SUFFIX.search(target)) or target.startswith(":/"):
                found.skipped.append(Skipped(target, "missing"))
            return ""
        if key := self.key_of(member):
            found.notes.append(key)
            return note_link(link["label"], key) if inline else ""
        try:
            found.files.append((member, self._source.destination(member, day)))
        except SkipError as skip:
            found.skipped.append(Skipped(member, skip.cause))
            return ""
        return _to_attachment(link, *found.files[-1], day)

    def _resolve(self, name: str, target: str) -> str | None:
        """Beside the note, else the shortest path that ends that way. `.md` may be left out."""
        if known := self._other_names.get(fold(target)):
            return known
        for spelling in (target, f"{target}.md"):
            if self._source.has(near := beside(name, spelling)):
                return near
            if member := self._by_ending.get(fold(posixpath.normpath(clean_name(spelling))).lstrip("./")):
                return member
        return None

    @cached_property
    def _by_ending(self) -> Shelf[str]:
        endings = Shelf[str]()
        for name in self._source.members:
            parts = fold(name).split("/")
            for ending in ("/".join(parts[start:]) for start in range(len(parts))):
                if len(name) < len(endings.get(ending, f"{name}+")):
                    endings[ending] = name
        return endings


def _to_attachment(link: re.Match[str], member: str, path: str, day: dt.date) -> str:
    label = re.sub(r"\\(.)", r"\1", _PICTURE_SIZE.sub("", link["alias"] or link["label"] or ""))
    ours = attachment_link(day, path, label or posixpath.basename(member))
    part = "defined" if link["defined"] else "attribute" if link["element"] not in (None, "img") else ""
    if not part:
        return ours
    start, end = (position - link.start() for position in link.span(part))
    return link[0][:start] + ours.rpartition("](")[2].removesuffix(")") + link[0][end:]
