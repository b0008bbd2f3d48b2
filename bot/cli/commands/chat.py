"""`memoria chat`."""

import asyncio
import contextlib
import sys

import click

from bot.settings import Settings, load_settings
from locales import words


@click.command("chat", help=words("cli.chat.help"))
def command() -> None:
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_converse(load_settings()))


async def _converse(settings: Settings) -> None:
    from bot.channels.terminal import Terminal
    from bot.cli.wiring import open_app
    from bot.dialogs.assistant import Assistant

    async with open_app(settings) as app:
        await Terminal(Assistant(app), sys.stdin).converse()
