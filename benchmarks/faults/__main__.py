"""`python -m benchmarks.faults`: kill racing bots at each point from poll to push, then audit the remote.

The seed fixes the aims, the notes and the outages. How the processes interleave is left to the machine.
"""

import argparse
import asyncio
import itertools
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from benchmarks.faults.audit import Verdict, audit
from benchmarks.faults.person import Person
from benchmarks.faults.points import POINTS, Aim, aims
from benchmarks.faults.servers import FlakyHost
from benchmarks.faults.writer import USERS, Writer
from tests.support.remotes import BareRemote

_LAST_ANSWERS_SECONDS = 60
_LAST_PUSH_SECONDS = 90
"""Longer than the longest wait between two tries to publish."""


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    add = parser.add_argument
    add("--kills", type=int, default=10 * len(POINTS), help="default: ten at each point")
    add("--writers", type=int, default=3)
    add("--seed", type=int, default=1)
    add("--minutes", type=float, default=30, help="fail if the kills take longer")
    add("--keep", type=Path, metavar="FOLDER", help="a new folder to leave the homes, logs and remote in")
    return parser.parse_args()


class Run:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self._options, self._folder = options, folder
        self._host = FlakyHost(BareRemote(folder / "remote.git"), options.seed)
        self._writers = [Writer(number + 1, folder, self._host) for number in range(options.writers)]
        self._people = [
            Person(writer.api.phone(user), f"{writer.name}p{index}", options.seed, direct=bool(index))
            for writer in self._writers
            for index, user in enumerate(USERS)
        ]
        self._landed: list[Aim] = []
        self._left: Counter[str] = Counter()

    async def everything(self) -> bool:
        began = time.monotonic()
        async with AsyncExitStack() as stack:
            for part in (self._host, *self._writers):
                await stack.enter_async_context(part)
            await asyncio.gather(*(person.get_ready() for person in self._people))
            enough = asyncio.Event()
            talks = [asyncio.create_task(person.talk(enough)) for person in self._people]
            await self._storm()
            enough.set()
            finished, waiting = await asyncio.wait(talks, timeout=_LAST_ANSWERS_SECONDS)
            for talk in finished:
                talk.result()
            await self._let_publishing_end()
        verdict = await self._audit()
        self._report(verdict, len(waiting), time.monotonic() - began)
        return verdict.is_clean and not waiting and len(self._landed) == self._options.kills

    async def _storm(self) -> None:
        deck = itertools.islice(aims(self._options.seed), self._options.kills)
        weather = asyncio.create_task(self._host.misbehave())
        with suppress(TimeoutError):
            async with asyncio.timeout(60 * self._options.minutes):
                await asyncio.gather(*(self._keep_killing(writer, deck) for writer in self._writers))
        weather.cancel()

    async def _keep_killing(self, writer: Writer, deck: Iterator[Aim]) -> None:
        for aim in deck:
            while (left := await writer.strike(aim)) is None:
                print(f"{writer.name} has not yet reached: {aim.point.name}", file=sys.stderr)
            self._landed.append(aim)
            self._left.update(left or ["nothing"])
            print(f"{len(self._landed):4} {writer.name}: {aim.point.name}", file=sys.stderr)

    async def _let_publishing_end(self) -> None:
        """The bots get there by themselves. Only then are they stopped, which flushes any late double."""
        deadline = time.monotonic() + _LAST_PUSH_SECONDS
        while (await self._audit()).lost and time.monotonic() < deadline:
            await asyncio.sleep(1)
        await asyncio.gather(*(writer.bot.stop() for writer in self._writers))

    async def _audit(self) -> Verdict:
        notes = [note for person in self._people for note in person.notes]
        return await asyncio.to_thread(audit, self._host.remote.path, notes)

    def _report(self, verdict: Verdict, unanswered: int, seconds: float) -> None:
        options, kills = self._options, len(self._landed)
        print(
            f"Seed {options.seed}, {options.writers} writers, {kills}/{options.kills} kills, {seconds:.0f} s"
        )
        at_point = Counter(aim.point for aim in self._landed)
        _table("Kills, by aim", {point.name: at_point[point] for point in POINTS})
        with_children = sum(aim.with_children for aim in self._landed)
        _table("Killed", {"the bot alone": kills - with_children, "all its process groups": with_children})
        _table("Kills that left behind", self._left)
        _table("The remote", self._host.counts)
        asked = sum((person.counts for person in self._people), Counter[str]())
        renumbered = sum(person.renumbered for person in self._people)
        _table("The people", {**asked, "IDs moved by a race": renumbered, "left unanswered": unanswered})
        tracebacks = sum(writer.bot.stderr.count("Traceback") for writer in self._writers)
        faults = {"lost": verdict.lost, "doubled": verdict.doubled, "colliding": verdict.colliding}
        counts = {kind: len(found) for kind, found in faults.items()}
        _table("Verdict", {"tracebacks in the logs": tracebacks, "entries": verdict.entries, **counts})
        for kind, found in faults.items():
            for line in found:
                print(f"{kind}: {line}")


def _table(heading: str, rows: dict[str, int]) -> None:
    print(f"\n{heading}")
    for name, count in rows.items():
        print(f"  {name:40}{count:6}")


def main() -> None:
    options = _options()
    # The bots have sessions of their own, and only an orderly exit takes them along.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with tempfile.TemporaryDirectory(prefix="memoria-faults-") as scratch:
        passed = asyncio.run(Run(options, (options.keep or Path(scratch)).absolute()).everything())
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
