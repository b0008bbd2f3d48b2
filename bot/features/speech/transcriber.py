"""Transcription in a child process, which gives its memory back by ending and can crash alone."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from bot.settings import OFF
from storage.errors import MemoriaError

IDLE_SECONDS = 300.0

_LONGEST_SECONDS = 3600
_LONGEST_ANSWER = 4 * 1024 * 1024


class Transcriber:
    """Hears one recording at a time. The model is loaded on first use and released when idle."""

    def __init__(self, model_setting: str, *, idle_seconds: float = IDLE_SECONDS) -> None:
        self._model = model_setting
        self._idle_seconds = idle_seconds
        self._turn = asyncio.Lock()
        self._worker: Process | None = None
        self._release: asyncio.Task[None] | None = None

    @property
    def available(self) -> bool:
        """Whether it is worth trying: a model that is not on this disk yet may still fail to download."""
        return self._model != OFF and find_spec("faster_whisper") is not None

    @property
    def loaded(self) -> bool:
        return self._worker is not None and self._worker.returncode is None

    async def transcribe(self, path: Path) -> str:
        """The words in an audio or video file; empty for silence.

        Raises MemoriaError when there is no model, or the file is not audio or is over the limit.
        """
        if not self.available:
            raise MemoriaError("speech.off" if self._model == OFF else "speech.not_installed")
        async with self._turn:
            if self._release:
                self._release.cancel()
            try:
                async with asyncio.timeout(_LONGEST_SECONDS):
                    answer = json.loads(await self._ask(path))
            except BaseException as error:
                # Its late answer would be taken for the next recording's.
                await self._stop()
                if isinstance(error, OSError | ValueError):
                    raise MemoriaError("speech.failed") from error
                raise
            self._release = asyncio.create_task(self._stop_when_idle())
        if "error" in answer:
            raise MemoriaError(answer["error"], **answer["values"])
        return str(answer["text"])

    async def close(self) -> None:
        if self._release:
            self._release.cancel()
        await self._stop()

    async def _ask(self, path: Path) -> bytes:
        if not (self._worker and self.loaded):
            self._worker = await self._start()
        assert self._worker.stdin and self._worker.stdout
        self._worker.stdin.write(json.dumps(str(path.absolute())).encode() + b"\n")
        return await self._worker.stdout.readline()

    async def _start(self) -> Process:
        environment = {name: value for name, value in os.environ.items() if name != "TELEGRAM_BOT_TOKEN"}
        # -P keeps a `bot` folder in the working directory from shadowing ours.
        command = (sys.executable, "-P", "-m", "bot.features.speech.worker", self._model)
        return await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=environment, limit=_LONGEST_ANSWER, start_new_session=True
        )

    async def _stop_when_idle(self) -> None:
        await asyncio.sleep(self._idle_seconds)
        await self._stop()

    async def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
