"""How the times of reminders and scheduled recaps are worded."""

import datetime as dt

from markupsafe import Markup

from bot.features.timing import Timing
from bot.language.recurrence import WORKING_DAYS, Recurrence
from locales import formats, say, words

_SATURDAY = 5
_ON_TIME = dt.timedelta(minutes=1)


def repetition(timing: Timing) -> str:
    """`toda sexta às 17:00`. Empty for something that happens once."""
    if timing.recurrence is None:
        return ""
    return words("time.at", day=days(timing.recurrence), hour=formats.hour(timing.first.time()))


def days(rule: Recurrence) -> str:
    """`toda sexta`."""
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
    names = formats.listing([formats.weekday(day) for day in rule.weekdays])
    return words(
        "remind.every.weekend" if rule.weekdays[0] >= _SATURDAY else "remind.every.weekday", days=names
    )


def lateness(timing: Timing, now: dt.datetime) -> Markup:
    """The note on a message that downtime has delayed."""
    due = timing.latest(now)
    return say("remind.late", when=formats.moment(due, now.date())) if now - due >= _ON_TIME else Markup()
