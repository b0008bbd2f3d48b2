"""What an AI assistant asks to write. It becomes the owner's card, or with their leave a receipt."""

import uuid
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.conversation import proposals, wording
from bot.conversation.actor import Actor
from bot.conversation.messages import OWNER, Reply, Sound
from bot.conversation.proposals import Proposal
from bot.dialogs.edit.update import propose_edits
from bot.dialogs.save import card, commit
from bot.features.app import App
from bot.features.daily_log import diary
from bot.features.find.entries import entry_saying, entry_with, existing
from bot.features.save import notes
from bot.features.save.notes import Note, Part
from bot.features.save.saving import secrets_of
from bot.features.sync.syncing import catch_up, gets_published
from bot.features.users.owner import owner_names
from bot.language.intents import Fields, Update
from locales import say
from storage.changes import AddEntry
from storage.entries import Entry, Filters
from storage.errors import MemoriaError
from storage.limits import NOTE_CHARACTERS
from storage.sync.screening import secrets_in

SOURCE = "mcp"
_OPEN_CARDS = 50
# Long enough for a push, so that the ID given back is final and a client that exits at once loses nothing.
_PUBLISH_SECONDS = 5


class Result(StrEnum):
    PENDING = "pending"
    SAVED = "saved"
    UPDATED = "updated"
    DUPLICATE = "duplicate"
    UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Outcome:
    result: Result
    entry: Entry | None = None
    published: bool = False
    secrets: tuple[str, ...] = ()
    """The kinds found. The card then waits even where direct writes are allowed."""


async def save_note(app: App, text: str, chosen: Fields) -> Outcome:
    """Asking again while the card waits makes no second card."""
    text = checked(text)
    await catch_up(app)
    if twin := await entry_saying(app, text):
        return Outcome(Result.DUPLICATE, twin)
    actor = await for_owner(app)
    note = Note(
        id=actor.new_id("note"), at=actor.now, parts=(Part(text),), source=SOURCE, chosen=chosen, asked=True
    )
    note = await notes.labelled(app, note)
    secrets = await secrets_of(app, note)
    if app.settings.mcp_direct_writes and not secrets:
        await _tell_owner(actor, "mcp.wrote", await commit.save(actor, note))
        return await _written(app, Result.SAVED, note.id, note.id)
    waiting = await app.drafts.latest(actor.user, Note, _OPEN_CARDS)
    if not any((other.source, other.text, other.chosen) == (SOURCE, text, chosen) for other in waiting):
        await _tell_owner(actor, "", await card.offer(actor, note, say("mcp.wants_to_save")))
    return Outcome(Result.PENDING, secrets=secrets)


async def update_entry(app: App, entry: Entry, wanted: Update) -> Outcome:
    if not (wanted.fields or wanted.resolution.strip()):
        raise MemoriaError("mcp.no_field")
    if wanted.resolution.strip():
        checked(wanted.resolution)
    actor = await for_owner(app)
    question = await propose_edits(actor, wanted, await existing(app, [entry.key]))
    return await put_to_owner(actor, question, entry.key, Result.UPDATED)


async def put_to_owner(actor: Actor, question: Reply, key: str, result: Result) -> Outcome:
    """Post the card of the change that `actor` has proposed, unless one like it waits, or else make it."""
    app = actor.app
    proposal, entry = await app.drafts.get(actor.new_id("change"), Proposal), await entry_with(app, key)
    if proposal is None:
        return Outcome(Result.UNCHANGED, entry)
    change, secrets = proposal.change, secrets_in(proposal.change)
    if app.settings.mcp_direct_writes and not secrets:
        await _tell_owner(actor, "mcp.wrote", await proposals.accept(actor, proposal))
        return await _written(app, result, change.id, key)
    waiting = await app.drafts.latest(actor.user, Proposal, _OPEN_CARDS)
    if any(other.change.id != change.id and _asks_the_same(other, proposal) for other in waiting):
        await app.drafts.drop(change.id)
    else:
        await _tell_owner(actor, "mcp.asks", question)
    return Outcome(Result.PENDING, entry, secrets=secrets)


def _asks_the_same(one: Proposal, other: Proposal) -> bool:
    """A new entry has another UUID each time, so only its card tells."""
    if isinstance(other.change.operations[0], AddEntry):
        return one.question.text == other.question.text
    return one.change.operations == other.change.operations


async def add_to_log(app: App, text: str) -> bool:
    """Append to the owner's daily log, which stays on this disk. False when they have turned it off."""
    text, name = checked(text), str(uuid.uuid4())
    owner = (await owner_names(app))[0]
    line = diary.Line(id=name, ref=name, at=app.clock(), text=text, intent=diary.STATEMENT)
    await diary.record(app, owner, line)
    return await diary.is_on(app, owner)


async def search_log(app: App, query: str, filters: Filters) -> list[diary.Line]:
    """The owner's unsaved words, only if they have opted in, and never those of anyone else."""
    owners = await owner_names(app) if app.settings.mcp_daily_log else ()
    return [line for owner in owners for line in await diary.search(app, owner, query, filters)]


def checked(text: str) -> str:
    if len(text) > NOTE_CHARACTERS:
        raise MemoriaError("save.too_long", count=NOTE_CHARACTERS)
    if not text.strip():
        raise MemoriaError("mcp.no_text")
    return text.strip()


async def for_owner(app: App) -> Actor:
    return Actor.unprompted(app, (await owner_names(app))[0])


async def _tell_owner(actor: Actor, heading: str, reply: Reply) -> None:
    text = wording.lines(heading and say(heading), reply.text)
    await actor.app.mailbox.post(
        OWNER, replace(reply, text=text, posted=True, sound=Sound.BY_DAY), once=f"assistant/{reply.card}"
    )


async def _written(app: App, result: Result, change_id: str, key: str) -> Outcome:
    published = await gets_published(app, change_id, _PUBLISH_SECONDS)
    return Outcome(result, await entry_with(app, key), published)
