"""Orders about the scheduled recap on screen, which need not name it: "apaga o 2", "melhor às 9"."""

from collections.abc import Sequence

from bot.conversation import routes
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.schedules.setting import RECAPS, asked, stop, timed
from bot.features.remind.timetable import Slot
from bot.features.schedules import SCHEDULES, RecapSchedule
from bot.language.intents import Delete, Intent, Request, Revise, Schedule, ScheduleAction
from bot.language.times.when import parse_when
from storage import serial

Slots = Sequence[Slot[RecapSchedule]]


def _fit(turn: Turn, intent: Intent, referent: Referent[Slot[RecapSchedule]]) -> float:
    if isinstance(turn.intent, Schedule) and turn.intent.kind not in (None, referent.value.item.kind):
        return 0
    if isinstance(intent, Revise) and (intent.said.strip().isdigit() or not parse_when(intent.new, turn.now)):
        return 0
    return RATHER * (referent.is_picked or referent.is_current)


@routes.takes("cancel_reminder", RECAPS, "stop", _fit, several=True)
@routes.takes(Delete, RECAPS, "stop", _fit, several=True)
async def stop_them(turn: Turn, intent: Intent, slots: Slots) -> Answer:
    return await stop(turn, slots, len(await SCHEDULES.of(turn.app, turn.user)))


@routes.takes("move_reminder", RECAPS, "move", _fit)
@routes.takes(Revise, RECAPS, "move", _fit)
async def move(turn: Turn, intent: Revise | Request, slots: Slots) -> Answer:
    when = intent.new if isinstance(intent, Revise) else intent.slots.get("when", "")
    change, only = Schedule(action=ScheduleAction.CHANGE), slots[0].item.id
    return await timed(turn, when, change, only) or await asked(turn, intent=serial.dumps(change), only=only)
