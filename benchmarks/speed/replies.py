"""How long a person waits for an answer from a bot that is otherwise idle."""

import asyncio
from dataclasses import dataclass
from statistics import median

from benchmarks.speed import floors
from benchmarks.speed.notes import subjects
from benchmarks.speed.rig import Bot, Product, Race, duration
from benchmarks.speed.table import Table, Target, at_least, at_most

_WARM_UP = 10
_RIPGREPS = 9
_QUIET_SPELLS = 3


@dataclass(frozen=True)
class Limits:
    """The most that each reply may take, in round trips of the echo bot."""

    search: float
    receipt: float
    plain: float | None = None
    card: float | None = None


USUAL = Limits(search=5, receipt=4, plain=10, card=6)
HEAVY = Limits(search=8, receipt=8)
"""At more than 10,000 notes, or with a model."""


async def searches(bot: Product, echo: Bot, samples: int) -> Race:
    race = Race()
    for _ in range(_WARM_UP):
        await bot.search()
        await echo.echo()
    for _ in range(samples):
        race.add(await bot.search(), await echo.echo())
    return race


async def measure(bot: Product, echo: Bot, table: Table, samples: int, limits: Limits) -> None:
    found = await searches(bot, echo, 4 * samples)
    table.figure("Message → search reply / the echo", found.ratio, at_most(limits.search), found)
    asked, told = await answers(bot, echo, 2 * samples), Race()
    table.figure("Plain question → answer / the echo", asked.ratio, _ceiling(limits.plain), asked)
    for _ in range(2 * samples):
        told.add(await bot.tell(), await echo.echo())
    table.figure("Plain statement → reply / the echo", told.ratio, _ceiling(limits.plain), told)
    cards, receipts = Race(), Race()
    for _ in range(samples):
        cards.add(await bot.propose(), await echo.echo())
        floor = await echo.echo()
        receipts.add(await bot.confirm(), floor)
        await bot.published()
    table.figure("Note → card / the echo", cards.ratio, _ceiling(limits.card), cards)
    table.figure("Confirmar → receipt / the echo", receipts.ratio, at_most(limits.receipt), receipts)


def _ceiling(limit: float | None) -> Target | None:
    return at_most(limit) if limit else None


async def answers(bot: Product, echo: Bot, samples: int) -> Race:
    race = Race()
    for _ in range(_WARM_UP):
        await bot.ask()
    for _ in range(samples):
        race.add(await bot.ask(), await echo.echo())
    return race


async def against_ripgrep(bot: Product, table: Table, is_target_size: bool) -> None:
    """The bot's side is the whole way from the message to the reply."""
    name = "ripgrep / message → search reply"
    if not floors.has_ripgrep():
        table.skip(name, "ripgrep is not installed (apt-get install ripgrep)")
        return
    race = Race()
    for _ in range(_RIPGREPS):
        question = next(bot.questions)
        race.ours.append(floors.ripgrep(bot.corpus, (subjects(question) or [question])[-1]))
        race.floor.extend([await bot.search(question), *[await bot.search() for _ in range(4)]])
    table.figure(name, race.ratio, at_least(25) if is_target_size else None, race)


async def after_quiet(bot: Product, echo: Bot, table: Table, seconds: float, limit: float) -> None:
    race, fetches = Race(), []
    for _ in range(_QUIET_SPELLS):
        await asyncio.sleep(seconds)
        race.add(await bot.search(), await echo.echo())
        fetches.append(floors.idle_fetch(bot.remote, bot.process.folder / "fetcher"))
    table.figure(
        f"Search after {seconds:g} quiet s, less a fetch / the echo",
        (median(race.ours) - median(fetches)) / median(race.floor),
        at_most(limit),
        f"{race}; a no-op fetch {duration(median(fetches))}",
    )
