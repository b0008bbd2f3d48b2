"""`memoria suggest`: what the card would show, for each line of standard input."""

import asyncio
import sys

import click

from bot.cli.output import echo_json
from locales import words


@click.command(help=words("suggest.help"))
def command() -> None:
    asyncio.run(_suggest_lines())


async def _suggest_lines() -> None:
    from bot.cli.wiring import open_app
    from bot.features.save.suggestions import suggest
    from bot.settings import load_settings
    from storage.limits import NOTE_CHARACTERS

    async with open_app(load_settings()) as app:
        await app.memory.refresh()
        if await app.memory.index.total():
            # The model only tells which entries a note resembles.
            await app.memory.index.load_model()
        while line := await asyncio.to_thread(sys.stdin.readline):
            if len(note := line.strip()) > NOTE_CHARACTERS:
                echo_json({"error": words("suggest.too_long", count=NOTE_CHARACTERS)})
                continue
            card = await suggest(app, note)
            shown = {
                name: getattr(card, name) for name in ("category", "tags", "title", "summary", "pattern")
            }
            echo_json(shown | {"type": card.kind})
