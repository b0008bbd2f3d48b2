"""The recap that a user asks for: a numbered list to act on."""

import datetime as dt
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.find.questions import answering
from bot.dialogs.find.show import open_button
from bot.dialogs.projects.things import is_named_for_a_day, topic_meant
from bot.dialogs.tasks.wording import described, due_of
from bot.features.find.recap import RecapPage, mark_discussed, read_recap, recap_page, under_discussion
from bot.features.sync.syncing import catch_up
from bot.features.tasks.finding import held_by
from bot.language.find.likeness import coverage, terms_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Recap, Request
from locales import formats, say, words
from storage import serial
from storage.entries import Entry, Filters, Status
from storage.tasks import EntryKind, project_of
from storage.text import fold

_TASKS_SHOWN = 5
_ALWAYS_COUNTED = (Status.OPEN, Status.DISCUSSING, Status.RESOLVED)


@routes.intent(Recap)
async def recap(turn: Turn, intent: Recap) -> Answer:
    is_fresh = await catch_up(turn.app)
    if intent.filters.since and await is_named_for_a_day(turn):
        intent = replace(intent, filters=replace(intent.filters, since=None, until=None))
    if intent.filters.status == Status.OPEN or mentions("this_project", turn.text):
        topic = await topic_meant(turn, intent.filters.topic)
        intent = replace(intent, filters=replace(intent.filters, topic=topic))
    reply = answering(await _page(turn, intent, 0), intent)
    return reply if is_fresh else replace(reply, text=wording.paragraphs(reply.text, say("entry.behind")))


@routes.request("by_trait")
async def by_trait(turn: Turn, request: Request) -> Answer:
    since, until = (
        dt.date.fromisoformat(day) if day else None for day in map(request.slots.get, ("since", "until"))
    )
    return await recap(turn, Recap(filters=Filters(trait=request.slots["trait"], since=since, until=until)))


@routes.command("recap", "resumo", menu="menu.recap", position=30)
async def recap_command(turn: Turn, arguments: str) -> Answer:
    return await recap(turn, await read_recap(turn.app, arguments, turn.now))


@routes.command("abertos", "pendentes", menu="menu.open", position=31)
async def open_command(turn: Turn, arguments: str) -> Answer:
    intent = await read_recap(turn.app, arguments, turn.now)
    return await recap(turn, replace(intent, filters=replace(intent.filters, status=Status.OPEN)))


@routes.action("recap.page")
async def turn_page(turn: Turn, recap: str, start: int) -> Answer:
    return await _page(turn, serial.loads(Recap, recap), start)


async def _page(turn: Turn, intent: Recap, start: int) -> Reply:
    page = await recap_page(turn.app, intent, start)
    scope = wording.filters(intent.filters)
    shown = list(enumerate(page.entries, 1))[start:]
    discussing = await _under_discussion(turn, intent)
    if not shown:
        return Reply(say("recap.none", scope=scope) if scope else say("target.empty"), (discussing,))
    if not intent.guessed:
        await mark_discussed(turn.app, [entry for _, entry in shown])
    heading = (
        say("recap.all", count=page.matching)
        if page.is_complete
        else say("recap.last", count=len(page.entries))
    )
    text = wording.paragraphs(
        wording.lines(heading, scope and say("recap.scope", scope=scope)),
        *(_item(number, entry, turn.today, intent.filters) for number, entry in shown),
        say("recap.folded", count=page.folded) if page.folded else "",
        wording.lines(_totals(page), say("recap.hint", n=start + 1)),
    )
    following = turn_page.bind(recap=serial.dumps(intent), start=len(page.entries))
    more = (button("recap.more", following, Role.MORE),) if len(page.entries) < page.matching else ()
    buttons = (*rows([open_button(entry, str(number)) for number, entry in shown], 5), more, discussing)
    return Reply(text, buttons, card=turn.new_id("recap"), listed=tuple(entry.key for entry in page.entries))


async def _under_discussion(turn: Turn, intent: Recap) -> tuple[Button, ...]:
    discussed, count = await under_discussion(turn.app, intent)
    action = turn_page.bind(recap=serial.dumps(discussed), start=0)
    return (button("recap.discussing", action, count=count),) if count else ()


def _item(number: int, entry: Entry, today: dt.date, filters: Filters) -> Markup:
    return wording.lines(
        say(
            "recap.item",
            n=number,
            text=_with_project(entry, filters.topic),
            status=wording.status(entry.status),
            priority=wording.priority(entry.priority),
            category=formats.category(entry.category),
            day=formats.day(entry.date),
            id=entry.id,
        ),
        *(_open_tasks(entry, today, filters.topic) if filters.status == Status.OPEN else ()),
        say("recap.discussed", day=formats.day(entry.waiting_since)),
        wording.outcome(entry),
    )


def _with_project(entry: Entry, topic: str) -> str:
    text, project = wording.headline(entry), project_of(entry)
    return text if fold(project) in fold(f"{text} {topic}") else f"{text} · {project}"


def _open_tasks(entry: Entry, today: dt.date, topic: str) -> list[Markup]:
    """Its date, and its open checkboxes: those about the topic, if any is."""
    todos = [todo for todo in held_by(entry) if not todo.done and todo.kind != EntryKind.LIST]
    dates = [say("tasks.card_due", when=due_of(todo, today)) for todo in todos if todo.due and not todo.line]
    lines = [described(todo, today) for todo in todos if todo.line]
    lines = [line for line in lines if coverage(terms_of(topic), terms_of(line))] or lines
    boxes = [say("recap.task", text=line) for line in lines[:_TASKS_SHOWN]]
    return [*dates, *boxes, wording.and_more(len(lines) - _TASKS_SHOWN)]


def _totals(page: RecapPage) -> Markup:
    counts = page.statuses
    parts = [
        words(f"recap.total.{status}", count=counts.get(status, 0))
        for status in Status
        if status in _ALWAYS_COUNTED or counts.get(status)
    ]
    if others := sum(count for status, count in counts.items() if status not in tuple(Status)):
        parts.append(words("recap.total.other", count=others))
    return say("recap.totals", parts=" | ".join(parts))
