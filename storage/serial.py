"""Frozen dataclasses to JSON and back, guided by their annotations."""

import base64
import dataclasses
import datetime as dt
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_hints = cache(get_type_hints)


def dumps(value: object, *, indent: int | None = None) -> str:
    return json.dumps(value, default=_plain, indent=indent, ensure_ascii=indent is None)


def loads(kind: type[T], text: str | bytes) -> T:
    """Unknown keys are ignored and missing ones take their defaults, so fields can be added freely."""
    return cast(T, revive(kind, json.loads(text)))


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return {"$": type(value).__name__, **fields}
    if isinstance(value, dt.date | dt.time):
        return value.isoformat()
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, Path):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"cannot store a {type(value).__name__}")


def revive(kind: Any, data: Any) -> Any:
    """Build a value of the annotated type `kind` from parsed JSON."""
    if data is None or kind is Any or kind is type(data):
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return revive(_member(arguments, data), data)
    if origin is tuple:
        kinds = [arguments[0]] * len(data) if arguments[-1] is Ellipsis else arguments
        return tuple(revive(item_kind, item) for item_kind, item in zip(kinds, data, strict=True))
    if origin in (Mapping, dict):
        return {key: revive(arguments[1], item) for key, item in data.items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        hints = _hints(kind)
        names = [field.name for field in dataclasses.fields(kind) if field.name in data]
        return kind(**{name: revive(hints[name], data[name]) for name in names})
    if kind in (dt.date, dt.datetime, dt.time):
        return kind.fromisoformat(data)
    return base64.b64decode(data) if kind is bytes else kind(data)


def _member(options: tuple[Any, ...], data: Any) -> Any:
    """The member of a union that `data` was written from."""
    members = [option for option in options if option is not NoneType]
    if isinstance(data, dict):
        return next((member for member in members if member.__name__ == data.get("$")), members[0])
    is_list = isinstance(data, list)
    return next((member for member in members if (get_origin(member) is tuple) == is_list), members[0])
