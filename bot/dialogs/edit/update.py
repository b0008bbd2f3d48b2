"""Changing entries: old → new, one confirmation, a receipt."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import dispatch, routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Action, Button, Reply
from bot.conversation.proposals import (
    PROPOSALS,
    Proposal,
    cancel_button,
    confirm_repeated,
    propose,
    repeats_order,
)
from bot.conversation.reading import retyped
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES, no_entry
from bot.features.edit.categories import offered_categories
from bot.features.edit.updates import changed_fields, read_fields, requested_edits, value_of
from bot.features.find.entries import existing
from bot.features.lists import is_about_its_lines
from bot.features.tasks.changes import ended_reminders
from bot.features.tasks.finding import held_by
from bot.language.intents import Done, Fields, Update
from bot.language.parser import parse_target
from bot.language.tasks.errands import is_put_off
from locales import formats, say, words
from storage import serial
from storage.changes import EditEntry, FieldValue
from storage.entries import Entry, Priority, Status
from storage.tasks import is_checklist
from storage.text import shorten

CLOSING = Update(fields=Fields(status=Status.RESOLVED))

_ALREADY_SO = 0.7


def status_button(label: str, entry: Entry, status: Status) -> Button:
    return button(label, _action(Update(fields=Fields(status=status)), [entry.key]))


def _action(update: Update, keys: list[str] | None = None) -> Action:
    return propose_update.bind(update=serial.dumps(update), keys=keys)


def closes(update: Update) -> bool:
    return update.fields == CLOSING.fields and not update.addition


def _fit(turn: Turn, update: Update, referent: Referent[Entry]) -> float:
    """A guess that names nothing is only for the entry that the screen is about."""
    if update.addition or (
        update.guessed
        and not (update.target or update.target.points or referent.is_current or referent.match)
    ):
        return 0
    if closes(update) and not update.target and is_checklist(referent.value):
        return 0
    if closes(update) and not referent.is_picked and is_put_off(turn.text, wording.headline(referent.value)):
        return 0
    spoken = turn.text if is_checklist(referent.value) else f"{update.target.query} {update.target.hint}"
    if is_about_its_lines(referent.value, spoken) and update.fields.status:
        return 0
    if update.fields.text or (update.fields.kind and not replace(update.fields, kind=None)):
        return 0
    return _ALREADY_SO if update.fields.status == referent.value.status and not referent.is_current else 1


@routes.takes(Update, ENTRIES, "close", lambda *given: closes(given[1]) * _fit(*given), several=True)
@routes.takes(Update, ENTRIES, "change", lambda *given: (not closes(given[1])) * _fit(*given), several=True)
async def propose_changes(turn: Turn, wanted: Update, entries: Sequence[Entry]) -> Answer:
    if not wanted.fields and not wanted.resolution:
        return await _ask_value(turn, wanted, list(entries))
    return await propose_edits(turn, wanted, entries, await _own_card(turn))


def _is_proposed(turn: Turn, intent: Update | Done, referent: Referent[Proposal]) -> float:
    wanted = CLOSING if isinstance(intent, Done) else intent
    status, edits = wanted.fields.status, referent.value.change.operations
    is_the_same = any(isinstance(each, EditEntry) and each.fields.get("status") == status for each in edits)
    is_only_status = status and wanted.fields == Fields(status=status) and not wanted.resolution
    return RATHER * bool(is_only_status and is_the_same and repeats_order(intent, referent))


routes.takes(Update, PROPOSALS, "confirm", _is_proposed, loose=True)(confirm_repeated)
routes.takes(Done, PROPOSALS, "confirm", _is_proposed, loose=True)(confirm_repeated)


@routes.unfound(Update)
async def nothing_to_update(turn: Turn, intent: Update) -> Answer:
    if intent.addition:
        # Named here rather than imported: saving depends on this module for its corrections.
        return await routes.perform(turn, Action("save.append_to", {"update": serial.dumps(intent)}))
    return None if intent.guessed and intent.target.query else no_entry(intent.target)


@routes.command("atualizar", "update", menu="menu.update", position=35)
async def update_command(turn: Turn, arguments: str) -> Answer:
    intent = (await retyped(turn, words("update.phrase", rest=arguments))).intent
    wanted = intent if isinstance(intent, Update) else Update(target=parse_target(arguments))
    return await dispatch.route_intent(replace(turn, intent=wanted))


@routes.action("update.propose")
async def propose_update(turn: Turn, update: str, keys: list[str] | None = None) -> Answer:
    return await propose_changes(turn, serial.loads(Update, update), await existing(turn.app, keys or []))


async def propose_edits(actor: Actor, wanted: Update, entries: Sequence[Entry], card: str = "") -> Reply:
    about = entries[0].key if len(entries) == 1 else ""
    if not (edits := await requested_edits(actor.app, entries, actor.today, wanted)):
        return Reply(wording.paragraphs(say("update.nothing"), *map(_state, entries)), about=about)
    differences = [_difference(edit) for edit in edits]
    question = wording.paragraphs(say("update.heading", count=len(edits)), *differences)
    done = wording.lines(
        wording.paragraphs(say("update.done", count=len(edits)), *differences),
        say("update.last_discussed", day=formats.day(actor.today)),
    )
    subject = f"update(session-memoria): {len(edits)} entries" if len(edits) > 1 else ""
    closed = [edit.seen for edit in edits if edit.fields.get("status") in (Status.RESOLVED, Status.ARCHIVED)]
    ended = await ended_reminders(actor.app, [todo for entry in closed for todo in held_by(entry)])
    change = actor.change(*edits, *ended, subject=subject)
    done = wording.lines(done, say("tasks.reminders_ended", count=len(ended)) if ended else "")
    return await propose(actor, change, Reply(question, card=card, about=about), Reply(done, about=about))


async def _own_card(turn: Turn) -> str:
    """A question that was just answered gives way to the card. A list or an opened entry stays."""
    screen = await turn.screens.by_card(turn.user, turn.card)
    return turn.card if screen and screen.is_question else ""


def _difference(edit: EditEntry) -> Markup:
    entry = edit.seen
    changes = (
        say(f"update.field.{name}", old=_shown(name, value_of(entry, name)), new=_shown(name, new, 1500))
        for name, new in changed_fields(edit).items()
    )
    return wording.lines(say("update.entry", title=shorten(entry.title, 80), id=entry.id), *changes)


def _shown(name: str, value: FieldValue, limit: int = 120) -> str:
    if isinstance(value, tuple):
        return wording.tags(value)
    if name == "due":
        return formats.day(dt.date.fromisoformat(value[:10])) if value[:4].isdigit() else value
    wordings = {"status": wording.status, "priority": wording.priority, "category": formats.category}
    return shorten(wordings.get(name, str)(value), limit) or words("update.empty")


def _state(entry: Entry) -> Markup:
    return wording.lines(
        say("update.entry", title=shorten(entry.title, 80), id=entry.id),
        say("save.state", status=wording.status(entry.status), priority=wording.priority(entry.priority)),
    )


async def _ask_value(turn: Turn, wanted: Update, entries: list[Entry]) -> Reply:
    keys, field = [entry.key for entry in entries], wanted.asks or "status"
    options = {
        "status": [(wording.status(status), Fields(status=status)) for status in Status],
        "priority": [(words(f"save.priority.{level}"), Fields(priority=level)) for level in Priority],
        "category": [
            (formats.category(name), Fields(category=name)) for name in await offered_categories(turn.app)
        ],
    }.get(field, [])
    choices = [Button(label, _action(Update(fields=fields), keys)) for label, fields in options]
    return Reply(
        wording.paragraphs(say(f"update.ask.{field}"), *map(_state, entries)),
        (*rows(choices, 2), (cancel_button(),)),
        card=await _own_card(turn) or turn.new_id("question"),
        about=keys[0] if len(keys) == 1 else "",
        listener=hear_value.bind(keys=keys, field=field),
    )


@routes.action("update.value")
async def hear_value(turn: Turn, keys: list[str], field: str) -> Answer:
    if field in ("status", "priority", "category"):
        fields = await read_fields(turn.app, turn.text)
        return await propose_update(turn, serial.dumps(Update(fields=fields)), keys) if fields else None
    if not turn.is_free_text:
        return None
    if field == "resolution":
        wanted = Update(resolution=turn.text)
    elif field == "tags":
        wanted = Update(fields=Fields(tags=tuple(turn.text.replace(",", " ").split())))
    else:
        wanted = Update(fields=Fields(title=turn.text) if field == "title" else Fields(summary=turn.text))
    return await propose_update(turn, serial.dumps(wanted), keys)
