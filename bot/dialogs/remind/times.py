"""How the times of reminders and scheduled recaps are worded."""

import datetime as dt
from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from bot.features.remind.timing import Timing
from bot.language.times.recurrence import WORKING_DAYS, Recurrence
from locales import formats, say, words

_SATURDAY = 5
_MOST_LISTED = 4
_ON_TIME = dt.timedelta(minutes=1)


def repetition(timing: Timing) -> str:
    """`toda sexta às 17:00`. Empty for something that happens once."""
    rule = timing.recurrence
    if rule is None:
        return ""
    if rule.every_minutes:
        return _with_end(timing, days(rule))
    last = timing.closing()
    if last and last.date() == timing.first.date():
        return _at_hours(formats.short_day(last.date(), last.date()), rule.times or (last.time(),))
    return _with_end(timing, _at_hours(days(rule), rule.times or (timing.first.time(),)))


def when_line(timing: Timing, due: dt.datetime, today: dt.date) -> str:
    moment = formats.moment(due, today)
    return words("remind.repeats", rule=repetition(timing), next=moment) if timing.recurrence else moment


def days(rule: Recurrence) -> str:
    """`toda sexta`."""
    if rule.every_minutes:
        on = days(Recurrence(weekdays=rule.weekdays)) if rule.weekdays else ""
        return ", ".join(filter(None, (on, _interval(rule.every_minutes))))
    if rule.every_months and rule.every_months > 1 and rule.month_day:
        key = f"remind.every.{'last_' * (rule.month_day < 0)}months"
        return words(key, count=rule.every_months, n=rule.month_day)
    if rule.every_days and rule.every_days > 1:
        return words("remind.every.interval", count=rule.every_days)
    if rule.business_day:
        return words(f"remind.every.{'last_' * (rule.business_day < 0)}business_day", n=rule.business_day)
    if rule.month and rule.month_day and rule.month_day > 0:
        return words("remind.every.year", day=f"{rule.month_day:02}/{rule.month:02}")
    if rule.month_day:
        return words(f"remind.every.{'last_' * (rule.month_day < 0)}month_day", n=rule.month_day)
    if rule.weekdays == WORKING_DAYS:
        return words("remind.every.working_day")
    if not rule.weekdays:
        return words("remind.every.day")
    if len(left_out := set(range(7)) - set(rule.weekdays)) == 1:
        return words("remind.every.day_but", day=formats.weekday(*left_out))
    names = formats.listing([formats.weekday(day) for day in rule.weekdays])
    # Saturday and Sunday are masculine.
    kind = "weekend" if rule.weekdays[0] >= _SATURDAY else "weekday"
    place = ("last_" if rule.week < 0 else "nth_") if rule.week else ""
    return words(f"remind.every.{place}{kind}", days=names, n=rule.week)


def _at_hours(day: str, hours: Sequence[dt.time]) -> str:
    steps = {(b.hour - a.hour) * 60 + b.minute - a.minute for a, b in pairwise(hours)}
    if len(hours) > _MOST_LISTED and len(steps) == 1:
        first, last = formats.hour(hours[0]), formats.hour(hours[-1])
        return words("remind.every.between", day=day, interval=_interval(*steps), first=first, last=last)
    return words("time.at", day=day, hour=formats.listing([formats.hour(hour) for hour in hours]))


def _interval(minutes: int) -> str:
    if minutes % 60:
        return words("remind.every.minutes", count=minutes)
    return words("remind.every.hours", count=minutes // 60)


def _with_end(timing: Timing, rule: str) -> str:
    last, first_day = timing.closing(), timing.first.date()
    if last is None or timing.recurrence is None:
        return rule
    exact = timing.recurrence.within_a_day
    end = formats.moment(last, first_day) if exact else formats.short_day(last.date(), first_day)
    return words("remind.every.until", rule=rule, end=end)


def lateness(timing: Timing, now: dt.datetime) -> Markup:
    """The note on a late message. It gives no cause, since a slow fetch looks just like downtime."""
    due = timing.latest(now)
    return say("remind.late", when=formats.moment(due, now.date())) if now - due >= _ON_TIME else Markup()
