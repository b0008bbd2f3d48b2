"""The reply to a question: the line that answers it, when it was written, and a way to its note."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup, escape

from bot.conversation import wording
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.conversation.turn import Turn
from bot.dialogs.find import recap
from bot.dialogs.find.copying import copy_button
from bot.dialogs.find.show import open_button
from bot.dialogs.history.wording import earlier_lines, finding_record, finding_text, line_record
from bot.dialogs.layers.pinning import pinned_block
from bot.dialogs.remind import times
from bot.dialogs.remind.kinds import BOOKED
from bot.dialogs.tasks.things import thing_of
from bot.dialogs.tasks.wording import due_of
from bot.features.app import App
from bot.features.find.answers import Answer, Origin, Quote, Shape
from bot.features.find.answers.values import copyable
from bot.features.find.entries import entry_with
from bot.features.save.notes import Note
from bot.language.intents import Recap
from locales import formats, say, words
from storage import serial
from storage.entries import Entry, Status
from storage.search.words import terms
from storage.text import shorten

_SHOWN = 3
_ONE_GLANCE = 700
_INLINE_CODE = re.compile(r"`([^`<>\n]+)`")


async def reply_with(turn: Turn, answer: Answer, pins: Sequence[str] = ()) -> Reply:
    """`pins` are the standing rules on its subject."""
    best, entries = answer.best, _entries(answer)
    numbers = tuple(open_button(entry, str(number)) for number, entry in enumerate(entries, 1))
    reply = Reply(
        await as_text(turn.app, answer, pins),
        card=turn.new_id("results"),
        listed=tuple(entry.key for entry in entries),
    )
    if best is None:
        recent = button("search.recent", recap.turn_page.bind(recap=serial.dumps(Recap()), start=0))
        return replace(reply, buttons=(numbers, (recent,)))
    first = (open_button(best.entry),) if best.entry else ()
    copy = (copy_button(value),) if (value := copyable(best, answer.wanted)) else ()
    line = (thing_of(best.todo),) if best.todo and best.todo.line else ()
    return replace(
        reply,
        buttons=((*first, *copy), numbers[len(first) :]),
        about=best.entry.key if best.entry else "",
        shows=(BOOKED.thing(best.reminder.item.id),) if best.reminder else line,
    )


async def as_text(app: App, answer: Answer, pins: Sequence[str] = ()) -> Markup:
    today, entries = app.clock().date(), _entries(answer)
    if answer.finding:
        return finding_text(answer.finding, today)[0]
    if not answer.quotes:
        near = [_item(today, quote, entries) for quote in answer.near_misses]
        heading = say("answer.none" if near else "answer.nothing")
        return wording.lines(heading, *near[:1], *_nearby(today, answer), *near[1:])
    best, *others = answer.quotes[:_SHOWN]
    shown = {quote.text for quote in (best, *others)}
    items = [_item(today, quote, entries) for quote in others]
    history = earlier_lines(answer.earlier, today) or await _history(app, best.entry, shown)
    return wording.paragraphs(
        wording.lines(quoted(today, best), *_nearby(today, answer), _provenance(today, best), history),
        pinned_block([pin for pin in pins if pin not in shown]),
        wording.lines(say("answer.others"), *items) if items else "",
    )


def _nearby(today: dt.date, answer: Answer) -> Iterator[Markup]:
    room = _ONE_GLANCE - sum(len(quote.text) for quote in (answer.quotes or answer.near_misses)[:1])
    for quote in answer.nearby:
        if (room := room - len(quote.text)) >= 0:
            yield say("answer.nearby", text=(_dated if quote.is_addition else quoted)(today, quote))


def as_record(answer: Answer) -> dict[str, Any]:
    """For scripts and assistants. A near miss is not an answer, so it gives none."""
    if not (best := answer.best):
        return {"answer": None, "id": None, "date": None, "confident": False}
    due = (
        best.reminder.due.isoformat(timespec="minutes") if best.reminder else best.todo and best.todo.due_key
    )
    return {
        "answer": best.text,
        "id": best.entry.reference if best.entry else None,
        "date": best.date and best.date.isoformat(),
        "confident": True,
        "value": best.value or None,
        "source": best.origin.value,
        "due": due or None,
        **({"earlier": [line_record(line) for line in answer.earlier]} if answer.earlier else {}),
        **(finding_record(answer.finding) if answer.finding else {}),
    }


def _entries(answer: Answer) -> list[Entry]:
    return [quote.entry for quote in answer.quotes[:_SHOWN] or answer.near_misses if quote.entry]


def above_card(quote: Quote, note: Note) -> Markup:
    """The card shows a short note whole."""
    return wording.lines("" if quote.text == note.text else _written(quote), say("search.never_confirmed"))


def quoted(today: dt.date, quote: Quote) -> Markup:
    """Its words with the value in bold, and the date or owner that a task or a reminder keeps apart."""
    apart: tuple[str, ...] = ()
    if slot := quote.reminder:
        apart = (times.when_line(slot.item.timing, slot.due, today),)
    elif todo := quote.todo:
        apart = (todo.owner if todo.owner not in quote.text else "", due_of(todo, today))
    text = Markup(" · ").join((_written(quote), *(say("answer.value", text=each) for each in apart if each)))
    return say("layers.pinned_line", text=text) if quote.origin is Origin.PIN else text


def _written(quote: Quote) -> Markup:
    if quote.shape is Shape.CODE:
        return wording.lines(quote.lead, say("answer.code", text=quote.text))
    text, (start, end) = quote.text, quote.span
    if text[start - 1 : start] == "`" == text[end : end + 1] or start == end:
        marked = escape(text)
    else:
        marked = escape(text[:start]) + say("answer.value", text=text[start:end]) + text[end:]
    marked = Markup(_INLINE_CODE.sub(r"<code>\1</code>", str(marked)))
    return (
        wording.lines(say("search.title", title=quote.lead), marked) if quote.shape is Shape.ROW else marked
    )


def _provenance(today: dt.date, quote: Quote) -> Markup:
    day = formats.spoken_day(quote.date, today) if quote.date else ""
    parts = [words("answer.added" if quote.is_addition else f"answer.from.{quote.origin}", day=day)]
    if entry := quote.entry:
        if not set(terms(entry.title)[:-1] or terms(entry.title)) <= set(terms(quote.text)):
            parts.append(shorten(entry.title, 60))
        is_done = quote.todo and quote.todo.done and entry.status == Status.OPEN
        parts.append(words("answer.done") if is_done else wording.status(entry.status))
    outcome = wording.outcome(entry) if entry and entry.resolution != quote.text else ""
    return wording.lines(say("answer.provenance", text=" · ".join(parts)), outcome)


async def _history(app: App, entry: Entry | None, shown: set[str]) -> Markup:
    older = await entry_with(app, entry.supersedes) if entry else None
    if not older or (text := wording.excerpt(older, 120)) in shown:
        return Markup()
    return say("search.before", day=formats.day(older.date), text=text)


def _dated(today: dt.date, quote: Quote) -> Markup:
    notes = [formats.day(quote.date)] if quote.date else []
    if quote.origin in (Origin.CARD, Origin.LOG):
        notes.append(words("answer.unsaved"))
    text = quoted(today, quote)
    return say("answer.dated", text=text, day=", ".join(notes)) if notes else text


def _item(today: dt.date, quote: Quote, entries: Sequence[Entry]) -> Markup:
    if quote.entry:
        return say("answer.numbered", n=entries.index(quote.entry) + 1, text=_dated(today, quote))
    return say("answer.unnumbered", text=_dated(today, quote))
