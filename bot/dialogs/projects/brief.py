"""Before a meeting: the last one, the decisions that stand, and what is open on each side."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.things import Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.show import open_button
from bot.dialogs.projects.things import PROJECTS, topic_meant
from bot.dialogs.tasks.things import thing_of
from bot.dialogs.tasks.wording import described, due_of
from bot.features.projects.known import Project
from bot.features.projects.standing import Brief, brief_on, next_subject
from bot.features.sync.syncing import catch_up
from bot.language.intents import Request, Search, Statement
from bot.language.projects import mention, subject_in
from bot.language.tasks.errands import names_nothing
from locales import formats, say, words
from storage.tasks import Todo
from storage.text import shorten

_EACH, _RATHER_THAN_A_SEARCH = 4, 2


@routes.request("brief")
async def brief(turn: Turn, request: Request) -> Answer:
    subject = await topic_meant(turn, "") or subject_in(request.slots.get("which", ""))
    subject = subject or await next_subject(turn.app, turn.today)
    if not subject:
        return Reply(say("projects.brief.with_whom"), listener=hear_subject.bind(), asks=True)
    return await show_brief(turn, subject=subject)


def _asks_how_it_stands(turn: Turn, asked: Search | Statement, referent: Referent[Project]) -> float:
    """A question that has the project's name and nothing else to look for."""
    found = mention(turn.text, referent.value.names)
    is_bare = found and names_nothing(f"{found.before} {found.after}".replace(",", " ").replace(".", " "))
    return _RATHER_THAN_A_SEARCH * bool(is_bare)


@routes.takes(Search, PROJECTS, "brief", _asks_how_it_stands, loose=True, cue="asks_of_a_project")
@routes.takes(Statement, PROJECTS, "brief", _asks_how_it_stands, loose=True, cue="asks_of_a_project")
async def how_it_stands(turn: Turn, asked: Search | Statement, projects: Sequence[Project]) -> Answer:
    return await show_brief(turn, subject=projects[0].name)


@routes.action("brief.subject")
async def hear_subject(turn: Turn) -> Answer:
    subject = subject_in(turn.text) if turn.is_free_text else ""
    return await show_brief(turn, subject=subject) if subject else None


@routes.action("brief.show")
async def show_brief(turn: Turn, subject: str) -> Answer:
    behind = "" if await catch_up(turn.app) else say("entry.behind")
    found, today = await brief_on(turn.app, shorten(subject, 200), turn.now), turn.today
    if not (found.newest or found.last_meeting):
        return Reply(wording.paragraphs(say("projects.brief.nothing", name=found.subject), behind))
    decisions = [
        f"• {shorten(each.text, 120)} ({formats.spoken_day(each.entry.date, today)})"
        for each in found.decisions
    ]
    text = wording.paragraphs(
        _heading(found, today),
        _last(found, today),
        _section("decisions", decisions),
        _section("facts", [f"• {shorten(wording.headline(entry), 120)}" for entry in found.facts]),
        _section("mine", _tasks(found.mine, today, 1)),
        _section("theirs", _tasks(found.theirs, today, len(found.mine[:_EACH]) + 1)),
        "" if found.mine or found.theirs else say("projects.brief.nothing_open"),
        behind,
    )
    entry = found.last_meeting or found.newest[0]
    label = words("projects.brief.open_meeting" if found.last_meeting else "projects.brief.open_note")
    numbered = tuple(map(thing_of, (*found.mine[:_EACH], *found.theirs[:_EACH])))
    return Reply(
        text,
        ((open_button(entry, label),),),
        card=turn.new_id("brief"),
        numbered=numbered,
        shows=(PROJECTS.thing(found.subject),),
    )


def _heading(found: Brief, today: dt.date) -> Markup:
    event = found.upcoming
    return wording.lines(
        say("projects.brief.heading", name=found.subject),
        say("projects.brief.next", text=shorten(event.text, 80), when=due_of(event, today)) if event else "",
    )


def _last(found: Brief, today: dt.date) -> Markup:
    entry = found.last_meeting or found.newest[0]
    key = "projects.brief.last_meeting" if found.last_meeting else "projects.brief.last_note"
    return say(key, day=formats.spoken_day(entry.date, today), text=wording.excerpt(entry, 200))


def _tasks(todos: Sequence[Todo], today: dt.date, first: int) -> list[str]:
    def line(todo: Todo) -> str:
        text = described(replace(todo, project=""), today)
        return words("projects.brief.late", text=text) if todo.due and todo.due < today else text

    return [f"{number}. {line(todo)}" for number, todo in enumerate(todos, first)]


def _section(name: str, items: Sequence[str]) -> Markup:
    body = wording.lines(*items[:_EACH], wording.and_more(len(items) - _EACH))
    return body and wording.lines(say(f"projects.brief.{name}"), body)
