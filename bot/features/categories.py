"""Which categories a note can be filed under."""

from weakref import WeakKeyDictionary

from storage.entries import DEFAULT_CATEGORIES
from storage.errors import MemoriaError
from storage.memory import Memory
from storage.text import fold

_known: WeakKeyDictionary[Memory, tuple[int, tuple[str, ...]]] = WeakKeyDictionary()


async def known_categories(memory: Memory) -> tuple[str, ...]:
    """The standard ones, those of `.metadata`, then those in use; one spelling of each."""
    revision = memory.revision
    if memory not in _known or _known[memory][0] != revision:
        spellings: dict[str, str] = {}
        for name in (*DEFAULT_CATEGORIES, *memory.config.categories, *await memory.index.categories()):
            spellings.setdefault(fold(name), name)
        _known[memory] = revision, tuple(spellings.values())
    return _known[memory][1]


async def checked_category(memory: Memory, name: str) -> str:
    """The known spelling of `name`, or an error that lists the choices."""
    known = await known_categories(memory)
    for category in known:
        if fold(category) == fold(name):
            return category
    raise MemoriaError("save.unknown_category", name=name, known=", ".join(known))
