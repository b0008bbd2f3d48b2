"""Setting or correcting the project of a card or of a note."""

from collections.abc import Sequence
from typing import Any

from bot.conversation import routes
from bot.conversation.focus import Age
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.edit.update import propose_changes
from bot.dialogs.find.entries import ENTRIES, no_entry
from bot.dialogs.projects.listing import show_notes
from bot.dialogs.projects.things import project_pointed_at
from bot.dialogs.save import card
from bot.dialogs.save.card import DRAFTS
from bot.features.projects.known import checked_name, project_called, project_mentioned
from bot.features.save.notes import Note
from bot.language.find.targets import target_of
from bot.language.intents import NO_PROJECT, Fields, Request, Update
from bot.language.projects import is_name
from storage.entries import Entry


def _is_meant(turn: Turn, request: Request, referent: Referent[Any]) -> float:
    """A name by itself is only for what the screen is about. Under results, "e da Orbitel" asks for more."""
    if request.slots.get("verb") in ("e", "E") and referent.screen and referent.screen.reply.listed:
        return 0
    return referent.is_current if "project" not in request.slots else 1


def _is_waiting(turn: Turn, request: Request, referent: Referent[Note]) -> float:
    is_near = referent.match >= NAMED if target_of(request) else referent.age is not Age.PAST
    return RATHER * is_near * _is_meant(turn, request, referent)


async def _name_in(turn: Turn, request: Request) -> str:
    """Empty when the words turn out to name no project: "cliente ligou", "é da Maria"."""
    if pointed := await project_pointed_at(turn):
        return pointed
    slots = request.slots
    name = slots.get("project") or slots.get("name") or slots["known"]
    if name == NO_PROJECT:
        return name
    if known := await project_called(turn.app, name):
        return known.name
    if "known" in slots and "verb" not in slots:
        return await project_mentioned(turn.app, turn.text)
    may_be_new = "project" in slots or "as_project" in slots or ("name" in slots and name[0].isupper())
    return checked_name(name) if may_be_new and is_name(name) else ""


@routes.takes("set_project", DRAFTS, "change", _is_waiting)
async def file_card(turn: Turn, request: Request, waiting: Sequence[Note]) -> Answer:
    name = await _name_in(turn, request)
    return await card.correct(turn, waiting[0], Fields(project=name)) if name else None


@routes.takes("set_project", ENTRIES, "change", _is_meant, several=True)
async def file_entries(turn: Turn, request: Request, entries: Sequence[Entry]) -> Answer:
    name = await _name_in(turn, request)
    return await propose_changes(turn, Update(fields=Fields(project=name)), entries) if name else None


@routes.request("set_project")
async def nothing_to_file(turn: Turn, request: Request) -> Answer:
    """With nothing on screen, "projeto Atlas" asks for its notes."""
    if "project" in request.slots:
        return no_entry(target_of(request)) if await _name_in(turn, request) else None
    project = await project_called(turn.app, request.slots.get("name", ""))
    return await show_notes(turn, project.name) if project and "verb" not in request.slots else None
