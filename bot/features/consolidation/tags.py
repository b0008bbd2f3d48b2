"""Renaming, merging and removing tags across the whole memory."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.features.app import App
from bot.features.consolidation.findings import MOST_ENTRIES, Finding, Retag, Verb
from bot.language.suggest.tags import tag_spellings
from storage.errors import MemoriaError
from storage.text import kebab, shorten

_LONGEST_TAG = 40
_MOST_COMPARED = 20_000
_MOST_GROUPS = 60


async def retagging(app: App, old: Sequence[str], new: str | None) -> Finding:
    """Give the tag `new` to every entry that has one of `old`; None takes them off.

    An empty `new` stands for the most used of `old`.
    """
    counts = await app.memory.index.tags()
    found = list(dict.fromkeys(tag for name in old for tag in _in_use(name, counts)))
    if new is None:
        return _finding("untag", found, "", counts)
    name = kebab(new, _LONGEST_TAG) if new else max(found, key=counts.__getitem__)
    if not name:
        raise MemoriaError("tidy.bad_tag", name=shorten(new, _LONGEST_TAG))
    if found == [name]:
        raise MemoriaError("tidy.same_tag", name=name)
    return _finding("merge_tags" if len(found) > 1 or name in counts else "rename_tag", found, name, counts)


async def tag_variants(app: App) -> list[Finding]:
    """Tags that differ only by a plural or a hyphen, each group to go under its most used spelling."""
    return await asyncio.to_thread(_variants, await app.memory.index.tags())


def _variants(counts: Mapping[str, int]) -> list[Finding]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for tag in list(counts)[:_MOST_COMPARED]:
        # "c#" and "c++" lose what tells them apart, and so do "1.10" and "11.0".
        if all(sign.isalpha() or sign in "-_ " for sign in tag):
            for key in tag_spellings([tag]):
                groups[key].append(tag)
    several = [group for group in groups.values() if len(group) > 1]
    return [_finding("tag_variants", group, group[0], counts) for group in several[:_MOST_GROUPS]]


def _in_use(name: str, counts: Mapping[str, int]) -> list[str]:
    name = name.strip("#\"'“” ")
    found = [name] if name in counts else [tag for tag in counts if kebab(tag) == kebab(name) != ""]
    if not found:
        raise MemoriaError("tidy.no_tag", name=shorten(name, _LONGEST_TAG))
    return found


def _finding(kind: str, tags: Sequence[str], new: str, counts: Mapping[str, int]) -> Finding:
    old = tuple(tag for tag in tags if tag != new)
    shown = [*old, *([new] if new in counts else [])]
    return Finding(
        kind=kind,
        verb=Verb.EDIT if new else Verb.REMOVE,
        target="",
        steps=(Retag(old, new),),
        values={"old": ", ".join(f"#{tag}" for tag in old), "new": new},
        count=sum(min(counts[tag], MOST_ENTRIES) for tag in old),
        before=(", ".join(f"#{tag} ({counts[tag]})" for tag in shown),),
        after=(f"#{new}",) if new else (),
        impact=52,
        about=tuple(f"#{tag}" for tag in shown),
    )
