"""Pausing scheduled recaps, and bringing them back early."""

import datetime as dt
from collections.abc import Sequence

from markupsafe import Markup

from bot.conversation import proposals, wording
from bot.conversation.messages import Reply
from bot.conversation.turn import Turn
from bot.dialogs.remind import times
from bot.features.remind.timetable import Slot
from bot.features.schedules import SCHEDULES, RecapSchedule, paused, resumed
from bot.language.intents import RecapKind, Schedule
from bot.language.times.recurrence import Pause
from locales import formats, say, words

Slots = Sequence[Slot[RecapSchedule]]

_MINUTE = dt.timedelta(minutes=1)


async def pause(turn: Turn, intent: Schedule, slots: Slots) -> Reply:
    if not slots:
        return Reply(say("schedules.none_to_stop"))
    if intent.doubt:
        return Reply(say("schedules.pause_unclear"))
    due = min(slot.due for slot in slots)
    silence = intent.pause or Pause(due, due + _MINUTE)
    items = [paused(slot, silence, turn.now) for slot in slots]
    changed = [
        (item, slot)
        for item, slot in zip(items, slots, strict=True)
        if _first_from(item, silence, turn.now) != _first_from(slot.item, silence, turn.now)
    ]
    if not changed:
        coming = (_line(turn, "next", slot.item, slot.due) for slot in slots)
        return Reply(wording.lines(say("schedules.nothing_to_pause"), *coming))
    lines, operations = [say("schedules.paused", count=len(changed))], []
    for item, slot in changed:
        back = _first_from(item, silence, turn.now)
        lines.append(_line(turn, "back", item, back))
        if slot.due < silence.since:
            lines.append(say("schedules.before_pause", when=formats.moment(slot.due, turn.today)))
        ended = item.timing.after(turn.now) is None
        operations += await SCHEDULES.remove(turn.app, [item]) if ended else [SCHEDULES.put(turn.app, item)]
    change = turn.change(*operations, subject="chore(session-memoria): pause scheduled recaps")
    return await proposals.apply(turn, change, Reply(wording.lines(*lines)))


async def resume(turn: Turn, slots: Slots) -> Reply:
    items = [resumed(slot.item, turn.now) for slot in slots if slot.item.timing.is_paused(turn.now)]
    if not items:
        coming = (_line(turn, "next", slot.item, slot.due) for slot in slots)
        return Reply(wording.lines(say("schedules.not_paused"), *coming))
    operations = (SCHEDULES.put(turn.app, item) for item in items)
    change = turn.change(*operations, subject="chore(session-memoria): resume scheduled recaps")
    coming = (_line(turn, "next", item, item.timing.after(turn.now)) for item in items)
    return await proposals.apply(turn, change, Reply(wording.lines(say("schedules.resumed"), *coming)))


def named(item: RecapSchedule) -> str:
    kind = "" if item.kind == RecapKind.NOTES else words(f"briefings.kind.{item.kind}")
    return " · ".join(filter(None, (kind, times.repetition(item.timing), wording.filters(item.filters))))


def _first_from(item: RecapSchedule, silence: Pause, now: dt.datetime) -> dt.datetime | None:
    return item.timing.after(max(now, silence.since.astimezone(now.tzinfo) - _MINUTE))


def _line(turn: Turn, key: str, item: RecapSchedule, moment: dt.datetime | None) -> Markup:
    if moment is None:
        return say("schedules.ends_in_pause", when=named(item))
    return say(f"schedules.{key}_item", when=named(item), next=formats.moment(moment, turn.today))
