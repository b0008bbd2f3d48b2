"""From an act and its tagged slots to typed intents."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from bot.language.edit.fields import read_fields, with_its_label
from bot.language.find.lookups import read_export, read_filters, read_topic
from bot.language.find.targets import parse_target, read_target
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
    Fields,
    FollowUp,
    Intent,
    NotDone,
    Recap,
    Remind,
    Request,
    Revise,
    Save,
    Search,
    Show,
    Target,
    Update,
)
from bot.language.reader.acts import REQUESTS
from bot.language.reader.model import Spans
from bot.language.reader.tagged import Tagged
from bot.language.remind.reminders import pointing, read_reminder, read_schedule
from bot.language.tasks.deadlines import deadline_in
from bot.language.tasks.questions import finished
from bot.language.times.spans import time_spans
from locales import words
from storage.entries import Status
from storage.tasks import is_errand

_UNEXPLAINED = 2


def intents_of(act: str, scan: Scan, spans: Spans, now: dt.datetime) -> Iterator[Intent]:
    """Nothing for an act that asks for nothing, or that lacks what it cannot do without."""
    tagged = Tagged.of(scan, spans, now)
    if act in REQUESTS:
        yield _request(act, tagged)
    elif act in _BUILDERS:
        yield from _BUILDERS[act](tagged)


def _request(act: str, tagged: Tagged) -> Request:
    """Beside "os dois", other tagged words only say why."""
    named = tagged.texts("ref") or tagged.texts("topic")
    if counted := [text for text in named if parse_target(text).count]:
        return Request(name=REQUESTS[act], slots={"all": counted[0]})
    which = (" e " if tagged.lists_things() else " ").join(named) or tagged.day() * (act == "reminders")
    both = "" if which else tagged.whole("all_anywhere").text("all")
    return Request(name=REQUESTS[act], slots={"which": which} if which else {"all": both} if both else {})


def _save(tagged: Tagged) -> Iterator[Intent]:
    """One with nothing to keep is short, like "guarda isso aí": other words would be left unexplained."""
    content, text = tagged.kept(), tagged.scan.text
    if "\n" in text.partition(content or "\n")[0].strip() and (order := tagged.whole("saved_whole")):
        # Tagging that starts lines below the order has passed over some of the note.
        yield Save(content=order.text("new") or content)
    elif content or len(tagged.target().hint.split()) < _UNEXPLAINED:
        yield Save(content=with_its_label(Match(tagged.scan, (), 0, 0), content))


def _done(tagged: Tagged) -> Iterator[Intent]:
    """Whatever was tagged, the whole clause is compared with what is open."""
    target = read_target(tagged.whole("position_anywhere")) or tagged.target()
    yield Done(
        target=target if target.positions or target.ids or target.count else Target(query=tagged.scan.text)
    )


def _errand(tagged: Tagged) -> Iterator[Intent]:
    deadline = deadline_in(tagged.scan.text, tagged.now, is_errand=True)
    if deadline and (deadline.time or tagged.texts("when") or is_errand(tagged.scan.text)):
        yield Errand(content=tagged.scan.text.strip(), due=deadline.day)


def _new_list(tagged: Tagged) -> Iterator[Intent]:
    """Its first line names a list that is laid out."""
    first, _, below = tagged.scan.text.strip().partition("\n")
    name, items = " ".join(tagged.texts("ref")), tagged.stretch("text")
    if not name and (plain := tagged.whole("list_and_items")):
        name, items = plain.text("label"), plain.text("new")
    if below:
        name, items = name.partition("\n")[0], below
    if name and name in first:
        yield Request(name="new_list", slots={"name": name, "items": items})


def _file(tagged: Tagged) -> Iterator[Intent]:
    if project := tagged.stretch("topic"):
        slot = (
            "project"
            if mentions("ends_in_a_project_noun", tagged.scan.text.partition(project)[0])
            else "known"
        )
        yield Request(name="set_project", slots={slot: project, "which": " ".join(tagged.texts("ref"))})


def _transfer(tagged: Tagged) -> Iterator[Intent]:
    if to := tagged.stretch("topic"):
        yield Request(name="transfer", slots={"to": to, "which": " ".join(tagged.texts("ref"))})


def _search(tagged: Tagged) -> Iterator[Intent]:
    if query := " ".join(tagged.texts("topic")) or tagged.subject():
        yield Search(query=query)


def _recap(tagged: Tagged, status: str = "") -> Iterator[Intent]:
    match = tagged.whole("filters_anywhere")
    filters = read_filters(match, tagged.now)
    topic = read_topic(tagged.scan) or (tagged.whole("recap_arguments").text("topic") and _own_topic(tagged))
    filters = replace(filters, status=status or filters.status, topic=topic)
    yield Recap(count=match.number("count") or None, filters=filters)


def _own_topic(tagged: Tagged) -> str:
    """The tagged topic, less what is a filter."""
    match = grammar().whole("recap_arguments", grammar().scan(" ".join(tagged.texts("topic"))))
    return match.text("topic") if match else ""


def _status(tagged: Tagged, status: Status) -> Iterator[Intent]:
    yield Update(target=tagged.target(apart=True), fields=Fields(status=status))


def _label(tagged: Tagged) -> Iterator[Intent]:
    match = tagged.whole("changes_anywhere")
    named = tagged.whole("described_first")
    if fields := read_fields(match):
        yield Update(target=read_target(match) or read_target(named), fields=fields)


def _revise(tagged: Tagged, slot: str) -> Iterator[Intent]:
    if slot == "when" and mentions("only_hours", tagged.scan.text):
        yield Revise(new=tagged.scan.text, said=tagged.scan.text, timed=True)
        return
    yield Revise(
        target=tagged.target(),
        old=" ".join(tagged.texts("old")[-1:]),
        new=_new_time(tagged) if slot == "when" else " ".join(tagged.texts(slot)[-1:]),
        said=tagged.scan.text,
        ordered=bool(grammar().macro("revising").ends(tagged.scan, 0)),
        timed=slot == "when",
    )


def _new_time(tagged: Tagged) -> str:
    """A day before the order is the one that no longer holds, and an hour after a comma only says why."""
    days = [text for text in tagged.texts("when") if time_spans(text).dates]
    if len(days) > 1 and mentions("ordering_another_day", tagged.scan.text):
        return days[-1]
    time = tagged.time()
    first, _, rest = time.partition(", ")
    is_a_reason = rest and not tagged.scan.text.rstrip(".! ").endswith(rest) and " e " not in rest
    return first if is_a_reason and time_spans(first).clocks and time_spans(rest).clocks else time


def _add(tagged: Tagged) -> Iterator[Intent]:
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


def _remind(tagged: Tagged) -> Iterator[Intent]:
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
    yield pointing(replace(timed, content=text or target.query, target=replace(target, query="", hint="")))


_BUILDERS: Mapping[str, Callable[[Tagged], Iterable[Intent]]] = {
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
