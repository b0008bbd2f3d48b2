"""The same dialogs in a terminal. Buttons are shown in brackets, and pressed by typing them."""

import asyncio
import concurrent.futures
import shutil
import sys
import threading
import uuid
from collections.abc import AsyncIterator, Iterable, Iterator
from pathlib import Path
from typing import TextIO

from bot.conversation.messages import OWNER, File, Letter, Message, Reply
from bot.conversation.reading import LONGEST_MESSAGE
from bot.dialogs.assistant import Assistant
from bot.features.users.owner import AT_THE_TERMINAL
from locales import plain, words
from storage.text import without_controls

_ADDRESSES = {AT_THE_TERMINAL: AT_THE_TERMINAL, OWNER: AT_THE_TERMINAL}


class Terminal:
    def __init__(self, assistant: Assistant, source: TextIO = sys.stdin) -> None:
        self._assistant = assistant
        self._source = source
        self._prompt = "> " if source.isatty() else ""

    async def converse(self) -> None:
        """Answer each line until the input ends, then publish.

        A script gets its mail before its first line and after its last: in between, a card that it did not
        ask for could take the "sim" that was meant for another.
        """
        await self._collect_mail()
        tasks = [asyncio.create_task(self._assistant.run())]
        if self._prompt:
            print(words("cli.chat.welcome"), end="\n\n")
            tasks.append(asyncio.create_task(self._await_mail()))
        try:
            async for line in self._lines():
                await self._answer(line)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._publish()

    async def _answer(self, text: str) -> None:
        uid = str(uuid.uuid4())
        message = Message(
            uid=uid, ref=uid, user=AT_THE_TERMINAL, sent_at=self._assistant.app.clock(), text=text
        )
        for reply in await self._assistant.handle(message):
            self._print(reply)

    async def _publish(self) -> None:
        await self._assistant.drain()
        status = await self._assistant.app.memory.status()
        if status.waiting and (failure := status.failure):
            print(words("cli.chat.unpublished", cause=failure.words), file=sys.stderr)
        await self._collect_mail()

    async def _collect_mail(self) -> None:
        await self._assistant.tick()
        while letters := await self._assistant.mail(_ADDRESSES):
            await self._deliver(letters)

    async def _await_mail(self) -> None:
        while True:
            if await self._deliver(await self._assistant.letters(_ADDRESSES)):
                print(self._prompt, end="", flush=True)

    async def _deliver(self, letters: Iterable[Letter]) -> bool:
        """Print what is news. A terminal cannot edit, so a card's refresh is passed over."""
        printed = False
        for letter in letters:
            if not letter.reply.refresh:
                self._print(letter.reply)
                printed = True
            await self._assistant.delivered(letter)
        return printed

    def _print(self, reply: Reply) -> None:
        buttons = ("  ".join(f"[{button.label}]" for button in row) for row in reply.buttons)
        files = (words("cli.chat.file", path=self._keep(file)) for file in reply.files)
        text = "\n".join(filter(None, (plain(reply.text) or reply.toast, *buttons, *files)))
        print(without_controls(text), end="\n\n", flush=True)

    def _keep(self, file: File) -> Path:
        path = self._assistant.app.settings.home / "downloads" / Path(file.name).name
        path.parent.mkdir(exist_ok=True)
        if isinstance(file.content, bytes):
            path.write_bytes(file.content)
        else:
            shutil.copyfile(file.content, path)
        return path

    async def _lines(self) -> AsyncIterator[str]:
        lines = _bounded_lines(self._source)
        while True:
            print(self._prompt, end="", flush=True)
            if (line := await _next_in_background(lines)) is None:
                return
            if line.strip():
                yield line.strip()


def _bounded_lines(source: TextIO) -> Iterator[str]:
    """Each line, cut well past the longest message, so that an endless one is refused without being held."""
    limit = LONGEST_MESSAGE * 2
    while line := source.readline(limit):
        rest = line
        while rest and not rest.endswith("\n") and len(rest) == limit:
            rest = source.readline(limit)
        yield line


async def _next_in_background(lines: Iterator[str]) -> str | None:
    """A daemon thread reads, since one of the loop's own would keep Ctrl+C waiting for a line."""
    result: concurrent.futures.Future[str | None] = concurrent.futures.Future()
    result.set_running_or_notify_cancel()
    threading.Thread(target=lambda: result.set_result(next(lines, None)), daemon=True).start()
    return await asyncio.wrap_future(result)
