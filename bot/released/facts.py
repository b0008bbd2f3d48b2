"""`Facts` by scope and name, with the type and the lifetime given at each use."""

import datetime as dt
from typing import Any, TypeVar

from storage.state.facts import Fact, Facts

T = TypeVar("T")


def _scope(scope: str | Fact[Any]) -> str:
    """The released constants that named a scope are now declarations."""
    return scope.scope if isinstance(scope, Fact) else scope


async def put(self: Facts, scope: str, name: str, value: object, keep: dt.timedelta | None = None) -> None:
    await self.write(Fact(_scope(scope), object, keep=keep)[name], value)


async def get(self: Facts, scope: str, name: str, kind: type[T]) -> T | None:
    return await self.read(Fact(_scope(scope), kind)[name])


async def drop(self: Facts, scope: str, name: str) -> None:
    await self.remove(Fact(_scope(scope), object)[name])
