"""Which days something repeats on."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Recurrence:
    """With nothing set, every day."""

    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    month_day: int | None = None
    """-1 is the last day, and so is a day that a short month lacks."""
    business_day: int | None = None
    """The nth working day of the month; -1 is the last."""
    month: int | None = None
    """With `month_day`: once a year."""
    every_days: int | None = None
    """A fixed interval from the first time."""
