"""Searches while the bot pushes, indexes, makes vectors or transcribes."""

import asyncio
import datetime as dt
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.speed.corpus import commit
from benchmarks.speed.notes import YEARS, Author
from benchmarks.speed.rig import PATIENCE_SECONDS, PUBLISHED, Bot, Product, Race, duration
from benchmarks.speed.table import Table
from storage.markdown import write_entry

_SLOW_PUSH_SECONDS = 8
_ARRIVING_NOTES = 5_000
_MOST_SAMPLES = 200
_MODEL_SECONDS = 600


async def while_pushing(bot: Product, echo: Bot, table: Table) -> None:
    bot.remote.hook("pre-receive", f"sleep {_SLOW_PUSH_SECONDS}")
    await bot.propose()
    await bot.confirm()
    receipt = next(reversed(bot.phone.chat))
    name = f"a push that takes {_SLOW_PUSH_SECONDS} s"
    await _searches(bot, echo, table, name, lambda: PUBLISHED in bot.phone.chat[receipt].text)
    bot.remote.hook("pre-receive")


async def while_indexing(bot: Product, echo: Bot, table: Table) -> None:
    """The notes come from before the memory's first day, so that no ID is taken twice."""
    total = _count(bot, "SELECT count(*) FROM entries") + _ARRIVING_NOTES
    last_day = dt.date.today() - dt.timedelta(days=366 * YEARS)
    entries = Author("arrivals").entries(_ARRIVING_NOTES, last_day, days=365)
    commit(bot.remote, {entry.path: write_entry(entry) for entry in entries})
    await asyncio.sleep(5)
    name = f"indexing {_ARRIVING_NOTES:,} more"
    await _searches(bot, echo, table, name, lambda: _count(bot, "SELECT count(*) FROM entries") >= total)


async def while_embedding(bot: Product, echo: Bot, table: Table) -> bool:
    """Returns once every entry has its vector, or False when the model does not load."""
    vectors = "SELECT count(*) FROM vectors"
    for _ in range(_MODEL_SECONDS):
        if _count(bot, vectors):
            await _searches(bot, echo, table, "embedding", lambda: _count(bot, vectors) >= bot.corpus.size)
            return True
        await asyncio.sleep(1)
    table.skip("Meaning search", f"the model did not load: {bot.process.stderr.strip()[-200:]}")
    return False


async def while_transcribing(bot: Product, echo: Bot, table: Table, recording: Path) -> None:
    sent = bot.phone.send_voice(recording.read_bytes(), seconds=10)

    def has_card() -> bool:
        return any(b.id > sent["message_id"] and b.data("Confirmar") for b in bot.phone.chat.values())

    await _searches(bot, echo, table, "transcribing", has_card)


async def _searches(bot: Product, echo: Bot, table: Table, work: str, is_done: Callable[[], bool]) -> None:
    race, began = Race(), asyncio.get_running_loop().time()
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not race.ours or not is_done():
            if len(race.ours) < _MOST_SAMPLES:
                race.add(await bot.search(), await echo.echo())
            else:
                await asyncio.sleep(1)
    lasted = asyncio.get_running_loop().time() - began
    detail = f"{race}; slowest {duration(max(race.ours))}; the work took {lasted:.0f} s"
    table.figure(f"Search during {work} / the echo", race.ratio, detail=detail)


def _count(bot: Product, query: str) -> int:
    with closing(sqlite3.connect(f"{(bot.process.home / 'index.db').as_uri()}?mode=ro", uri=True)) as index:
        return int(index.execute(query).fetchone()[0])
