"""Setting, changing, listing and stopping scheduled recaps."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import proposals, routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Role, Thing
from bot.conversation.routes import Answer
from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.dialogs.remind import times
from bot.dialogs.schedules.pausing import named, pause, resume
from bot.features.remind.reminders import usual_hours
from bot.features.remind.timetable import Slot, appointment_id
from bot.features.remind.timing import Timing, cadence
from bot.features.schedules import SCHEDULES, USUAL_TIMES, RecapSchedule, described
from bot.language.intents import Doubt, RecapKind, Schedule, ScheduleAction, Show, Statement
from bot.language.remind.orders import names_days, part_of_day
from bot.language.times.recurrence import WORKING_DAYS, Recurrence
from bot.language.times.when import lists_hours, parse_when
from locales import formats, say, words
from storage import serial
from storage.entries import Filters

Slots = Sequence[Slot[RecapSchedule]]

STOP = Schedule(action=ScheduleAction.STOP)
_PRESETS = (
    USUAL_TIMES[RecapKind.NOTES],
    (Recurrence(weekdays=WORKING_DAYS), dt.time(8)),
    USUAL_TIMES[RecapKind.REVIEW],
)


async def _load(turn: Turn, thing: Thing) -> Slot[RecapSchedule] | None:
    return await SCHEDULES.find(turn.app, turn.user, thing.key)


RECAPS = routes.kind(
    Kind[Slot[RecapSchedule]](
        name="scheduled recap",
        load=_load,
        name_of=lambda slot: named(slot.item),
        shape="reminder",
        list_shape="reminders",
        gone="schedules.gone",
    )
)


@routes.intent(Schedule)
async def schedule(turn: Turn, intent: Schedule) -> Answer:
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    # A period would be frozen on the day that it was said; each recap covers its own.
    intent = replace(intent, filters=replace(intent.filters, since=None, until=None))
    mine = await SCHEDULES.of(turn.app, turn.user)
    if intent.action == ScheduleAction.LIST:
        return (
            _list(turn, say("schedules.list", count=len(mine)), mine) if mine else offer(turn, "none", intent)
        )
    total, mine = len(mine), [slot for slot in mine if intent.kind in (None, slot.item.kind)]
    if intent.kind and not mine:
        # "Muda o briefing pra sexta" may be about a meeting.
        if (intent.action, intent.kind) == (ScheduleAction.CHANGE, RecapKind.BRIEFING):
            return None
        if intent.action in (ScheduleAction.CHANGE, ScheduleAction.STOP, ScheduleAction.PAUSE):
            return Reply(say("briefings.not_scheduled", kind=words(f"briefings.kind.{intent.kind}")))
    if intent.action == ScheduleAction.PAUSE:
        return await pause(turn, intent, described(mine, intent, exact_days=True) or mine)
    # With none to resume, it is a request for a new one.
    if intent.action == ScheduleAction.RESUME and (held := described(mine, intent, exact_days=True)):
        return await resume(turn, held)
    if intent.doubt:
        reason = "not_understood" if intent.doubt in (Doubt.UNCLEAR, Doubt.EVENT) else "too_often"
        return offer(turn, reason, Schedule(kind=intent.kind, filters=intent.filters))
    exact = names_days(turn.text)
    meant = described(mine, intent, exact_days=exact)
    if intent.action == ScheduleAction.STOP:
        if not meant and len(mine) > 1:
            return _list(turn, say("schedules.which_to_stop"), mine)
        return await stop(turn, meant or mine, total)
    if intent.action == ScheduleAction.CHANGE and mine:
        # "O semanal" only says which recap: its day stays.
        wanted = replace(intent, recurrence=None) if meant and not exact else intent
        return await _change(turn, wanted, meant or mine)
    return (
        await _add(turn, intent, await SCHEDULES.of(turn.app, turn.user))
        if intent.recurrence or intent.time or intent.kind
        else offer(turn, "ask_when", intent)
    )


@routes.action("schedule.asked")
async def asked(turn: Turn, intent: str, only: str = "") -> Answer:
    """A button that stands for words: a preset, or the same request about the `only` recap picked."""
    wanted = serial.loads(Schedule, intent)
    if not only or wanted.doubt or await proposals.was_submitted(turn, turn.new_id("change")):
        return await schedule(turn, wanted)
    mine = await SCHEDULES.of(turn.app, turn.user)
    picked = [slot for slot in mine if slot.item.id == only]
    if not picked:
        return Reply(toast=words("schedules.gone"))
    if wanted.action == ScheduleAction.STOP:
        return await stop(turn, picked, len(mine))
    return await _change(turn, wanted, picked)


@routes.action("schedule.when")
async def hear_when(turn: Turn, intent: str, only: str = "") -> Answer:
    """The bare "toda sexta 17h" that answers a question."""
    if only and isinstance(turn.intent, Show) and not lists_hours(turn.text):
        return None
    return await timed(turn, turn.text, serial.loads(Schedule, intent), only)


async def timed(turn: Turn, text: str, intent: Schedule, only: str = "") -> Answer:
    """`intent` with the days or the hour in `text`, if that is all that it says."""
    when = parse_when(text, turn.now.replace(hour=0, minute=0))
    if when is None:
        return None
    if when.day and not when.recurrence:
        if not names_days(text):
            return None
        # A recap always repeats, so "sexta" is every Friday and "dia 5" every 5th.
        when = parse_when(words("schedules.as_repeating", rest=text), turn.now) or replace(
            when, recurrence=Recurrence(weekdays=(when.day.weekday(),))
        )
    rule = when.recurrence
    if rule and when.amends and not rule.lasts:
        rule = replace(rule, until=None)
    doubt = Doubt.TOO_OFTEN if rule and rule.every_minutes else when.doubt
    start = when.day if rule and not when.amends else None
    wanted = serial.dumps(replace(intent, recurrence=rule, time=when.time, start=start, doubt=doubt))
    return await asked(replace(turn, intent=Statement()), intent=wanted, only=only)


async def _add(turn: Turn, intent: Schedule, mine: Slots) -> Reply:
    """It takes the place of one that would say the same: of its kind and filters, and for notes, its days."""
    kind = intent.kind or RecapKind.NOTES
    usual_days, usual_hour = USUAL_TIMES[kind]
    same = [slot.item for slot in mine if (slot.item.kind, slot.item.filters) == (kind, intent.filters)]
    rule = intent.recurrence or usual_days
    if kind == RecapKind.NOTES:
        same = [old for old in same if _days(old.timing.recurrence) == _days(rule)]
    elif turn.message and not names_days(turn.text) and cadence(rule) == cadence(usual_days):
        # The "semanal" of "revisão semanal" is only its name.
        days = (same[0].timing.recurrence if same else None) or usual_days
        rule = replace(rule, weekdays=rule.weekdays if len(rule.weekdays) > 1 else days.weekdays)
    part = part_of_day(turn.text)
    unchanged = same[0].timing.first.time() if same else usual_hour
    time = intent.time or (usual_hours(part)[1] if part else unchanged)
    timing = Timing.repeating(rule, time, turn.now, intent.start)
    others = len(mine) - len(same)
    notes = (
        "" if intent.time else say("schedules.guessed_hour"),
        say("schedules.others", count=others) if others else "",
    )
    return await _set(turn, kind, timing, intent.filters, same, wording.lines(*notes))


async def _set(
    turn: Turn,
    kind: RecapKind,
    timing: Timing,
    filters: Filters,
    replaced: Sequence[RecapSchedule],
    notes: str = "",
) -> Reply:
    new = RecapSchedule(
        id=appointment_id(turn.new_id("recap")), user=turn.user, timing=timing, filters=filters, kind=kind
    )
    if same := [old for old in replaced if named(old) == named(new) and old.timing.pauses == timing.pauses]:
        return Reply(say("schedules.unchanged", when=named(same[0])), card=turn.card)
    operations = (*await SCHEDULES.remove(turn.app, replaced), SCHEDULES.put(turn.app, new))
    change = turn.change(*operations, subject=f"chore(session-memoria): schedule recap {new.id}")
    text = wording.lines(
        say("schedules.set", when=named(new)),
        *(say("schedules.was", when=named(old)) for old in replaced),
        say("schedules.first", when=formats.moment(timing.opening(turn.app.settings.timezone), turn.today)),
        notes,
    )
    return await proposals.apply(turn, change, Reply(text, shows=(RECAPS.thing(new.id),)))


async def _change(turn: Turn, intent: Schedule, candidates: Slots) -> Reply:
    if len(candidates) > 1:
        return _list(turn, say("schedules.which_to_change"), candidates, intent)
    old = candidates[0].item
    if not (intent.recurrence or intent.time or intent.filters):
        listener = hear_when.bind(intent=serial.dumps(intent), only=old.id)
        return Reply(
            say("schedules.change_to", when=named(old)), card=turn.new_id("ask"), listener=listener, asks=True
        )
    was = old.timing.recurrence or Recurrence()
    rule = intent.recurrence or was
    if intent.recurrence and (rule.times or rule.lasts) and not names_days(turn.text):
        rule = replace(was, times=rule.times, lasts=rule.lasts)
    hours = (intent.recurrence.times if intent.recurrence else ()) if intent.time else was.times
    rule = replace(rule, times=hours, until=rule.until or was.until)
    counts_on = (rule.every_days or rule.every_months) and _days(rule) == _days(was)
    start = intent.start or (old.timing.first.date() if counts_on else None)
    timing = Timing.repeating(rule, intent.time or old.timing.first.time(), turn.now, start)
    timing = replace(timing, pauses=old.timing.pauses)
    return await _set(turn, old.kind, timing, intent.filters or old.filters, [old])


async def stop(turn: Turn, chosen: Slots, total: int) -> Reply:
    """Stops every recap that the words could mean: being asked twice is what makes people leave."""
    if not chosen:
        return Reply(say("schedules.gone" if total else "schedules.none_to_stop"))
    removals = await SCHEDULES.remove(turn.app, [slot.item for slot in chosen])
    change = turn.change(*removals, subject="chore(session-memoria): stop scheduled recaps")
    text = wording.lines(
        say("schedules.stopped", count=len(chosen)),
        *(say("schedules.stopped_item", when=named(slot.item)) for slot in chosen),
        say("schedules.others", count=total - len(chosen)) if total > len(chosen) else "",
    )
    return await proposals.apply(turn, change, Reply(text))


def _list(turn: Turn, heading: Markup, slots: Slots, change: Schedule | None = None) -> Reply:
    items = (
        say("schedules.entry", n=n, when=named(slot.item), next=formats.moment(slot.due, turn.today))
        for n, slot in enumerate(slots, 1)
    )
    label, intent = ("schedules.change_n", change) if change else ("schedules.stop_n", STOP)
    buttons = [
        button(label, asked.bind(intent=serial.dumps(intent), only=slot.item.id), n=n)
        for n, slot in enumerate(slots, 1)
    ]
    return Reply(
        wording.paragraphs(heading, *items),
        rows(buttons, 3),
        card=turn.new_id("list"),
        numbered=tuple(RECAPS.thing(slot.item.id) for slot in slots),
    )


def offer(turn: Turn, reason: str, intent: Schedule) -> Reply:
    wanted = replace(intent, action=ScheduleAction.SET)
    presets = [
        Button(
            times.repetition(Timing.repeating(rule, hour, turn.now)).capitalize(),
            asked.bind(intent=serial.dumps(replace(wanted, recurrence=rule, time=hour))),
        )
        for rule, hour in _PRESETS
    ]
    no = button("schedules.not_now", proposals.cancel.bind(), Role.CANCEL)
    return Reply(
        wording.lines(say(f"schedules.{reason}"), say("schedules.or_type")),
        rows([*presets, no], 1),
        card=turn.new_id("offer"),
        listener=hear_when.bind(intent=serial.dumps(wanted)),
    )


def _days(rule: Recurrence | None) -> Recurrence:
    return replace(rule or Recurrence(), times=(), until=None, lasts=None)
