"""Renaming, merging and removing tags across the whole memory."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from bot.features.app import App
from bot.features.consolidation.findings import MOST_ENTRIES, Finding, Retag, Verb
from bot.language.suggest.tags import tag_spellings
from storage.entries import Filters
from storage.errors import MemoriaError
from storage.index.rows import label
from storage.tags import as_tag
from storage.text import shorten

_LONGEST_TAG = 40
_MOST_COMPARED = 20_000
_MOST_GROUPS = 20


async def tags_in_use(app: App) -> list[tuple[str, int]]:
    """Each with its number of entries, after catching up with the remote."""
    await app.memory.refresh()
    return list((await app.memory.index.tags()).items())


async def retagging(app: App, old: Sequence[str], new: str | None) -> Finding:
    """Give the tag `new` to every entry that has one of `old`; None takes them off.

    An empty `new` stands for the most used of `old`.
    """
    counts = await _spellings(app, [name.strip("\"'“” ").lstrip("#") for name in old])
    if new is None:
        return _finding("untag", counts, "")
    name = as_tag(new) if new else _best(counts)
    if not name:
        raise MemoriaError("consolidation.bad_tag", name=shorten(new, _LONGEST_TAG))
    if set(counts) == {name}:
        raise MemoriaError("consolidation.same_tag", name=name)
    return _finding("merge_tags" if len(counts) > 1 else "rename_tag", counts, name)


async def tag_variants(app: App) -> list[Finding]:
    """Tags that differ only by a plural, an accent or a hyphen, to go under their most used spelling."""
    index = app.memory.index
    # The index adds "Power BI" and "powerbi" up as one tag, so such spellings show only in the entries.
    recent = [tag for entry in await index.listing(limit=MOST_ENTRIES) for tag in entry.tags]
    findings = []
    for group in await asyncio.to_thread(_variants, [*islice(await index.tags(), _MOST_COMPARED), *recent]):
        counts = await _spellings(app, group)
        if len(counts) > 1:
            findings.append(_finding("tag_variants", counts, _best(counts)))
    return findings


def _variants(tags: Sequence[str]) -> list[list[str]]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for tag in dict.fromkeys(tags):
        # "c#" and "c++" would lose what tells them apart, and so would "1.10" and "11.0".
        if all(sign.isalpha() or sign in "-_ " for sign in tag):
            for key in tag_spellings([tag]):
                groups[key].append(tag)
    return [group for group in groups.values() if len(group) > 1][:_MOST_GROUPS]


async def _spellings(app: App, names: Sequence[str]) -> Counter[str]:
    """How these tags are written, and how often, in as many entries as one proposal may edit."""
    counts: Counter[str] = Counter()
    for wanted, name in {label(name): name for name in names}.items():
        entries = await app.memory.index.listing(Filters(tag=name), limit=MOST_ENTRIES) if wanted else []
        found = [tag for entry in entries for tag in entry.tags if label(tag) == wanted]
        if not found:
            raise MemoriaError("consolidation.no_tag", name=shorten(name, _LONGEST_TAG))
        counts.update(found)
    return counts


def _best(counts: Mapping[str, int]) -> str:
    """The most used spelling, among those in kebab-case if there are any."""
    return max(counts, key=lambda tag: (tag == as_tag(tag), counts[tag]))


def _finding(kind: str, counts: Mapping[str, int], new: str) -> Finding:
    old = tuple(tag for tag in counts if tag != new)
    return Finding(
        kind=kind,
        verb=Verb.EDIT if new else Verb.REMOVE,
        target="",
        steps=(Retag(old, new),),
        values={"old": ", ".join(f"#{tag}" for tag in old), "new": new},
        count=sum(counts[tag] for tag in old),
        before=(", ".join(f"#{tag} ({count})" for tag, count in counts.items()),),
        after=(f"#{new}",) if new else (),
        impact=52,
        about=tuple(f"#{tag}" for tag in counts),
    )
