"""One real `memoria telegram` process with its own home, and the means to kill it at a chosen point."""

import asyncio
import datetime as dt
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from benchmarks.faults.backups import Backup
from benchmarks.faults.journal import describe_clone, describe_state, log
from benchmarks.faults.points import Aim
from benchmarks.faults.servers import FlakyHost, WatchedApi
from tests.support.process import BotProcess

USERS = (1001, 1002)

_PATIENCE_SECONDS = 45
_BACKUPS = 0.3
_CARD, _UNPUSHED = "a card awaiting Confirmar", "a commit not known to be pushed"
_UNFINISHED = {
    "an update in the inbox": "SELECT 1 FROM inbox WHERE stage IN ('new', 'sealed')",
    _CARD: "SELECT 1 FROM drafts",
    "a change not committed": "SELECT 1 FROM outbox WHERE stage = 'stored'",
    _UNPUSHED: "SELECT 1 FROM outbox WHERE stage = 'committed'",
    "a change that waits for a person": "SELECT 1 FROM outbox WHERE stage IN ('parked', 'refused')",
}


class Writer:
    def __init__(self, number: int, folder: Path, host: FlakyHost) -> None:
        self.name = f"bot{number}"
        self.api = WatchedApi(f"{number}:loopback-only", self._witness)
        self._folder, self._host = folder / self.name, host
        self._aim_file, self._bell_file = self._folder / "aim", self._folder / "bell"
        self._clock_file = self._folder / "clock"
        self._backup = Backup(self._folder / "home", self._folder / "backup")
        self._dice = random.Random(number)
        self._clone_knows_more = False
        """Since state.db was restored, unpushed commits may be in the clone alone."""
        self._aim: Aim | None = None
        self._dead = asyncio.Event()
        self._served = asyncio.Event()
        host.witnesses[self.name] = self._witness

    async def __aenter__(self) -> Self:
        await self.api.__aenter__()
        self.bot = BotProcess(
            self.api,
            self._folder,
            (sys.executable, "-m", "benchmarks.faults.bot", "telegram"),
            PYTHONPATH=Path(__file__).parents[2],
            FAULTS_CLOCK=self._clock_file,
            MEMORIA_REMOTE=self._host.url(self.name, self._host.token),
            MEMORIA_ALLOWED_USERS=",".join(map(str, USERS)),
            GIT_PYTHON_GIT_EXECUTABLE=Path(__file__).with_name("git.sh"),
            FAULTS_GIT=shutil.which("git"),
            FAULTS_AIM=self._aim_file,
            FAULTS_BELL=self._bell_file,
            no_proxy="127.0.0.1",
        )
        self._set_aim(None)
        self._set_clock(dt.timedelta())
        os.mkfifo(self._bell_file)
        self._bell = os.open(self._bell_file, os.O_RDWR)
        asyncio.get_running_loop().add_reader(self._bell, self._hear_bell)
        await self.bot.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.bot.kill()
        asyncio.get_running_loop().remove_reader(self._bell)
        os.close(self._bell)
        await self.api.__aexit__()

    async def strike(self, aim: Aim) -> list[str] | None:
        """Kill the bot at `aim` and start it again. Returns the work that it left, or None for a miss.

        It gets to give one receipt first, unless the aim is its recovery: else the talk would never advance.
        """
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if aim.point.event != "started":
                    await self._served.wait()
                self._set_aim(aim)
                self._witness("started")
                await self._dead.wait()
        except TimeoutError:
            if self._aim or not self._served.is_set():
                return None
            await self._dead.wait()
        finally:
            self._set_aim(None)
        await self.bot.process.wait()
        left = self._unfinished()
        self.describe("is dead")
        if aim.with_children and self._dice.random() < _BACKUPS:
            log.info("%s is backed up", self.name)
            await asyncio.to_thread(self._backup.take)
        await self._start_again()
        return left

    @property
    def stuck(self) -> list[str]:
        """What it has yet to finish. A card that a replay showed again is not waited for."""
        return [what for what in self._unfinished() if what != _CARD]

    async def restore(self, parts: Sequence[str]) -> None:
        """Put back these parts of the last backup, once nothing confirmed is in them alone."""
        while True:
            while not self._can_spare(parts):
                await asyncio.sleep(0.2)
            await self._kill_all()
            if self._can_spare(parts):
                break
            await self._start_again()
        self._clone_knows_more |= "state.db" in parts
        if not self._backup.exists:
            await asyncio.to_thread(self._backup.take)
        self.describe("is about to be restored")
        await asyncio.to_thread(self._backup.restore, parts)
        self.describe("is restored")
        await self._start_again()

    def describe(self, moment: str) -> None:
        log.info("%s %s", self.name, moment)
        describe_clone(self.name, self.bot.home / "repo")
        with self._state() as state:
            describe_state(self.name, state)

    @contextmanager
    def clock_ahead(self, days: int) -> Iterator[None]:
        self._set_clock(dt.timedelta(days))
        try:
            yield
        finally:
            self._set_clock(dt.timedelta())

    def _can_spare(self, parts: Sequence[str]) -> bool:
        with self._state() as state:
            marks = defaultdict(str, state.execute("SELECT name, value FROM marks"))
        bookmark = self.bot.home / "repo/.git/memoria/files"
        in_clone = bookmark.read_text().split() if bookmark.exists() else []
        is_pushed = in_clone == [marks["head"]] == [marks["base"]]
        self._clone_knows_more &= not is_pushed
        if "state.db" not in parts:
            return "repo" not in parts or not self._clone_knows_more
        if "repo" in parts:
            return is_pushed and not self.stuck
        return marks["head"] in in_clone and set(self.stuck) <= {_UNPUSHED}

    def _set_clock(self, offset: dt.timedelta) -> None:
        new = self._clock_file.with_suffix(".new")
        new.write_text(str(offset.total_seconds()))
        new.replace(self._clock_file)

    async def _kill_all(self) -> None:
        self._kill(with_children=True)
        await self.bot.process.wait()

    async def _start_again(self) -> None:
        self._dead.clear()
        self._served.clear()
        with (self._folder / "stderr").open("a") as stderr:
            print(f"-- started again at {time.strftime('%X')}", file=stderr)
        await self.bot.start()

    def _set_aim(self, aim: Aim | None) -> None:
        self._aim = aim
        self._aim_file.write_text(f"{self.bot.process.pid} {aim.point.event}\n" if aim else "\n")

    def _hear_bell(self) -> None:
        """`git.sh` has stopped the bot, so that it cannot get past the point while this process reacts."""
        events = os.read(self._bell, 4096).decode().splitlines()
        if not any(map(self._witness, events)) and self.bot.process.returncode is None:
            self.bot.process.send_signal(signal.SIGCONT)

    def _witness(self, event: str) -> bool:
        if event in ("after receipt", "after sent"):
            self._served.set()
        aim = self._aim
        if aim is None or aim.point.event != event:
            return False
        self._set_aim(None)
        if aim.delay:
            asyncio.get_running_loop().call_later(aim.delay, self._kill, aim.with_children)
        else:
            self._kill(aim.with_children)
        return not aim.delay

    def _kill(self, with_children: bool) -> None:
        """Each git command leads a process group of its own. Spared, it runs on beside the next bot."""
        bot = self.bot.process.pid
        if with_children:
            os.kill(bot, signal.SIGSTOP)
            for group in (*_children(bot), bot):
                with suppress(ProcessLookupError):
                    os.killpg(group, signal.SIGKILL)
        else:
            os.kill(bot, signal.SIGKILL)
        self._dead.set()

    def _unfinished(self) -> list[str]:
        left = ["an update still at Telegram"] if self.api.unconfirmed else []
        with self._state() as state:
            return left + [what for what, query in _UNFINISHED.items() if state.execute(query).fetchone()]

    @contextmanager
    def _state(self) -> Iterator[sqlite3.Connection]:
        """A dead bot's database is read from a copy, so that recovering it is left to the bot."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = self.bot.home if self.bot.process.returncode is None else Path(scratch)
            for name in ("state.db", "state.db-wal") if folder != self.bot.home else ():
                with suppress(FileNotFoundError):
                    shutil.copy(self.bot.home / name, folder)
            with closing(sqlite3.connect(f"{(folder / 'state.db').as_uri()}?mode=ro", uri=True)) as state:
                yield state


def _children(parent: int) -> list[int]:
    return [
        int(pid) for pid in subprocess.run(["pgrep", "-P", str(parent)], capture_output=True).stdout.split()
    ]
