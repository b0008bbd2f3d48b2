"""The morning briefing: the day's agenda, as a scheduled recap."""

import datetime as dt
from dataclasses import replace

from bot.conversation.actor import Actor
from bot.conversation.messages import Reply
from bot.dialogs.tasks.agenda import agenda_reply
from bot.features.remind.timetable import Slot
from bot.features.schedules import RecapSchedule
from bot.features.tasks.agenda import agenda_of

_EVENING = dt.time(18)


async def briefing_letter(actor: Actor, slot: Slot[RecapSchedule]) -> Reply | None:
    """One that was set for the evening is about the next day."""
    day = actor.today + dt.timedelta(days=slot.item.timing.latest(actor.now).time() >= _EVENING)
    about = replace(slot.item.filters, status="")
    agenda = await agenda_of(actor.app, actor.user, (day, day), actor.today, about)
    return await agenda_reply(actor, (day, day), about) if agenda.items or agenda.late else None
