"""`memoria telegram`: the bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

import click

from bot.settings import Settings, load_settings
from locales import words
from storage.errors import MemoriaError

if TYPE_CHECKING:
    from bot.dialogs.assistant import Assistant


@click.command("telegram", help=words("telegram.help"))
def command() -> None:
    asyncio.run(serve(load_settings()))


async def serve(settings: Settings) -> None:
    """Run the bot until it is told to stop."""
    if not settings.token:
        raise MemoriaError("telegram.no_token")
    from bot.channels.telegram import run_bot
    from bot.cli.home import open_state

    @asynccontextmanager
    async def open_assistant() -> AsyncIterator["Assistant"]:
        from bot.cli.wiring import open_app
        from bot.dialogs.assistant import Assistant

        async with open_app(settings, state=state) as app:
            yield Assistant(app)

    state = await open_state(settings)
    try:
        await run_bot(settings, state, open_assistant)
    finally:
        await state.close()
