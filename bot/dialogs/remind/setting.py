"""What a new reminder is about."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.conversation import dispatch, reading, routes, wording
from bot.conversation.focus import Age
from bot.conversation.messages import Quoted
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES, keys_of, no_entry
from bot.dialogs.remind.booking import proceed
from bot.dialogs.remind.plan import Plan
from bot.dialogs.save.card import DRAFTS
from bot.dialogs.save.sources import SAID, brings_material
from bot.features.find.entries import existing
from bot.features.remind.reminders import REMINDERS
from bot.features.remind.timetable import appointment_id
from bot.features.save.notes import Note
from bot.features.save.turns import Said
from bot.features.tasks.finding import held_by
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Doubt, Remind
from bot.language.remind.orders import part_of_day
from bot.language.times.spans import event_in
from locales import formats, words
from storage.entries import Entry
from storage.state.facts import Fact

_SOURCE = Fact("reminders of message", tuple[str, ...], keep=dt.timedelta(days=30))


@routes.intent(Remind)
async def remind(turn: Turn, intent: Remind) -> Answer:
    if intent.target and not intent.target.query:
        return no_entry(intent.target)
    text = "\n\n".join(filter(None, (intent.content or intent.target.query, *_material(turn))))
    return await proceed(turn, replace(await _plan(turn, intent), text=text))


def _fit(turn: Turn, intent: Remind, referent: Referent[Any]) -> float:
    """A reminder with no words of its own is about what it comes under, or points at."""
    if intent.target:
        return referent.match >= NAMED
    if referent.is_quoted and isinstance(referent.value, Entry):
        return 1
    is_meant = referent.is_last or referent.age <= (Age.NEAR if intent.target.points else Age.CURRENT)
    if intent.content and isinstance(referent.value, Entry) and mentions("by_pronoun", intent.content):
        return referent.is_current
    is_its_event = intent.doubt == Doubt.EVENT and event_in(_words_of(referent.value), turn.now)
    return is_meant and bool(is_its_event or not intent.content) and not brings_material(turn)


def _words_of(source: Entry | Note | Said) -> str:
    if not isinstance(source, Entry):
        return source.text
    due = next((todo for todo in held_by(source) if todo.due and not todo.line), None)
    return f"{formats.day(due.due)} {due.time}" if due and due.due else wording.headline(source)


@routes.takes(Remind, ENTRIES, "remind", _fit, several=True)
async def remind_of_entries(turn: Turn, intent: Remind, entries: Sequence[Entry]) -> Answer:
    plan = await _plan(turn, intent, _words_of(entries[0]))
    return await about_entries(turn, plan=plan.packed, keys=keys_of(entries))


@routes.takes(Remind, DRAFTS, "remind", lambda *given: RATHER * _fit(*given), loose=True)
@routes.takes(Remind, SAID, "remind", lambda *given: _fit(*given) / RATHER, loose=True)
async def remind_of_words(turn: Turn, intent: Remind, said: Sequence[Note | Said]) -> Answer:
    plan = await _plan(turn, intent, said[0].text)
    return await proceed(turn, replace(plan, text=plan.text or said[0].text))


async def _plan(turn: Turn, intent: Remind, about: str = "") -> Plan:
    plan = Plan(id=turn.new_id("reminder"), text=intent.content).timed_by(intent)
    if plan.doubt == Doubt.EVENT:
        plan = plan.counted_from(
            event_in(turn.text, turn.now) or event_in(about, turn.now), turn.text, turn.now
        )
    part = part_of_day(turn.text.replace(intent.content, " ") if intent.content else turn.text)
    return replace(plan, part=part, replaces=await _set_before_the_edit(turn, plan))


@routes.command("lembrar", "lembrete")
async def remind_command(turn: Turn, arguments: str) -> Answer:
    typed = await reading.retyped(turn, words("remind.as_request", rest=arguments))
    intent = typed.intent if isinstance(typed.intent, Remind) else Remind(content=arguments)
    return await dispatch.route_intent(replace(turn, intent=intent))


@routes.action("remind.entries")
async def about_entries(turn: Turn, plan: str, keys: Sequence[str]) -> Answer:
    known, entries = Plan.load(plan), await existing(turn.app, keys)
    headlines = [wording.headline(entry) for entry in entries]
    if len(entries) == 1:
        return await proceed(turn, replace(known, text=known.text or headlines[0], entry=entries[0].key))
    return await proceed(turn, replace(known, text="\n".join(filter(None, (known.text, *headlines)))))


async def _set_before_the_edit(turn: Turn, plan: Plan) -> str:
    """Editing the message moves the reminder that it set, instead of setting a second."""
    if turn.message is None or not turn.message.ref:
        return ""
    source = f"{turn.user}/{turn.message.ref}"
    earlier = (await turn.app.facts.read(_SOURCE[source])) or ()
    await turn.app.facts.write(_SOURCE[source], (*earlier, appointment_id(plan.id)))
    slots = await REMINDERS.of(turn.app, turn.user) if earlier else []
    return next((slot.item.id for slot in slots if turn.message.edited and slot.item.id in earlier), "")


def _material(turn: Turn) -> list[str]:
    """The message replied to, and the forwards and files that came with this one."""
    message = turn.message
    if message is None:
        return []
    quoted = message.quoted or Quoted()
    files = (*quoted.attachments, *(() if message.is_only_words else message.attachments))
    names = (words("remind.file", name=file.name) for file in files)
    return [quoted.text, *(shared.text for shared in message.shared), *names]
