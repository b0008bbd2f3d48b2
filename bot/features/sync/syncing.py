"""Keeping in step with the remote: before a read, after a write, in the background, and when asked."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.features.app import App
from bot.features.contents.reading import keep_reading
from bot.features.sync import refusals
from storage.errors import MemoriaError
from storage.memory import Conflict, Delivery, Held, SyncStatus
from storage.state.events import Event, Parked, Refused

_ROUND_SECONDS = 2


@dataclass(frozen=True)
class Standing:
    status: SyncStatus
    conflicts: list[Conflict]
    slow: bool
    """The round had not ended yet."""
    held: list[Held] = field(default_factory=list)


@dataclass(frozen=True)
class News:
    events: list[Event]
    conflicts: list[Conflict]
    """Empty unless an event says that a change was parked."""
    held: list[Held] = field(default_factory=list)
    """Empty unless an event says that one was refused."""


async def catch_up(app: App) -> bool:
    """Once before an answer that reads the memory, since it may wait. False: the answer may be behind."""
    return await app.memory.refresh()


def start_upkeep(app: App, tasks: asyncio.TaskGroup) -> None:
    """Publish, read attachments and compute vectors, until `tasks` is cancelled."""
    tasks.create_task(app.memory.run())
    tasks.create_task(keep_reading(app))
    tasks.create_task(app.memory.index.keep_vectors())
    tasks.create_task(app.reranker.keep_trying())


async def publish_the_rest(app: App) -> None:
    """At shutdown, within the configured time."""
    await app.memory.drain(app.settings.drain_seconds)


async def gets_published(app: App, change_id: str, seconds: float) -> bool:
    """Wait up to `seconds` for a change to go as far as it is meant to: the remote, or a local commit."""
    await app.memory.drain(seconds)
    return await app.memory.delivery(change_id) in (Delivery.SENT, Delivery.COMMITTED)


async def standing(app: App, *, push: bool) -> Standing:
    """A round is tried first, so that the answer is about the present. A slow one goes on by itself."""
    slow = False
    try:
        with suppress(MemoriaError):
            async with asyncio.timeout(_ROUND_SECONDS):
                await app.memory.sync(push=push)
    except TimeoutError:
        slow = True
    return Standing(await app.memory.status(), await app.memory.conflicts(), slow, await refusals.held(app))


@asynccontextmanager
async def untold_news(app: App) -> AsyncIterator[News]:
    """What the publisher found or did. It counts as told only once the block has ended well."""
    events = await app.memory.events()
    is_any_parked = any(isinstance(event, Parked) for event in events)
    held = await refusals.held(app) if any(isinstance(event, Refused) for event in events) else []
    yield News(events, await app.memory.conflicts() if is_any_parked else [], held)
    if events:
        await app.memory.acknowledge(*events)
