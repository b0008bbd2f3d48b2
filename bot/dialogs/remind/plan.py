"""A reminder on its way to being set. It travels in the buttons of each question, so nothing expires."""

import datetime as dt
from dataclasses import dataclass, replace

from bot.features.remind.reminders import Reminder
from bot.features.remind.timetable import Slot
from bot.features.remind.timing import Timing
from bot.language.intents import Doubt, Remind
from bot.language.remind.orders import part_of_day
from bot.language.times.recurrence import Recurrence
from bot.language.times.series import end_of
from bot.language.times.spans import counted_from
from bot.language.times.when import When, parse_delay, parse_end, parse_shift, parse_when
from storage import serial

_DAY = dt.timedelta(days=1)


@dataclass(frozen=True, kw_only=True)
class Plan:
    id: str
    """The ID of the change that will set it, so that a second tap sets nothing more."""
    text: str = ""
    entry: str = ""
    day: dt.date | None = None
    """For a repetition, the first day that counts."""
    time: dt.time | None = None
    part: str = ""
    """The part of the day, when that was said in place of an hour."""
    recurrence: Recurrence | None = None
    replaces: str = ""
    """The ID of the reminder that is being moved."""
    confirmed: bool = False
    """The user has seen the text on a card, or it is in the repository already."""
    doubt: Doubt | None = None
    unread: str = ""

    @classmethod
    def load(cls, packed: str) -> "Plan":
        return serial.loads(cls, packed)

    @classmethod
    def moving(cls, change_id: str, slot: Slot[Reminder]) -> "Plan":
        item = slot.item
        plan = cls(id=change_id, text=item.text, entry=item.entry, replaces=item.id, confirmed=True)
        rule = item.timing.recurrence
        counts_from_it = rule is None or rule.every_days or rule.every_months or rule.every_minutes
        day = slot.due.date() if counts_from_it or (rule and rule.until) else None
        return replace(plan, day=day, time=slot.due.time(), recurrence=rule)

    @property
    def packed(self) -> str:
        return serial.dumps(self)

    def at(self, moment: dt.datetime) -> "Plan":
        return replace(self, day=moment.date(), time=moment.time())

    def timed_by(self, intent: Remind) -> "Plan":
        plan = replace(self, day=intent.day, time=None, recurrence=intent.recurrence)
        plan = replace(plan, doubt=intent.doubt, unread=intent.unread)
        return plan.at(intent.at) if intent.at else plan

    def counted_from(self, event: dt.datetime | dt.date | None, text: str, now: dt.datetime) -> "Plan":
        """For a time before an event whose own time the request did not give."""
        when = counted_from(event, text, now) if event and self.doubt == Doubt.EVENT else None
        return replace(self, day=when.day, time=when.time, doubt=None, unread="") if when else self

    def delayed(self, delay: dt.timedelta | None, now: dt.datetime) -> "Plan | None":
        """Put off from its own time or, once it has arrived, from now. None for a series."""
        if not delay or self.recurrence:
            return None
        if self.time and (self.day or not delay % _DAY):
            return self.at(dt.datetime.combine(self.day or now.date(), self.time) + delay)
        return self.at(
            (now.astimezone(dt.UTC) + delay).astimezone(now.tzinfo).replace(second=0, microsecond=0)
        )

    def retimed(self, text: str, now: dt.datetime) -> "Plan | None":
        return self.delayed(parse_delay(text), now) or self.answered(text, now)

    def answered(self, text: str, now: dt.datetime) -> "Plan | None":
        """With the day or the hour that `text` gives, keeping the other. None when it gives neither."""
        near = None if self.recurrence and self.recurrence.times else self.time
        when = parse_when(text, now, near)
        if when is None:
            return None
        if self.day and self.time and not self.recurrence and (shift := parse_shift(text)):
            return self.at(dt.datetime.combine(self.day, self.time) + shift)
        if when.doubt:
            return replace(self, time=None, recurrence=when.recurrence or self.recurrence, doubt=when.doubt)
        if when.time is None and (part := part_of_day(text)) and (self.time or part != self.part):
            return replace(self, time=None, part=part).answered(text, now)
        if amended := self._amended(when, text, now):
            return amended
        if when.recurrence:
            return replace(self, day=when.day, time=when.time or self.time, recurrence=when.recurrence)
        if when.day:
            # One day, for a repeating reminder, is one more time rather than the end of the series.
            series = self.replaces and self.recurrence
            plan = replace(self, recurrence=None, replaces="") if series else self
            return replace(plan, day=when.day, time=when.time or self.time)
        if self.recurrence or (self.day and self.day > now.date()):
            # Read from midnight: for another day, "9" said in the afternoon is not 21:00.
            early = parse_when(text, now.replace(hour=0, minute=0), near) or when
            rule = self.recurrence and replace(self.recurrence, times=())
            # An interval goes on from the hour given, today unless it was to start later.
            soon = (
                rule
                and rule.every_minutes
                and self.replaces
                and (self.day or now.date()) <= now.date() + _DAY
            )
            return replace(self, day=None if soon else self.day, time=early.time, recurrence=rule)
        return self.at(when.at) if when.at else None

    def _amended(self, when: When, text: str, now: dt.datetime) -> "Plan | None":
        """With other hours or an end, when `text` gives only those: "às 8 e às 20", "até sexta"."""
        rule, new = self.recurrence, when.recurrence
        if rule and (last := parse_end(text, now)):
            return replace(self, recurrence=replace(rule, until=last, lasts=None))
        if not (new and when.amends):
            return None
        if rule is None:
            day = self.day or when.day
            until = end_of(day) if day and new.until else new.until
            return replace(self, day=day, time=when.time or self.time, recurrence=replace(new, until=until))
        if new.lasts:
            rule = replace(rule, until=None, lasts=new.lasts)
        if when.time:
            rule = replace(rule, times=new.times, every_minutes=None if new.times else rule.every_minutes)
        return replace(self, time=when.time or self.time, recurrence=rule)

    def timing(self, now: dt.datetime) -> Timing | None:
        """None while the day or the hour is missing."""
        if self.time is None:
            return None
        if self.recurrence:
            return Timing.repeating(self.recurrence, self.time, now, self.day)
        return Timing(dt.datetime.combine(self.day, self.time, now.tzinfo)) if self.day else None
