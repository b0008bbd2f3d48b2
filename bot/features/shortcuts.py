"""Shortcuts: a command of the user's own that stands for something that they often type."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from bot.features.app import App
from bot.features.consolidation.findings import Finding, Verb
from bot.features.edit.categories import known_categories
from bot.features.users.owner import AT_THE_TERMINAL, owner_names
from bot.language.intents import Statement
from bot.language.parser import parse
from storage.search.words import word_list
from storage.text import kebab

_FOLDER = "shortcuts"
_LONGEST_NAME = 28
"""Telegram makes a link of a command of up to 32 characters, and a number may be added."""
_WORDS_IN_A_NAME = 3


@dataclass(frozen=True)
class Shortcut:
    name: str
    text: str
    user: str = ""
    """Empty in one from before shortcuts were personal. Anyone may run that, and the owner looks after it."""

    def __post_init__(self) -> None:
        if not (self.name and self.text):
            raise ValueError("a shortcut needs a name and a text")

    @property
    def record(self) -> str:
        return "/".join(filter(None, (_FOLDER, self.user, self.name)))


def command_name(text: str) -> str:
    """`text` as a command can be spelled: letters first, then letters, digits and underscores."""
    return kebab(text, _LONGEST_NAME).lstrip("0123456789-").replace("-", "_")


def free_name(description: str, taken: Collection[str]) -> str:
    telling = [word for word in kebab(description).split("-") if word not in word_list("stop")]
    stem = command_name(" ".join(telling[:_WORDS_IN_A_NAME])) or "a"
    return next(name for n in count(1) if (name := f"{stem}{n if n > 1 else ''}") not in taken)


async def asks_nothing(app: App, text: str, now: dt.datetime) -> bool:
    """Whether a shortcut for `text` would only make a remark."""
    categories = await known_categories(app.memory)
    return isinstance(parse(text, now, name=app.settings.name, categories=categories), Statement)


async def shortcut_named(app: App, name: str, user: str = "") -> Shortcut | None:
    return next((shortcut for shortcut in await all_shortcuts(app, user) if shortcut.name == name), None)


async def all_shortcuts(app: App, user: str = "") -> list[Shortcut]:
    """The user's own, by name. The owner's are the same at the terminal and on Telegram.

    With no user, those that belong to nobody.
    """
    owner = await owner_names(app)
    names = (*owner, "") if user in owner or (user and owner == (AT_THE_TERMINAL,)) else ()
    found = await app.records.all(_FOLDER, Shortcut)
    own = {each.name: each for name in (*reversed(names), user) for each in found if each.user == name}
    return [own[name] for name in sorted(own)]


def creation(app: App, kind: str, shortcut: Shortcut, replaced: Shortcut | None = None) -> Finding:
    moved = [replaced.record] if replaced and replaced.record != shortcut.record else []
    return Finding(
        kind=kind,
        verb=Verb.EDIT if replaced else Verb.ADD,
        target=f"/{shortcut.name}",
        steps=(*(app.records.remove(name) for name in moved), app.records.put(shortcut.record, shortcut)),
        values={"name": shortcut.name},
        before=(_shown(replaced),) if replaced else (),
        after=(_shown(shortcut),),
    )


def removal(app: App, shortcut: Shortcut) -> Finding:
    return Finding(
        kind="drop_shortcut",
        verb=Verb.REMOVE,
        target=f"/{shortcut.name}",
        steps=(app.records.remove(shortcut.record),),
        before=(_shown(shortcut),),
    )


def _shown(shortcut: Shortcut) -> str:
    return f"/{shortcut.name} → {shortcut.text}"
