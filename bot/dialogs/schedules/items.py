"""Resolver, Adiar and Arquivar: one tap each, with Desfazer, leaving the recap as it is on screen."""

import datetime as dt
from collections.abc import Sequence

from bot.conversation import proposals, routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES, keys_of
from bot.features import schedules
from bot.features.edit.updates import edit
from bot.features.find.entries import existing
from bot.language.intents import Request
from bot.language.times.when import parse_when
from locales import formats, say, words
from storage.entries import Entry, Status


@routes.action("schedule.status")
async def set_status(turn: Turn, key: str, status: str) -> Answer:
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    (entry,) = await existing(turn.app, [key])
    if entry.status == status:
        return Reply(toast=words("schedules.already", status=wording.status(status)))
    text = say(
        "schedules.status_set",
        old=wording.status(entry.status),
        new=wording.status(status),
        text=wording.headline(entry),
        id=entry.id,
    )
    return await proposals.apply(
        turn, turn.change(edit(entry, turn.today, status=Status(status))), Reply(text)
    )


@routes.action("schedule.postpone")
async def postpone(turn: Turn, keys: Sequence[str], until: str = "") -> Answer:
    """Keep entries out of this user's scheduled recaps for a while. The entries themselves do not change."""
    entries = await existing(turn.app, keys)
    mine = await schedules.SCHEDULES.of(turn.app, turn.user)
    usual = [schedules.postponed_until(slot.item, turn.now) for slot in mine]
    day = dt.date.fromisoformat(until) if until else min(usual, default=turn.today + dt.timedelta(days=7))
    operations = await schedules.postpone(turn.app, turn.user, keys, day)
    change = turn.change(*operations, subject="chore(session-memoria): postpone entries in scheduled recaps")
    text = wording.lines(
        say("schedules.postponed", day=formats.short_day(day, turn.today)),
        *(wording.quote(wording.headline(entry)) for entry in entries),
    )
    return await proposals.apply(turn, change, Reply(text))


@routes.takes("postpone", ENTRIES, "postpone", several=True)
async def postpone_in_words(turn: Turn, request: Request, entries: Sequence[Entry]) -> Answer:
    """Passes when the user has no scheduled recap to keep anything out of."""
    if not await schedules.SCHEDULES.of(turn.app, turn.user):
        return None
    when = parse_when(request.slots.get("when", ""), turn.now)
    until = when.day.isoformat() if when and when.day and when.day > turn.today else ""
    return await postpone(turn, keys=keys_of(entries), until=until)
