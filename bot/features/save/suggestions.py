"""What the card proposes for a note: its own words, weighed with what this memory has taught us."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.features.app import App
from bot.features.edit.categories import known_categories, present_name
from bot.features.layers.files import MEMORY, PREFERENCES
from bot.features.revisions import PerRevision
from bot.language.suggest.categories import score_categories
from bot.language.suggest.patterns import analyse
from bot.language.suggest.reading import OPENING_CHARACTERS
from bot.language.suggest.rules import Rule, parse_rule
from bot.language.suggest.tags import choose_tags, tag_spellings
from bot.language.suggest.wording import make_summary, make_title
from storage.entries import Entry, Kind, Pattern
from storage.index import Similar
from storage.memory import Memory
from storage.tags import hashtags
from storage.text import decode, kebab

_NEIGHBOURS = 6
_UNRELATED = 0.15
"""The similarity up to which an entry says nothing about a note."""
_SAME_SUBJECT = 0.4
_VOTE = 4.0
"""What an identical entry counts for, on the scale of the lexicon's weights."""
_CORRECTED_VOTE = 40.0
"""An accepted card only repeats our own guess. A corrected one is the user's word."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Suggestion:
    category: str
    tags: tuple[str, ...]
    title: str
    summary: str
    pattern: Pattern
    kind: Kind


@dataclass(frozen=True, slots=True, kw_only=True)
class _Habits:
    """How this memory is filed."""

    categories: Mapping[str, str]
    """By their kebab-case spelling."""
    tags: Mapping[str, str]
    rules: tuple[Rule, ...]


_habits = PerRevision[_Habits]()


async def suggest(app: App, text: str) -> Suggestion:
    """Changes nothing, never waits for a model to load, and takes about as long for any note."""
    opening = text.lstrip()[:OPENING_CHARACTERS]
    habits = await _habits.get(app.memory, lambda: _read_habits(app.memory))
    rules = [rule for rule in habits.rules if rule.applies_to(opening)]
    neighbours = await app.memory.index.similar(opening, limit=_NEIGHBOURS)
    category = _named_category(text, habits, rules) or _likely_category(opening, habits, neighbours)
    taught = [rule.tag for rule in rules if rule.tag] + _taught_tags(neighbours)
    analysis = analyse(opening)
    return Suggestion(
        category=await present_name(app.memory, category),
        tags=choose_tags(
            text, limit=(await app.memory.read_config()).max_tags, in_use=habits.tags, given=taught
        ),
        title=make_title(opening),
        summary=make_summary(opening),
        pattern=analysis.likeliest,
        kind=analysis.kind,
    )


async def _read_habits(memory: Memory) -> _Habits:
    categories = await known_categories(memory)
    files = [decode(await memory.read_file(path) or b"") for path in (PREFERENCES, MEMORY)]
    rules = (parse_rule(line, categories) for file in files for line in file.splitlines())
    return _Habits(
        categories={kebab(category): category for category in reversed(categories)},
        tags=dict(pair for tag in reversed(await memory.index.tags()) for pair in _spelling(tag)),
        rules=tuple(rule for rule in rules if rule),
    )


@lru_cache(maxsize=4096)
def _spelling(tag: str) -> tuple[tuple[str, str], ...]:
    """Habits are read again after every save, and nearly all of the tags are the same as before."""
    return tuple(tag_spellings([tag]).items())


def _named_category(text: str, habits: _Habits, rules: Sequence[Rule]) -> str:
    """The category that a hashtag names; else that of the most specific rule, the later one on a tie."""
    joined = {slug.replace("-", ""): category for slug, category in habits.categories.items()}
    for tag in hashtags(text):
        if category := joined.get(tag.replace("-", "")):
            return category
    filing = [rule for rule in reversed(rules) if rule.category]
    return max(filing, key=lambda rule: len(rule.subject.split())).category if filing else ""


def _likely_category(text: str, habits: _Habits, neighbours: Sequence[Similar]) -> str:
    scores = score_categories(text, habits.categories.values())
    for neighbour in neighbours:
        if category := habits.categories.get(kebab(neighbour.entry.category), ""):
            vote = _CORRECTED_VOTE if _corrected(neighbour.entry, "category") else _VOTE
            scores[category] = scores.get(category, 0.0) + vote * max(neighbour.similarity - _UNRELATED, 0)
    return max(scores, key=scores.__getitem__)


def _taught_tags(neighbours: Sequence[Similar]) -> list[str]:
    """Tags that the user set on the closest note about the same subject, even if this one lacks the words."""
    for neighbour in neighbours:
        if neighbour.similarity >= _SAME_SUBJECT and _corrected(neighbour.entry, "tags"):
            return list(tag_spellings(neighbour.entry.tags).values())
    return []


def _corrected(entry: Entry, field: str) -> bool:
    return field in str(entry.extra.get("corrected", ""))
