"""From an act and the spans of its slots to typed intents."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.language.edit.fields import read_fields, unquoted, with_its_label
from bot.language.find.likeness import terms_of
from bot.language.find.lookups import read_export, read_filters, read_topic
from bot.language.find.targets import first_few, is_noun, parse_target, read_target
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import (
    AskDate,
    Delete,
    Done,
    Doubt,
    Errand,
    Export,
    Fields,
    FollowUp,
    Intent,
    NotDone,
    Recap,
    Remind,
    Request,
    Revise,
    Save,
    Schedule,
    Search,
    Show,
    Statement,
    Target,
    Update,
)
from bot.language.reader.features import is_a_command_word
from bot.language.reader.model import Spans
from bot.language.remind.reminders import read_reminder, read_schedule
from bot.language.tasks.deadlines import deadline_in
from bot.language.tasks.questions import finished
from bot.language.times.spans import time_spans
from locales import words
from storage.entries import Status
from storage.tasks import is_errand

STANDING_ALONE = frozenset(
    "save ask pending recap remind reminders unremind undo schedule export stats help consolidate"  # noqa: SIM905
    " close reopen label open delete list clear finished brief projects".split()
)
"""The acts that can be requests with nothing on screen."""

_UNEXPLAINED, _REACH = 2, 4
_REQUESTS = {
    "yes": "confirm",
    "no": "cancel",
    "undo": "undo",
    "reminders": "list_reminders",
    "unremind": "cancel_reminder",
    "stats": "stats",
    "help": "help",
    "consolidate": "consolidate",
    "clear": "clear_list",
    "brief": "brief",
    "projects": "list_projects",
    "undate": "no_deadline",
}
_ACT_OF_REQUEST = {name: act for act, name in _REQUESTS.items()} | {"move_reminder": "move"}
_ACT_OF_TYPE: Mapping[type[Intent], str] = {
    Save: "save",
    Search: "ask",
    Show: "open",
    Delete: "delete",
    Remind: "remind",
    Schedule: "schedule",
    Export: "export",
    Statement: "none",
}
_ACT_OF_STATUS: Mapping[object, str] = {Status.RESOLVED: "close", Status.OPEN: "reopen"}


def act_of(intent: Intent) -> str:
    """The model's name for what a pattern read. Empty for a request that it does not know."""
    match intent:
        case Request(name=name):
            return _ACT_OF_REQUEST.get(name, "")
        case Update():
            return "add" if intent.addition else _ACT_OF_STATUS.get(intent.fields.status, "label")
        case Recap():
            return "pending" if intent.filters.status == Status.OPEN else "recap"
    return _ACT_OF_TYPE.get(type(intent), "")


def intents_of(act: str, scan: Scan, spans: Spans, now: dt.datetime) -> Iterator[Intent]:
    """Nothing for an act that asks for nothing, or that lacks what it cannot do without."""
    tagged = _Tagged(scan, _with_whole_times(scan, spans), now)
    if act in _REQUESTS:
        joint = " e " if tagged.lists_things() else " "
        which = joint.join(tagged.texts("ref") or tagged.texts("topic")) or tagged.day() * (
            act == "reminders"
        )
        both = "" if which else tagged.whole("all_anywhere").text("all")
        yield Request(name=_REQUESTS[act], slots={"which": which} if which else {"all": both} if both else {})
    elif act in _BUILDERS:
        yield from _BUILDERS[act](tagged)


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


@dataclass(frozen=True)
class _Tagged:
    scan: Scan
    spans: Spans
    now: dt.datetime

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
        """Whether the next tagged words are two pauses on, in some remark."""
        (_, end), (start, _), *_ = self.spans["ref"]
        return sum(bool(token.gap) for token in self.scan.tokens[end : start + 1]) > 1

    def _is_telling(self, at: int) -> bool:
        return is_noun(self.scan, at) or self.scan.tokens[at].kind == "@unknown"

    def lists_things(self) -> bool:
        spans = self.spans.get("ref", ())
        between = (self.scan.tokens[a[1] : b[0]] for a, b in pairwise(spans))
        return any(token.word == "e" for gap in between for token in gap)

    def _cut(self, start: int, end: int) -> str:
        return self.scan.text[self.scan.tokens[start].start : self.scan.tokens[end - 1].end]


def _save(tagged: _Tagged) -> Iterator[Intent]:
    """One with nothing to keep is short, like "guarda isso aí": other words would be left unexplained."""
    content, text = tagged.kept(), tagged.scan.text
    if "\n" in text.partition(content or "\n")[0].strip() and (order := tagged.whole("saved_whole")):
        # Tagging that starts lines below the order has passed over some of the note.
        yield Save(content=order.text("new") or content)
    elif content or len(tagged.target().hint.split()) < _UNEXPLAINED:
        yield Save(content=with_its_label(Match(tagged.scan, (), 0, 0), content))


def _done(tagged: _Tagged) -> Iterator[Intent]:
    """Whatever was tagged, the whole clause is compared with what is open."""
    target = read_target(tagged.whole("position_anywhere")) or tagged.target()
    yield Done(
        target=target if target.positions or target.ids or target.count else Target(query=tagged.scan.text)
    )


def _errand(tagged: _Tagged) -> Iterator[Intent]:
    deadline = deadline_in(tagged.scan.text, tagged.now, is_errand=True)
    if deadline and (deadline.time or tagged.texts("when") or is_errand(tagged.scan.text)):
        yield Errand(content=tagged.scan.text.strip(), due=deadline.day)


def _new_list(tagged: _Tagged) -> Iterator[Intent]:
    """Its first line names a list that is laid out."""
    first, _, below = tagged.scan.text.strip().partition("\n")
    name, items = " ".join(tagged.texts("ref")), tagged.stretch("text")
    if not name and (plain := tagged.whole("list_and_items")):
        name, items = plain.text("label"), plain.text("new")
    if below:
        name, items = name.partition("\n")[0], below
    if name and name in first:
        yield Request(name="new_list", slots={"name": name, "items": items})


def _file(tagged: _Tagged) -> Iterator[Intent]:
    if project := tagged.stretch("topic"):
        slot = (
            "project"
            if mentions("ends_in_a_project_noun", tagged.scan.text.partition(project)[0])
            else "known"
        )
        yield Request(name="set_project", slots={slot: project, "which": " ".join(tagged.texts("ref"))})


def _transfer(tagged: _Tagged) -> Iterator[Intent]:
    if to := tagged.stretch("topic"):
        yield Request(name="transfer", slots={"to": to, "which": " ".join(tagged.texts("ref"))})


def _search(tagged: _Tagged) -> Iterator[Intent]:
    if query := " ".join(tagged.texts("topic")) or tagged.subject():
        yield Search(query=query)


def _recap(tagged: _Tagged, status: str = "") -> Iterator[Intent]:
    match = tagged.whole("filters_anywhere")
    filters = read_filters(match, tagged.now)
    topic = read_topic(tagged.scan) or (tagged.whole("recap_arguments").text("topic") and _own_topic(tagged))
    filters = replace(filters, status=status or filters.status, topic=topic)
    yield Recap(count=match.number("count") or None, filters=filters)


def _own_topic(tagged: _Tagged) -> str:
    """The tagged topic, less what is a filter."""
    match = grammar().whole("recap_arguments", grammar().scan(" ".join(tagged.texts("topic"))))
    return match.text("topic") if match else ""


def _status(tagged: _Tagged, status: Status) -> Iterator[Intent]:
    yield Update(target=tagged.target(apart=True), fields=Fields(status=status))


def _label(tagged: _Tagged) -> Iterator[Intent]:
    match = tagged.whole("changes_anywhere")
    named = tagged.whole("described_first")
    if fields := read_fields(match):
        yield Update(target=read_target(match) or read_target(named), fields=fields)


def _revise(tagged: _Tagged, slot: str) -> Iterator[Intent]:
    if slot == "when" and mentions("only_hours", tagged.scan.text):
        yield Revise(new=tagged.scan.text, said=tagged.scan.text, timed=True)
        return
    yield Revise(
        target=tagged.target(),
        old=" ".join(tagged.texts("old")[-1:]),
        new=tagged.time() if slot == "when" else " ".join(tagged.texts(slot)[-1:]),
        said=tagged.scan.text,
        ordered=bool(grammar().macro("revising").ends(tagged.scan, 0)),
        timed=slot == "when",
    )


def _add(tagged: _Tagged) -> Iterator[Intent]:
    target = tagged.target()
    if text := tagged.kept() or (target.query and target.hint) or tagged.whole("put_there").text("new"):
        if (
            not target.query
            and "\n" not in text
            and (onto := grammar().whole("onto_a_list", grammar().scan(text)))
        ):
            text, target = onto.text("new"), Target(query=onto.text("query"))
        elif not (target.query or target.points) and mentions(
            "in_a_list", tagged.scan.text.replace(text, "")
        ):
            target = replace(target, query=words("lists.title", name="").strip())
        yield Update(target=target, addition=text)


def _remind(tagged: _Tagged) -> Iterator[Intent]:
    """The time is read by the same patterns as any reminder's, so it raises the same doubts."""
    when, text = tagged.time(), " ".join(tagged.texts("text"))
    scan = grammar().scan(words("remind.as_request", rest=when))
    found = next(grammar().matches(grammar().rules["remind"], scan), None)
    timed = read_reminder(found[1], tagged.now) if found else Remind(content=when)
    if timed.content:
        timed = replace(timed, doubt=Doubt.UNCLEAR, unread=timed.unread or timed.content)
    target = tagged.target()
    if target.query and text:
        text, target = f"{target.query}: {text}", Target()
    yield replace(timed, content=text or target.query, target=replace(target, query="", hint=""))


_BUILDERS: Mapping[str, Callable[[_Tagged], Iterable[Intent]]] = {
    "save": _save,
    "todo": _errand,
    "list": _new_list,
    "file": _file,
    "transfer": _transfer,
    "finished": lambda tagged: [finished(tagged.scan, tagged.now)],
    "ask": _search,
    "follow": lambda tagged: [
        FollowUp(words=text) for text in [tagged.stretch("topic") or tagged.stretch("when")] if text
    ],
    "dated": lambda tagged: [AskDate(target=tagged.target())],
    "pending": lambda tagged: _recap(tagged, Status.OPEN),
    "recap": _recap,
    "open": lambda tagged: [Show(target=tagged.target())],
    "close": lambda tagged: _status(tagged, Status.RESOLVED),
    "reopen": lambda tagged: _status(tagged, Status.OPEN),
    "label": _label,
    "did": _done,
    "undone": lambda tagged: [NotDone(target=Target(hint=tagged.scan.text))],
    "delete": lambda tagged: [Delete(target=tagged.target(apart=True))],
    "correct": lambda tagged: _revise(tagged, "new"),
    "move": lambda tagged: _revise(tagged, "when"),
    "add": _add,
    "remind": _remind,
    "schedule": lambda tagged: [read_schedule(tagged.whole("schedule_anywhere"), tagged.now)],
    "export": lambda tagged: [read_export(tagged.whole("filters_anywhere"), tagged.now)],
}
