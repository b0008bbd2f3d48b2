"""An entry, and the filters that select entries."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

DEFAULT_CATEGORIES = ("Power BI", "Python", "Gestão", "Pessoal", "Git", "Other")
FALLBACK_CATEGORY = "Other"
ENTRIES_FOLDER = "knowledge/entries"
ATTACHMENTS_FOLDER = "knowledge/attachments"


class Status(StrEnum):
    OPEN = "aberto"
    DISCUSSING = "em_discussao"
    RESOLVED = "resolvido"
    ARCHIVED = "arquivado"


UNFINISHED = (Status.OPEN, Status.DISCUSSING)


class Priority(StrEnum):
    HIGH = "alta"
    MEDIUM = "media"
    LOW = "baixa"


class Kind(StrEnum):
    """The `type` key. Its capitalised value heads the section that holds the user's words."""

    DECISION = "decision"
    INSIGHT = "insight"
    IDEA = "idea"
    LESSON = "lesson"


class Trait(StrEnum):
    """What entries can be listed by, besides their labels. It is inferred, and never written."""

    ACTION = "action"
    """It is, or holds, an open task."""
    LIST = "list"
    CHECKLIST = "checklist"
    """A list, or anything else that is shown as one."""
    LINK = "link"
    IDEA = "idea"
    DECISION = "decision"
    LESSON = "lesson"


class Pattern(StrEnum):
    NEGATION = "negation"
    REPLACEMENT = "replacement"
    DECISION = "decision"
    LESSON = "lesson"
    IDEA = "idea"
    PLAIN = "plain"


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One note. `status` and `priority` are text because files written elsewhere hold other values."""

    date: dt.date
    title: str
    body: str
    """The markdown after the front matter, heading included, with `\\n` line ends."""
    id: str = ""
    """`YYYY-MM-DD-NNN`. It may still move until the entry reaches the remote: refer to entries by `key`."""
    uuid: str = ""
    path: str = ""
    """Relative to the memory's folder."""
    time: str = ""
    """`HH:MM`, or empty when the file has none."""
    summary: str = ""
    category: str = FALLBACK_CATEGORY
    tags: tuple[str, ...] = ()
    status: str = Status.OPEN
    priority: str = Priority.MEDIUM
    last_discussed: dt.date | None = None
    resolution: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Every other front-matter key (`type`, `pattern`, `source`, `supersedes`...), with scalars as text."""
    size: int = 0
    problem: str = ""
    """A catalog key that says why the file could be read only in part. Such a file is never rewritten."""

    @property
    def key(self) -> str:
        """The name that stays valid when the ID moves."""
        return self.uuid or self.path

    @property
    def reference(self) -> str:
        """The name that links and assistants use: its ID, unless it has none."""
        return self.id or self.key

    @property
    def waiting_since(self) -> dt.date:
        return self.last_discussed or self.date

    @property
    def supersedes(self) -> str:
        """The ID or key of the entry that this one replaced, if any."""
        return str(self.extra.get("supersedes") or "")


def oldest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.date, entry.time, len(entry.id), entry.id))


@dataclass(frozen=True, slots=True, kw_only=True)
class Filters:
    """Empty fields select everything. Dates are inclusive; text is compared without accents or capitals."""

    status: str = ""
    priority: str = ""
    category: str = ""
    tag: str = ""
    since: dt.date | None = None
    until: dt.date | None = None
    topic: str = ""
    """Words that the entry has, every one of them, in its text, its labels or its project."""
    synonyms: tuple[str, ...] = ()
    """Other names for `topic`, any of which will do."""
    trait: str = ""

    def __bool__(self) -> bool:
        labels = self.status, self.priority, self.category, self.tag, self.trait
        return any((*labels, self.since, self.until, self.topic))
