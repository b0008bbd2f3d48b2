"""Cutting a text into what can be quoted: sentences, list items, table rows and blocks of code."""

import datetime as dt
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from bot.features.find.answers.quotes import Quote, Shape
from locales import listed_words
from storage.text import clip

SHORT = 160
"""A line up to this long is quoted whole, however many sentences it has."""

_LONGEST, _LONGEST_CODE = 420, 1500
_SHORTEST_SENTENCE = 25
_WRAPPED_FROM = 50

_FENCE = re.compile(
    r"^[ \t]*(?:```|~~~)[^\n`]*\n(.*?)(?:^[ \t]*(?:```|~~~)[ \t]*$|\Z)", re.MULTILINE | re.DOTALL
)
_HEADING = re.compile(r"#{1,6} +(.*)")
_ITEM = re.compile(r"(?:[-*+•]|\d{1,2}[.)]) +(?:\[[ xX]\] +)?|> ?")
_RULE = re.compile(r"[\s|:=*_-]*")
_ADDITION = re.compile(r"\*\*(\d\d/\d\d/\d{4}):\*\* ?")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\W\d]|[\"“(])")


def passages(text: str, source: Quote, headings: Collection[str] = ()) -> Iterator[Quote]:
    """Copies of `source`, each with a piece of `text`. `headings` are lines that have lost their marks."""
    lead = ""
    for at, block in enumerate(_FENCE.split(text)):
        if at % 2:
            if block.strip():
                yield replace(
                    source, text=clip(block.strip("\n"), _LONGEST_CODE), shape=Shape.CODE, lead=lead
                )
            continue
        heading = header = opener = ""
        for line in _lines(block):
            if added := _ADDITION.match(line):
                line, heading = line[added.end() :], ""
                with suppress(ValueError):
                    day = dt.datetime.strptime(added[1], "%d/%m/%Y").date()
                    source = replace(source, date=day, is_addition=True)
            line = line.replace("**", "")
            if (marked := _HEADING.fullmatch(line)) or line in headings:
                heading = lead = marked[1] if marked else line
                header = opener = ""
            elif line.startswith("|"):
                row = " | ".join(cell.strip() for cell in line.strip("|").split("|"))
                if header:
                    yield replace(source, text=clip(row, _LONGEST), shape=Shape.ROW, lead=header)
                header = header or clip(row, _LONGEST)
            else:
                item, header = _ITEM.match(line), ""
                opener = opener if item or opener.endswith(":") else ""
                above = " ".join(filter(None, (heading, opener)))
                for place, sentence in enumerate(_sentences(line[item.end() :] if item else line)):
                    yield replace(source, text=sentence, lead=above, goes_on=place > 0)
                    lead = sentence
                if not item and len(line) <= SHORT and (line.endswith(":") or not opener):
                    opener = line


def _lines(block: str) -> Iterator[str]:
    """Lines that an editor or a PDF wrapped are joined. A person's unpunctuated lines are not."""
    for paragraph in block.split("\n\n"):
        is_punctuated, held = paragraph.rstrip().endswith("."), list[str]()
        for line in map(str.strip, paragraph.split("\n")):
            if _RULE.fullmatch(line):
                continue
            is_cut = held and len(held[-1]) >= _WRAPPED_FROM and held[-1][-1] not in ".!?:;|"
            if held and not (is_punctuated and is_cut and line[0].islower()):
                yield " ".join(held)
                held = []
            held.append(line)
        if held:
            yield " ".join(held)


def _sentences(line: str) -> Iterator[str]:
    if len(line) <= SHORT:
        yield from filter(None, (line,))
        return
    held = ""
    for part in _SENTENCE_END.split(line):
        held = f"{held} {part}".lstrip()
        last = part.rpartition(" ")[2].rstrip(".").lower()
        is_cut = (
            len(held) < _SHORTEST_SENTENCE
            or len(last) == 1
            or last in listed_words("answers", "abbreviations")
        )
        if not is_cut or len(held) > _LONGEST:
            yield from _within_limit(held)
            held = ""
    yield from _within_limit(held)


def _within_limit(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > _LONGEST:
        cuts = (sentence.rfind(mark, start + _LONGEST // 3, start + _LONGEST) for mark in ("; ", ", ", " "))
        end = next((cut + 1 for cut in cuts if cut > 0), start + _LONGEST)
        yield sentence[start:end].strip()
        start = end
    yield from filter(None, (sentence[start:].strip(),))
