"""What git costs: sending one save, and taking in one edit that was made elsewhere."""

import asyncio
import time
from dataclasses import dataclass
from statistics import median

from benchmarks.speed.corpus import commit
from benchmarks.speed.rig import Product, duration
from benchmarks.speed.table import Table, at_most
from storage.sync import publisher
from storage.views import INDEX_FOLDER, is_paged

_SAVES = 15
_EDITS = 7
_LOOK_SECONDS = 0.002


@dataclass(frozen=True)
class Costs:
    size: int
    save: float
    edit: float


async def measure(bot: Product, table: Table, base: Costs | None) -> Costs:
    """`base` is what the smallest memory cost."""
    save = median([await _publish_one(bot) for _ in range(_SAVES)])
    edits = bot.corpus.sample("edits")
    edit = median([await _take_in_one(bot, *next(edits), f"emenda{number}") for number in range(_EDITS)])
    costs = Costs(bot.corpus.size, save, edit)
    base = base or costs
    for name, ours, floor in (
        ("Publishing one save", save, base.save),
        ("Taking in one outside edit", edit, base.edit),
    ):
        detail = f"{duration(ours)} / {duration(floor)}"
        table.figure(
            f"{name} / at {base.size:,}", ours / floor, None if base is costs else at_most(3), detail
        )
    _check_pages(bot, table)
    return costs


async def _publish_one(bot: Product) -> float:
    """From the receipt to the commit being on the remote, less the pause in which saves may join it."""
    branch = bot.remote.path / "refs" / "heads" / bot.remote.branch
    before = branch.read_text()
    await bot.propose()
    await bot.confirm()
    began = time.perf_counter()
    while branch.read_text() == before:
        await asyncio.sleep(_LOOK_SECONDS)
    seconds = time.perf_counter() - began - publisher.QUIET_SECONDS
    await bot.published()
    return seconds


async def _take_in_one(bot: Product, path: str, content: bytes, word: str) -> float:
    """From a search for a word that only the remote has to the reply that quotes it."""
    await asyncio.sleep(publisher.FRESH.total_seconds() + 0.5)
    commit(bot.remote, {path: content + f"\nVale a {word}.\n".encode()})
    began = time.perf_counter()
    seconds = await bot.search(f"busca {word}")
    while f"Vale a {word}" not in bot.phone.texts[-1]:
        await bot.search(f"busca {word}")
        seconds = time.perf_counter() - began
    return seconds


def _check_pages(bot: Product, table: Table) -> None:
    """A memory of 1,000 entries began with whole indexes, and has passed that size by now."""
    entries = bot.remote.paths("knowledge/entries/")
    if not is_paged(len(entries)):
        return
    months = {path.rpartition("/")[2][:7] for path in entries}
    pages = set(bot.remote.paths(INDEX_FOLDER))
    top = bot.remote.read(f"{INDEX_FOLDER}/by-date.md").decode()
    newest = bot.remote.read(f"{INDEX_FOLDER}/{max(months)}/by-date.md").decode()
    holds = all(f"{INDEX_FOLDER}/{month}/by-tag.md" in pages and month in top for month in months) and all(
        path.removeprefix("knowledge/") in newest for path in entries if f"/{max(months)}-" in path
    )
    table.check("The indexes are monthly pages", holds, f"{len(entries):,} entries, {len(months)} months")
