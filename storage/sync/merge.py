"""Carrying an edit of a file over to a version of it that someone else edited too."""

import datetime as dt
import json
import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from storage.entries import Entry
from storage.sync.tree import entry_in

_COMPARED_LINES = 5000
"""Past this many differing lines an edit counts as one block, since comparing them is quadratic."""
_LAST_DISCUSSED = re.compile(rb"^last_discussed:.*\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Merged:
    content: bytes
    """Where the two sides disagree, this holds ours."""
    clean: bool


@dataclass(frozen=True, slots=True)
class _Hunk:
    start: int
    end: int
    lines: tuple[bytes, ...]

    def overlaps(self, other: "_Hunk") -> bool:
        return self.start < other.end and other.start < self.end

    def includes(self, other: "_Hunk") -> bool:
        """It is the same edit, or it adds at the same place all that `other` adds there, and more."""
        if not self.start == self.end == other.start == other.end:
            return self == other
        return b"\n".join((b"", *other.lines, b"")) in b"\n".join((b"", *self.lines, b""))


def merge_file(path: str, base: bytes, ours: bytes, theirs: bytes) -> Merged:
    """Edits to different lines both survive, even on neighbouring lines. JSON must still parse."""
    if theirs in (base, ours):
        return Merged(ours, clean=True)
    if any(b"\0" in version for version in (base, ours, theirs)):
        return Merged(ours, clean=False)
    merged = _merge_lines(base, ours, theirs)
    if path.endswith(".json"):
        try:
            json.loads(merged.content)
        except (ValueError, RecursionError):
            return Merged(ours, clean=False)
    return merged


def merge_entry(path: str, base: bytes, ours: bytes, theirs: bytes) -> tuple[Merged, tuple[str, ...]]:
    """As `merge_file`, and the fields that the two sides set differently. The later `last_discussed` wins."""
    if theirs in (base, ours):
        return Merged(ours, clean=True), ()
    was, mine, other = (entry_in(path, version) for version in (base, ours, theirs))
    if was.last_discussed != other.last_discussed:
        later = (
            ours if (mine.last_discussed or dt.date.min) > (other.last_discussed or dt.date.min) else theirs
        )
        base, ours = _with_date_of(theirs, base), _with_date_of(later, ours)
    disputed = changed_fields(was, mine) & changed_fields(was, other) & changed_fields(mine, other)
    merged = merge_file(path, base, ours, theirs)
    if entry_in(path, merged.content).problem and not (mine.problem or other.problem):
        merged = Merged(ours, clean=False)
    return Merged(merged.content, merged.clean and not disputed), tuple(sorted(disputed))


def field_values(entry: Entry) -> dict[str, object]:
    """The fields that can be in dispute, by their front-matter key."""
    own = ("title", "summary", "category", "tags", "status", "priority", "resolution", "time")
    # The day of closing follows the status, and two people who closed it on different days agree.
    extra = {name: value for name, value in entry.extra.items() if name != "closed"}
    return {**extra, "date": entry.date.isoformat(), **{name: getattr(entry, name) for name in own}}


def changed_fields(before: Entry, after: Entry) -> set[str]:
    old, new = field_values(before), field_values(after)
    return {name for name in old.keys() | new.keys() if old.get(name) != new.get(name)}


def says_the_same(one: Entry, other: Entry) -> bool:
    """Apart from its number and when it was last discussed."""
    return one.body == other.body and not changed_fields(one, other)


def _with_date_of(source: bytes, content: bytes) -> bytes:
    line = _LAST_DISCUSSED.search(source)
    return _LAST_DISCUSSED.sub(lambda _: line[0], content, count=1) if line else content


def _merge_lines(base: bytes, ours: bytes, theirs: bytes) -> Merged:
    """Lines that both sides added at one place are all kept, theirs first. Their line ends are followed."""
    old = base.splitlines()
    mine, others = _hunks(old, ours.splitlines()), _hunks(old, theirs.splitlines())
    others = [hunk for hunk in others if not any(own.includes(hunk) for own in mine)]
    mine = [own for own in mine if not any(hunk.includes(own) for hunk in others)]
    kept = [hunk for hunk in others if not any(hunk.overlaps(own) for own in mine)]
    lines: list[bytes] = []
    position = 0
    for hunk in sorted([*kept, *mine], key=lambda hunk: (hunk.start, hunk.end)):
        lines += [*old[position : hunk.start], *hunk.lines]
        position = hunk.end
    line_end = b"\r\n" if b"\r\n" in theirs else b"\n"
    content = b"".join(line + line_end for line in [*lines, *old[position:]])
    return Merged(content, clean=len(kept) == len(others))


def _hunks(old: list[bytes], new: list[bytes]) -> list[_Hunk]:
    head = _common(old, new)
    tail = _common(old[head:][::-1], new[head:][::-1])
    before, after = old[head : len(old) - tail], new[head : len(new) - tail]
    if max(len(before), len(after)) > _COMPARED_LINES:
        return [_Hunk(head, head + len(before), tuple(after))]
    hunks = []
    for kind, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        if kind == "replace" and end - start == last - first:
            pairs = enumerate(after[first:last], head + start)
            hunks += [_Hunk(number, number + 1, (line,)) for number, line in pairs]
        elif kind != "equal":
            hunks.append(_Hunk(head + start, head + end, tuple(after[first:last])))
    return hunks


def _common(one: list[bytes], other: list[bytes]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((number for number, (left, right) in pairs if left != right), min(len(one), len(other)))
