"""A reminder as a thing to talk about: while it is being set, once it is set, and when it has arrived."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.conversation import routes
from bot.conversation.messages import Thing
from bot.conversation.things import Found, Kind
from bot.conversation.turn import Turn
from bot.dialogs.remind import times
from bot.dialogs.remind.plan import Plan
from bot.features.remind.reminders import REMINDERS, Reminder, matching
from bot.features.remind.timetable import Slot
from storage import serial


@dataclass(frozen=True)
class Arrival:
    plan: Plan
    """For setting it again."""
    series: str = ""
    """Its ID, if it repeats."""

    @property
    def thing(self) -> Thing:
        return ARRIVED.thing(self.plan.id, serial.dumps(self))


async def _load_plan(turn: Turn, thing: Thing) -> Plan:
    return Plan.load(thing.data)


async def _load_arrival(turn: Turn, thing: Thing) -> Arrival:
    return serial.loads(Arrival, thing.data)


async def _load(turn: Turn, thing: Thing) -> Slot[Reminder] | None:
    return await REMINDERS.find(turn.app, turn.user, thing.key)


async def _search(turn: Turn, said: str) -> Sequence[Found[Slot[Reminder]]]:
    slots = await REMINDERS.of(turn.app, turn.user)
    described = matching(slots, said, turn.now) if said else []
    return [Found(BOOKED.thing(slot.item.id), slot, slot in described) for slot in slots]


PLANNED = routes.kind(
    Kind[Plan](
        name="plan", load=_load_plan, name_of=lambda plan: plan.text, noun="reminder_named", shape="when"
    )
)
BOOKED = routes.kind(
    Kind[Slot[Reminder]](
        name="reminder",
        load=_load,
        name_of=lambda slot: slot.item.text,
        detail_of=lambda turn, slot: times.when_line(slot.item.timing, slot.due, turn.today),
        search=_search,
        is_few=True,
        noun="reminder_named",
        shape="reminder",
        list_shape="reminders",
        which="remind.which",
        every_one="remind.every_one",
        gone="remind.gone",
    )
)
ARRIVED = routes.kind(
    Kind[Arrival](
        name="arrival",
        load=_load_arrival,
        name_of=lambda arrival: arrival.plan.text,
        noun="reminder_named",
        shape="due",
        which="remind.which_arrived",
        every_one="remind.every_one",
    )
)


def planned(plan: Plan) -> tuple[Thing]:
    return (PLANNED.thing(plan.id, plan.packed),)
