"""The home folder and its state.db, which the bot opens before anything slow so that it can poll at once."""

from bot.settings import Settings
from storage.errors import MemoriaError
from storage.state.database import Database


async def open_state(settings: Settings) -> Database:
    """Open state.db, in a home folder that only its user can read."""
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise MemoriaError("cli.bad_home", path=settings.home, cause=error.strerror) from error
    return await Database.open(settings.home / "state.db")
