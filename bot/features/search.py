"""Finding notes, the same way for the chat, the command line and MCP."""

from bot.features.app import App
from bot.features.categories import known_categories
from bot.language.intents import Search
from bot.language.parser import parse_search
from storage.errors import MemoriaError
from storage.index import Hit
from storage.limits import QUERY_CHARACTERS


async def read_query(app: App, text: str) -> Search:
    """Bare search terms, with their modifiers (`--tag`, `-c`, "em fevereiro") read out as filters."""
    if len(text) > QUERY_CHARACTERS:
        raise MemoriaError("search.too_long", count=QUERY_CHARACTERS)
    return parse_search(text, app.clock(), await known_categories(app.memory))


async def find(app: App, search: Search, limit: int = 10) -> list[Hit]:
    """Best first. Filters with no words select the newest entries that pass them."""
    index = app.memory.index
    if search.query:
        return await index.search(search.query, search.filters, limit=limit)
    entries = await index.listing(search.filters, limit=limit) if search.filters else []
    return [Hit(entry, 1.0, True, ()) for entry in entries]


async def find_text(app: App, text: str, limit: int = 10) -> list[Hit]:
    return await find(app, await read_query(app, text), limit)
