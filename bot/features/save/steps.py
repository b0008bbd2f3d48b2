"""The checkboxes that a note's words call for, and keeping them in line when the words change."""

import datetime as dt
from collections.abc import Callable
from dataclasses import replace
from difflib import SequenceMatcher

from bot.language.suggest.actions import Item, actions_in, dated
from bot.language.suggest.steps import has_boxes, steps_to_add
from bot.language.tasks.deadlines import deadline_in
from storage.changes import EditEntry, FieldValue
from storage.entries import Entry
from storage.markdown import sections
from storage.markdown.body import NEXT_STEPS
from storage.markdown.checkboxes import Task, new_line, tasks, with_field
from storage.spellings import due_key

_BOX = "- [ ] "
_SAME_ITEM = 0.6


def items_of(text: str, at: dt.datetime) -> tuple[Item, ...]:
    if has_boxes(text):
        return ()
    actions = actions_in(text, at)
    if actions.items or actions.promise:
        return actions.items
    return tuple(dated(step, at) for step in steps_to_add(text))


def steps_of(text: str, at: dt.datetime) -> tuple[str, ...]:
    """As `Labels.steps` has them."""
    return tuple(_line(item).removeprefix(_BOX) for item in items_of(text, at))


def further_steps(text: str, at: dt.datetime, entry: Entry) -> str:
    """The lines that words added to minutes bring to their Next Steps."""
    if NEXT_STEPS not in dict(sections(entry.body)):
        return ""
    found = actions_in(text, at)
    return "\n".join(map(_line, (found.promise,) if found.promise else found.items))


def boxes_of(steps: tuple[str, ...]) -> list[Task]:
    return tasks("\n".join(_BOX + step for step in steps))


def due_of(item: Item) -> str:
    return due_key(item.due, item.time)


def following(
    operation: EditEntry, was: str, now: str, today: dt.date, other: Callable[[str], str]
) -> EditEntry:
    """`operation`, which turns the words `was` into `now`, with what those words had set.

    Only what the correction changes is touched, so a tick or a moved date stays. `other` gives the new form
    of a line of Next Steps that the words do not account for; an empty one goes.
    """
    entry = operation.seen
    written, corrected = (dt.datetime.combine(day, dt.time(), dt.UTC) for day in (entry.date, today))
    pairs = _paired(items_of(was, written), items_of(now, written), items_of(now, corrected))
    dates = (entry, was, now, written, corrected)
    fields = {**operation.fields, **_redated(*dates), **_promised(*dates)}
    old = dict(sections(entry.body)).get(NEXT_STEPS, "")
    lines = [_followed(line, pairs, other) if line else line for line in old.split("\n")]
    kept = [new for line, new in zip(old.split("\n"), lines, strict=True) if new or not line]
    added = [_line(new) for before, new in pairs if new and not before]
    new = "\n".join([*kept, *added]).strip("\n")
    if not old:
        return replace(operation, fields=fields, append=(*operation.append, *[(NEXT_STEPS, new)] * bool(new)))
    section = f"\n\n## {NEXT_STEPS}\n{old}"
    swap = (section, new and section.removesuffix(old) + new) if section in entry.body else (old, new)
    return replace(operation, fields=fields, replace=(*[swap] * (old != new), *operation.replace))


def changed_boxes(operation: EditEntry) -> list[Task]:
    """The checkboxes that it adds or rewrites in Next Steps."""
    before = {box.line for box in tasks(operation.seen.body)}
    texts = [new for _, new in (*operation.replace, *operation.append)]
    return [box for text in texts for box in tasks(text) if box.line not in before]


def _words(item: Item) -> str:
    """A line has no field for the hour."""
    return f"{item.text} ({item.time:%H:%M})" if item.time else item.text


def _line(item: Item) -> str:
    return new_line(_words(item), owner=item.owner, due=item.due)


def _paired(
    before: tuple[Item, ...], after: tuple[Item, ...], as_of_today: tuple[Item, ...]
) -> list[tuple[Item | None, Item | None]]:
    """A date that the correction brings counts from the day of the correction."""
    left, pairs = list(before), list[tuple[Item | None, Item | None]]()
    today = {item.text: item for item in as_of_today if item.due}
    for new in sorted(after, key=lambda item: all(item.text != old.text for old in before)):
        likeness = {old: SequenceMatcher(None, old.text, new.text).ratio() + (old == new) for old in left}
        old = max(left, key=likeness.__getitem__, default=None)
        if old and likeness[old] >= _SAME_ITEM:
            left.remove(old)
        else:
            old = None
        pairs.append((old, new if old and old.due == new.due else today.get(new.text, new)))
    return [*pairs, *((old, None) for old in left)]


def _followed(line: str, pairs: list[tuple[Item | None, Item | None]], other: Callable[[str], str]) -> str:
    box = next(iter(tasks(line)), None)
    named = [(old, new) for old, new in pairs if box and old and _words(old) == box.text]
    if not (box and named):
        return other(line)
    old, new = max(named, key=lambda pair: pair[0].owner == box.field("owner"))
    if new is None:
        return line if box.done else ""
    line = box.reworded(_words(new))
    line = with_field(line, "owner", new.owner) if new.owner != old.owner else line
    return with_field(line, "due", str(new.due or "")) if new.due != old.due else line


def _redated(
    entry: Entry, was: str, now: str, written: dt.datetime, corrected: dt.datetime
) -> dict[str, FieldValue]:
    """A task's date follows the words that gave it."""
    old, new = (deadline_in(text, written, is_errand=True) for text in (was, now))
    if not (entry.extra.get("due") and old and new and new.due and old.due != new.due):
        return {}
    return {"due": (deadline_in(now, corrected, is_errand=True) or new).due or new.due}


def _promised(
    entry: Entry, was: str, now: str, written: dt.datetime, corrected: dt.datetime
) -> dict[str, FieldValue]:
    old, new = actions_in(was, written).promise, actions_in(now, written).promise
    if not (old and new and entry.extra.get("owner")):
        return {}
    fields: dict[str, FieldValue] = {"owner": new.owner} if new.owner != old.owner else {}
    if due_of(new) != due_of(old):
        fields["due"] = due_of(actions_in(now, corrected).promise or new) or due_of(new)
    return fields
