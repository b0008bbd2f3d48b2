"""The list of projects, and one project's notes and figures."""

from dataclasses import replace

from markupsafe import Markup

from bot.conversation import dispatch, routes, wording
from bot.conversation.buttons import rows
from bot.conversation.messages import Button, Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.projects.brief import show_brief
from bot.dialogs.stats.report import show_stats
from bot.features.projects import known_projects, project_called
from bot.features.projects.standing import Size, size_of
from bot.features.sync.syncing import catch_up
from bot.language.intents import Recap, Request
from locales import say, words
from storage.entries import Filters
from storage.text import in_a_row, shorten

_LISTED = 20
_BUTTONS = 9


@routes.request("list_projects")
async def list_projects(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    known = await known_projects(turn.app)
    if not known:
        return Reply(say("projects.none"))
    active = [project for project in known if not project.archived]
    sizes = [await size_of(turn.app, project) for project in active[:_LISTED]]
    archived = ", ".join(project.name for project in known if project.archived)
    text = wording.paragraphs(
        wording.lines(say("projects.heading"), *map(_line, sizes), wording.and_more(len(active) - _LISTED)),
        archived and say("projects.archived_ones", names=shorten(archived, 300)),
    )
    buttons = [
        Button(shorten(each.name, 24), show_brief.bind(subject=each.name)) for each in active[:_BUTTONS]
    ]
    return Reply(text, rows(buttons, 3))


@routes.command("projetos", "clientes", menu="projects.menu", position=40)
async def list_command(turn: Turn, arguments: str) -> Answer:
    if arguments:
        return await show_brief(turn, subject=arguments)
    return await list_projects(turn, Request(name="list_projects"))


def _line(size: Size) -> Markup:
    facts = (
        words("projects.entries", count=size.entries),
        words("projects.open", count=size.open) if size.open else "",
        shorten(", ".join(size.project.nicknames), 60),
    )
    return say("projects.item", name=shorten(size.project.name, 40), facts=in_a_row(*facts))


@routes.request("project_notes")
async def project_notes(turn: Turn, request: Request) -> Answer:
    project = await project_called(turn.app, request.slots["name"])
    return await show_notes(turn, project.name if project else request.slots["name"].strip(" ?!."))


async def show_notes(turn: Turn, name: str) -> Answer:
    return await dispatch.route_intent(replace(turn, intent=Recap(filters=Filters(topic=name))))


@routes.request("project_stats")
async def project_stats(turn: Turn, request: Request) -> Answer:
    return await show_stats(
        turn, Request(name="stats", slots={"project": request.slots["name"].strip(" ?!.")})
    )
