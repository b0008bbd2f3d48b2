"""An entry's file on GitHub, GitLab or Gitea."""

from bot.features.app import App
from storage.repository.forge import forge_of


async def web_page(app: App, key: str) -> tuple[str, str] | None:
    """The site's name and the file's address. None until the file is there, so that no link is dead."""
    settings = app.settings
    forge = forge_of(settings.remote, settings.forge, settings.forge_url) if settings.remote else None
    entry = forge and await app.memory.index.get(key)
    place = entry and await app.memory.published(entry.path)
    return (forge.name, forge.link(*place)) if forge and place else None
