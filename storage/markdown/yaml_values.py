"""Front-matter values, from YAML and to YAML. Every scalar is text: `no` and `21:00` stay as written."""

import datetime as dt
import json
import math
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, cast

import frontmatter
import yaml
from frontmatter.default_handlers import YAMLHandler

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_DEPTH = 20
_NULLS = frozenset(("~", "null", "Null", "NULL"))
_LOOSE_ACCENT = re.compile("[\u0300-\u036f]")
_PLAIN = re.compile(r"\w.*")
_PLAIN_IN_LIST = re.compile(r"\w[\w ./-]*")
_NUMBER = re.compile(r"[0-9][0-9.:]*(?:[eE][-+]?[0-9]+)?|0o[0-7]+")
"""Text to PyYAML, but a number to some other readers."""


class UnreadableError(ValueError):
    """The text is not YAML that we can take a value from."""


def plain_scalar(text: str) -> str:
    return "" if text in _NULLS else text


def load(source: str) -> Any:
    """Parse `source` from its events, so that neither an alias nor deep nesting can exhaust the machine.

    An alias is not expanded: it reads as its own text, `*name`.
    """
    try:
        events = [event for event in _shallow(yaml.parse(source, _LOADER)) if not _is_frame(event)]
    except yaml.YAMLError as error:
        raise UnreadableError from error
    remaining = iter(events)
    return _build(next(remaining), remaining) if events else ""


def _is_frame(event: yaml.Event) -> bool:
    return not isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent)


def _shallow(events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    depth = 0
    for event in events:
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise UnreadableError
        yield event


def _build(event: yaml.Event, remaining: Iterator[yaml.Event]) -> Any:
    if isinstance(event, yaml.ScalarEvent):
        return event.value if event.style else plain_scalar(event.value)
    if isinstance(event, yaml.AliasEvent):
        return f"*{event.anchor}"
    items = []
    while not isinstance(child := next(remaining), yaml.CollectionEndEvent):
        items.append(_build(child, remaining))
    if isinstance(event, yaml.SequenceStartEvent):
        return items
    if not all(isinstance(key, str) for key in items[::2]):
        raise UnreadableError
    return dict(zip(items[::2], items[1::2], strict=True))


class _Dumper(yaml.SafeDumper):
    """One line a key. Whatever is not a date is text, quoted wherever any reader would take it for more.

    It is PyYAML's own emitter, since libyaml's writes an emoji as an escape.
    """

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Mapping):
            return self.represent_dict(data)
        if isinstance(data, list | tuple):
            return self.represent_list(data)
        if type(data) is dt.date:
            return self.represent_date(data)
        return self.represent_str("" if data is None else str(data).encode(errors="replace").decode())

    def serialize(self, node: Any) -> None:
        node.flow_style = False
        super().serialize(node)

    def check_simple_key(self) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        text = cast(yaml.ScalarEvent, self.event).value
        # Reading composes accents, so loose ones survive only as escapes.
        self.allow_unicode = unicodedata.is_normalized("NFC", text) and not _LOOSE_ACCENT.search(text)
        style = super().choose_scalar_style()
        if style == '"' or text.splitlines() != [text]:
            return '"'
        plain = _PLAIN_IN_LIST if self.flow_level or self.simple_key_context else _PLAIN
        if not style and text.isprintable() and plain.fullmatch(text) and not _NUMBER.fullmatch(text):
            return ""
        # Only single quotes keep an emoji as it is.
        return "'" if max(text) > "\uffff" else '"'


_STYLE: dict[str, Any] = {
    "Dumper": _Dumper,
    "default_flow_style": True,
    "sort_keys": False,
    "width": math.inf,
}


def with_front_matter(fields: Mapping[str, object], body: str = "") -> str:
    """A markdown file that any YAML reader loads with these values, in this order."""
    post = frontmatter.Post(body)
    post.metadata.update(fields)
    return f"{frontmatter.dumps(post, **_STYLE)}\n"


def dump(value: object, *, nested: bool = False) -> str:
    """`value` as it is written after a key, or `nested` in a list."""
    line = YAMLHandler().export({"key": [value] if nested else value}, **_STYLE)
    return line.removeprefix("key: ")[1:-1] if nested else line.removeprefix("key: ")


def quoted(text: str) -> str:
    """As `dump`, and never bare."""
    return written if (written := dump(text)) != text else json.dumps(text, ensure_ascii=False)
