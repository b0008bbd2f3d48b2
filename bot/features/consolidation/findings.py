"""A proposal to add, edit or remove something, and the steps that would carry it out.

Steps say what is meant, not which bytes to write: a card may wait for days, and only some of its
proposals may be approved, so the operations are worked out on approval, from the memory as it is then.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.features.layers.files import PREFERENCES
from bot.features.remind.timing import Timing
from locales import formats
from storage.changes import PutFile
from storage.entries import Entry
from storage.markdown import own_words
from storage.secrets import mask_secrets
from storage.text import shorten

MOST_PROPOSALS = 7
MOST_ENTRIES = 1000
"""How many entries one proposal may edit, so that approving and undoing it stay quick."""
QUOTED_CHARACTERS = 500


class Verb(StrEnum):
    ADD = "ADD"
    EDIT = "EDIT"
    REMOVE = "REMOVE"


@dataclass(frozen=True)
class Seen:
    """An entry as it was when proposed. If its text or status has changed since, it is left alone."""

    key: str
    digest: str

    @classmethod
    def of(cls, entry: Entry) -> "Seen":
        return cls(entry.key, digest(entry.status, entry.body))


@dataclass(frozen=True)
class AddLine:
    path: str
    section: str
    text: str


@dataclass(frozen=True)
class ReplaceLine:
    path: str
    old: str
    new: str = ""
    """As it goes in the file, bullet included. Empty removes the line."""


@dataclass(frozen=True)
class Demote:
    """Move lines of MEMORY.md to the same section of a topic file."""

    section: str
    lines: tuple[str, ...]
    topic: str


@dataclass(frozen=True)
class SetStatus:
    entries: tuple[Seen, ...]
    status: str
    quiet_until: str = ""
    """An ISO date. An entry that another proposal merges with one discussed after it is left alone."""


@dataclass(frozen=True)
class Supersede:
    current: Seen
    history: Seen


@dataclass(frozen=True)
class Merge:
    """The first entry takes in the others."""

    entries: tuple[Seen, ...]


@dataclass(frozen=True)
class Retag:
    old: tuple[str, ...]
    new: str
    """Empty takes the tags off."""


@dataclass(frozen=True)
class Rewrite:
    entry: Seen
    replace: tuple[tuple[str, str], ...] = ()
    append: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class MendLinks:
    """Make the links to entries open, in these entries and in these layers."""

    keys: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()


@dataclass(frozen=True)
class Discard:
    entry: Seen


Step = (
    AddLine
    | ReplaceLine
    | Demote
    | SetStatus
    | Supersede
    | Merge
    | Retag
    | Rewrite
    | MendLinks
    | Discard
    | PutFile
)


@dataclass(frozen=True, kw_only=True)
class Finding:
    kind: str
    """Names its title and reason in the catalog, which take `values` and `count`."""
    verb: Verb
    target: str
    """A file's path, or entries' IDs. Empty for a great many entries, or for a reminder."""
    steps: tuple[Step, ...]
    section: str = ""
    subject: str = ""
    """The title of the entry at stake, which says more on a receipt than its ID."""
    values: Mapping[str, str] = field(default_factory=dict)
    count: int = 1
    before: tuple[str, ...] = ()
    unlisted: int = 0
    """How many more there are than `before` quotes."""
    after: tuple[str, ...] = ()
    impact: float = 0.0
    about: tuple[str, ...] = ()
    """The entries, lines or themes at stake. Of the findings that share one, only the best is shown."""
    relies_on: tuple[str, ...] = ()
    """Entries that it quotes or edits, and that no better finding may be about."""
    timing: Timing | None = None
    """When the reminder that it creates goes off."""
    alternative: "Finding | None" = None
    """The other reasonable way to settle the same matter."""

    @property
    def fingerprint(self) -> str:
        """The same whenever this matter comes up, so that a rejection can be remembered."""
        return digest(self.kind, *sorted(self.about))

    @property
    def is_global(self) -> bool:
        """Whether it changes layer 0, which is loaded everywhere."""
        return any(
            (isinstance(step, AddLine | ReplaceLine) and step.path == PREFERENCES)
            or (isinstance(step, MendLinks) and PREFERENCES in step.paths)
            for step in self.steps
        )

    @property
    def removes(self) -> bool:
        return self.verb == Verb.REMOVE or any(isinstance(step, Merge | Discard) for step in self.steps)

    @property
    def settles(self) -> set[str]:
        """The keys of the entries that it merges, supersedes or gives a status."""
        entries: list[Seen] = []
        for step in self.steps:
            if isinstance(step, Merge | SetStatus):
                entries += step.entries
            elif isinstance(step, Supersede):
                entries += (step.current, step.history)
        return {entry.key for entry in entries}

    @property
    def new_texts(self) -> list[str]:
        """What it would write that the memory does not hold yet."""
        texts: list[str] = []
        for step in self.steps:
            match step:
                case AddLine(text=text) | ReplaceLine(new=text):
                    texts.append(text)
                case Rewrite():
                    texts += [text for _, text in (*step.replace, *step.append)]
        return texts

    def masked(self) -> "Finding":
        return replace(
            self,
            steps=tuple(map(_masked, self.steps)),
            after=tuple(map(mask_secrets, self.after)),
            values={name: mask_secrets(value) for name, value in self.values.items()},
            alternative=self.alternative and self.alternative.masked(),
        )


def digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


def dated(entry: Entry) -> str:
    """The entry's own words and their date, for a before or an after."""
    return (
        f"{formats.day(entry.date)}: {shorten(own_words(entry)[: QUOTED_CHARACTERS * 2], QUOTED_CHARACTERS)}"
    )


def name_of(entry: Entry) -> str:
    return entry.id or entry.path


def _masked(step: Step) -> Step:
    match step:
        case AddLine():
            return replace(step, text=mask_secrets(step.text))
        case ReplaceLine():
            return replace(step, new=mask_secrets(step.new))
        case Rewrite():
            return replace(
                step,
                replace=tuple((old, mask_secrets(new)) for old, new in step.replace),
                append=tuple((section, mask_secrets(text)) for section, text in step.append),
            )
    return step
