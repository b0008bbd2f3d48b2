"""What a pattern found, read back from the message as it was written."""

import re
from dataclasses import dataclass

from bot.language.grammar.nodes import Mark, Scan
from bot.language.grammar.tokens import Token

# A dash on the command's own line is a separator; on a new line or after a colon it is a bullet or a sign.
_SEPARATOR = re.compile(r"[ \t]*:+\s+|[,;:!?=]*(?:[.…]+(?=\s))?[ \t]*(?:[:,]|(?:[-–—→]+|[-=]>)(?=\s))?\s*")
_JOINERS = " \t\r\n,;:.-–—(="


@dataclass(frozen=True, slots=True)
class Match:
    scan: Scan
    marks: tuple[Mark, ...]
    start: int
    end: int

    def __contains__(self, name: str) -> bool:
        return any(mark.name == name for mark in self.marks)

    def all(self, name: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.name == name]

    def values(self, name: str) -> list[str]:
        """For each mark of that name: its constant, the value of its only token, or its text."""
        return [self.value_of(mark) for mark in self.all(name)]

    def value(self, name: str) -> str:
        """The last of `values`, so that a speaker may correct themselves; empty when there is none."""
        return next((self.value_of(mark) for mark in reversed(self.marks) if mark.name == name), "")

    def number(self, name: str) -> int | None:
        return int(value) if (value := self.value(name)) else None

    def text(self, name: str) -> str:
        return " ".join(self.cut(mark.start, mark.end) for mark in self.all(name)).strip()

    def tokens(self, mark: Mark) -> list[Token]:
        return self.scan.tokens[mark.start : mark.end]

    def within(self, mark: Mark) -> "Match":
        """Only what was found inside one slot."""
        inside = tuple(each for each in self.marks if mark.start <= each.start and each.end <= mark.end)
        return Match(self.scan, inside, mark.start, mark.end)

    def value_of(self, mark: Mark) -> str:
        if mark.value is not None:
            return mark.value
        tokens = self.tokens(mark)
        if not tokens:
            return ""
        written = self.scan.text[tokens[0].start : tokens[-1].end]
        return tokens[0].value or written if len(tokens) == 1 else written

    def cut(self, start: int, end: int) -> str:
        """The original text of these tokens with their quotes and emoji, less what joins it to the rest."""
        tokens, text = self.scan.tokens, self.scan.text
        if start >= end:
            return ""
        begin = tokens[start].start if start else 0
        if start and (separator := _SEPARATOR.match(text, tokens[start - 1].end, tokens[start].start + 1)):
            begin = separator.end()
        last = tokens[end - 1].end
        after = text[last : tokens[end].start]
        closing = after.rstrip() if end == len(tokens) - 1 else after.rstrip(_JOINERS)
        return (text[min(begin, tokens[start].start) : last] + closing).lstrip()
