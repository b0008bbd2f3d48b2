"""The next steps that a note spells out."""

import re
from collections.abc import Iterator

from bot.language.suggest.parts import marker
from bot.language.suggest.reading import OPENING_CHARACTERS, read

_MOST = 20
_OPEN_BOX = re.compile(r"^[ \t]{0,12}[-*+] \[ \] +(\S.*)", re.MULTILINE)
_ITEM = re.compile(r"[ \t]*(?:[-*+•]|\d{1,2}[.)])[ \t]+(?!\[[ xX]\])(\S.*)")


def next_steps(text: str) -> tuple[str, ...]:
    """Open checkboxes, what follows a label such as "próximo passo:", and "falta fazer X". All verbatim."""
    steps = [box[1] for box in _OPEN_BOX.finditer(text)]
    # Next steps open or close a note.
    cut = max(len(text) - OPENING_CHARACTERS, OPENING_CHARACTERS)
    for piece in (text[:OPENING_CHARACTERS], text[cut:]):
        steps.extend(_announced(piece))
    return tuple(dict.fromkeys(step.strip() for step in steps if step.strip()))[:_MOST]


def _announced(text: str) -> Iterator[str]:
    reading = read(text)
    position = 0
    while label := reading.find(marker("next_step"), position):
        rest_of_line, _, below = reading.text[reading.tokens[label.end - 1].end :].partition("\n")
        position = label.end
        if any(character.isalnum() for character in rest_of_line):
            position = reading.next_mark(label.end)
            yield reading.cut(label.end, position)
        else:
            yield from _items(below)


def _items(text: str) -> Iterator[str]:
    for line in text.lstrip("\r\n").splitlines():
        if not (item := _ITEM.match(line)):
            return
        yield item[1]
