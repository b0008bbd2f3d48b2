"""`python -m benchmarks.faults`: put racing bots through kills, refusals, restores and clock jumps.

Then it audits the remote. The seed fixes the faults, the notes and the outages.
How the processes interleave is left to the machine,
so a run that fails leaves its journal, homes, logs and remote behind.
"""

import argparse
import asyncio
import itertools
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from benchmarks.faults.audit import Verdict, audit
from benchmarks.faults.journal import log, start_journal
from benchmarks.faults.person import LISTS, Person
from benchmarks.faults.points import POINTS, Aim, ClockJump, Fault, Refusal, Restore, faults
from benchmarks.faults.servers import FlakyHost
from benchmarks.faults.writer import USERS, Writer
from tests.support.remotes import BareRemote

_LAST_ANSWERS_SECONDS = 60
_LAST_PUSH_SECONDS = 90
"""Longer than the longest wait between two tries to publish."""
_FAULT_SECONDS = 150
_AHEAD_SECONDS = 2
_KINDS = {Aim: "kills", Refusal: "refusals", Restore: "restores", ClockJump: "clock jumps"}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    add = parser.add_argument
    add("--faults", "--kills", type=int, default=236, help="default: four decks of every kind")
    add("--writers", type=int, default=3, choices=range(1, len(LISTS) // len(USERS) + 1))
    add("--seed", type=int, default=1)
    add("--minutes", type=float, default=30, help="fail if the faults take longer")
    add("--keep", type=Path, metavar="FOLDER", help="a new folder for what a failed run leaves anyway")
    return parser.parse_args()


class Run:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self._options, self._folder = options, folder
        self._host = FlakyHost(BareRemote(folder / "remote.git"), options.seed)
        self._writers = [Writer(number + 1, folder, self._host) for number in range(options.writers)]
        self._lists = iter(LISTS)
        self._users = {writer: self._users_of(writer) for writer in self._writers}
        self._people = [person for people in self._users.values() for person in people]
        self._landed: list[Fault] = []
        self._stuck: list[str] = []
        self._left: Counter[str] = Counter()
        self._longest: Counter[str] = Counter()

    def _users_of(self, writer: Writer) -> list[Person]:
        offline, seed = partial(self._host.out_of_reach, writer.name), self._options.seed
        return [
            Person(
                writer.api.phone(user),
                f"{writer.name}p{index}",
                seed,
                offline,
                direct=bool(index),
                list_name=next(self._lists),
            )
            for index, user in enumerate(USERS)
        ]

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
            self._stuck += [
                one.screen for one, talk in zip(self._people, talks, strict=True) if talk in waiting
            ]
            await self._let_publishing_end()
        verdict = await self._audit()
        self._report(verdict, len(waiting), time.monotonic() - began)
        return verdict.is_clean and not self._stuck and len(self._landed) == self._options.faults

    async def _storm(self) -> None:
        deadline = time.monotonic() + 60 * self._options.minutes
        deck = itertools.takewhile(
            lambda _: time.monotonic() < deadline and not self._stuck,
            itertools.islice(faults(self._options.seed), self._options.faults),
        )
        weather = asyncio.create_task(self._host.misbehave())
        await asyncio.gather(*(self._keep_striking(writer, deck) for writer in self._writers))
        weather.cancel()

    async def _keep_striking(self, writer: Writer, deck: Iterator[Fault]) -> None:
        for fault in deck:
            log.info("%s is to meet %s", writer.name, fault)
            began = time.monotonic()
            try:
                async with asyncio.timeout(_FAULT_SECONDS):
                    await self._inflict(writer, fault)
            except TimeoutError:
                self._stuck.append(f"{writer.name} did not get through {fault}, with {writer.stuck}")
                self._stuck += [person.screen for person in self._users[writer]]
                writer.describe("is stuck")
                return
            self._landed.append(fault)
            name = fault.point.name if isinstance(fault, Aim) else fault
            seconds, kind = time.monotonic() - began, _KINDS[type(fault)]
            self._longest[kind] = max(self._longest[kind], round(seconds))
            print(f"{len(self._landed):4} {writer.name}: {name}, {seconds:.0f} s", file=sys.stderr)

    async def _inflict(self, writer: Writer, fault: Fault) -> None:
        people = self._users[writer]
        if isinstance(fault, Aim):
            while (left := await writer.strike(fault)) is None:
                print(f"{writer.name} has not yet reached: {fault.point.name}", file=sys.stderr)
            self._left.update(left or ["nothing"])
        elif isinstance(fault, Refusal):
            async with people[0].busy:
                await people[0].be_refused(fault.way_out)
        else:
            # Both lose a card that is open, as the manual says, so nobody is in the middle of one.
            async with people[0].busy, people[1].busy:
                await self._upset(writer, fault)
                for person in people:
                    person.forget_the_screen()

    async def _upset(self, writer: Writer, fault: Restore | ClockJump) -> None:
        if isinstance(fault, Restore):
            await writer.restore(fault.parts)
            return
        with writer.clock_ahead(fault.days):
            await asyncio.gather(
                asyncio.sleep(_AHEAD_SECONDS), *(one.add_item() for one in self._users[writer])
            )

    async def _let_publishing_end(self) -> None:
        """The bots get there by themselves. Only then are they stopped, which flushes any late double."""
        deadline = time.monotonic() + _LAST_PUSH_SECONDS
        while any(writer.stuck for writer in self._writers) and time.monotonic() < deadline:
            await asyncio.sleep(1)
        self._stuck += [f"{writer.name} has {what}" for writer in self._writers for what in writer.stuck]
        for writer in self._writers:
            writer.describe("is at the end")
        await asyncio.gather(*(writer.bot.stop() for writer in self._writers))

    async def _audit(self) -> Verdict:
        notes = [note for person in self._people for note in person.notes]
        items = [item for person in self._people for item in person.items]
        taken_back = [word for person in self._people for word in person.taken_back]
        return await asyncio.to_thread(audit, self._host.remote.path, notes, items, taken_back)

    def _report(self, verdict: Verdict, unanswered: int, seconds: float) -> None:
        options, landed = self._options, len(self._landed)
        size = f"{options.writers} writers, {landed}/{options.faults} faults"
        print(f"Seed {options.seed}, {size}, {seconds:.0f} s")
        kinds = Counter(type(fault) for fault in self._landed)
        _table("Faults", {name: kinds[kind] for kind, name in _KINDS.items()})
        _table("Seconds that the longest took", self._longest)
        kills = [fault for fault in self._landed if isinstance(fault, Aim)]
        at_point = Counter(aim.point for aim in kills)
        _table("Kills, by aim", {point.name: at_point[point] for point in POINTS})
        whole = sum(aim.with_children for aim in kills)
        _table("Killed", {"the bot alone": len(kills) - whole, "all its process groups": whole})
        _table("Kills that left behind", self._left)
        _table("The remote", self._host.counts)
        asked = sum((person.counts for person in self._people), Counter[str]())
        renumbered = sum(person.renumbered for person in self._people)
        _table("The people", {**asked, "IDs moved by a race": renumbered, "left unanswered": unanswered})
        tracebacks = sum(writer.bot.stderr.count("Traceback") for writer in self._writers)
        wrong = {"lost": verdict.lost, "doubled": verdict.doubled, "colliding": verdict.colliding}
        wrong |= {"leaked": verdict.leaked, "stuck": self._stuck}
        counts = {kind: len(found) for kind, found in wrong.items()}
        _table("Verdict", {"tracebacks in the logs": tracebacks, "entries": verdict.entries, **counts})
        for kind, found in wrong.items():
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
    folder = (options.keep or Path(tempfile.mkdtemp(prefix="memoria-faults-"))).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    print(f"The journal, homes, logs and remote are in {folder}", file=sys.stderr)
    start_journal(folder)
    if not asyncio.run(Run(options, folder).everything()):
        sys.exit(f"Failed. See {folder / 'journal'}")
    if not options.keep:
        shutil.rmtree(folder)


if __name__ == "__main__":
    main()
