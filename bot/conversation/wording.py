"""How entries, lists and filters are worded, the same in every dialog."""

import datetime as dt
from collections.abc import Iterable

from markupsafe import Markup

from locales import formats, say, words
from storage.entries import Entry, Filters, Priority, Status
from storage.markdown import own_words
from storage.text import clip, in_a_row, shorten

_QUOTE_CHARACTERS = 1500
_FOLDED_FROM = 400


def lines(*parts: str) -> Markup:
    """One part a line, skipping the empty ones. Parts that are not `Markup` are escaped."""
    return Markup("\n").join(part for part in parts if part)


def paragraphs(*parts: str) -> Markup:
    return Markup("\n\n").join(part for part in parts if part)


def and_more(count: int) -> Markup:
    """The last line of a list that was cut short; empty when nothing was left out."""
    return say("entry.and_more", count=count) if count > 0 else Markup()


def quote(text: str) -> Markup:
    """The user's text as it was written; a long one is folded, and a very long one says what is left."""
    tag = Markup("<blockquote expandable>" if len(text) > _FOLDED_FROM else "<blockquote>")
    rest = len(text) - _QUOTE_CHARACTERS
    shown = clip(text, _QUOTE_CHARACTERS)
    return lines(tag + shown + Markup("</blockquote>"), say("entry.rest", count=rest) if rest > 0 else "")


def excerpt(entry: Entry, limit: int = 200) -> str:
    return shorten(own_words(entry)[: limit * 4] or headline(entry), limit)


def headline(entry: Entry, limit: int = 120) -> str:
    return shorten(entry.summary or entry.title, limit)


def status(value: str) -> str:
    """`🔴 aberto`. A status written elsewhere is shown as it is."""
    return (
        words(f"entry.status.{value}") if value in tuple(Status) else words("entry.status.other", name=value)
    )


def priority(value: str) -> str:
    return words(f"entry.priority.{value}") if value in tuple(Priority) else value


def tags(values: Iterable[str]) -> str:
    return ", ".join(values) or words("entry.no_tags")


def outcome(entry: Entry) -> Markup:
    return say("entry.outcome", text=shorten(entry.resolution, 200)) if entry.resolution else Markup()


def period(since: dt.date | None, until: dt.date | None) -> str:
    if since and until:
        key = "entry.period.day" if since == until else "entry.period.between"
        return words(key, since=formats.day(since), until=formats.day(until))
    if since:
        return words("entry.period.since", since=formats.day(since))
    return words("entry.period.until", until=formats.day(until)) if until else ""


def filters(chosen: Filters) -> str:
    """The filters in force, so that the user sees what was understood."""
    parts = (
        chosen.status and status(chosen.status),
        chosen.priority and words("entry.with_priority", priority=priority(chosen.priority)),
        chosen.trait and words(f"entry.trait.{chosen.trait}"),
        formats.category(chosen.category),
        chosen.topic and f"“{shorten(chosen.topic, 80)}”",
        chosen.tag and f"#{chosen.tag}",
        period(chosen.since, chosen.until),
    )
    return in_a_row(*parts)


def brief(number: int, entry: Entry) -> Markup:
    """A numbered item for a list to choose from."""
    return say(
        "entry.brief",
        n=number,
        text=headline(entry, 80),
        day=formats.day(entry.date),
        status=status(entry.status),
    )
