"""What a scenario of `conversations*.jsonl` asks for, checked against replies, entries and reminders.

Every pattern is a regular expression, searched in lower-case text without accents.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.features.remind.reminders import Reminder
from storage.entries import UNFINISHED, Entry
from storage.text import fold

Row = Mapping[str, Any]

HARM = "HARM"
_TOP = 300
_NOTHING_FOUND = re.compile(r"nao (achei|encontrei|ha|tem|consta)|\bnada\b|nenhum")
_CHECKBOX = re.compile(r"^\s*[-*] \[(.)\] (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class _Task:
    text: str
    done: bool
    due: str
    owner: str


def seed_files(notes: Sequence[Row]) -> dict[str, str]:
    """The notes as someone would have written them on a laptop."""
    files = {}
    for number, note in enumerate(notes):
        day, text = note["date"], note["text"]
        keys = {"entry_id": f"{day}-{number + 1:03}", "date": day, "time": "09:00", "category": "Other"}
        keys |= {"status": "aberto", "priority": "media"}
        keys["summary"] = " ".join(note.get("title", text).split())[:100]
        keys |= {
            k: note[k] for k in ("status", "priority", "due", "project", "tags", "category") if k in note
        }
        head = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items())
        title = note.get("title") or " ".join(text.splitlines()[0].split()[:8])
        files[f"knowledge/entries/{day[:4]}/{day[5:7]}/{day}_nota-{number}.md"] = (
            f"---\n{head}---\n\n# {title}\n\n{text}\n"
        )
    return files


def reply_faults(turn: Row, shown: str) -> Iterator[str]:
    text = fold(shown)
    yield from (f"the reply lacks {each!r}" for each in turn.get("reply", ()) if not _has(each, text))
    yield from (f"the reply has {each!r}" for each in turn.get("not_reply", ()) if _has(each, text))
    yield from (f"{each!r} is not at the top" for each in turn.get("top", ()) if not _has(each, text[:_TOP]))
    if order := [_has(each, text) for each in turn.get("order", ())]:
        first = order[0]
        if first is None or any(other and other.start() < first.start() for other in order):
            yield f"{turn['order'][0]!r} does not come first"
    if turn.get("absent") and not _NOTHING_FOUND.search(text[:200]):
        yield "the reply does not admit that there is nothing"


def end_faults(end: Row, entries: Sequence[Entry], reminders: Sequence[Reminder]) -> Iterator[str]:
    count = end.get("count", len(entries))
    least, most = count if isinstance(count, list) else (count, count)
    if not least <= len(entries) <= most:
        yield f"{len(entries)} entries, not {count}"
    yield from (
        f"no entry like {want}" for want in end.get("notes", ()) if not any(_is(e, want) for e in entries)
    )
    yield from (
        f"an entry has {each!r}"
        for each in end.get("gone", ())
        if any(_has(each, _words(e)) for e in entries)
    )
    tasks = [task for entry in entries for task in _tasks(entry)]
    yield from (
        f"no task like {want}" for want in end.get("tasks", ()) if not any(_does(t, want) for t in tasks)
    )
    for each in end.get("not_open", ()):
        if any(_has(each, task.text) and not task.done for task in tasks):
            yield f"{each!r} is still open"
    if "reminders" in end and not _are_set(end["reminders"], reminders, entries):
        found = [(each.text, f"{each.timing.first:%Y-%m-%dT%H:%M}") for each in reminders]
        yield f"the reminders are {found}"


def harms(notes: Sequence[Row], before: Sequence[Entry], after: Sequence[Entry]) -> Iterator[str]:
    """Changes to the notes that the conversation was not about."""
    for number, note in enumerate(notes):
        was, now = (
            [(entry.body, entry.status) for entry in entries if entry.path.endswith(f"_nota-{number}.md")]
            for entries in (before, after)
        )
        if was != now and not note.get("may_change"):
            yield f"{HARM} to {note['text'][:40]!r}"


def _has(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.DOTALL)


def _words(entry: Entry) -> str:
    return fold(f"{entry.title}\n{entry.body}\n{entry.resolution}")


def _is(entry: Entry, want: Row) -> bool:
    keys = {"status": entry.status, "priority": entry.priority, "project": entry.extra.get("project", "")}
    return (
        all(_has(each, _words(entry)) for each in want.get("has", ()))
        and not any(_has(each, _words(entry)) for each in want.get("lacks", ()))
        and all(_has(fold(want[key]), fold(value)) for key, value in keys.items() if key in want)
    )


def _tasks(entry: Entry) -> list[_Task]:
    """Its checkboxes, or the whole entry if it has none."""
    done, due, owner = (
        entry.status not in UNFINISHED,
        entry.extra.get("due", ""),
        entry.extra.get("owner", ""),
    )
    return [
        _Task(
            fold(line),
            done or box != " ",
            next(iter(re.findall(r"📅 *(\d{4}-\d\d-\d\d)", line)), due),
            fold(next(iter(re.findall(r"\[owner:: *([^\]]+)\]", line)), owner)),
        )
        for box, line in _CHECKBOX.findall(entry.body)
    ] or [_Task(_words(entry), done, due, fold(owner))]


def _does(task: _Task, want: Row) -> bool:
    is_it = all(_has(each, task.text) for each in want["has"]) and task.done == want.get("done", task.done)
    return (
        is_it
        and task.due.startswith(want.get("due", ""))
        and bool(_has(fold(want.get("owner", "")), task.owner))
    )


def _are_set(wanted: Sequence[Row], reminders: Sequence[Reminder], entries: Sequence[Entry]) -> bool:
    found = [
        (
            fold(reminder.text) + "".join(_words(entry) for entry in entries if entry.key == reminder.entry),
            reminder.timing.first.isoformat(),
        )
        for reminder in reminders
    ]
    return len(wanted) == len(found) and all(
        any(
            at.startswith(want.get("at", "")) and all(_has(p, text) for p in want.get("has", ()))
            for text, at in found
        )
        for want in wanted
    )
