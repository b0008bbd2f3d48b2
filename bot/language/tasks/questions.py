"""Questions that are about tasks and their days, though they read as a recap or a search."""

import calendar
import datetime as dt
from dataclasses import replace

from bot.language.find.likeness import terms_of
from bot.language.find.lookups import read_filters, read_topic
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions, names_a_reminder
from bot.language.grammar.tables import grammar
from bot.language.intents import (
    AskAgenda,
    AskFinished,
    AskPromises,
    FollowUp,
    Intent,
    Recap,
    Request,
    Search,
    Statement,
)
from bot.language.tasks.deadlines import read_deadline
from bot.language.times.dates import add_months
from bot.language.times.spans import time_spans
from storage.entries import Status

Days = tuple[dt.date, dt.date]


def about_tasks(intent: Intent, scan: Scan, now: dt.datetime) -> Intent | None:
    """Whatever a question was read as, its words tell whether it is about tasks."""
    text = scan.text
    is_pending = isinstance(intent, Recap) and intent.filters.status == Status.OPEN
    if isinstance(intent, Request) and intent.name == "list_reminders":
        return None if names_a_reminder(text) else agenda(scan, now)
    if isinstance(intent, Request) and intent.name == "brief":
        return AskPromises(words=text) if mentions("asks_of_a_promise", text) else None
    is_vague = isinstance(intent, Statement) or intent == Request(
        name="list_projects", guessed=intent.guessed
    )
    is_asked = is_vague and (mentions("asks_what_there_is", text) or mentions("asks_to_be_told", text))
    if not (is_asked or isinstance(intent, Recap | Search | FollowUp)):
        return None
    if mentions("asks_if_it_came_up", text):
        return None
    is_late = mentions("asks_what_is_late", text)
    if mentions("asks_what_was_done", text) and not is_late:
        return finished(scan, now)
    if mentions("asks_of_a_promise", text) and not (is_late or isinstance(intent, FollowUp)):
        return AskPromises(words="" if mentions("of_other_people", text) else text)
    is_of_the_day = mentions("asks_for_the_day", text) or (
        mentions("asks_what_there_is", text) and (is_late or not _subject_of(text))
    )
    is_a_day = text.endswith("?") and mentions("only_days", text) and isinstance(intent, Statement)
    return agenda(scan, now) if is_pending or is_of_the_day or is_a_day else None


def _subject_of(text: str) -> list[str]:
    """Its words, less those of time and of tasks in general."""
    days = [term.word for start, end in time_spans(text).dates for term in terms_of(text[start:end])]
    named = (term.word for term in terms_of(text) if term.weight >= 1 and term.word not in days)
    return [word for word in named if not mentions("agenda_word", word)]


def agenda(scan: Scan, now: dt.datetime) -> AskAgenda | None:
    """None if it names no day, or names the days on which the notes were written."""
    days = None if mentions("open_since", scan.text) else days_in(scan.text, now)
    if not (days or mentions("asks_what_is_late", scan.text)):
        return None
    topic = " ".join(word for word in read_topic(scan).split() if not mentions("agenda_word", word))
    since, until = days or (None, None)
    return AskAgenda(since=since, until=until, topic=topic)


def finished(scan: Scan, now: dt.datetime) -> AskFinished:
    filters = read_filters(grammar().whole("filters_anywhere", scan) or Match(scan, (), 0, 0), now)
    return AskFinished(filters=replace(filters, status="", topic=read_topic(scan)))


def days_after(since: dt.date, until: dt.date) -> Days:
    """The day, the month or else the week that follows."""
    first = until + dt.timedelta(days=1)
    if since == until:
        return first, first
    if (until - since).days > 7 or (first.day == 1 and until.weekday() != calendar.SUNDAY):
        return first, add_months(first, 1) - dt.timedelta(days=1)
    return first, first + dt.timedelta(days=6)


def days_in(text: str, now: dt.datetime) -> Days | None:
    """The days to come that `text` names. A week ends on Sunday."""
    today, stretch = now.date(), grammar().whole("coming_days", grammar().scan(text))
    ends = [read_deadline(text[start:end], now) for start, end in time_spans(text).dates]
    if len(named_days := sorted(each.day for each in ends if each and each.day)) > 1:
        return named_days[0], named_days[-1]
    if stretch is None:
        is_of_a_day = len(ends) == 1 and mentions("of_the_agenda", text)
        found = read_deadline(text, now) or (ends[0] if is_of_a_day else None)
        is_up_to = mentions("up_to", text)
        return (today if is_up_to else found.day, found.day) if found and found.day else None
    sunday = today + dt.timedelta(days=6 - today.weekday())
    month = add_months(today.replace(day=1), "ahead" in stretch)
    if named := stretch.number("month"):
        month = dt.date(today.year + (named < today.month), named, 1)
    shift = dt.timedelta(days=7 * ("ahead" in stretch))
    first, last = {
        "week": (sunday + shift - dt.timedelta(days=6), sunday + shift),
        "weekend": (sunday + shift - dt.timedelta(days=1), sunday + shift),
        "month": (month, month.replace(day=calendar.monthrange(month.year, month.month)[1])),
        "days": (today, today + dt.timedelta(days=min(stretch.number("count") or 7, 366))),
        "two": (today, today + dt.timedelta(days=1)),
    }[stretch.value("stretch")]
    return (today if mentions("up_to", text) else max(first, today)), last
