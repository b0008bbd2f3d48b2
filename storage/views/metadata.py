"""`metadata.json`: stats, ID counters and growth alerts. Keys that are not ours are kept."""

import datetime as dt
import json
from collections.abc import Mapping
from typing import Any

from storage.config import Config
from storage.json_objects import read_json_object, section
from storage.views.tally import Tally

METADATA_PATH = "knowledge/metadata.json"

_MAX_NUMBER = 999_999_998
_MAX_INDENTED_DEPTH = 8


def metadata_is_corrupt(data: bytes | None) -> bool:
    """Whether rewriting the file would lose something, so that it must be backed up and reported."""
    if data is None:
        return False
    document = read_json_object(data)
    if document is None:
        return True
    ours = [document.get(name, {}) for name in ("stats", "counters", "alerts")]
    return not all(isinstance(part, dict) for part in [*ours, section(document, "counters").get("daily", {})])


def metadata_backup_path(now: dt.datetime) -> str:
    return f"{METADATA_PATH}.corrupt-{now:%Y%m%d-%H%M%S}.bak"


def daily_counters(data: bytes | None) -> dict[str, int]:
    """The highest number that the file says was given on each day, by `YYYY-MM-DD`."""
    return {
        day: _number(value) for day, value in section(section(_document(data), "counters"), "daily").items()
    }


def metadata_file(previous: bytes | None, tally: Tally, config: Config, now: dt.datetime) -> bytes:
    """`previous` brought up to date, or reconstructed when it is missing or corrupt.

    Counters never go down: the ID of a deleted entry is not given again.
    """
    document, stamp = _document(previous), f"{now:%Y-%m-%d %H:%M:%S}"
    document["stats"] = section(document, "stats") | {
        "total_entries": tally.total,
        "total_size_bytes": tally.size,
        "last_entry_id": tally.last_id,
        "last_updated": stamp,
        "entries_by_category": _in_order(tally.by_category),
        "entries_by_tag": _in_order(tally.by_tag),
        "entries_by_month": _in_order(tally.by_month),
    }
    counters = section(document, "counters")
    daily = section(counters, "daily")
    raised = {day: number for day, number in tally.daily.items() if number > _number(daily.get(day))}
    document["counters"] = counters | {"daily": _in_order(daily | raised)}
    document["alerts"] = _alerts(section(document, "alerts"), tally.total, config, stamp)
    return f"{_indented(document, 1)}\n".encode(errors="replace")


def _alerts(alerts: dict[str, Any], total: int, config: Config, stamp: str) -> dict[str, Any]:
    level, history = config.alert_level(total), alerts.get("history")
    history = history if isinstance(history, list) else []
    if level != alerts.get("current_level", "info"):
        history = [*history, {"date": stamp, "level": level, "total_entries": total}]
    return alerts | {"last_check": stamp, "current_level": level, "history": history}


def _document(data: bytes | None) -> dict[str, Any]:
    return (read_json_object(data) if data else None) or {}


def _number(value: Any) -> int:
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        return int(value)
    return value if isinstance(value, int) and 0 <= value <= _MAX_NUMBER else 0


def _in_order(counts: Mapping[str, Any]) -> dict[str, Any]:
    return {name: counts[name] for name in sorted(counts)}


def _indented(value: Any, depth: int) -> str:
    """`json.dumps(indent=2)`, which is slow Python, with the long flat tables left to the C encoder."""
    if not value or not isinstance(value, dict | list) or depth > _MAX_INDENTED_DEPTH:
        return json.dumps(value, ensure_ascii=False)
    margin, closing = "\n" + "  " * depth, "\n" + "  " * (depth - 1)
    if isinstance(value, list):
        return f"[{','.join(margin + _indented(item, depth + 1) for item in value)}{closing}]"
    if {dict, list}.isdisjoint(map(type, value.values())):
        items = margin + json.dumps(value, ensure_ascii=False, separators=(f",{margin}", ": "))[1:-1]
    else:
        pairs = (f"{_indented(key, depth)}: {_indented(item, depth + 1)}" for key, item in value.items())
        items = ",".join(margin + pair for pair in pairs)
    return f"{{{items}{closing}}}"
