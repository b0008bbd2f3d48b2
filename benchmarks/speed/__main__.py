"""`python -m benchmarks.speed`: the real bot beside its floors, as ratios taken in one run."""

import argparse
import asyncio
import os
import platform
import signal
import sqlite3
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from benchmarks.speed import agenda, basic_memory, big, busy, importing, publishing, replies, soak, starts
from benchmarks.speed.corpus import Corpus
from benchmarks.speed.rig import Bot, Product, echo_bot, product
from benchmarks.speed.table import Table, at_most
from storage.search.meaning.model import Reranker

ROWS = (
    "start",
    "replies",
    "ripgrep",
    "publish",
    "quiet",
    "busy",
    "agenda",
    "crowded",
    "meaning",
    "soak",
    "big",
    "import",
)

_USUAL_SIZE = 10_000
_LARGE_SIZE = 100_000
_LOADING_SECONDS = 10


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("--sizes", nargs="+", type=int, default=[1_000, _USUAL_SIZE, _LARGE_SIZE], metavar="ENTRIES")
    add("--rows", nargs="+", choices=ROWS, default=ROWS, help="what to measure (default: everything)")
    add("--samples", type=int, default=30, help="saves for each median, and four times as many searches")
    add("--quiet", type=float, default=60, metavar="SECONDS", help="the silence before a search")
    add("--soak", type=float, default=300, metavar="SECONDS", help="the length of the soak")
    add("--imported", type=int, default=10_000, metavar="NOTES", help="the size of the import in the chat")
    add("--imports", nargs=2, type=int, default=[5_000, 50_000], metavar="NOTES", help="two sizes to compare")
    add("--voice", type=Path, metavar="FILE", help="a recording to transcribe while searching")
    add("--basic-memory", type=Path, metavar="PROGRAM", help="its executable, to compare at the first size")
    add("--cache", type=Path, metavar="FOLDER", help="keep the generated notes here for later runs")
    return parser.parse_args()


class Run:
    def __init__(self, options: argparse.Namespace, scratch: Path, echo: Bot, table: Table) -> None:
        self._options, self._scratch, self._echo, self._table = options, scratch, echo, table
        self._base: publishing.Costs | None = None

    async def everything(self) -> None:
        """The rows that need no sweep of sizes are taken at the size nearest to 10,000."""
        rows, sizes = self._options.rows, sorted(self._options.sizes)
        usual = min(sizes, key=lambda size: abs(size - _USUAL_SIZE))
        for size in sizes if {*rows} - {"meaning", "soak", "big", "import"} else ():
            self._table.heading(f"{size:,} entries")
            variables = {"MEMORIA_WHISPER_MODEL": "", "MEMORIA_ALLOWED_USERS": big.USERS}
            async with product(self._scratch / str(size), self._corpus(size), **variables) as bot:
                await self._starts(bot, is_first=size == sizes[0])
                await self._conversation(bot, is_usual=size == usual)
                if "crowded" in rows and size == sizes[-1]:
                    await big.crowded(bot, self._echo, self._table, self._options.imported)
        if "meaning" in rows:
            self._table.heading(f"{usual:,} entries, with meaning search")
            await self._meaning(self._corpus(usual))
        if "soak" in rows:
            self._table.heading(f"{soak.RATE} updates a second for {self._options.soak:g} s at {usual:,}")
            await self._soak(self._corpus(usual))
        if "big" in rows:
            self._table.heading(f"Big things, and a second user meanwhile, at {sizes[0]:,}")
            await self._big(self._corpus(sizes[0]))
        if "import" in rows:
            self._table.heading("`memoria import` into an empty memory")
            await importing.measure(self._scratch / "import", self._table, *self._options.imports)

    def _corpus(self, size: int) -> Corpus:
        return Corpus.cached(size, (self._options.cache or self._scratch).absolute())

    async def _starts(self, bot: Product, is_first: bool) -> None:
        if "start" not in self._options.rows:
            return
        seconds = await starts.measure(bot, self._echo, self._table)
        if is_first:
            await basic_memory.compare(self._options.basic_memory, bot, seconds, self._table)

    async def _conversation(self, bot: Product, is_usual: bool) -> None:
        options, echo, table, size = self._options, self._echo, self._table, bot.corpus.size
        limits = replies.USUAL if size <= _USUAL_SIZE else replies.HEAVY
        await bot.start(next(bot.questions))
        if "replies" in options.rows:
            await replies.measure(bot, echo, table, options.samples, limits)
            target = at_most(140) if size <= _USUAL_SIZE else None
            table.figure("Memory", bot.mebibytes(), target, f"the echo: {echo.mebibytes():.0f} MiB", "MiB")
        if "ripgrep" in options.rows:
            await replies.against_ripgrep(bot, table, size >= _LARGE_SIZE)
        if "publish" in options.rows:
            costs = await publishing.measure(bot, table, self._base)
            self._base = self._base or costs
        if "quiet" in options.rows and (is_usual or size > _USUAL_SIZE):
            await replies.after_quiet(bot, echo, table, options.quiet, limits.search)
        if "busy" in options.rows and is_usual:
            await self._busy(bot)
        if "agenda" in options.rows:
            await agenda.measure(bot, echo, table, 4 * options.samples)

    async def _busy(self, bot: Product) -> None:
        await busy.while_pushing(bot, self._echo, self._table)
        if self._options.voice:
            await busy.while_transcribing(bot, self._echo, self._table, self._options.voice)
        else:
            self._table.skip("Search during transcribing / the echo", "give a recording with --voice")
        await busy.while_indexing(bot, self._echo, self._table)

    async def _meaning(self, corpus: Corpus) -> None:
        if not find_spec("ctranslate2"):
            self._table.skip("Meaning search", "the `semantic` extra is not installed")
            return
        async with product(
            self._scratch / "meaning", corpus, MEMORIA_EMBEDDINGS="", MEMORIA_RERANKER="off"
        ) as bot:
            await bot.start(next(bot.questions))
            if await busy.while_embedding(bot, self._echo, self._table):
                await replies.measure(bot, self._echo, self._table, self._options.samples, replies.HEAVY)
                detail = "the process that cloned, indexed and made the vectors"
                self._table.figure("Memory", bot.mebibytes(), at_most(300), detail, "MiB")
                await self._reranked(bot)

    async def _reranked(self, bot: Product) -> None:
        reranker = Reranker("")
        is_ready = await reranker.load()
        await reranker.close()
        if not is_ready:
            self._table.skip("A reranked answer", reranker.problem)
            return
        await bot.stop()
        bot.process.environment["MEMORIA_RERANKER"] = ""
        await bot.start(next(bot.questions))
        await asyncio.sleep(_LOADING_SECONDS)
        race = await replies.answers(bot, self._echo, self._options.samples)
        self._table.figure("Question → reranked answer / the echo", race.ratio, at_most(80), race)
        self._table.figure(
            "Memory with the reranker", bot.mebibytes(), at_most(450), "after a restart", "MiB"
        )

    async def _big(self, corpus: Corpus) -> None:
        async with product(self._scratch / "big", corpus, MEMORIA_ALLOWED_USERS=big.USERS) as bot:
            await bot.start("oi")
            await big.measure(bot, self._table, self._options.imported)

    async def _soak(self, corpus: Corpus) -> None:
        users = ",".join(map(str, soak.USERS))
        async with product(self._scratch / "soak", corpus, MEMORIA_ALLOWED_USERS=users) as bot:
            await bot.start("oi")
            await soak.measure(bot, self._table, self._options.soak)


async def main(options: argparse.Namespace) -> int:
    table = Table()
    print(
        f"{os.cpu_count()} cores ({platform.machine()}, load {os.getloadavg()[0]:.1f}), {platform.system()},"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}. Times are medians."
    )
    with tempfile.TemporaryDirectory(prefix="memoria-speed-", ignore_cleanup_errors=True) as scratch:
        async with echo_bot(Path(scratch) / "echo") as echo:
            await Run(options, Path(scratch), echo, table).everything()
    table.heading(f"Targets missed: {len(table.misses)}" if table.misses else "No target was missed.")
    return 1 if table.misses else 0


if __name__ == "__main__":
    # As on Ctrl+C, so that the bots are stopped and the scratch folder is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(asyncio.run(main(_options())))
