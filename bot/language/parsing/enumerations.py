"""Requests that a message counts or numbers: "2 lembretes: …, …", "1) … 2) …"."""

import re

from bot.language.grammar.nodes import Scan
from bot.language.grammar.tables import grammar

_NUMBER = re.compile(r"(?:^|\s)\d[).-]\s+")
_SEPARATORS = (r"\n+(?:[-•*] )?", r" / ", r";", r"\. ", r", ", r" e ")


def enumerated(scan: Scan) -> tuple[str, list[str]]:
    """The act that the heading names for them, if it does, and the items. Most messages have none."""
    heading = grammar().longest("several_announced", scan, 0, len(scan.tokens) - 1)
    act, count = (heading.value("act"), heading.number("count")) if heading else ("", None)
    rest = scan.text[scan.tokens[heading.end - 1].end :].lstrip(":., ") if heading else scan.text
    before, *numbered = _NUMBER.split(rest)
    splits = [numbered] if len(numbered) > 1 and not before.strip() else []
    splits += (re.split(separator, rest.strip()) for separator in _SEPARATORS if count)
    items = next((found for found in splits if count in (None, len(found))), [])
    return act, [item.strip(" \n;,-•") for item in items]
