"""Checkbox lines, read and edited as Obsidian's Tasks and Dataview plugins write them."""

import datetime as dt
import re
from dataclasses import dataclass

from storage import spellings
from storage.markdown.outline import structure, without_code

_LINE = re.compile(r"^(?:[ \t>]*+)(?:[-*+]|\d+[.)]) +\[([^\]\n])\] +(\S.*)", re.MULTILINE)
_COMMENT = re.compile(r"%%.*?%%|<!--(?! /?verbatim).*?-->", re.DOTALL)
_FINISHED = "xX-"
_SIGNS = {"due": "📅📆🗓", "scheduled": "⏳⌛", "completion": "✅", "other": "🛫➕❌🆔⛔🏁"}
_SIGNED = {
    **{name: re.compile(rf" *[{signs}]\ufe0f? *(\w*\d[\w/.:-]*)") for name, signs in _SIGNS.items()},
    "repeat": re.compile(r" *🔁\ufe0f? *([a-zA-Z0-9, !]*[a-zA-Z0-9!])"),
}
_INLINE = re.compile(r" *[\[(](\w+):: *((?:\[\[[^\]]*\]\]|[^\])])*)[\])]")
_BLOCK_LINK = re.compile(r" \^[\w-]+\s*$")
_FIRST_SIGN = re.compile(r" *[📅📆🗓⏳⌛✅🛫➕❌🔁]|\s*$")


@dataclass(frozen=True, slots=True)
class Task:
    text: str
    """Without its fields."""
    done: bool
    """Ticked or cancelled."""
    line: str
    """The line as written."""
    twin: int = 0
    """How many lines just like it come before it."""

    @property
    def toggled(self) -> str:
        box = self.line.index("[") + 1
        return self.line[:box] + (" " if self.done else "x") + self.line[box + 1 :]

    def field(self, name: str) -> str:
        """As written after its sign, or in Dataview's `[name:: value]`."""
        if name in _SIGNED and (signed := _SIGNED[name].search(self.line)):
            return signed[1]
        return next((each[2].strip("[] ") for each in _INLINE.finditer(self.line) if each[1] == name), "")

    @property
    def closed(self) -> dt.date | None:
        return spellings.date(self.field("completion"))

    def ticked(self, day: dt.date | None) -> str:
        """The line, done on `day`, or open again."""
        line = self.line if self.done == bool(day) else self.toggled
        return with_field(line, "completion", day.isoformat() if day else "")

    def reworded(self, text: str) -> str:
        start = self.line.index("]") + 1
        return self.line[:start] + self.line[start:].replace(self.text, " ".join(text.split()), 1)


def new_line(text: str, *, owner: str = "", repeat: str = "", due: dt.date | None = None) -> str:
    line = with_field(f"- [ ] {' '.join(text.split())}", "owner", owner)
    return with_field(with_field(line, "repeat", repeat), "due", due.isoformat() if due else "")


def with_field(line: str, name: str, value: str) -> str:
    """`line` with that field changed in place, added, or, for no value, taken out."""
    inline = next((each for each in _INLINE.finditer(line) if each[1] == name), None)
    if found := (name in _SIGNED and _SIGNED[name].search(line)) or inline:
        start, end = found.span(found.lastindex or 0) if value else found.span()
        return line[:start] + value + line[end:]
    if not value:
        return line
    # Tasks reads its fields from the end of the line, and stops at the first thing that is not one.
    link = _BLOCK_LINK.search(line)
    words, tail = (line[: link.start()], line[link.start() :]) if link else (line.rstrip(), "")
    if name in _SIGNED:
        return f"{words} {_SIGNS.get(name, '🔁')[0]} {value}{tail}"
    at = next(_FIRST_SIGN.finditer(words)).start()
    return f"{words[:at]} [{name}:: {re.sub(r'[][()]', '', value)}]{words[at:]}{tail}"


def task_lines(body: str) -> list[re.Match[str]]:
    """Those outside code and comments. One in the person's own words that Next Steps repeats counts once."""
    if "[" not in body:
        return []
    visible = _COMMENT.sub(lambda comment: re.sub(r".", "_", comment[0]), without_code(body))
    lines = [found for each in _LINE.finditer(visible) if (found := _LINE.match(body, each.start()))]
    outside = {each.start() for each in _LINE.finditer(structure(body))} if lines else set()
    repeated = {_text(each[2]) for each in lines if each.start() in outside}
    return [each for each in lines if each.start() in outside or _text(each[2]) not in repeated]


def tasks(body: str) -> list[Task]:
    seen: dict[str, int] = {}
    found = []
    for line in task_lines(body):
        found.append(Task(_text(line[2]), line[1] in _FINISHED, line[0], seen.get(line[0], 0)))
        seen[line[0]] = found[-1].twin + 1
    return found


def _text(written: str) -> str:
    text = written
    if not text.isascii() or "::" in text or "^" in text:
        for field in (_BLOCK_LINK, _INLINE, *_SIGNED.values()):
            text = field.sub("", text)
    return text.strip() or written.strip()
