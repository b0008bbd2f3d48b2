"""News that something is done, "já paguei o condomínio", offers to close what asked for it."""

from collections.abc import Sequence
from typing import Any

from bot.conversation import routes, wording
from bot.conversation.focus import Age
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.edit.update import CLOSING, propose_changes
from bot.dialogs.find.entries import ENTRIES
from bot.features.find.entries import own_text, steps_of
from bot.features.tasks.finding import held_by
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions, names_a_reminder
from bot.language.intents import Done, Fields, NotDone, Request, Update
from bot.language.tasks.errands import (
    completes,
    is_denial,
    named_in,
    names_nothing,
    tells_of_a_deed,
)
from storage.entries import UNFINISHED, Entry, Status
from storage.tasks import is_checklist, project_of

_BORNE_OUT = 1.5
_HAS_STEPS, _AFTER_REMINDERS = 0.6, 0.5
_LONGEST_ERRAND = 200


def done_fit(turn: Turn, done: Done, referent: Referent[Any], *errands: str) -> float:
    """For anything that asks for something to be done. `errands` are its wordings."""
    report = done.target.query
    named = _BORNE_OUT * max(completes(turn.text or report, errand) for errand in errands) if report else 0
    if done.guessed and not any(completes(report or turn.text, errand, same_deed=True) for errand in errands):
        named = 0
    return named or referent.is_picked or (referent.is_current and _is_bare(done, errands[0]))


def _is_bare(done: Done, errand: str) -> bool:
    """A report that names nothing is of what is on screen, if it points or plainly tells of a deed."""
    report = done.target.query
    is_plain = mentions("by_pronoun", report) or (
        not done.guessed and (tells_of_a_deed(report) or len(report.split()) < 3)
    )
    return names_nothing(report, errand.partition(" ")[0]) and is_plain and not is_denial(report)


def _fit(turn: Turn, done: Done, referent: Referent[Entry]) -> float:
    entry = referent.value
    if entry.status not in UNFINISHED:
        return 0
    if done.guessed and not (held_by(entry) or referent.is_current):
        return 0
    if any(not step.done for step in steps_of(entry)) and not referent.is_picked:
        return (
            done_fit(turn, done, referent, entry.title.partition(";")[0])
            * _HAS_STEPS
            * (not is_checklist(entry))
        )
    errands = [wording.headline(entry), entry.title, own_text(entry)[:_LONGEST_ERRAND]]
    if project := project_of(entry):
        errands.append(f"{errands[0]} {project}")
    return done_fit(turn, done, referent, *errands)


@routes.takes(Done, ENTRIES, "close", _fit, loose=True, several=True)
async def offer_to_close(turn: Turn, intent: Done | Request, entries: Sequence[Entry]) -> Answer:
    return await propose_changes(turn, CLOSING, entries)


def _was_just_closed(turn: Turn, news: NotDone, referent: Referent[Entry]) -> float:
    is_named = named_in(turn.text, wording.headline(referent.value))
    is_in_sight = referent.age is not Age.PAST and referent.screen and not referent.screen.reply.items
    return RATHER * bool(referent.value.status == Status.RESOLVED and is_in_sight and is_named)


@routes.takes(NotDone, ENTRIES, "reopen", _was_just_closed, loose=True)
async def offer_to_reopen(turn: Turn, news: NotDone, entries: Sequence[Entry]) -> Answer:
    return await propose_changes(turn, Update(fields=Fields(status=Status.OPEN)), entries)


def _is_no_reminder(turn: Turn, request: Request, referent: Referent[Entry]) -> float:
    """As in "o do dendê pode tirar, já comprei", which could as well have been of a reminder."""
    is_open = referent.value.status in UNFINISHED and not steps_of(referent.value)
    return _AFTER_REMINDERS * bool(target_of(request).query and is_open and not names_a_reminder(turn.text))


routes.takes("cancel_reminder", ENTRIES, "close", _is_no_reminder)(offer_to_close)
