"""Adding and renaming categories, which `.metadata` lists for every writer."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.app import App
from bot.features.consolidation.findings import MOST_ENTRIES
from bot.features.edit.categories import checked_category, is_category, known_categories, present_name
from locales import formats
from storage.changes import EditEntry, Operation, PutFile
from storage.config import CONFIG_PATH, with_settings
from storage.entries import DEFAULT_CATEGORIES, FALLBACK_CATEGORY, Filters
from storage.errors import MemoriaError
from storage.text import fold, kebab

_LONGEST_NAME = 30


@dataclass(frozen=True)
class Renaming:
    old: str
    new: str
    operations: Sequence[Operation]
    moved: int
    left: int
    """The entries that one change has no room for, or that are damaged."""
    joins: bool
    """There is a category of the new name already."""


async def category_counts(app: App) -> dict[str, int]:
    used = {fold(name): count for name, count in (await app.memory.index.categories()).items()}
    return {name: used.get(fold(name), 0) for name in await known_categories(app.memory)}


async def addition(app: App, typed: str) -> tuple[str, PutFile]:
    """The new category's name, and what lists it. A former name is given back to whoever asks for it."""
    name, config = _checked(typed), await app.memory.read_config()
    renamed = {old: new for old, new in config.renamed_categories if fold(old) != fold(name)}
    if len(renamed) == len(config.renamed_categories) and await is_category(app.memory, name):
        raise MemoriaError("categories.exists", name=formats.category(await present_name(app.memory, name)))
    return name, await _listing(app, [*config.categories, name], renamed)


async def renaming(app: App, typed_old: str, typed_new: str) -> Renaming:
    memory, config = app.memory, await app.memory.read_config()
    old, new = await checked_category(memory, typed_old.strip("\"'“”. ")), _checked(typed_new)
    if old == FALLBACK_CATEGORY:
        raise MemoriaError("categories.other_stays")
    others = (name for name in await known_categories(memory) if name != old)
    existing = next((name for name in others if fold(new) in (fold(name), fold(formats.category(name)))), "")
    if (new := existing or new) == old:
        raise MemoriaError("categories.exists", name=old)
    renamed = {was: new if now == old else now for was, now in (*config.renamed_categories, (old, new))}
    renamed = {was: now for was, now in renamed.items() if was != new}
    listing = await _listing(app, [*(name for name in config.categories if name != old), new], renamed)
    entries = await memory.index.listing(Filters(category=old), limit=MOST_ENTRIES)
    edits = [EditEntry(entry, {"category": new}) for entry in entries if not entry.problem]
    left = await memory.index.count(Filters(category=old)) - len(edits)
    return Renaming(old, new, (listing, *edits), len(edits), left, joins=bool(existing))


def _checked(typed: str) -> str:
    name = " ".join(typed.split()).strip("\"'“”#.!? ")
    if not kebab(name) or len(name) > _LONGEST_NAME or set(name) & set(",;[]{}<>"):
        raise MemoriaError("categories.bad_name", count=_LONGEST_NAME)
    return name[:1].upper() + name[1:]


async def _listing(app: App, names: Sequence[str], renamed: dict[str, str]) -> PutFile:
    seen = await app.memory.read_file(CONFIG_PATH)
    added = [name for name in dict.fromkeys(names) if name not in DEFAULT_CATEGORIES]
    had_history = (await app.memory.read_config()).renamed_categories
    history = {"renamed_categories": renamed} if renamed or had_history else {}
    return PutFile(CONFIG_PATH, with_settings(seen, categories=added, **history), seen)
