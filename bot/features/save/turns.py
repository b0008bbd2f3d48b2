"""What a person said lately without asking for anything: what "isso" can point at."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass

from bot.features.app import App

_TURNS = 10
_PAUSE = dt.timedelta(minutes=10)
KEEP = dt.timedelta(days=1)


@dataclass(frozen=True, kw_only=True)
class Said:
    id: str
    note_id: str
    """The name of the note that it would become, and of the card that offers it."""
    ref: str
    text: str
    at: dt.datetime
    new_subject: bool = False
    """Something else was dealt with between the statement before and this one."""


async def remember(app: App, user: str, said: Said) -> None:
    await app.drafts.put(said.id, user, said)


async def recent(app: App, user: str) -> list[Said]:
    """The last ten statements, oldest first."""
    return list(reversed(await app.drafts.latest(user, Said, _TURNS)))


async def still_said(app: App, said_id: str) -> Said | None:
    said = await app.drafts.get(said_id, Said)
    return said if said and app.clock() - said.at <= KEEP else None


async def run_up_to(app: App, user: str, last: Said) -> list[Said]:
    """`last` and the statements since the long pause or change of subject before it, oldest first."""
    run: list[Said] = []
    for said in await recent(app, user):
        goes_on = run and not said.new_subject and said.at - run[-1].at <= _PAUSE
        run = [*run, said] if goes_on else [said]
        if said.id == last.id:
            return run
    return [last]


async def forget(app: App, user: str, saved: Collection[str]) -> bool:
    """Drop the statements whose messages were `saved`, and those before them. False if there were none."""
    statements = await recent(app, user)
    used = max((place for place, said in enumerate(statements, 1) if said.ref in saved), default=0)
    for said in statements[:used]:
        await app.drafts.drop(said.id)
    return used > 0


async def forget_all(app: App, user: str) -> None:
    await app.drafts.drop_all(user, Said)
