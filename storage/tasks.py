"""What an entry asks to be done: the entry itself, or its checkboxes. The files are the only record."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from locales import listed_words, phrases
from storage import spellings
from storage.entries import UNFINISHED, Entry, Filters, Kind, Trait
from storage.markdown.body import prose
from storage.markdown.checkboxes import Task, tasks
from storage.text import fold

LIST_WORDS = ("lista", "listinha", "checklist")

_LONG_PAST = dt.timedelta(days=90)
_CLOCK = re.compile(r"[T ](\d\d?):(\d\d)")


class EntryKind(StrEnum):
    """The `kind` key."""

    TASK = "task"
    EVENT = "event"
    LIST = "list"
    REFERENCE = "reference"


@dataclass(frozen=True, slots=True, kw_only=True)
class Todo:
    """A task, an appointment or an item of a list, with what it inherits from its entry."""

    key: str
    """Its entry's, as are `id` and `title`."""
    id: str
    title: str
    text: str
    kind: str
    line: str = ""
    """The checkbox's line as written; empty for a whole entry."""
    twin: int = 0
    done: bool = False
    due: dt.date | None = None
    time: str = ""
    owner: str = ""
    project: str = ""
    repeats: str = ""
    """In the Tasks plugin's words: `every month`."""
    closed: dt.date | None = None
    bad_due: str = ""
    """A `due` that is not a date, as written."""

    @property
    def due_key(self) -> str:
        """As a `due` key has it."""
        return f"{self.due}T{self.time}" if self.time else str(self.due or "")

    @property
    def checkbox(self) -> Task:
        return Task(self.text, self.done, self.line, self.twin)


@dataclass(frozen=True, slots=True, kw_only=True)
class TodoFilters:
    done: bool | None = False
    """None selects both."""
    since: dt.date | None = None
    until: dt.date | None = None
    """With `since`, the days on which they are due; for those done, closed."""
    with_events: bool = True
    with_items: bool = False
    """Also the undated items of lists."""
    only_series: bool = False
    """Only appointments that repeat."""
    with_bad_due: bool = False
    """Only those whose date cannot be read."""
    entries: Filters = Filters()  # noqa: RUF009


def kind_of(entry: Entry, boxes: Sequence[Task]) -> EntryKind:
    """As its file says, or else as it reads."""
    if (written := _value(entry, "kind").lower()) in tuple(EntryKind):
        return EntryKind(written)
    if boxes:
        has_errands = any(is_errand(box.text) or box.field("due") or box.field("owner") for box in boxes)
        is_list = _pattern("list_title").search(fold(entry.title)) or not has_errands
        return EntryKind.LIST if is_list else EntryKind.REFERENCE
    if due := _value(entry, "due"):
        return EntryKind.EVENT if _CLOCK.search(due) else EntryKind.TASK
    headline = entry.summary or entry.title
    is_thought = _value(entry, "type") in (Kind.IDEA, Kind.LESSON, Kind.DECISION) or _thought(headline)
    is_task = _value(entry, "owner") or (not is_thought and (is_errand(headline) or _promiser(headline)))
    return EntryKind.TASK if is_task else EntryKind.REFERENCE


def is_checklist(entry: Entry) -> bool:
    """A list, or any entry that has little but checkboxes."""
    boxes, is_called_one = tasks(entry.body), fold(entry.title).startswith(LIST_WORDS)
    if not (boxes or is_called_one):
        return _value(entry, "kind").lower() == EntryKind.LIST
    if kind_of(entry, boxes) == EntryKind.LIST:
        return True
    if entry.extra.get("kind") == EntryKind.REFERENCE or any(box.field("owner") for box in boxes):
        return False
    lines = [line for line in prose(entry.body).splitlines() if line.strip()]
    return len(boxes) >= len(lines)


def todos_of(entry: Entry) -> list[Todo]:
    boxes = tasks(entry.body)
    kind, is_over, headline = (
        kind_of(entry, boxes),
        entry.status not in UNFINISHED,
        entry.summary or entry.title,
    )
    if not boxes and kind in (EntryKind.LIST, EntryKind.REFERENCE):
        return []
    whole = Todo(
        key=entry.key,
        id=entry.id,
        title=entry.title,
        text=headline,
        kind=kind,
        done=is_over,
        owner=_value(entry, "owner") or _promiser(headline),
        project=project_of(entry),
        repeats=_value(entry, "repeats"),
        closed=(spellings.date(_value(entry, "closed")) or entry.last_discussed) if is_over else None,
    )
    whole = _due_on(whole, _value(entry, "due"))
    lines = [_of_line(whole, box, entry.date) for box in boxes]
    return lines if kind in (EntryKind.LIST, EntryKind.REFERENCE) else [whole, *lines]


def project_of(entry: Entry) -> str:
    return _value(entry, "project")


def traits_of(entry: Entry, todos: Sequence[Todo]) -> Iterator[Trait]:
    if any(todo.kind == EntryKind.TASK and not todo.done for todo in todos):
        yield Trait.ACTION
    if _value(entry, "kind") == EntryKind.LIST or any(todo.kind == EntryKind.LIST for todo in todos):
        yield Trait.LIST
    if is_checklist(entry):
        yield Trait.CHECKLIST
    if "://" in entry.body:
        yield Trait.LINK
    thought = _value(entry, "type")
    if (thought := thought if thought in tuple(Trait) else _thought(entry.summary or entry.title)) != "":
        yield Trait(thought)


def _of_line(whole: Todo, box: Task, written_on: dt.date) -> Todo:
    todo = replace(
        whole,
        text=box.text,
        kind=EntryKind.LIST if whole.kind == EntryKind.LIST else EntryKind.TASK,
        line=box.line,
        twin=box.twin,
        done=box.done or whole.done,
        owner=box.field("owner") or _promiser(box.text) or whole.owner,
        project=box.field("project") or whole.project,
        repeats=box.field("repeat"),
        closed=box.closed if box.done else whole.closed,
    )
    written = box.field("due") or box.field("scheduled") or _limit(box.text, written_on)
    return _due_on(todo, written) if written else todo


def _limit(text: str, written_on: dt.date) -> str:
    """The day of a closing "até 24/03". With no year, it is the first that is not long past."""
    if not (found := _pattern("limit").search(text)):
        return ""
    years = [found["year"]] if found["year"] else [written_on.year, written_on.year + 1]
    days = filter(None, (spellings.date(f"{found['day']}/{year}") for year in years))
    return str(next((day for day in days if found["year"] or written_on - day < _LONG_PAST), ""))


def without_limit(text: str) -> str:
    return _pattern("limit").sub("", text)


def _due_on(todo: Todo, written: str) -> Todo:
    day, clock = spellings.date(written), _CLOCK.search(written)
    time = spellings.time(f"{clock[1]:0>2}:{clock[2]}") if day and clock else ""
    return replace(todo, due=day, time=time, bad_due="" if day else written)


def _value(entry: Entry, key: str) -> str:
    return spellings.text_of(entry.extra.get(key) or "").strip().removeprefix("[[").removesuffix("]]")


def is_errand(text: str) -> bool:
    text = fold(text[:120])
    verb = _pattern("errand").match(text)
    is_verb = verb and verb[1] not in listed_words("entry_kinds", "not_verbs")
    return bool(is_verb or _pattern("obligation").match(text) or _pattern("task_label").match(text))


def _promiser(text: str) -> str:
    found = _pattern("promise").match(text)
    return found[1] if found else ""


def _thought(text: str) -> str:
    opening = fold(text[:30])
    return next(
        (kind for kind in (Kind.IDEA, Kind.DECISION, Kind.LESSON) if _pattern(kind).match(opening)), ""
    )


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(phrases("entry_kinds")[name])
