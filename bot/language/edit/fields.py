"""The values that a message gives for a note: category, tags, priority, status, title."""

from collections.abc import Iterable

from bot.language.grammar.match import Match
from bot.language.grammar.tables import grammar
from bot.language.intents import Fields
from bot.settings import DEFAULT_NAME
from storage.entries import Kind, Priority, Status
from storage.tags import as_tag

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}


def parse_correction(text: str, *, name: str = DEFAULT_NAME, categories: Iterable[str] = ()) -> Fields:
    """A card corrected in words. Empty unless the whole message is a correction."""
    scan = grammar().scan(text, name, categories)
    found = next(grammar().matches(grammar().rules["correction"], scan), None)
    return read_fields(found[1]) if found else Fields()


def read_fields(match: Match) -> Fields:
    status, priority, kind = match.value("status"), match.value("priority"), match.value("kind")
    return Fields(
        category=match.value("category"),
        status=Status(status) if status else None,
        priority=Priority(priority) if priority else None,
        tags=as_tags(match.values("tag")),
        add_tags=as_tags(match.values("add_tag")),
        remove_tags=as_tags(match.values("remove_tag")),
        title=unquoted(match.text("title")),
        summary=unquoted(match.text("summary")),
        kind=Kind(kind) if kind else None,
        text=match.text("text"),
        project=match.value("project"),
    )


def as_tags(written: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(as_tag, written))))


def unquoted(text: str) -> str:
    """`text` without one pair of quotes around the whole of it."""
    closer = _QUOTES.get(text[:1])
    inner = text.removesuffix(".")[1:]
    return inner[:-1] if closer and len(inner) > 1 and inner.find(closer) == len(inner) - 1 else text


def with_its_label(match: Match, content: str) -> str:
    """The "query da Logmax" of "salva essa query da Logmax: …" is part of the note."""
    label = grammar().longest("labelled_by", match.scan, 0, len(match.scan.tokens) - 1)
    if label is None or not content or content not in match.scan.text.partition(":")[2]:
        return content
    (mark,) = label.all("label")
    used = {at for other in match.marks for at in range(other.start, other.end)}
    is_telling = any(
        match.scan.tokens[at].kind == "@unknown" and at not in used for at in range(mark.start, mark.end)
    )
    words = match.cut(mark.start, mark.end).strip(":, ")
    return f"{words}: {content}" if is_telling else content
