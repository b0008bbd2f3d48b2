"""Links in a markdown note, followed as Obsidian follows them."""

import datetime as dt
import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import unquote

from bot.features.importing.found import SkipError, Skipped
from bot.features.importing.source import Source
from storage.markdown import attachment_link
from storage.markdown.outline import without_code
from storage.text import fold

NOTE_SUFFIXES = (".md", ".markdown", ".txt")

_LINK = re.compile(
    r"`[^`\n]*+`"
    r"|(?P<embed>!?)\[\[(?P<wiki>[^\[\]|#\n]{1,300}+)[^\[\]|\n]*+(?:\|(?P<alias>[^\[\]\n]*+))?\]\]"
    r"|!?\[(?P<label>(?>(?:[^\[\]\\\n]|\\.){0,300}))\]\("
    r"(?:<(?P<bracketed>[^<>\n]{1,500})>|(?P<bare>(?>(?:[^()\"\n]|\([^()\n]{0,50}\)){1,500})))"
    r"(?:\"[^\"\n]*\")?\)"
)
_ADDRESS = re.compile(r"[a-zA-Z][\w+.-]*:|//|#")
_FILE_SUFFIX = re.compile(r"\.[a-zA-Z]\w{1,4}$")
_PICTURE_SIZE = re.compile(r"\d+(?:x\d+)?")


@dataclass
class Followed:
    text: str = ""
    """With each link to an attachment pointing to its new place. Other links stay as written."""
    notes: list[str] = field(default_factory=list)
    files: list[tuple[str, str]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


class Links:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._by_ending: defaultdict[str, list[str]] = defaultdict(list)
        for name in sorted(source.members, key=len):
            self._by_ending[fold(posixpath.basename(name))].append(name)

    def follow(self, name: str, text: str, day: dt.date) -> Followed:
        found, pieces, position = Followed(), [], 0
        for link in _LINK.finditer(without_code(text)):
            if rewritten := self._follow_one(found, name, link, day):
                pieces += [text[position : link.start()], rewritten]
                position = link.end()
        found.text = "".join(pieces) + text[position:]
        return found

    def _follow_one(self, found: Followed, name: str, link: re.Match[str], day: dt.date) -> str:
        written = (link["bracketed"] or link["bare"] or "").strip()
        target = (link["wiki"] or "").strip(" \\") or unquote(written.partition("#")[0])
        if not target or _ADDRESS.match(written):
            return ""
        member = self._resolve(posixpath.dirname(name), target)
        if member is None:
            if link[0].startswith("!") and _FILE_SUFFIX.search(target):
                found.skipped.append(Skipped(target, "missing"))
        elif member.lower().endswith(NOTE_SUFFIXES):
            found.notes.append(member)
        else:
            try:
                path = self._source.destination(member, day)
            except SkipError as skip:
                found.skipped.append(Skipped(member, skip.cause))
                return ""
            found.files.append((member, path))
            label = link["alias"] or link["label"]
            is_words = label and not _PICTURE_SIZE.fullmatch(label)
            return attachment_link(day, path, label if is_words else posixpath.basename(member))
        return ""

    def _resolve(self, folder: str, target: str) -> str | None:
        """Beside the note, else the shortest path that ends that way. `.md` may be left out."""
        for spelling in (target, f"{target}.md"):
            beside = posixpath.normpath(posixpath.join(folder, spelling))
            if self._source.has(beside):
                return beside
            ending = "/" + fold(posixpath.normpath(spelling)).lstrip("./")
            for member in self._by_ending.get(posixpath.basename(ending), ()):
                if f"/{fold(member)}".endswith(ending):
                    return member
        return None
