"""The discoverer's look at what keeps coming up, in entries and in the user's own daily logs."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.features.consolidation.findings import Finding
from bot.features.consolidation.lines import addition, dated_quote, topic_of_quotes
from bot.features.consolidation.snapshot import Snapshot
from bot.features.daily_log.diary import STATEMENT, Line
from bot.features.layers.claims import Claim, read_claim, relate
from bot.features.layers.document import with_source
from bot.features.layers.markers import sounds_like
from bot.features.layers.placement import (
    CONCISE_CHARACTERS,
    has_secret,
    in_preferences,
    in_topic,
    is_worth_proposing,
    place,
)
from bot.language.suggest.patterns import analyse
from bot.language.suggest.tags import choose_tags, tag_spellings
from storage.entries import Entry, Pattern
from storage.search.words import terms

LOOK_BACK = dt.timedelta(days=90)

_MOST_READ = 500
_MOST_THEMES = 20
_RECURRING = 3
_RECURRING_AMONG_MANY = 5
_PROMINENT = 0.04
_QUOTES_IN_A_TOPIC = 8
_PRINCIPLED = (Pattern.DECISION, Pattern.LESSON, Pattern.NEGATION, Pattern.REPLACEMENT)
_SIGNALS = (STATEMENT, "search")
"""The intents of the log lines that count. What was said to be saved is counted as its entry."""


@dataclass(frozen=True)
class _Mention:
    day: dt.date
    text: str
    claim: Claim
    entry: Entry | None = None
    is_question: bool = False

    @property
    def is_quotable(self) -> bool:
        return not self.is_question and not has_secret(self.text[: CONCISE_CHARACTERS * 2])


def recurring_themes(snapshot: Snapshot, lines: Sequence[Line]) -> list[Finding]:
    since = snapshot.now.date() - LOOK_BACK
    recent = [note for note in snapshot.notes if note.entry.date >= since][-_MOST_READ:]
    mentions = [_Mention(note.entry.date, note.words, note.claim, note.entry) for note in recent]
    mentions += [
        _Mention(line.at.date(), line.text, read_claim(line.text), is_question=line.intent != STATEMENT)
        for line in [line for line in lines if line.intent in _SIGNALS][-_MOST_READ:]
    ]
    pinned = [read_claim(block.statement) for file in snapshot.files for block in file.statements]
    return [*_habits(mentions, pinned), *_themes(snapshot, mentions, pinned)]


def _habits(mentions: Sequence[_Mention], pinned: Sequence[Claim]) -> Iterator[Finding]:
    """A preference that was saved as a note, or said more than once, belongs in layer 0."""
    stated = [one for one in mentions if sounds_like("habit", one.text[:100]) and _passes(one, pinned)]
    for at, one in enumerate(stated):
        alike = [other for other in stated if relate(one.claim, other.claim) in ("same", "related")]
        is_latest = not any(relate(one.claim, later.claim) for later in stated[at + 1 :])
        if is_latest and (len(alike) > 1 or one.entry):
            finding = addition("habit", in_preferences(), with_source(one.text, one.entry), impact=68)
            yield replace(finding, count=len(alike), about=(one.claim.wording,), relies_on=_keys(alike))


def _themes(snapshot: Snapshot, mentions: Sequence[_Mention], pinned: Sequence[Claim]) -> Iterator[Finding]:
    known = [*(claim.terms for claim in pinned), *(set(terms(file.name)) for file in snapshot.files)]
    taken: set[str] = set()
    for name, group in _by_subject(mentions, snapshot.categories)[:_MOST_THEMES]:
        wordings = {mention.claim.wording for mention in group}
        # Three notes that share three words are one theme, whichever of the words it goes by.
        is_new = len(wordings - taken) * 2 > len(wordings)
        taken |= wordings
        if not is_new or any(set(terms(name)) <= held for held in known):
            continue
        finding = _principle(snapshot, name, group, pinned) or _reference(snapshot, name, group)
        if finding:
            impact = finding.impact + min(len({mention.day for mention in group}), 8)
            yield replace(finding, count=len(group), impact=impact, about=(f"theme {name}",))


def _by_subject(mentions: Sequence[_Mention], categories: Sequence[str]) -> list[tuple[str, list[_Mention]]]:
    """The subjects that recur, the most mentioned first. Saying the same words again that day counts once."""
    names: dict[str, str] = {}
    groups: defaultdict[str, dict[object, _Mention]] = defaultdict(dict)
    for mention in mentions:
        tags = (
            *(mention.entry.tags if mention.entry else ()),
            *choose_tags(mention.text[:CONCISE_CHARACTERS]),
        )
        for key, name in tag_spellings(tags).items():
            names.setdefault(key, name)
            groups[key].setdefault((mention.claim.wording, mention.is_question and mention.day), mention)
    too_broad = tag_spellings(categories)
    found = [(names[key], list(group.values())) for key, group in groups.items() if key not in too_broad]
    return sorted((item for item in found if _recurs(item[1], len(mentions))), key=lambda item: -len(item[1]))


def _recurs(group: Sequence[_Mention], among: int) -> bool:
    """Among many notes any common word turns up three times, so there it takes more, and one setting."""
    if len(group) < _RECURRING:
        return False
    if len(group) >= among * _PROMINENT:
        return True
    categories = Counter(one.entry.category for one in group if one.entry)
    strays = categories.total() - max(categories.values(), default=0)
    return len(group) >= _RECURRING_AMONG_MANY and strays * 4 <= len(group)


def _principle(
    snapshot: Snapshot, name: str, group: Sequence[_Mention], pinned: Sequence[Claim]
) -> Finding | None:
    """The latest thing said on the theme that is a principle, and not the report of an incident."""
    for one in sorted(group, key=lambda one: (one.entry is not None, one.day), reverse=True)[:_MOST_THEMES]:
        if _passes(one, pinned) and (
            sounds_like("principle", one.text) or analyse(one.text).pattern in _PRINCIPLED
        ):
            project = str(one.entry.extra.get("project", "")) if one.entry else ""
            placement = place(one.text, snapshot.files, snapshot.categories, project)
            kind = "theme" if one.entry else "theme_unsaved"
            finding = addition(kind, placement, with_source(one.text, one.entry), impact=52, name=name)
            return replace(finding, relies_on=_keys([one]))
    return None


def _reference(snapshot: Snapshot, name: str, group: Sequence[_Mention]) -> Finding | None:
    quoted = [one for one in group if one.is_quotable and (one.entry or is_worth_proposing(one.text))]
    quoted = sorted(quoted, key=lambda one: one.day)[-_QUOTES_IN_A_TOPIC:]
    if len(quoted) < _RECURRING:
        return None
    kind = "topic" if all(one.entry for one in quoted) else "topic_unsaved"
    quotes = [dated_quote(one.day, one.text, one.entry) for one in quoted]
    return replace(
        topic_of_quotes(kind, in_topic(name, snapshot.files).path, name, quotes), relies_on=_keys(quoted)
    )


def _passes(mention: _Mention, pinned: Sequence[Claim]) -> bool:
    if not (mention.is_quotable and is_worth_proposing(mention.text)):
        return False
    return not any(relate(mention.claim, claim) for claim in pinned)


def _keys(mentions: Sequence[_Mention]) -> tuple[str, ...]:
    return tuple(mention.entry.key if mention.entry else mention.claim.wording for mention in mentions)
