"""What is noticed while a phase is open. It stays on this disk: only its counts ever reach the repository."""

import datetime as dt
from dataclasses import dataclass, replace

from bot.features.aid import opinions
from bot.features.aid.choices import Phase, WorkRole
from bot.features.aid.state import Work, owner_of
from bot.features.app import App
from storage.entries import Entry, Filters
from storage.index import Order
from storage.markdown import id_number
from storage.secrets import mask_secrets
from storage.state.facts import Fact
from storage.text import shorten

_QUOTES = 3
_QUOTE_CHARACTERS = 100
_READ_CHARACTERS = 2_000
_RECENT_MESSAGES = 20


@dataclass(frozen=True, kw_only=True)
class Tally:
    revisions: int = 0
    praise: int = 0
    focus: str = ""
    to_fix: tuple[str, ...] = ()
    praised: tuple[str, ...] = ()
    delivered: tuple[str, ...] = ()
    counted: tuple[str, ...] = ()
    """The latest messages, so that one handled again after a crash counts once."""


_TALLY = Fact("aid.tally", Tally, keep=dt.timedelta(days=90))


async def new_work(app: App, work_id: str, user: str, role: WorkRole, phase: Phase, at: dt.datetime) -> Work:
    """It notes how far the day's IDs had gone, so that `entries_of` counts only what is saved later."""
    before = await app.memory.index.highest_number(at.date())
    return Work(
        role=role, phase=phase, started_at=at, id=work_id, owner=owner_of(app, user), entries_before=before
    )


async def tally_of(app: App, work: Work) -> Tally:
    return await app.facts.read(_TALLY[work.id]) or Tally()


async def count(app: App, work: Work, uid: str, text: str) -> None:
    """A message counts once as a revision and once as praise at most, however many triggers it has."""
    text = text[:_READ_CHARACTERS]
    revises, praises, delivers = opinions.revises(text), opinions.praises(text), opinions.delivers(text)
    if not (revises or praises or delivers) or uid in (tally := await tally_of(app, work)).counted:
        return
    quote = _quote(text)
    tally = replace(
        tally,
        revisions=tally.revisions + revises,
        praise=tally.praise + praises,
        to_fix=(*tally.to_fix, quote)[-_QUOTES:] if revises else tally.to_fix,
        praised=(*tally.praised, quote)[-_QUOTES:] if praises else tally.praised,
        delivered=(*tally.delivered, quote)[-_QUOTES:] if delivers else tally.delivered,
        counted=(*tally.counted, uid)[-_RECENT_MESSAGES:],
    )
    await app.facts.write(_TALLY[work.id], tally)


async def set_focus(app: App, work: Work, text: str) -> None:
    await app.facts.write(_TALLY[work.id], replace(await tally_of(app, work), focus=_quote(text)))


async def forget_words(app: App, work: Work) -> None:
    """The counts stay, in case the end of the phase is undone."""
    tally = await tally_of(app, work)
    await app.facts.write(_TALLY[work.id], Tally(revisions=tally.revisions, praise=tally.praise))


async def entries_of(app: App, work: Work) -> list[Entry]:
    """The entries saved since the phase started, oldest first."""
    day = work.started_at.date()
    since = await app.memory.index.listing(Filters(since=day), order=Order.OLDEST, limit=1_000)
    return [entry for entry in since if entry.date > day or id_number(entry.id) > work.entries_before]


def _quote(text: str) -> str:
    return shorten(mask_secrets(text[:_READ_CHARACTERS]), _QUOTE_CHARACTERS)
