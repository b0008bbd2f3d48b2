"""`memoria mcp`."""

import asyncio
from importlib.util import find_spec

import click

from bot.settings import Settings, load_settings
from locales import words
from storage.errors import MemoriaError


@click.command("mcp", help=words("mcp.help"))
def command() -> None:
    if find_spec("mcp") is None:
        raise MemoriaError("mcp.missing_extra")
    asyncio.run(_serve(load_settings()))


async def _serve(settings: Settings) -> None:
    from bot.channels.mcp.server import serve
    from bot.cli.wiring import open_app

    async with open_app(settings) as app:
        await serve(app)
