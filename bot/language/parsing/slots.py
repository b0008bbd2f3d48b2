"""Intents as plain JSON, for `memoria parse` and the benchmarks."""

import datetime as dt
from dataclasses import asdict
from typing import Any

from bot.language.grammar.tables import grammar
from bot.language.intents import Intent, Request, Statement, Target

# Parts of an intent whose own fields are printed as slots.
_FLATTENED = ("fields", "filters")


def as_json(intent: Intent) -> dict[str, Any]:
    """`{"intent", "slots"}`, with only the slots that the message filled."""
    if isinstance(intent, Statement):
        return {"intent": "none", "slots": {}}
    if isinstance(intent, Request):
        return {"intent": grammar().scored_as.get(intent.name, intent.name), "slots": dict(intent.slots)}
    slots = asdict(intent)
    del slots["guessed"]
    for part in _FLATTENED:
        slots |= slots.pop(part, {})
    if "target" in slots:
        slots |= _target(Target(**slots.pop("target")))
    if "recurrence" in slots and slots["recurrence"] is not None:
        slots["recurrence"] = _filled(slots["recurrence"]) or {"every_days": 1}
    if slots.get("pause"):
        slots["pause"] = _filled(slots["pause"])
    return {"intent": type(intent).__name__.lower(), "slots": _filled(slots)}


def _target(target: Target) -> dict[str, Any]:
    slots: dict[str, Any] = {"query": target.query, "others": target.others, "every": target.every}
    for name, values in (("id", target.ids), ("position", target.positions)):
        slots |= {name: values[0] if values else None, f"{name}s": values if len(values) > 1 else None}
    return slots


def _filled(slots: dict[str, Any]) -> dict[str, Any]:
    return {name: _plain(value) for name, value in slots.items() if value}


def _plain(value: object) -> object:
    if isinstance(value, dt.datetime):
        return value.strftime("%Y-%m-%dT%H:%M")
    if isinstance(value, dt.time):
        return value.strftime("%H:%M")
    if isinstance(value, dt.date | str):
        return str(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
