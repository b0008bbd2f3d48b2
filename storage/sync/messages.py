"""Commit messages, and the trailer by which a change is recognised wherever its commit ends up."""

import re
from collections.abc import Sequence

from storage.entries import Entry
from storage.markdown import is_entry_path
from storage.state.outbox import Effect, Item
from storage.sync.merge import changed_fields
from storage.sync.tree import entry_in
from storage.text import shorten

TRAILER = "Memoria-Change"
PROBE = "chore(session-memoria): check that the remote takes pushes\n"

_SCOPE = "(session-memoria)"
# Indented, it is still found in the message of a squashed merge.
_TRAILER_LINE = re.compile(rf"^[ \t]*{TRAILER}: (\S+)[ \t]*$", re.MULTILINE)
_NAMED_FILES = 3


def change_ids(message: str) -> list[str]:
    return _TRAILER_LINE.findall(message)


def subject_of(message: str) -> str:
    """What to keep of a commit's message when it is replayed. One that names an ID is written anew."""
    if change_ids(message) and message.startswith(f"feat{_SCOPE}: add entry "):
        return ""
    return _TRAILER_LINE.sub("", message).strip()


def takes_back(message: str) -> bool:
    """Whether it is that of an undoing or a removal of ours."""
    return bool(change_ids(message)) and message.startswith((f"revert{_SCOPE}", f"remove{_SCOPE}"))


def commit_message(item: Item, effects: Sequence[Effect]) -> str:
    done = [effect for effect in effects if effect.old != effect.new]
    text = _TRAILER_LINE.sub("", item.subject).strip() or _describe(done)
    if item.undoes:
        text = f"revert{_SCOPE}: {text.partition(': ')[2] or text}\n\nUndoes: {item.undoes}"
    return f"{text}\n\n{TRAILER}: {item.id}\n"


def folded_message(items: Sequence[Item], net: Sequence[Effect]) -> str:
    """For changes that share a commit. Their own subjects may hold what was taken back."""
    text = _describe(net) if net else f"chore{_SCOPE}: skip changes that were taken back"
    names = (name for item in items for name in (*item.stands_for, item.id))
    return f"{text}\n\n" + "".join(f"{TRAILER}: {name}\n" for name in names)


def _describe(effects: Sequence[Effect]) -> str:
    entries = [effect for effect in effects if is_entry_path(effect.path)]
    added = [effect for effect in entries if effect.old is None]
    if len(entries) == 1 or len(added) == 1:
        return _describe_entry((added or entries)[0])
    if added:
        return f"feat{_SCOPE}: add {len(added)} entries"
    if entries:
        verb = "update" if any(effect.new for effect in entries) else "remove"
        return f"{verb}{_SCOPE}: {len(entries)} entries"
    names = ", ".join(effect.path for effect in effects) if len(effects) <= _NAMED_FILES else ""
    return f"update{_SCOPE}: {names or f'{len(effects)} files'}"


def _describe_entry(effect: Effect) -> str:
    entry = entry_in(effect.path, effect.new or effect.old or b"")
    name, summary = _line(entry.id or entry.path), _line(entry.summary or entry.title)
    if effect.new is None:
        return f"remove{_SCOPE}: entry {name} - {summary}"
    if effect.old is not None:
        return _describe_edit(name, entry_in(effect.path, effect.old), entry)
    details = f"Category: {_line(entry.category)}\nTags: {_line(', '.join(entry.tags))}\nSummary: {summary}"
    return f"feat{_SCOPE}: add entry {name} - {summary}\n\n{details}"


def _describe_edit(name: str, before: Entry, after: Entry) -> str:
    fields = sorted(changed_fields(before, after), key=lambda field: (field != "status", field))
    fields += ["body"] * (before.body != after.body and "resolution" not in fields)
    headline = next(
        (f"{field} → {getattr(after, field)}" for field in ("status", "priority") if field in fields),
        ", ".join(fields) or "last_discussed",
    )
    fields += ["last_discussed"] * (before.last_discussed != after.last_discussed)
    resolution = f"Resolution: {_line(after.resolution)}\n" if "resolution" in fields else ""
    body = f"{resolution}Updated fields: {_line(', '.join(fields))}"
    return f"update{_SCOPE}: entry {name} {_line(headline)}\n\n{body}"


def _line(text: str) -> str:
    return shorten(text, 500)
