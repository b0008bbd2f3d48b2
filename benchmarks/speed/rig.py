"""A bot process on a loopback server of its own, and a stopwatch on what passes between the two."""

import asyncio
import math
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from benchmarks.speed.corpus import Corpus
from benchmarks.speed.notes import Author
from tests.support.bot_api import BotApi
from tests.support.phone import Bubble
from tests.support.process import BotProcess
from tests.support.remotes import BareRemote

PATIENCE_SECONDS = 1800
RECEIPT = "Guardado"
PUBLISHED = "enviado ao"
SEARCH_REPLIES = ("Encontrei", "você anotou", "Não achei")

# Each sample starts from rest: whatever a bot does after its reply must not slow the other's.
_REST_SECONDS = 0.04
_REPLY_SECONDS = 60


class Bot:
    def __init__(self, process: BotProcess) -> None:
        self.process = process
        self.api = process.api
        self.phone = process.api.phone()

    async def time(self, act: Callable[[], object], wanted: Callable[[Bubble], object]) -> float:
        """Seconds from Telegram having the update that `act` sends to its having the `wanted` reply."""
        await asyncio.sleep(_REST_SECONDS)
        self.phone.unread.clear()
        began = time.perf_counter()
        act()
        await self._until(lambda: any(map(wanted, self.phone.unread)))
        return time.perf_counter() - began

    async def echo(self) -> float:
        return await self.time(lambda: self.phone.send("busca gateway"), bool)

    async def start(self, text: str) -> tuple[float, float]:
        """Seconds from a new process to its first poll, and to its answer to `text`, which was waiting."""
        self.api.calls.clear()
        self.phone.unread.clear()
        self.phone.send(text)
        began = time.perf_counter()
        await self.process.start()
        await self._until(lambda: self.phone.unread, PATIENCE_SECONDS)
        first_poll = next(call.at for call in self.api.calls if call.method == "getUpdates")
        return first_poll - began, time.perf_counter() - began

    async def stop(self) -> None:
        await asyncio.sleep(_REST_SECONDS)
        await self.process.stop()

    def mebibytes(self) -> float:
        """The process's resident memory."""
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.process.pid)])) / 1024

    async def _until(self, condition: Callable[[], object], seconds: float = _REPLY_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            try:
                await self.api.until(condition, timeout=5)
            except TimeoutError:
                if self.process.process.returncode is not None or time.monotonic() > deadline:
                    seen = f"Its last messages: {self.phone.texts[-2:]}\n{self.process.stderr}"
                    raise RuntimeError(f"The bot did not answer as expected. {seen}") from None


class Product(Bot):
    def __init__(self, process: BotProcess, corpus: Corpus, remote: BareRemote) -> None:
        super().__init__(process)
        self.corpus, self.remote = corpus, remote
        self.questions = corpus.questions("questions")
        self._facts, self._statements = corpus.questions_of_fact(), corpus.statements()
        self.author = Author("saves")

    async def search(self, question: str = "") -> float:
        question = question or next(self.questions)
        return await self.time(lambda: self.phone.send(question), is_search_reply)

    async def ask(self) -> float:
        return await self._reply_to(next(self._facts))

    async def tell(self) -> float:
        return await self._reply_to(next(self._statements))

    async def _reply_to(self, text: str) -> float:
        newest = max(self.phone.chat)
        return await self.time(lambda: self.phone.send(text), lambda bubble: bubble.id > newest)

    async def propose(self) -> float:
        note = f"anota: {self.author.text()[:1900]}"
        return await self.time(lambda: self.phone.send(note), lambda bubble: bubble.data("Confirmar"))

    async def confirm(self) -> float:
        card = next(reversed(self.phone.chat.values()))
        return await self.time(
            lambda: self.phone.press("Confirmar", card),
            lambda bubble: bubble.id >= card.id and RECEIPT in bubble.text,
        )

    async def published(self) -> None:
        receipt = next(reversed(self.phone.chat))
        await self._until(lambda: PUBLISHED in self.phone.chat[receipt].text)


@dataclass
class Race:
    """The product's samples, each taken next to one of its floor's, so that noise falls on both."""

    ours: list[float] = field(default_factory=list)
    floor: list[float] = field(default_factory=list)

    def add(self, ours: float, floor: float) -> None:
        self.ours.append(ours)
        self.floor.append(floor)

    @property
    def ratio(self) -> float:
        return median(self.ours) / median(self.floor)

    @property
    def tail_ratio(self) -> float:
        """Our 95th percentile against the floor's median."""
        return sorted(self.ours)[math.ceil(0.95 * len(self.ours)) - 1] / median(self.floor)

    def __str__(self) -> str:
        tail = f", p95 {duration(quantiles(self.ours, n=20)[-1])}" if len(self.ours) >= 20 else ""
        return f"{duration(median(self.ours))} / {duration(median(self.floor))} (n={len(self.ours)}{tail})"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def is_search_reply(bubble: Bubble) -> bool:
    return any(mark in bubble.text for mark in SEARCH_REPLIES)


@asynccontextmanager
async def echo_bot(folder: Path) -> AsyncIterator[Bot]:
    command = (sys.executable, "-P", str(Path(__file__).with_name("echo.py")))
    async with _process(folder, command=command) as process:
        bot = Bot(process)
        await bot.start("oi")
        yield bot


@asynccontextmanager
async def product(folder: Path, corpus: Corpus, **variables: str) -> AsyncIterator[Product]:
    """Not started yet, with an empty home and a remote of its own."""
    remote = corpus.remote(folder / "remote.git")
    async with _process(folder, MEMORIA_REMOTE=remote.url, **variables) as process:
        yield Product(process, corpus, remote)


@asynccontextmanager
async def _process(folder: Path, **options: object) -> AsyncIterator[BotProcess]:
    async with BotApi() as api:
        process = BotProcess(api, folder, **options)
        try:
            yield process
        finally:
            if process.process:
                await process.kill()
