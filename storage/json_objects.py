"""JSON objects as people and other programs leave them."""

import json
import re
from collections.abc import Mapping
from typing import Any

from storage.text import decode

_STRING_OR_SLIP = re.compile(
    r'("(?>(?:[^"\\\n]++|\\.)*)"?)|(?://|#).*|/\*(?s:.*?)(?:\*/|\Z)|\b(True|False)\b'
)
_STRING_OR_LAST_COMMA = re.compile(r'("(?>(?:[^"\\\n]++|\\.)*)"?)|,(?=\s*+[}\]])')


def read_json_object(data: bytes) -> dict[str, Any] | None:
    """JSON as people save it, with any encoding, comments and trailing commas. None when it is not that."""
    text = decode(data)
    try:
        try:
            value = json.loads(text)
        except ValueError:
            text = _STRING_OR_SLIP.sub(lambda match: match[1] or (match[2] or "").lower(), text)
            value = json.loads(_STRING_OR_LAST_COMMA.sub(lambda match: match[1] or "", text))
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def section(document: Mapping[str, Any], key: str) -> dict[str, Any]:
    """The object under `key`; empty when something else is there, or nothing."""
    value = document.get(key)
    return value if isinstance(value, dict) else {}
