"""Time as a dependency, so that tests can move it."""

from collections.abc import Callable
from datetime import datetime, tzinfo

Clock = Callable[[], datetime]
"""Returns the present moment in the user's time zone."""


def system_clock(zone: tzinfo) -> Clock:
    return lambda: datetime.now(zone)
