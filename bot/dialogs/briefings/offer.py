"""The briefing and the review are offered once, on the receipt of the first deadline."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import proposals, routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.schedules.pausing import named
from bot.dialogs.schedules.setting import RECAPS
from bot.features.remind.timetable import appointment_id
from bot.features.remind.timing import Timing
from bot.features.schedules import SCHEDULES, USUAL_TIMES, RecapSchedule
from bot.features.tasks.offers import claim_offer
from bot.language.intents import RecapKind
from locales import say
from storage.entries import Entry


async def with_briefing_offer(actor: Actor, receipt: Reply, entry: Entry) -> Reply:
    if not await claim_offer(actor.app, actor.user, entry):
        return receipt
    offer = button("briefings.offer", subscribe.bind(kinds=[RecapKind.BRIEFING, RecapKind.REVIEW]))
    # Its label needs a whole row, and Desfazer would join an only one.
    return replace(receipt, buttons=(*(receipt.buttons or ((),)), (offer,)))


@routes.action("returns.subscribe")
async def subscribe(turn: Turn, kinds: Sequence[str]) -> Answer:
    """At their usual times. One that the user has already is left as it is."""
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    had = {slot.item.kind: slot.item for slot in await SCHEDULES.of(turn.app, turn.user)}
    wanted = [had.get(kind) or _usual(turn, kind) for kind in map(RecapKind, kinds)]
    text = wording.lines(
        say("briefings.subscribed"),
        *(say("schedules.stopped_item", when=named(item)) for item in wanted),
        say("briefings.how_to_change"),
    )
    done = Reply(text, shows=tuple(RECAPS.thing(item.id) for item in wanted))
    puts = [SCHEDULES.put(turn.app, item) for item in wanted if item.kind not in had]
    change = turn.change(*puts, subject="chore(session-memoria): schedule recaps of tasks")
    return await proposals.apply(turn, change, done) if puts else done


def _usual(turn: Turn, kind: RecapKind) -> RecapSchedule:
    timing = Timing.repeating(*USUAL_TIMES[kind], turn.now)
    return RecapSchedule(id=appointment_id(turn.new_id(kind)), user=turn.user, timing=timing, kind=kind)
