"""Adding words or files to an entry: "acrescenta nessa que...", or a reply to it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import routes
from bot.conversation.proposals import already_done, apply, propose
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.save import commit
from bot.dialogs.save.sources import note_in
from bot.features.find.entries import existing
from bot.features.save import filing
from bot.features.save.notes import Note
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Save, Statement, Update
from storage import serial
from storage.entries import Entry
from storage.tasks import is_checklist


def _takes_words(turn: Turn, update: Update, referent: Referent[Entry]) -> float:
    """What is meant for a list never goes to a note that merely is on screen."""
    is_for_a_list = mentions("in_a_list", turn.text) and not referent.match
    return bool(update.addition) and not (is_checklist(referent.value) or is_for_a_list)


@routes.takes(Update, ENTRIES, "add", _takes_words)
async def add_to_entry(turn: Turn, update: Update, entries: Sequence[Entry]) -> Answer:
    if (shown := turn.focus.last) and shown.about == entries[0].key and turn.message and turn.message.quoted:
        # No card shows what is added, so words that may be more than an order are kept whole.
        before, _, after = turn.text.partition(update.addition)
        is_dictated = before.rstrip().endswith((":", " que")) or not after.strip(" .!")
        return await add_reply(turn, Save(content=update.addition if is_dictated else turn.text), entries)
    return await propose_adding(turn, update.addition, entries[0])


def _replies_to_it(turn: Turn, intent: Save | Statement, referent: Referent[Entry]) -> float:
    has_material = bool(turn.message and not turn.message.is_only_words)
    has_words = bool(intent.content) if isinstance(intent, Save) else not intent.small_talk
    is_asking = bool(referent.screen and referent.screen.reply.is_question)
    return RATHER * (referent.is_quoted and not is_asking and (has_words or has_material))


@routes.takes(Save, ENTRIES, "add", _replies_to_it, in_hand=True)
@routes.takes(Statement, ENTRIES, "add", _replies_to_it, in_hand=True)
async def add_reply(turn: Turn, intent: Save | Statement, entries: Sequence[Entry]) -> Answer:
    text, (entry,) = intent.content if isinstance(intent, Save) else turn.text, entries
    note = note_in(turn, text, with_quoted=False)
    if not note.text and not any(attachment.file for attachment in note.attachments):
        return None
    if text.endswith("?") and not isinstance(intent, Save):
        # A question may be for the bot, not for the entry.
        return await _propose(turn, note, entry)
    change = commit.change_of(turn, note, await filing.as_addition(note, entry))
    await commit.link_addition(turn, note, entry)
    return await apply(replace(turn, intent=Statement()), change, commit.added(note, entry))


async def propose_adding(turn: Turn, text: str, entry: Entry, heading: str = "save.will_add") -> Answer:
    """The entry was named in words, which may have found the wrong one, so this asks first."""
    return await _propose(turn, note_in(turn, text), entry, heading)


@routes.action("save.append")
async def propose_addition(turn: Turn, note: str, keys: list[str] | None = None) -> Answer:
    return await _propose(turn, serial.loads(Note, note), (await existing(turn.app, keys or []))[0])


async def _propose(turn: Turn, note: Note, entry: Entry, heading: str = "save.will_add") -> Answer:
    if done := await already_done(turn, note.id):
        return done
    change = commit.change_of(turn, note, await filing.as_addition(note, entry))
    await commit.link_addition(turn, note, entry)
    return await propose(turn, change, commit.added(note, entry, heading), commit.added(note, entry))
