"""One front-matter value, from YAML and to YAML. Every scalar is text: `no` and `21:00` stay as written."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_DEPTH = 20
_NULLS = frozenset(("~", "null", "Null", "NULL"))
_RESOLVER = yaml.resolver.Resolver()
_PLAIN = re.compile(r"\w(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<! )")
_PLAIN_IN_LIST = re.compile(r"\w[\w ./-]*(?<! )")
_NUMBER_IN_YAML_1_2 = re.compile(r"[0-9][0-9.]*(?:[eE][-+]?[0-9]+)?|0o[0-7]+")
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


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


def dump(value: object, *, nested: bool = False) -> str:
    """`value` on one line, quoted wherever a YAML reader would take it for anything but this text."""
    if isinstance(value, Mapping):
        pairs = (f"{dump(key, nested=True)}: {dump(item, nested=True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(dump(item, nested=True) for item in value) + "]"
    text = "" if value is None else str(value)
    return text if _is_safe_plain(text, nested) else quoted(text)


def quoted(text: str) -> str:
    # Reading composes accents, so decomposed ones survive only as escapes.
    ascii_only = not unicodedata.is_normalized("NFC", text)
    return '"' + "".join(_escaped(character, ascii_only) for character in text) + '"'


def _escaped(character: str, ascii_only: bool) -> str:
    if character in _SHORT_ESCAPES:
        return _SHORT_ESCAPES[character]
    if character.isprintable() and (character.isascii() or not ascii_only):
        return character
    code = 0xFFFD if unicodedata.category(character) == "Cs" else ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _is_safe_plain(text: str, nested: bool) -> bool:
    return (
        text.isprintable()
        and bool((_PLAIN_IN_LIST if nested else _PLAIN).fullmatch(text))
        and unicodedata.is_normalized("NFC", text)
        and not _NUMBER_IN_YAML_1_2.fullmatch(text)
        and _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)) == _RESOLVER.DEFAULT_SCALAR_TAG  # type: ignore[no-untyped-call]
    )
