"""Creating, nicknaming, renaming, merging and archiving a project."""

from dataclasses import replace

from markupsafe import Markup

from bot.conversation import dispatch, routes
from bot.conversation.messages import Reply
from bot.conversation.proposals import apply, propose
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.find.entries import candidates_for
from bot.features.projects import Project, changes, known_projects, project_called
from bot.features.projects.known import checked_name
from bot.features.sync.syncing import catch_up
from bot.language.intents import Fields, Request, Target, Update
from bot.language.projects import is_name, name_key, names_in
from locales import formats, say
from storage.entries import Status
from storage.errors import MemoriaError
from storage.text import shorten

_SUBJECT = "update(session-memoria): project {}"


async def _project(turn: Turn, request: Request, slot: str = "name") -> Project | None:
    """None lets the words be read another way, which is for those that never said "projeto"."""
    await catch_up(turn.app)
    name = request.slots[slot]
    if (project := await project_called(turn.app, name)) or request.guessed:
        return project
    known = ", ".join(each.name for each in await known_projects(turn.app))
    key = "projects.unknown" if known else "projects.unknown_and_none"
    raise MemoriaError(key, name=shorten(name, 60), known=shorten(known, 300))


async def _write(turn: Turn, project: Project, done: Markup) -> Reply:
    change = turn.change(await changes.described(turn.app, project), subject=_SUBJECT.format(project.name))
    return await apply(turn, change, Reply(done))


@routes.request("add_project")
async def add(turn: Turn, request: Request) -> Answer:
    name = checked_name(request.slots["name"])
    if known := await project_called(turn.app, name):
        return Reply(say("projects.exists", name=known.name))
    if not is_name(name):
        return None
    return await _write(turn, Project(name), say("projects.added", name=name))


@routes.request("nickname_project")
async def nickname(turn: Turn, request: Request) -> Answer:
    if not (project := await _project(turn, request)):
        return None
    project = await changes.nicknamed(turn.app, project, names_in(request.slots["nickname"]))
    names = formats.listing(project.nicknames or project.names)
    return await _write(turn, project, say("projects.nicknamed", name=project.name, names=names))


@routes.request("drop_nickname")
async def drop_nickname(turn: Turn, request: Request) -> Answer:
    nickname = checked_name(request.slots["nickname"])
    project = await project_called(turn.app, nickname)
    kept = (
        tuple(each for each in project.nicknames if name_key(each) != name_key(nickname)) if project else ()
    )
    if project is None or kept == project.nicknames:
        return Reply(say("projects.no_nickname", nickname=nickname))
    done = say("projects.nickname_dropped", name=project.name, nickname=nickname)
    return await _write(turn, replace(project, nicknames=kept), done)


@routes.request("archive_project")
@routes.request("reopen_project")
async def archive(turn: Turn, request: Request) -> Answer:
    """A name that is no project's may be that of a note: "arquiva o projeto da horta"."""
    archived, name = request.name == "archive_project", request.slots["name"]
    if not await project_called(turn.app, name) and await candidates_for(turn.app, name):
        closed = Status.RESOLVED if "closing" in request.slots else Status.ARCHIVED
        update = Update(target=Target(query=name), fields=Fields(status=closed if archived else Status.OPEN))
        return await dispatch.route_intent(replace(turn, intent=update))
    if not (project := await _project(turn, request)):
        return None
    state = "archived" if archived else "reopened"
    if project.archived == archived:
        return Reply(say(f"projects.already_{state}", name=project.name))
    return await _write(
        turn, replace(project, archived=archived), say(f"projects.{state}", name=project.name)
    )


@routes.request("rename_project")
async def rename(turn: Turn, request: Request) -> Answer:
    """To take the name of another project is to join it."""
    if not (project := await _project(turn, request)):
        return None
    other = await project_called(turn.app, request.slots["new"])
    if other and other != project:
        return await _propose(turn, "merge", project, await changes.merged(turn.app, project, other))
    move = await changes.renamed(turn.app, project, request.slots["new"])
    if move.project.name == project.name:
        return Reply(say("projects.exists", name=project.name))
    return await _propose(turn, "rename", project, move)


@routes.request("merge_projects")
async def merge(turn: Turn, request: Request) -> Answer:
    project, into = await _project(turn, request), await _project(turn, request, "new")
    if not (project and into):
        return None
    if project == into:
        return Reply(say("projects.same", name=into.name))
    return await _propose(turn, "merge", project, await changes.merged(turn.app, project, into))


async def _propose(turn: Turn, what: str, old: Project, move: changes.Move) -> Reply:
    values = {"old": old.name, "new": move.project.name, "notes": say("projects.entries", count=move.entries)}
    change = turn.change(*move.operations, subject=_SUBJECT.format(f"{old.name} → {move.project.name}"))
    question, done = say(f"projects.{what}.ask", **values), say(f"projects.{what}.done", **values)
    return await propose(turn, change, Reply(question), Reply(done))
