"""Finding, in a passage, the value of the type that was asked for."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from bot.features.find.answers.question import Wanted, cue
from bot.features.find.answers.quotes import Quote, Shape
from locales import phrases
from storage.search.words import terms

_LESS_SURE = 0.7
_LONGEST_COPY = 256
"""Telegram's limit for a copy button."""
_SHORTEST_COPY = 3
_ANY_VALUE = ("code", "amount", "when", "name")
_TOKEN = re.compile(r"\S+")
_NUMBER = re.compile(r"\d(?:[\d.,]*\d)?")


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.IGNORECASE) for pattern in phrases("answers")["values"][name]]


@cache
def _implications() -> list[tuple[str, re.Pattern[str]]]:
    table = phrases("answers")["implies"]
    return [(said, re.compile(shape, re.IGNORECASE)) for said, shape in table.items()]


def implied(text: str, asked: Collection[str]) -> list[str]:
    """Those of the question's terms that a value stands for: a phone number says "telefone"."""
    return [
        term
        for said, shape in _implications()
        for term in terms(said)
        if term in asked and shape.search(text)
    ]


def _found(name: str, text: str, asked: Collection[str]) -> Iterator[list[re.Match[str]]]:
    """Surest first. What the question itself says is no answer to it."""
    for pattern in _patterns(name):
        yield [each for each in pattern.finditer(text) if any(term not in asked for term in terms(each[0]))]


def fit(quote: Quote, wanted: Wanted, asked: Collection[str]) -> float:
    """From 0 to 1: how surely it has a value of that type. `asked` are the question's terms."""
    if not wanted:
        return 0
    if _is_stated_apart(quote, wanted) or (quote.shape is Shape.CODE and wanted is Wanted.COMMAND):
        return 1
    return next(
        (_LESS_SURE**rank for rank, found in enumerate(_found(wanted, quote.text, asked)) if found), 0
    )


def _is_stated_apart(quote: Quote, wanted: Wanted) -> bool:
    if wanted is Wanted.WHEN:
        return bool(quote.reminder or (quote.todo and quote.todo.due))
    return wanted is Wanted.WHO and bool(quote.todo and quote.todo.owner)


def span(quote: Quote, wanted: Wanted, asked: Collection[str]) -> tuple[int, int]:
    """Of the values of that type, the new one in a change, else the nearest to the question's words."""
    text = quote.text
    if quote.shape is Shape.CODE:
        return 0, len(text)
    if quote.shape is Shape.ROW and (cell := _cell(quote, asked)):
        return cell
    said = [token.end() for token in _TOKEN.finditer(text) if any(t in asked for t in terms(token[0]))]

    def distance(value: re.Match[str]) -> tuple[bool, int]:
        is_new = cue("new_value").search(text[: value.start()])
        gaps = (value.start() - end if end <= value.start() else 2 * abs(end - value.end()) for end in said)
        return not is_new, sum(gaps)

    for name in (wanted,) if wanted else _ANY_VALUE:
        for rank, found in enumerate(_found(name, text, asked)):
            # Any word has a capital at the start of a sentence.
            later = [each for each in found if each.start() or name not in ("name", "who") or rank]
            if (values := later or (found if wanted else [])) and (wanted or not rank):
                best = min(values, key=distance)
                return best.start(), best.start() + len(re.sub(r"(?:,| [àa]s| de| e)? $", "", best[0]))
    return 0, 0


def _cell(row: Quote, asked: Collection[str]) -> tuple[int, int] | None:
    """The one in the column that the question names."""
    start = 0
    for name, cell in zip(row.lead.split(" | "), row.text.split(" | "), strict=False):
        if any(term in asked for term in terms(name)) and not any(term in asked for term in terms(cell)):
            return start, start + len(cell)
        start += len(cell) + len(" | ")
    return None


def copyable(quote: Quote, wanted: Wanted) -> str:
    """The number, key or command in its value, if there is one."""
    value = quote.value
    if quote.shape is not Shape.CODE and wanted not in (Wanted.CODE, Wanted.COMMAND):
        if wanted is Wanted.AMOUNT:
            value = next(iter(_NUMBER.findall(value)), "")
        elif wanted or not _patterns("code")[0].search(
            quote.text[max(0, quote.span[0] - 1) : quote.span[1] + 1]
        ):
            return ""
    return value if _SHORTEST_COPY <= len(value.encode("utf-16-le", "replace")) // 2 <= _LONGEST_COPY else ""
