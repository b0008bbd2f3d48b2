"""A note as the sentences and list items that can each be true or not."""

import datetime as dt
import re
from dataclasses import dataclass

from storage.entries import Entry
from storage.markdown import prose

_MOST_LINES = 300
_LONGEST_LINE = 400
BRIEF = 160
"""Two sentences this short go together: "Troquei o código. Agora é 9032"."""
_FULL_STOP = re.compile(r"(?:(?<=\w{4}[.!?])|(?<=\d[.!?]))(?<!prof\.)(?<!apto\.)\s+(?=[A-ZÀ-Ú])")
_BULLET = re.compile(r"^\s*(?:[-*•>]|\d{1,2}[.)])\s+(?:\[[xX]\]\s+)?")
_CODE = re.compile(r"^```.*?(?:^```|\Z)", re.MULTILINE | re.DOTALL)
_ADDED_ON = re.compile(r"^\*\*(\d\d)/(\d\d)/(\d{4}):\*\* ")


@dataclass(frozen=True)
class Line:
    entry: Entry
    text: str
    day: dt.date
    """When it was written, which for an addition is later than its note."""
    heading: str = ""
    """What the note says that it is about, when that is not in the line."""

    @property
    def moment(self) -> tuple[dt.date, dt.date, str, int, str]:
        return self.day, self.entry.date, self.entry.time, len(self.entry.id), self.entry.id


def sentences(text: str) -> list[str]:
    is_brief = len(text) <= BRIEF and len(_FULL_STOP.findall(text)) == 1
    rows = (_BULLET.sub("", row) for row in _CODE.sub("", text).splitlines()[:_MOST_LINES])
    found = (part.strip() for row in rows for part in ([row] if is_brief else _FULL_STOP.split(row)))
    return [part for part in found if 0 < len(part) <= _LONGEST_LINE][:_MOST_LINES]


def lines_of(entry: Entry) -> list[Line]:
    texts = sentences(prose(entry.body)) or sentences(entry.title)
    is_titled = len(texts) > 1 or not any(entry.title.rstrip("…").lower() in text.lower() for text in texts)
    heading = f"{entry.title * is_titled} {entry.extra.get('project') or ''}".strip()
    return [Line(entry, _ADDED_ON.sub("", text), _written_on(text, entry), heading) for text in texts]


def _written_on(text: str, entry: Entry) -> dt.date:
    added = _ADDED_ON.match(text)
    try:
        return dt.date(*map(int, added.groups()[::-1])) if added else entry.date
    except ValueError:
        return entry.date
