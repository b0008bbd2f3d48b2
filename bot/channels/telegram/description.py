"""What Telegram shows of the bot before anyone writes to it. Strangers can read it too."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.channels.telegram.client import CallError, Client
from bot.features.app import App
from locales import words
from storage.state.facts import Fact
from storage.text import shorten

_TRIES = 8
_LONGEST_NAME = 30
_WRITTEN = Fact("telegram.description", str)


async def describe(client: Client, app: App) -> None:
    """One that the owner wrote in BotFather stays."""
    bot, name = client.bot, shorten(app.settings.name, _LONGEST_NAME)

    async def keep_up(key: str, shown: str, change: Callable[[str], Awaitable[bool]]) -> None:
        wanted, written = words(key, name=name), _WRITTEN[f"{app.settings.bot_id}/{key}"]
        if shown != wanted and shown in ("", await app.facts.read(written)):
            await client.insist(partial(change, wanted), tries=_TRIES)
        elif shown != wanted:
            return
        await app.facts.write(written, wanted)

    with suppress(CallError):
        long = await client.insist(bot.get_my_description, tries=_TRIES)
        await keep_up("telegram.description", long.description, bot.set_my_description)
        short = await client.insist(bot.get_my_short_description, tries=_TRIES)
        await keep_up("telegram.short_description", short.short_description, bot.set_my_short_description)
