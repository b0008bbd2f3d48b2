"""At the end of a cycle, picking from the daily log what looks worth keeping."""

import asyncio
import datetime as dt
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.daily_log import diary
from bot.features.daily_log.diary import Line
from bot.features.save import notes
from bot.features.save.notes import Note, Part
from bot.language.suggest.patterns import analyse
from storage.entries import Pattern
from storage.secrets import MASK
from storage.state.drafts import Drafts
from storage.state.facts import Fact, Facts
from storage.state.mailbox import Mailbox
from storage.text import fold

_INCREMENT = 200
_OFFERED = 7
_LONGEST = 500


@dataclass(frozen=True, kw_only=True)
class Cursor:
    """The last message that extraction has read."""

    message: str
    at: dt.datetime
    """Finds the place again when the message has left the log."""
    cycle: str
    """The last message of the cycle that ended, so that each cycle yields one offer at most."""


CURSOR = Fact("extraction cursor", Cursor)


@dataclass(frozen=True)
class Extraction:
    notes: tuple[Note, ...]
    cursor: Cursor
    """To be committed together with the offer of `notes`."""


@dataclass(frozen=True)
class Candidates:
    """The draft of an offer."""

    notes: tuple[Note, ...]


async def extract(app: App, user: str) -> Extraction | None:
    """Read on from the cursor, an increment at a time, until one offer is full. None: nothing new."""
    cursor = await app.facts.read(CURSOR[user])
    lines = await diary.lines_of(app, user, cursor.at.date() if cursor else None)
    backlog = _after(cursor, lines)
    if not backlog or (cursor and cursor.cycle == lines[-1].id):
        return None
    picked: dict[str, Note] = {}
    for count, line in enumerate(backlog, 1):
        if await _is_worth_keeping(app, user, line):
            note = Note(id=line.id, at=line.at, parts=(Part(line.text, line.ref),), source="daily-log")
            note = await notes.labelled(app, note)
            # The offer lists only the words, and so must not bring checkboxes with them.
            picked[fold(line.text)] = replace(note, labels=replace(note.labels, steps=()))
        if len(picked) == _OFFERED:
            break
        if count % _INCREMENT == 0:
            await asyncio.sleep(0)
    return Extraction(tuple(picked.values()), Cursor(message=line.id, at=line.at, cycle=lines[-1].id))


async def hand_over(app: App, user: str, extraction: Extraction, draft: str, offer: object) -> None:
    """Move the cursor and post the `offer` of any notes, together: none is lost or offered twice."""
    async with app.state.transaction() as together:
        await Facts(together, app.clock).write(CURSOR[user], extraction.cursor)
        if extraction.notes:
            await Drafts(together, app.clock).put(draft, user, Candidates(extraction.notes))
            await Mailbox(together, app.clock).post(user, offer, once=draft)


async def still_unsaved(app: App, offered: Candidates) -> list[Note]:
    """Those that were not picked one by one, nor saved in the same words, since the offer."""
    index = app.memory.index
    return [
        note for note in offered.notes if not (await index.get(note.id) or await index.identical(note.text))
    ]


def _after(cursor: Cursor | None, lines: list[Line]) -> list[Line]:
    """The cursor is checked against the log: one that it no longer holds falls back on its time."""
    if cursor is None:
        return lines
    place = next((place for place, line in enumerate(lines, 1) if line.id == cursor.message), None)
    return [line for line in lines if line.at > cursor.at] if place is None else lines[place:]


async def _is_worth_keeping(app: App, user: str, line: Line) -> bool:
    if line.intent != diary.STATEMENT or len(line.text) > _LONGEST or MASK in line.text:
        return False
    analysis = analyse(line.text)
    if analysis.pattern is Pattern.PLAIN or analysis.vague:
        return False
    if await app.facts.read(notes.ANSWERED[f"{user}/{line.ref}"]):
        return False
    return await app.memory.index.identical(line.text) is None
