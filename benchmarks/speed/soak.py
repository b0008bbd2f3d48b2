"""Telegram's whole allowance, 30 updates a second, from ten people who search, save and confirm."""

import asyncio
import itertools
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.speed.rig import PUBLISHED, Product, is_search_reply
from benchmarks.speed.table import Table
from tests.support.phone import OWNER_ID, Phone
from tests.support.remotes import git

RATE = 30
USERS = range(OWNER_ID, OWNER_ID + 10)

_SEARCHES_A_NOTE = 4
_READING_SECONDS = 2
_CATCH_UP_SECONDS = 120
_MEMORY_GROWTH = 1.1
_MIB = 1024 * 1024


@dataclass(frozen=True)
class Reading:
    backlog: int
    """Updates that are not answered yet."""
    unpublished: int
    inbox: int
    memory: float
    state: float
    clone: float
    git_files: int


class Person:
    """Never waits for an answer: a slow bot gets no less work."""

    def __init__(self, bot: Product, phone: Phone) -> None:
        self._bot, self._phone = bot, phone
        self._turns = itertools.cycle(range(_SEARCHES_A_NOTE + 1))
        self.searches = 0
        self.marks: list[str] = []

    def act(self) -> None:
        if self.confirm():
            return
        if next(self._turns):
            self.searches += 1
            self._phone.send(next(self._bot.questions))
        else:
            self.marks.append(f"lote{self._phone.user['id']}n{len(self.marks)}")
            self._phone.send(f"anota: {self._bot.author.text()[:1900]} Fim do {self.marks[-1]}.")

    def confirm(self) -> bool:
        while self._phone.unread:
            if (bubble := self._phone.unread.popleft()).data("Confirmar"):
                self._phone.press("Confirmar", bubble)
                return True
        return False

    @property
    def unanswered(self) -> int:
        bubbles = self._phone.chat.values()
        published = sum(PUBLISHED in bubble.text for bubble in bubbles)
        return self.searches - sum(map(is_search_reply, bubbles)) + len(self.marks) - published

    @property
    def surprises(self) -> list[str]:
        """What the bot said that is neither a search's reply nor a finished receipt."""
        bubbles = self._phone.chat.values()
        return [one.text for one in bubbles if not is_search_reply(one) and PUBLISHED not in one.text]


async def measure(bot: Product, table: Table, seconds: float) -> None:
    people = [Person(bot, bot.api.phone(user)) for user in USERS]
    start = bot.remote.tip()
    readings: list[Reading] = []
    watching = asyncio.create_task(_watch(bot, readings))
    began = time.monotonic()
    for number, person in zip(range(round(RATE * seconds)), itertools.cycle(people)):
        await asyncio.sleep(began + number / RATE - time.monotonic())
        person.act()
    rate = RATE * seconds / (time.monotonic() - began)
    watching.cancel()
    with suppress(TimeoutError):
        async with asyncio.timeout(_CATCH_UP_SECONDS):
            while any([person.confirm() or person.unanswered for person in people]):  # noqa: C419 (all act)
                await asyncio.sleep(0.2)

    marks = sorted(mark for person in people for mark in person.marks)
    unanswered = sum(person.unanswered for person in people)
    kept = sorted(_marks_since(bot, start))
    table.check(
        "Nothing is lost or doubled",
        kept == marks and not unanswered,
        f"{RATE * seconds:,.0f} updates at {rate:.1f} a second; {len(kept):,} of {len(marks):,} notes"
        f" on the remote; {unanswered} unanswered",
    )
    if unanswered:
        print(*[text for person in people for text in person.surprises][:5], sep="\n---\n")
    _report(table, readings)


def _report(table: Table, readings: Sequence[Reading]) -> None:
    """Each trend is the median of each fifth of the run. The first fifth fills the caches."""
    fifths = [readings[len(readings) * n // 5 : len(readings) * (n + 1) // 5] for n in range(5)]

    def trend(name: str) -> tuple[list[float], str]:
        values = [median(getattr(reading, name) for reading in fifth) for fifth in fifths if fifth]
        most = max(getattr(reading, name) for reading in readings)
        return values, f"{' → '.join(f'{value:,.0f}' for value in values)} (at most {most:,.0f})"

    values, text = trend("backlog")
    table.check("The backlog stays under a second's worth", max(values) <= RATE, f"{text} updates")
    values, text = trend("unpublished")
    table.check("Publishing keeps up", values[-1] <= values[1] + RATE, f"{text} saves waiting")
    values, text = trend("memory")
    table.check("Memory is flat (within 10%)", values[-1] <= values[1] * _MEMORY_GROWTH, f"{text} MiB")
    for name, label, unit in (
        ("inbox", "The inbox", "rows"),
        ("state", "state.db", "MiB"),
        ("clone", "The clone's .git", "MiB"),
        ("git_files", "Files in .git", "files"),
    ):
        values, text = trend(name)
        table.figure(label, values[-1], detail=text, unit=unit)


async def _watch(bot: Product, readings: list[Reading]) -> None:
    while True:
        readings.append(await asyncio.to_thread(_read, bot))
        await asyncio.sleep(_READING_SECONDS)


def _read(bot: Product) -> Reading:
    home = bot.process.home
    with closing(sqlite3.connect(f"{(home / 'state.db').as_uri()}?mode=ro", uri=True)) as state:
        waiting, inbox, unpublished = state.execute(
            "SELECT count(*) FILTER (WHERE stage IN ('new', 'sealed')), count(*),"
            " (SELECT count(*) FROM outbox WHERE stage IN ('stored', 'committed')) FROM inbox"
        ).fetchone()
    objects = list(_sizes(home / "repo" / ".git", "**/*"))
    return Reading(
        backlog=waiting + len(bot.api.unconfirmed),
        unpublished=unpublished,
        inbox=inbox,
        memory=bot.mebibytes(),
        state=sum(_sizes(home, "state.db*")) / _MIB,
        clone=sum(objects) / _MIB,
        git_files=len(objects),
    )


def _sizes(folder: Path, pattern: str) -> Iterator[int]:
    """Git removes files while they are counted."""
    with suppress(FileNotFoundError):
        for path in folder.glob(pattern):
            with suppress(FileNotFoundError):
                if path.is_file():
                    yield path.stat().st_size


def _marks_since(bot: Product, start: str) -> Iterator[str]:
    """One for each new entry file that has it."""
    patch = git(bot.remote.path, "diff", start, bot.remote.branch, "--", "knowledge/entries").decode()
    for file in patch.split("\ndiff --git "):
        yield from set(re.findall(r"Fim do (lote\d+n\d+)\.", file))
