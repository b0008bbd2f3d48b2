"""`memoria context`: the always-loaded layers, for a CLAUDE.md or an AGENTS.md."""

import asyncio

import click

from locales import words


@click.command(help=words("layers.cli.help"))
@click.option("--project", default="", metavar="NAME", help=words("layers.cli.project"))
def command(project: str) -> None:
    click.echo(asyncio.run(_context(project)), nl=False)


async def _context(project: str) -> str:
    from bot.cli.wiring import open_app
    from bot.features.layers import context_text
    from bot.settings import load_settings

    async with open_app(load_settings()) as app:
        if not await app.memory.refresh():
            click.echo(words("layers.cli.behind"), err=True)
        return await context_text(app, project)
