"""Which categories a note can be filed under."""

from bot.features.app import App
from bot.features.revisions import PerRevision
from locales import formats
from storage.config import Config
from storage.entries import DEFAULT_CATEGORIES
from storage.errors import MemoriaError
from storage.memory import Memory
from storage.text import fold

_OFFERED = 12

_known = PerRevision[tuple[str, ...]]()


async def known_categories(memory: Memory) -> tuple[str, ...]:
    """The standard ones, those of `.metadata`, then those in use; one spelling of each."""
    return await _known.get(memory, lambda: _read(memory))


async def offered_categories(app: App) -> tuple[str, ...]:
    """As many as a person can choose among at a glance."""
    return (await known_categories(app.memory))[:_OFFERED]


async def _read(memory: Memory) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    config = await memory.read_config()
    listed = (_renamed(config, name) for name in (*DEFAULT_CATEGORIES, *config.categories))
    for name in (*listed, *await memory.index.categories()):
        spellings.setdefault(fold(name), name)
    return tuple(spellings.values())


def _renamed(config: Config, name: str) -> str:
    return next((new for old, new in config.renamed_categories if fold(old) == fold(name)), name)


async def present_name(memory: Memory, name: str) -> str:
    """What the files call the category that was typed as `name`, which may be "Outros" or a former name."""
    known = await known_categories(memory)
    spellings = {fold(formats.category(each)): each for each in known} | {fold(each): each for each in known}
    return spellings.get(fold(name)) or _renamed(await memory.read_config(), name)


async def is_category(memory: Memory, name: str) -> bool:
    return await present_name(memory, name) in await known_categories(memory)


async def checked_category(memory: Memory, name: str) -> str:
    """The known spelling of `name`, or an error that lists the choices."""
    if await is_category(memory, name):
        return await present_name(memory, name)
    known = map(formats.category, await known_categories(memory))
    raise MemoriaError("save.unknown_category", name=name, known=", ".join(known))
