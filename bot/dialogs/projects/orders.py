"""A project as the object of an order: "fecha tudo da obra Buriti", "bota na Páscoa testar o recheio"."""

from collections.abc import Sequence

from bot.conversation import routes
from bot.conversation.messages import Reply
from bot.conversation.pointing import all_but
from bot.conversation.routes import Answer
from bot.conversation.things import Referent
from bot.conversation.turn import Turn
from bot.dialogs.edit.update import CLOSING, closes, propose_edits
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.projects.things import PROJECTS
from bot.dialogs.save import card
from bot.dialogs.save.sources import note_in
from bot.features.projects.known import Project, project_mentioned
from bot.features.projects.standing import needing_action
from bot.language.find.likeness import coverage, terms_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Done, Fields, Revise, Update
from bot.language.tasks.errands import is_denial
from locales import say
from storage.entries import Entry
from storage.tasks import project_of

_RATHER_THAN_ONE_ENTRY = 3


def _fit(turn: Turn, intent: Update | Done, referent: Referent[Project]) -> float:
    is_asked = closes(intent) if isinstance(intent, Update) else not is_denial(turn.text)
    return _RATHER_THAN_ONE_ENTRY * (
        is_asked and any(mentions(name, turn.text) for name in ("the_whole", "all_but"))
    )


@routes.takes(Update, PROJECTS, "close_project", _fit, loose=True)
@routes.takes(Done, PROJECTS, "close_project", _fit, loose=True)
async def close_all(turn: Turn, intent: Update | Done, projects: Sequence[Project]) -> Answer:
    entries = all_but(turn.text, await needing_action(turn.app, projects[0]), lambda entry: entry.title)
    return (
        await propose_edits(turn, CLOSING, entries)
        if entries
        else Reply(say("tasks.promised_none", who=projects[0].name))
    )


def _is_for_it(turn: Turn, update: Update, referent: Referent[Project]) -> float:
    is_named = (
        coverage(terms_of(update.target.query), terms_of(" ".join(("projeto", *referent.value.names)))) == 1
    )
    return (
        _RATHER_THAN_ONE_ENTRY
        * bool(update.addition and is_named and not mentions("list_named", turn.text))
        / 2
    )


@routes.takes(Update, PROJECTS, "put", _is_for_it, loose=True)
async def add_note(turn: Turn, update: Update, projects: Sequence[Project]) -> Answer:
    return await card.begin(turn, note_in(turn, update.addition, Fields(project=projects[0].name)))


def _names_its_project(turn: Turn, revise: Revise, referent: Referent[Entry]) -> float:
    is_a_name = revise.new.istitle() and not revise.timed and mentions("of_a_project", turn.text)
    return _RATHER_THAN_ONE_ENTRY * is_a_name / 2


@routes.takes(Revise, ENTRIES, "change", _names_its_project)
async def refile(turn: Turn, revise: Revise, entries: Sequence[Entry]) -> Answer:
    name = await project_mentioned(turn.app, turn.text.replace(project_of(entries[0]) or "\n", ""))
    is_introduced = mentions("ends_in_a_project_noun", turn.text.partition(revise.new)[0])
    if not (name or is_introduced or revise.old):
        return None
    return await propose_edits(turn, Update(fields=Fields(project=name or revise.new)), entries)
