"""Keys and values as people type them, brought to the one spelling that we write."""

import datetime as dt
import re
from functools import cache, lru_cache
from typing import Any

from locales import phrases
from storage.entries import DEFAULT_CATEGORIES, FALLBACK_CATEGORY
from storage.text import fold, kebab

_YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?!\d)")
_DAY_FIRST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)")
_WORD_OR_NUMBER = re.compile(r"[a-z]+|\d+")
_TIME = re.compile(r"(\d\d?) ?(?:[:h.] ?(\d\d)?(?::\d\d)?|(?=[ap]\.?m)) ?(?:([ap])\.?m)?")
_TIME_AFTER_DATE = re.compile(r"(?<=\d)(?:T|,? (?:\w+ )?)(\d\d?[:h]\d\d.*)")
_CATEGORIES = {kebab(category).replace("-", ""): category for category in DEFAULT_CATEGORIES}


@cache
def _table(name: str) -> dict[str, str]:
    groups = phrases("entry_files")[name]
    return {kebab(spelling): value for value, others in groups.items() for spelling in (value, *others)}


@lru_cache(maxsize=1024)
def key_name(key: str) -> str:
    """Our name for a key; one that is not ours keeps its spelling."""
    return _table("keys").get(kebab(key), key)


@lru_cache(maxsize=256)
def status(text: str) -> str:
    return _table("statuses").get(kebab(text), text.strip().lower())


@lru_cache(maxsize=256)
def priority(text: str) -> str:
    return _table("priorities").get(kebab(text), text.strip().lower())


@lru_cache(maxsize=256)
def category(text: str) -> str:
    return _CATEGORIES.get(kebab(text).replace("-", ""), text.strip() or FALLBACK_CATEGORY)


def switch(text: str) -> bool | None:
    state = _table("switches").get(kebab(text))
    return None if state is None else state == "on"


def text_of(value: Any) -> str:
    """A value that should have been one piece of text."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text_of(item)}" for key, item in value.items())
    return ", ".join(text_of(item) for item in value)


def tags(value: Any) -> tuple[str, ...]:
    """From a list, `a, b`, `a; b`, `#a #b` or `a b`: lower case, without `#` or repeats."""
    if isinstance(value, list):
        names = [text_of(item) for item in value]
    else:
        text = text_of(value)
        names = re.split(r"[,;|]|\s#", text) if re.search("[,;|]", text) else text.split()
    cleaned = (name.strip().lstrip("#").lower() for name in names)
    return tuple(dict.fromkeys(name for name in cleaned if name))


@lru_cache(maxsize=4096)
def date(text: str) -> dt.date | None:
    """ISO, Brazilian (the day comes first) or with the month's name. A time may follow."""
    text = text.strip()[:60]
    try:
        if match := _DAY_FIRST.match(text):
            day, month, year = map(int, match.groups())
            return dt.date(year + 2000 if year < 100 else year, month, day)
        if match := _YEAR_FIRST.match(text):
            return dt.date(int(match[1]), int(match[2]), int(match[3]))
        return _date_in_words(text)
    except (ValueError, OverflowError):
        return None


def _date_in_words(text: str) -> dt.date | None:
    parts = _WORD_OR_NUMBER.findall(fold(text))
    months = [_table("months")[part] for part in parts if part.isalpha() and part in _table("months")]
    numbers = [int(part) for part in parts if part.isdigit()]
    if not months or len(numbers) < 2:
        return None
    day, year = numbers[:2]
    return dt.date(year + 2000 if year < 100 else year, int(months[-1]), day)


@lru_cache(maxsize=2048)
def time(text: str) -> str:
    """`HH:MM` from `9:40`, `9h40`, `9h`, `09:40:15` or `9:40 PM`; empty when it is none of them."""
    match = _TIME.match(text.strip().lower())
    if not match:
        return ""
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3] and hour <= 12:
        hour = hour % 12 + (12 if match[3] == "p" else 0)
    return f"{hour:02}:{minute:02}" if hour < 24 and minute < 60 else ""


def time_in_date(text: str) -> str:
    """The time of `2026-03-16T09:40` or `16/03/2026 09:40`."""
    match = _TIME_AFTER_DATE.search(text[:60])
    return time(match[1]) if match else ""


def due_key(day: dt.date | None, time: dt.time | None) -> str:
    """As an entry's `due` key has it."""
    return f"{day}T{time:%H:%M}" if day and time else str(day or "")
