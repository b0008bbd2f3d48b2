"""Writing a note, once the user has decided: as a new entry, in place of one, or added to one."""

import datetime as dt
from dataclasses import dataclass, replace

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.messages import Reply
from bot.conversation.proposals import settled, submit, was_submitted
from bot.conversation.receipts import with_blanks
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.briefings.offer import with_briefing_offer
from bot.dialogs.calendar.sending import with_calendar_offer
from bot.dialogs.contents.links import with_link_offer
from bot.dialogs.find.show import open_button
from bot.dialogs.remind.offer import with_reminder_offer
from bot.dialogs.save import views
from bot.features.contents import arrivals
from bot.features.find.entries import entry_with, existing
from bot.features.save import filing, saving, turns
from bot.features.save.notes import ANSWERED, Note, twin_of
from locales import formats, say
from storage.changes import Change, Operation
from storage.entries import Entry, Status
from storage.state.facts import Fact
from storage.tasks import EntryKind

EDITABLE = dt.timedelta(days=30)
"""How long editing the Telegram message still edits its entry."""


@dataclass(frozen=True)
class Addition:
    key: str
    versions: tuple[Note, ...]
    """Newest first. An edit can be undone, so any of them may be the one in the entry."""


SAVED = Fact("saved note", Note, keep=EDITABLE)
ADDED = Fact("addition of message", Addition, keep=EDITABLE)


def change_of(actor: Actor, note: Note, operations: tuple[Operation, ...]) -> Change:
    return Change(id=note.id, operations=operations, at=actor.app.clock(), user=actor.user)


async def duplicate_of(turn: Turn, note: Note) -> Reply | None:
    """Points to the entry that already holds these very words, if there is one."""
    twin = await twin_of(turn.app, note)
    if twin is None:
        return None
    await turn.app.drafts.drop(note.id)
    return _already_saved(turn, twin, note.id)


def _already_saved(turn: Turn, twin: Entry, card: str) -> Reply:
    day = formats.spoken_day(twin.date, turn.app.clock().date())
    text = say("save.identical", day=day, id=twin.id, status=wording.status(twin.status))
    return Reply(text, ((open_button(twin),),), card=card, about=twin.key)


async def save(actor: Actor, note: Note, replaces: Entry | None = None) -> Reply:
    """Write `note` as a new entry. The caller has shown the warning about secrets, or found none."""
    new = await saving.new_entry(actor.app, note, replaces)
    entry = with_blanks(new.entry)
    await actor.app.facts.write(SAVED[note.id], note)
    had_card = await actor.app.drafts.get(note.id, Note) is not None
    text = wording.lines(
        views.receipt_text(note, entry, await saving.growth_with(actor.app, entry), had_card=had_card),
        say("save.replaced", id=replaces.id) if replaces else "",
    )
    done = with_calendar_offer(Reply(text, card=note.id, about=entry.key), entry)
    done = await with_briefing_offer(actor, done, new.entry)
    done = await with_link_offer(actor, done, note)
    await arrivals.expect(actor.app, actor.user, note)
    return await _submit(actor, note, new.operations, with_reminder_offer(actor, done, note, entry))


async def _submit(actor: Actor, note: Note, operations: tuple[Operation, ...], done: Reply) -> Reply:
    receipt = await submit(actor, change_of(actor, note, operations), done, warned=True)
    await settle(actor, note)
    return receipt


async def settle(actor: Actor, note: Note) -> None:
    """The words of a saved note are no longer there for "isso" to point at."""
    if await turns.forget(actor.app, actor.user, [part.ref for part in note.parts]):
        await mark_answered(actor, note)


async def gone(turn: Turn, draft: str) -> Reply:
    """The answer to a card whose note no longer waits. It may have been saved together with others."""
    if await was_submitted(turn, draft) or not (entry := await entry_with(turn.app, draft)):
        return await settled(turn, draft)
    return _already_saved(turn, entry, draft)


async def mark_answered(actor: Actor, note: Note) -> None:
    """The user has decided about these words, so the daily log does not offer them again."""
    for part in note.parts:
        await actor.app.facts.write(ANSWERED[f"{actor.user}/{part.ref}"], True)


@routes.action("save.confirm")
async def confirm(turn: Turn, draft: str, as_reference: bool = False, replaces: str = "") -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    if note is None:
        return await gone(turn, draft)
    if as_reference:
        note = replace(
            note, labels=replace(note.labels, status=Status.RESOLVED, entry_kind=EntryKind.REFERENCE)
        )
    old = (await existing(turn.app, [replaces]))[0] if replaces else None
    return await duplicate_of(turn, note) or await save(turn, note, old)


@routes.action("save.join")
async def join(turn: Turn, draft: str, key: str) -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    if note is None:
        return await gone(turn, draft)
    (entry,) = await existing(turn.app, [key])
    await link_addition(turn, note, entry)
    return await _submit(turn, note, await filing.as_addition(note, entry), added(note, entry))


async def link_addition(turn: Turn, note: Note, entry: Entry) -> None:
    for ref in note.refs:
        await turn.app.facts.write(ADDED[f"{turn.user}/{ref}"], Addition(entry.key, (note,)))


def added(note: Note, entry: Entry, heading: str = "save.added") -> Reply:
    text = wording.lines(
        say(heading, title=entry.title, id=entry.id),
        note.text and wording.quote(note.text),
        views.attachment_lines(note.attachments),
    )
    return Reply(text, card=note.id, about=entry.key)
