"""Telling how far long work has got."""

import time
from collections.abc import Callable

from locales import words

Progress = Callable[[int, int], None]
"""Takes how much is done, and the total."""


def every(seconds: float, key: str, tell: Callable[[str], None]) -> Progress:
    """Passes `tell` the wording for `key`, at most that often. Quick work says nothing."""
    last = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal last
        if done < total and time.monotonic() - last >= seconds:
            from locales.formats import number

            last = time.monotonic()
            tell(words(key, done=number(done), total=number(total)))

    return report
