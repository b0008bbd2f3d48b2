"""`/agenda`."""

from bot.conversation import reading, routes
from bot.conversation.pointing import numbered
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.schedules.pointing import move, stop_them
from bot.dialogs.schedules.setting import STOP, offer, schedule, timed
from bot.features.schedules import SCHEDULES
from bot.language.find.targets import target_of
from bot.language.intents import Schedule, ScheduleAction
from bot.language.remind.orders import parse_order
from locales import words


@routes.command("agenda", "agendar", menu="schedules.menu", position=32)
async def agenda_command(turn: Turn, arguments: str) -> Answer:
    """Alone, the list. Otherwise "parar", or a time such as "toda sexta 17h"."""
    order = parse_order(arguments)
    if not arguments or (order and order.name == "list_reminders"):
        return await schedule(turn, Schedule(action=ScheduleAction.LIST))
    if order and (positions := target_of(order).positions):
        chosen = numbered(await SCHEDULES.of(turn.app, turn.user), positions)
        return await (stop_them if order.name == "cancel_reminder" else move)(turn, order, chosen)
    if order and order.name == "cancel_reminder" and "which" not in order.slots:
        return await schedule(turn, STOP)
    verb, _, rest = arguments.partition(" ")
    for text in (
        words("schedules.as_order", verb=verb, rest=rest),
        words("schedules.as_time", rest=arguments),
    ):
        typed = await reading.retyped(turn, text)
        if isinstance(typed.intent, Schedule) and typed.understood and typed.understood.whole.is_matched:
            return await schedule(typed, typed.intent)
    return await timed(turn, arguments, Schedule()) or offer(turn, "not_understood", Schedule())
