"""Notes just saved with a file or a link: once that is read, it may give them a title and a date."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.contents.switches import is_read
from bot.features.save.notes import Note
from bot.language.contents.printed import printed_deadline
from bot.language.tasks.deadlines import Deadline
from storage.changes import Change, EditEntry, sequel_id
from storage.contents.sources import Contents, Medium, addresses_in
from storage.entries import UNFINISHED, Entry
from storage.markdown import attachment_paths
from storage.memory import secrets_in
from storage.state.facts import Fact, Facts
from storage.tasks import todos_of

_PATIENCE = dt.timedelta(days=1)


@dataclass(frozen=True)
class Arrival:
    key: str
    user: str
    at: dt.datetime
    makeshift_title: str
    """The title that it was given for want of words; empty if the user gave some."""


@dataclass(frozen=True)
class Arrivals:
    waiting: tuple[Arrival, ...] = ()


_ARRIVALS = Fact("contents", Arrivals)["arrivals"]


async def expect(app: App, user: str, note: Note) -> None:
    """To be called before the note is written, so that no crash falls in between."""
    is_bare_link = len(note.text.split()) == 1 and bool(addresses_in(note.text))
    if is_bare_link or any(file.file and not file.is_own_voice for file in note.attachments):
        is_unnamed = (is_bare_link or not note.text) and not note.chosen.title
        arrival = Arrival(note.id, user, app.clock(), note.labels.title if is_unnamed else "")
        await _update(app, lambda waiting: (*(each for each in waiting if each.key != note.id), arrival))


async def settle(app: App, arrival: Arrival) -> None:
    await _update(app, lambda waiting: tuple(each for each in waiting if each != arrival))


async def ready(app: App) -> list[tuple[Arrival, Entry, Contents]]:
    """Those that have nothing left to be read. Each comes again until it is settled."""
    found = []
    for arrival in (await app.facts.read(_ARRIVALS) or Arrivals()).waiting:
        if app.clock() - arrival.at > _PATIENCE:
            await settle(app, arrival)
        elif (entry := await app.memory.index.get(arrival.key)) and not await _is_unread(app, entry):
            found.append((arrival, entry, await app.memory.contents(entry.path)))
    return found


async def give_title(app: App, arrival: Arrival, entry: Entry, contents: Contents) -> Entry:
    """A title that was changed meanwhile stays. Undoing the note takes this back with it."""
    title = next((content.title for _, content in contents.read if content.title), "")
    if not title or entry.problem or entry.title != arrival.makeshift_title:
        return entry
    change = Change(
        id=sequel_id(arrival.key),
        operations=(EditEntry(entry, {"title": title, "summary": title}),),
        at=app.clock(),
    )
    if secrets_in(change):
        return entry
    await app.memory.submit(change)
    return await app.memory.index.get(entry.key) or replace(entry, title=title, summary=title)


def deadline_for(entry: Entry, contents: Contents, now: dt.datetime) -> Deadline | None:
    """That of an attached bill or invitation, for an open note that has no date yet."""
    if entry.problem or entry.status not in UNFINISHED or any(todo.due for todo in todos_of(entry)):
        return None
    texts = (content.text for medium, content in contents.read if medium is not Medium.LINK)
    return next(filter(None, (printed_deadline(text, now) for text in texts)), None)


async def _is_unread(app: App, entry: Entry) -> bool:
    """A bare link waits even while links are off, since its receipt may be offering to turn them on."""
    media = [Medium(name) for name in await app.memory.index.unread_media(entry.path)]
    return any([await is_read(app, medium) for medium in media]) or (
        media == [Medium.LINK] and not attachment_paths(entry)
    )


async def _update(app: App, change: Callable[[tuple[Arrival, ...]], tuple[Arrival, ...]]) -> None:
    async with app.state.transaction() as together:
        facts = Facts(together, app.clock)
        waiting = (await facts.read(_ARRIVALS) or Arrivals()).waiting
        await facts.write(_ARRIVALS, Arrivals(change(waiting)))
