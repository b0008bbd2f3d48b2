"""One real `memoria telegram` process with its own home, and the means to kill it at a chosen point."""

import asyncio
import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import Self

from benchmarks.faults.points import Aim
from benchmarks.faults.servers import FlakyHost, WatchedApi
from tests.support.process import BotProcess

USERS = (1001, 1002)

_PATIENCE_SECONDS = 45
_UNFINISHED = {
    "an update in the inbox": "SELECT 1 FROM inbox WHERE stage IN ('new', 'sealed')",
    "a card awaiting Confirmar": "SELECT 1 FROM drafts",
    "a change not committed": "SELECT 1 FROM outbox WHERE stage = 'stored'",
    "a commit not known to be pushed": "SELECT 1 FROM outbox WHERE stage = 'committed'",
}


class Writer:
    def __init__(self, number: int, folder: Path, host: FlakyHost) -> None:
        self.name = f"bot{number}"
        self.api = WatchedApi(f"{number}:loopback-only", self._witness)
        self._folder, self._host = folder / self.name, host
        self._aim_file, self._bell_file = self._folder / "aim", self._folder / "bell"
        self._aim: Aim | None = None
        self._dead = asyncio.Event()
        self._served = asyncio.Event()
        host.witnesses[self.name] = self._witness

    async def __aenter__(self) -> Self:
        await self.api.__aenter__()
        self.bot = BotProcess(
            self.api,
            self._folder,
            MEMORIA_REMOTE=self._host.url(self.name, self._host.token),
            MEMORIA_ALLOWED_USERS=",".join(map(str, USERS)),
            GIT_PYTHON_GIT_EXECUTABLE=Path(__file__).with_name("git.sh"),
            FAULTS_GIT=shutil.which("git"),
            FAULTS_AIM=self._aim_file,
            FAULTS_BELL=self._bell_file,
            no_proxy="127.0.0.1",
        )
        self._set_aim(None)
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
        self._dead.clear()
        self._served.clear()
        await self.bot.start()
        return left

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
            asyncio.get_running_loop().call_later(aim.delay, self._kill, aim)
        else:
            self._kill(aim)
        return not aim.delay

    def _kill(self, aim: Aim) -> None:
        """Each git command leads a process group of its own. Spared, it runs on beside the next bot."""
        bot = self.bot.process.pid
        if aim.with_children:
            os.kill(bot, signal.SIGSTOP)
            for group in (*_children(bot), bot):
                with suppress(ProcessLookupError):
                    os.killpg(group, signal.SIGKILL)
        else:
            os.kill(bot, signal.SIGKILL)
        self._dead.set()

    def _unfinished(self) -> list[str]:
        """Read from a copy, so that recovering the database is left to the bot."""
        left = ["an update still at Telegram"] if self.api.unconfirmed else []
        with tempfile.TemporaryDirectory() as folder:
            for name in ("state.db", "state.db-wal"):
                with suppress(FileNotFoundError):
                    shutil.copy(self.bot.home / name, folder)
            with closing(sqlite3.connect(Path(folder) / "state.db")) as state:
                return left + [what for what, query in _UNFINISHED.items() if state.execute(query).fetchone()]


def _children(parent: int) -> list[int]:
    return [
        int(pid) for pid in subprocess.run(["pgrep", "-P", str(parent)], capture_output=True).stdout.split()
    ]
