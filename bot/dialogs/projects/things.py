"""Projects as things to talk about, by name or by pointing: "nesse projeto", "com eles"."""

from collections.abc import Sequence

from bot.conversation import routes
from bot.conversation.messages import ENTRY, Thing
from bot.conversation.pointing import implied
from bot.conversation.things import Found, Kind
from bot.conversation.turn import Turn
from bot.features.find.entries import entry_with
from bot.features.projects.known import Project, known_projects, mentioned, project_called, project_mentioned
from bot.language.grammar.phrasing import mentions
from bot.language.projects import mention
from bot.language.tasks.questions import days_in
from storage.tasks import project_of

_PROJECT = "project"


async def _search(turn: Turn, said: str) -> Sequence[Found[Project]]:
    """The clause is read too, since `said` may lack the "do" of "Casa do Lago"."""
    found = mentioned(await known_projects(turn.app), f"{said} … {turn.text}") if said else []
    return [Found(Thing(_PROJECT, project.name), project, is_match=True) for project in found]


async def _holding(turn: Turn, thing: Thing) -> Thing | None:
    entry = await entry_with(turn.app, thing.key) if thing.kind == ENTRY else None
    return Thing(_PROJECT, name) if entry and (name := project_of(entry)) else None


PROJECTS = routes.kind(
    Kind[Project](
        name=_PROJECT,
        load=lambda turn, thing: project_called(turn.app, thing.key),
        name_of=lambda project: project.name,
        search=_search,
        holding=_holding,
        is_few=True,
    )
)


async def project_pointed_at(turn: Turn) -> str:
    return await _at_hand(turn) if mentions("this_project", turn.text) else ""


async def _at_hand(turn: Turn) -> str:
    """The one that the whole message names, or else the one on screen."""
    message = turn.understood.whole.text if turn.understood else turn.text
    if name := await project_mentioned(turn.app, message):
        return name
    project = await implied(turn, PROJECTS)
    return project.name if project else ""


async def topic_meant(turn: Turn, topic: str) -> str:
    """With no topic of its own, a question is about the project that it mentions or points at."""
    if topic and not mentions("only_points", topic):
        return topic
    named = await project_mentioned(turn.app, turn.text)
    return await _at_hand(turn) if not named and mentions("of_the_same", turn.text) else named


async def is_named_for_a_day(turn: Turn) -> bool:
    """Whether the clause's only day is the name of a project: "como estamos na Páscoa?"."""
    named = mention(turn.text, [await project_mentioned(turn.app, turn.text)])
    return bool(
        named and days_in(turn.text, turn.now) and not days_in(f"{named.before} {named.after}", turn.now)
    )
