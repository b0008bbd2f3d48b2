"""Notes whose cards were never confirmed."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.features.app import App
from bot.features.save.notes import Note, twin_of
from bot.features.save.saving import NewEntry, new_entry, secrets_of
from bot.language.find.likeness import coverage, terms_of
from storage.errors import MemoriaError
from storage.secrets import mask_secrets
from storage.state.facts import Fact

_FORGOTTEN_AFTER = dt.timedelta(hours=3)
_SEARCHED, _SEARCHED_CHARACTERS = 200, 4000
_HOLDS = 0.65
_LAST_OFFER = Fact("last offer of unsaved notes", bool, keep=dt.timedelta(hours=20))
_OFFERED = Fact("offered again", bool)


@dataclass
class Batch:
    """Waiting notes, by what confirming them all would do with each."""

    new: list[tuple[Note, NewEntry]] = field(default_factory=list)
    repeated: list[Note] = field(default_factory=list)
    secret: list[Note] = field(default_factory=list)
    errors: list[MemoriaError] = field(default_factory=list)


async def waiting_notes(app: App, user: str) -> list[Note]:
    """Newest first."""
    return await app.drafts.latest(user, Note, None)


async def waiting_about(app: App, user: str, query: str) -> list[Note]:
    asked = terms_of(query)
    return [
        note
        for note in await app.drafts.latest(user, Note, _SEARCHED)
        if coverage(asked, terms_of(note.text[:_SEARCHED_CHARACTERS])) >= _HOLDS
        and not await twin_of(app, note)
    ]


async def batch_of(app: App, waiting: Sequence[Note]) -> Batch:
    batch, texts = Batch(), set[str]()
    for note in waiting:
        try:
            is_repeated = note.text in texts and not note.attachments
            if is_repeated or await app.memory.index.get(note.id) or await twin_of(app, note):
                batch.repeated.append(note)
            elif await secrets_of(app, note):
                batch.secret.append(note)
            else:
                batch.new.append((note, await new_entry(app, note)))
                texts.add(note.text)
        except MemoriaError as error:
            batch.errors.append(error)
    return batch


async def forgotten(app: App, user: str) -> list[Note]:
    """Those that the user asked to save, left for hours, and has not been reminded of. Oldest first."""
    if await app.facts.read(_LAST_OFFER[user]):
        return []
    return [
        note
        for note in reversed(await waiting_notes(app, user))
        if not note.volunteered and app.clock() - note.at >= _FORGOTTEN_AFTER
        if not await app.facts.read(_OFFERED[note.id]) and not await twin_of(app, note)
    ]


async def mark_offered(app: App, user: str, offered: Sequence[Note]) -> None:
    await app.facts.write(_LAST_OFFER[user], True)
    for note in offered:
        await app.facts.write(_OFFERED[note.id], True)


async def expire(app: App, age: dt.timedelta) -> None:
    """What the user asked to save waits for good, unless it holds a secret."""
    for user in await app.drafts.users(Note):
        for note in await waiting_notes(app, user):
            if app.clock() - note.at > age and (note.volunteered or mask_secrets(note.text) != note.text):
                await app.drafts.drop(note.id)
