"""A file's fields, with the place of each: YAML front matter, or `**Label:** value` lines under the heading.

The front matter is read key by key. One broken key therefore spoils no other, a value such as
`Plano: fase dois` is taken as it was meant, and an edit can replace one key's lines and leave the rest.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from storage.limits import FRONT_MATTER_BYTES
from storage.markdown import yaml_values
from storage.markdown.yaml_values import UnreadableError
from storage.spellings import key_name

FREE_TEXT_KEYS = ("summary", "title", "resolution")
FIXED_KEYS = ("status", "priority", "category", "entry_id", "uuid", "date", "time", "last_discussed")
"""Their values never hold a `#`, so after them any `#` starts a comment."""

_OPENING = re.compile(r"[\s\ufeff]*+-{3,}[ \t]*\n")
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_KEY = re.compile(
    r"""(?P<key>"(?>(?:[^"\\\n]++|\\.)*)"|'(?>(?:[^'\n]++|'')*)'|"""
    r"""[^\s\#:"'\[\]{}<>|=*-](?>(?:[^:\n]++|:(?=\S*:\s))*))[ \t]*:"""
    r"(?!//)[^\S\n]*+(?P<value>.*)"
)
_SIMPLE_QUOTED = re.compile(r'"([^"\\]*)"')
_SIMPLE_LIST = re.compile(r"\[([\w ,#./-]*)\]")
_CLOSED_VALUE = re.compile(r"""("(?>(?:[^"\\]++|\\.)*)"|'(?>(?:[^']++|'')*)'|\[[^\]]*+\])(\s+#.*)""")
_COMMENT = re.compile(r"(?<=\S)\s++#.*")
_COMMENT_AFTER_TEXT = re.compile(r"(?<=\S)\s++#(?:$|\s++(?!\d).*)")
_HASHTAG_ITEM = re.compile(r"^([ \t]*- +)#(?=\w)", re.MULTILINE)
_LABEL = re.compile(r"(?:[-*] )?\*\*(?P<key>[^*:\n]{1,40})(?::\*\*|\*\*:)[ \t]*(?P<value>.*)\n?")
_ABOVE_LABELS = re.compile(r"\s*+(?:#{1,6}[^\S\n].*\n\s*+)?")


class Style(Enum):
    YAML = auto()
    LABELS = auto()
    NONE = auto()


class Field(NamedTuple):
    value: Any
    start: int
    value_start: int
    end: int
    """Just past the last line of the value."""
    comment: str = ""


@dataclass(frozen=True, slots=True)
class Header:
    style: Style
    fields: dict[str, Field]
    end: int = 0
    """Where a new field goes."""
    body_start: int = 0
    problem: str = ""


def read_header(text: str) -> Header:
    opening = _OPENING.match(text)
    if not opening:
        return _labels(text)
    start = opening.end()
    closing = _CLOSING.search(text, start)
    end, body_start = closing.span() if closing else (len(text), start)
    too_big = end - start > FRONT_MATTER_BYTES or len(text[start:end].encode()) > FRONT_MATTER_BYTES
    fields, problem = _front_matter(text, start, min(end, start + FRONT_MATTER_BYTES))
    if not closing:
        problem = "files.unclosed_header"
    elif too_big:
        problem = "files.header_too_big"
    elif problem:
        # What we could not read may be prose between two rules, so it stays searchable.
        body_start = body_start if fields else start
    return Header(Style.YAML, fields, end, body_start, problem)


def _front_matter(text: str, start: int, end: int) -> tuple[dict[str, Field], str]:
    blocks, problem = _blocks(text, start, end)
    fields: dict[str, Field] = {}
    for match, stop in blocks:
        name = key_name(_unquoted(match["key"].rstrip()))
        first, rest = match["value"].rstrip(), text[match.end() + 1 : stop]
        try:
            value, comment = _several_lines(name, first, rest) if rest else _one_line(name, first)
        except UnreadableError:
            value, comment, problem = first.strip("\"'[]{} "), "", "files.broken_header"
        if name in fields and fields[name].value != value:
            name = match["key"].rstrip()
            if name in fields or name.lower() in fields:
                problem = problem or "files.repeated_key"
        fields.setdefault(name, Field(value, match.start(), match.start("value"), stop, comment))
    return fields, problem


def _blocks(text: str, start: int, end: int) -> tuple[list[tuple[re.Match[str], int]], str]:
    """Each top-level key, with the end of its last line."""
    blocks: list[tuple[re.Match[str], int]] = []
    problem, margin, position = "", None, start
    for line in text[start:end].split("\n"):
        line_start, position = position, position + len(line) + 1
        content = line.lstrip()
        indent = len(line) - len(content)
        if not content or (content[0] == "#" and not (blocks and indent and _is_literal(blocks[-1][0]))):
            continue
        margin = indent if margin is None else margin
        if indent <= margin and (match := _KEY.match(text, line_start + indent, position - 1)):
            blocks.append((match, position))
        elif blocks and (
            indent > margin or content[0] in "-]}" or blocks[-1][0]["value"][:1] in ('"', "'", "[")
        ):
            blocks[-1] = (blocks[-1][0], position)
        else:
            problem = "files.broken_header"
    return blocks, problem


def _is_literal(key: re.Match[str]) -> bool:
    return key["value"].startswith(("|", ">"))


def _unquoted(key: str) -> str:
    if key[0] not in "\"'":
        return key
    try:
        return str(yaml_values.load(key))
    except UnreadableError:
        return key


def _one_line(name: str, text: str) -> tuple[Any, str]:
    """A value and the comment after it."""
    if not text or text.startswith("# "):
        return "", text and f" {text}"
    if text[0] not in "\"'[{":
        return _plain(name, text)
    comment = ""
    if "#" in text and (match := _CLOSED_VALUE.fullmatch(text)) and not _is_bracketed_prose(name, text):
        text, comment = match.groups()
    if match := _SIMPLE_QUOTED.fullmatch(text):
        return match[1], comment
    if _is_bracketed_prose(name, text):
        return _plain(name, text)
    if match := _SIMPLE_LIST.fullmatch(text):
        return [item.strip() for item in match[1].split(",") if item.strip()], comment
    try:
        return yaml_values.load(text), comment
    except UnreadableError:
        # Closed but not YAML, as in `"Plano" novo` or `"C:\dados"`: the person meant the text.
        if text[0] in "\"'" and text[0] in text[1:]:
            return (text[1:-1] if text[-1] == text[0] else text), comment
        if text.startswith("{{") and text.endswith("}}"):
            return text, comment
        raise


def _is_bracketed_prose(name: str, text: str) -> bool:
    """`[urgente] ligar` in a summary, or a `[[link]]` anywhere."""
    is_link = text.startswith("[[") and "]]" in text and "], " not in text
    return is_link or (name in FREE_TEXT_KEYS and text[0] == "[" and "]" in text)


def _plain(name: str, text: str) -> tuple[str, str]:
    if "#" in text:
        comment = _COMMENT if name in FIXED_KEYS else _COMMENT_AFTER_TEXT
        if match := comment.search(text):
            return yaml_values.plain_scalar(text[: match.start()]), match[0]
    if text[0] == "“" and text[-1] == "”" and "“" not in text[1:]:
        return text[1:-1], ""
    return yaml_values.plain_scalar(text), ""


def _several_lines(name: str, first: str, rest: str) -> tuple[Any, str]:
    if first and first[0] not in "\"'[{|>&!#":
        if name not in FREE_TEXT_KEYS and any(_KEY.match(line.strip()) for line in rest.splitlines()):
            raise UnreadableError
        return " ".join(f"{first} {rest}".split()), ""
    if name == "tags":
        rest = _HASHTAG_ITEM.sub(r"\1", rest).expandtabs(2)
    value = yaml_values.load(f"key: {first}\n{rest}")
    comment = f" {first}" if first.startswith("#") else ""
    is_folded = name in FREE_TEXT_KEYS and first.startswith(("|", ">"))
    return (value["key"].rstrip("\n") if is_folded else value["key"]), comment


def _labels(text: str) -> Header:
    above = _ABOVE_LABELS.match(text)
    position = above.end() if above else 0
    fields: dict[str, Field] = {}
    while position < FRONT_MATTER_BYTES and (match := _LABEL.match(text, position)):
        value = match["value"].strip()
        field = Field(value, position, match.start("value"), match.end(), match["value"][len(value) :])
        fields.setdefault(key_name(match["key"].strip()), field)
        position = match.end()
    if fields.keys() & {"entry_id", "date", "status", "category", "tags"}:
        return Header(Style.LABELS, fields, position)
    return Header(Style.NONE, {})
