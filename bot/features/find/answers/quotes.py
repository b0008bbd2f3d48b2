"""What an answer is made of."""

import datetime as dt
from dataclasses import dataclass, field
from enum import StrEnum

from bot.features.find.answers.question import Wanted
from bot.features.history.findings import Finding
from bot.features.history.lines import Line
from bot.features.remind.reminders import Reminder
from bot.features.remind.timetable import Slot
from bot.features.save.notes import Note
from storage.entries import Entry
from storage.search.results import Hit
from storage.tasks import Todo


class Origin(StrEnum):
    NOTE = "note"
    ATTACHMENT = "attachment"
    PIN = "pin"
    REMINDER = "reminder"
    CARD = "card"
    """A note that was never confirmed."""
    LOG = "log"


class Shape(StrEnum):
    PROSE = "prose"
    ROW = "row"
    CODE = "code"


@dataclass(frozen=True, kw_only=True)
class Quote:
    """A sentence, list item, table row or block of code, as it was written."""

    text: str
    shape: Shape = Shape.PROSE
    lead: str = ""
    """What it stands under: a heading, a table's header, or the line that introduces a list or code."""
    goes_on: bool = False
    """It follows another sentence of the same paragraph."""
    origin: Origin = Origin.NOTE
    date: dt.date | None = None
    """When it was written: an addition has its own. None for a pin or a reminder."""
    time: str = ""
    is_addition: bool = False
    entry: Entry | None = field(default=None, repr=False)
    todo: Todo | None = field(default=None, repr=False)
    reminder: Slot[Reminder] | None = field(default=None, repr=False)
    card: Note | None = field(default=None, repr=False)
    span: tuple[int, int] = (0, 0)
    """Where in `text` the value that was asked for is."""
    score: float = 0.0
    """Orders the quotes of one answer."""

    @property
    def value(self) -> str:
        return self.text[slice(*self.span)]


@dataclass(frozen=True)
class Answer:
    wanted: Wanted = Wanted.ANYTHING
    quotes: tuple[Quote, ...] = ()
    """Those that answer, best first, one from each note. Of two that answer alike, the newer leads."""
    nearby: tuple[Quote, ...] = ()
    """Other lines that may complete the best quote, or else the first near miss, from the same note."""
    near_misses: tuple[Quote, ...] = ()
    hits: tuple[Hit, ...] = field(default=(), repr=False)
    """The search that it began with."""
    earlier: tuple[Line, ...] = ()
    """What the best quote replaced, newest first."""
    finding: Finding | None = None
    """For a count, a sum or a question about the past."""

    @property
    def best(self) -> Quote | None:
        return self.quotes[0] if self.quotes else None
