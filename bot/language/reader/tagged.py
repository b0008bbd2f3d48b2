"""A clause with the spans of its slots, and the values that they give."""

import datetime as dt
from collections.abc import Set
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.language.edit.fields import unquoted
from bot.language.find.likeness import terms_of
from bot.language.find.targets import first_few, is_noun, parse_target
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import (
    Target,
)
from bot.language.reader.features import is_a_command_word
from bot.language.reader.model import Spans
from bot.language.times.spans import time_spans

_REACH = 4


@dataclass(frozen=True)
class Tagged:
    scan: Scan
    spans: Spans
    now: dt.datetime

    @classmethod
    def of(cls, scan: Scan, spans: Spans, now: dt.datetime) -> "Tagged":
        return cls(scan, _with_whole_times(scan, spans), now)

    def texts(self, slot: str) -> list[str]:
        return [self._cut(start, end) for start, end in self.spans.get(slot, ())]

    def time(self) -> str:
        """The tagged words of time, without a filler that was tagged with them."""
        lead = grammar().macro("before_a_time")
        spans = self.spans.get("when", ())
        starts = [max((at for at in lead.ends(self.scan, a) if at < b), default=a) for a, b in spans]
        return " ".join(self._cut(start, end) for start, (_, end) in zip(starts, spans, strict=True))

    def subject(self) -> str:
        """From the first word that says something to the last, for a clause in which nothing was tagged."""
        tokens = enumerate(self.scan.tokens[:-1])
        places = [at for at, token in tokens if terms_of(token.word) and not is_a_command_word(token.word)]
        return self._cut(places[0], places[-1] + 1) if places else ""

    def day(self) -> str:
        return " ".join(self.scan.text[start:end] for start, end in time_spans(self.scan.text).dates[:1])

    def stretch(self, slot: str) -> str:
        """From the slot's first word to its last, so that a gap in the tagging loses nothing."""
        spans = self.spans.get(slot)
        return self._cut(spans[0][0], spans[-1][1]) if spans else ""

    def kept(self) -> str:
        """The words to keep. Whatever follows them is theirs too, unless it is a courtesy or a slot."""
        if not (spans := self.spans.get("text")):
            return ""
        start, end, last = spans[0][0], spans[-1][1], len(self.scan.tokens) - 1
        tail = self.scan.tokens[end:last]
        is_free = not any(first >= end for found in self.spans.values() for first, _ in found)
        is_order = grammar().macro("keeping_order").ends(self.scan, end)
        goes_on = tail and not tail[0].gap and last not in grammar().macro("closing").ends(self.scan, end)
        if (
            is_free
            and not is_order
            and (goes_on or any(token.kind not in ("@word", "@symbol") for token in tail))
        ):
            end = last
        head = Match(self.scan, (), 0, last).cut(0, start) if start else ""
        if is_order and not (self.scan.tokens[start].gap or mentions("keeping_order", head)):
            # The order comes last, so what runs into the tagged words is part of them.
            start = min(start, max(grammar().macro("leading").ends(self.scan, 0)))
        return unquoted(Match(self.scan, (), 0, last).cut(start, end))

    def whole(self, macro: str) -> Match:
        return grammar().whole(macro, self.scan) or Match(self.scan, (), 0, 0)

    def target(self, *, apart: bool = False) -> Target:
        """What the clause points at. With `apart`, things that "e" joins are several."""
        if first := first_few(self.scan):
            return first
        days = grammar().macro("weekday_named")
        refs = (text for text in self.texts("ref") if " " in text or not days.ends(grammar().scan(text), 0))
        named = [parse_target(text) for text in refs]
        used = {at for spans in self.spans.values() for start, end in spans for at in range(start, end)}
        free = (at for at in range(len(self.scan.tokens) - 1) if at not in used)
        hint = " ".join(self._cut(at, at + 1) for at in free if self._is_telling(at))
        queries = [target.query for target in named if terms_of(target.query)]
        if (
            queries
            and len(named) > len(queries)
            and not any(each.positions or each.ids or each.every for each in named)
        ):
            # With an "essa" of its own, the other words only say which that is.
            return Target(hint=" ".join((*queries, hint)), points=True)
        base = Target(
            ids=tuple(each for target in named for each in target.ids),
            positions=tuple(each for target in named for each in target.positions),
            every=any(target.every for target in named),
            count=max((target.count for target in named), default=0),
            hint=hint,
            points=any(not (target.positions or target.ids or terms_of(target.query)) for target in named),
        )
        if not named and (everything := grammar().whole("all_anywhere", self.scan)):
            return replace(base, every=True, count=2 * ("count" in everything))
        if apart and len(queries) > 1 and self.lists_things():
            return base or replace(base, query=queries[0], others=tuple(queries[1:]))
        if len(queries) == len(named) > 1 and self._strays():
            return base or replace(base, query=queries[0], hint=" ".join((*queries[1:], hint)).strip())
        return base or replace(base, query=" ".join(queries))

    def _strays(self) -> bool:
        """Whether the next tagged words are two pauses on, or in another sentence, in some remark."""
        (_, end), (start, _), *_ = self.spans["ref"]
        between = self.scan.text[self.scan.tokens[end - 1].end : self.scan.tokens[start].start]
        return ". " in between or sum(bool(token.gap) for token in self.scan.tokens[end : start + 1]) > 1

    def _is_telling(self, at: int) -> bool:
        return is_noun(self.scan, at) or self.scan.tokens[at].kind == "@unknown"

    def lists_things(self) -> bool:
        spans = self.spans.get("ref", ())
        between = (self.scan.tokens[a[1] : b[0]] for a, b in pairwise(spans))
        return any(token.word == "e" for gap in between for token in gap)

    def _cut(self, start: int, end: int) -> str:
        return self.scan.text[self.scan.tokens[start].start : self.scan.tokens[end - 1].end]


def _with_whole_times(scan: Scan, spans: Spans) -> Spans:
    """A phrase of time that was tagged in part is taken whole, out of any other slot."""
    if not (tagged := spans.get("when")):
        return spans
    inside = {at for start, end in tagged for at in range(start, end)}
    for start in range(max(0, min(inside) - _REACH), max(inside) + 1):
        phrase = grammar().longest("time_phrase", scan, start, len(scan.tokens) - 1)
        if phrase and "plain" not in phrase and inside.intersection(range(start, phrase.end)):
            inside.update(range(start, phrase.end))
    others = {slot: {at for a, b in found for at in range(a, b)} - inside for slot, found in spans.items()}
    changed = {
        slot: places for slot, places in others.items() if len(places) < sum(b - a for a, b in spans[slot])
    }
    return {**spans, **{slot: _runs(places) for slot, places in {**changed, "when": inside}.items()}}


def _runs(places: Set[int]) -> list[tuple[int, int]]:
    starts, ends = (sorted(at for at in places if at + step not in places) for step in (-1, 1))
    return [(start, end + 1) for start, end in zip(starts, ends, strict=True)]
