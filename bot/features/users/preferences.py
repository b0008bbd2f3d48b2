"""Each person's choices, kept in the repository."""

from dataclasses import dataclass, replace

from bot.features.app import App
from storage.changes import PutFile


@dataclass(frozen=True, kw_only=True)
class Preferences:
    direct_save: bool = False
    daily_log: bool = True
    due_notices: bool = True


async def preferences_of(app: App, user: str) -> Preferences:
    return await app.records.get(f"preferences/{user}", Preferences) or Preferences()


async def set_preferences(app: App, user: str, **choices: bool) -> PutFile:
    """The operation that records `choices`, leaving the user's other choices as they are."""
    return app.records.put(f"preferences/{user}", replace(await preferences_of(app, user), **choices))
