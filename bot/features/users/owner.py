"""Whose phone, daily log and "desfaz" an AI assistant's work belongs to."""

from bot.features.app import App
from bot.features.users.pairing import Pairing

AT_THE_TERMINAL = "terminal"


async def owner_names(app: App) -> tuple[str, ...]:
    """The owner as a user: on Telegram, if the settings or a pairing name them, then at the terminal."""
    return (*(await Pairing(app).users())[:1], AT_THE_TERMINAL)


async def names_of(app: App, user: str) -> tuple[str, ...]:
    """Every user that is the same person as `user`."""
    owner = await owner_names(app)
    return owner if user in owner else (user,)
