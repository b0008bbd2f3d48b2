"""What words do to a note that waits on its card: correct it, add to it, save it or drop it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import routes
from bot.conversation.focus import Age
from bot.conversation.messages import Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.save import card, commit
from bot.dialogs.save.card import DRAFTS
from bot.dialogs.save.sources import brings_material
from bot.features.edit.rewording import reworded_note
from bot.features.save import notes
from bot.features.save.notes import Note
from bot.features.save.saving import secrets_of
from bot.language.edit.corrections import swap_in
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import is_only_talk
from bot.language.intents import Delete, Intent, Request, Revise, Save, Statement, Update
from bot.language.save.hints import amends, gives_reason
from locales import say

_AS_AN_ADDITION = 0.7


def _in_reach(turn: Turn, intent: Intent, referent: Referent[Note]) -> float:
    """A card that still waits comes before an entry that is just as near."""
    if target_of(intent):
        return RATHER * (referent.match >= NAMED)
    return RATHER * (referent.is_last or (referent.age is not Age.PAST and not referent.is_passed_offer))


def _fit_labels(turn: Turn, update: Update, referent: Referent[Note]) -> float:
    return _in_reach(turn, update, referent) * bool(update.fields and not update.addition)


@routes.takes(Update, DRAFTS, "change", _fit_labels)
async def relabel(turn: Turn, update: Update, waiting: Sequence[Note]) -> Answer:
    return await card.correct(turn, waiting[0], update.fields)


def _fit_addition(turn: Turn, update: Update, referent: Referent[Note]) -> float:
    return _in_reach(turn, update, referent) * bool(update.addition)


@routes.takes(Update, DRAFTS, "add", _fit_addition)
async def add(turn: Turn, update: Update, waiting: Sequence[Note]) -> Answer:
    return await card.extend(turn, waiting[0], update.addition)


def _fit_correction(turn: Turn, revise: Revise, referent: Referent[Note]) -> float:
    swap = swap_in(referent.value.text, revise)
    if swap and referent.is_current:
        return RATHER * swap.weight
    goes_on = referent.is_current and not revise.names_what_goes and (not revise.timed or amends(turn.text))
    return _in_reach(turn, revise, referent) * (swap.weight if swap else _AS_AN_ADDITION * goes_on)


@routes.takes(Revise, DRAFTS, "correct", _fit_correction, loose=True)
async def reword(turn: Turn, revise: Revise, waiting: Sequence[Note]) -> Answer:
    (note,) = waiting
    if swap := swap_in(note.text, revise):
        return await card.offer(turn, reworded_note(note, swap), say("save.corrected"))
    return await card.extend(turn, note, revise.said)


def _goes_on(turn: Turn, statement: Statement, referent: Referent[Note]) -> float:
    """A statement is more of the note when it replies to its card, takes it up, or gives its reason."""
    takes_it_up = amends(turn.text) or (card.question_for(referent.value) and gives_reason(turn.text))
    is_words = turn.message and turn.message.is_only_words and turn.text and not statement.small_talk
    return RATHER * bool(is_words and (referent.is_quoted or (referent.is_current and takes_it_up)))


@routes.takes(Statement, DRAFTS, "add", _goes_on, in_hand=True)
async def go_on(turn: Turn, statement: Statement, waiting: Sequence[Note]) -> Answer:
    return await card.extend(turn, waiting[0], turn.text)


def _fit_named(turn: Turn, request: Request, referent: Referent[Note]) -> float:
    """A bare yes or no presses a button. This is for one that says which card: "salva a do dentista"."""
    return RATHER * (bool(target_of(request).query) and referent.match >= NAMED)


def _fit_saving(turn: Turn, save: Save, referent: Referent[Note]) -> float:
    is_offer = bool(referent.screen and referent.screen.reply.unasked)
    has_words = bool(save.content) and not (referent.is_last and is_only_talk(save.content))
    return 0 if has_words or is_offer or brings_material(turn) else _in_reach(turn, save, referent)


@routes.takes(Save, DRAFTS, "save", _fit_saving, loose=True)
async def save_it(turn: Turn, save: Save, waiting: Sequence[Note]) -> Answer:
    (note,) = waiting
    if save.fields or note != await card.on_screen(turn):
        return await card.offer(turn, notes.corrected(note, save.fields), say("save.waiting"))
    return await confirm_each(turn, Request(name=Role.CONFIRM), waiting)


@routes.takes(Role.CONFIRM, DRAFTS, "save", _fit_named)
async def confirm_each(turn: Turn, request: Request, waiting: Sequence[Note]) -> Answer:
    """One that holds a secret is shown again instead."""
    answers: list[Reply] = []
    for note in waiting:
        if await secrets_of(turn.app, note):
            answers.append(await card.offer(turn, note, say("save.waiting")))
        else:
            answers += routes.replies(await commit.confirm(turn, note.id))
    return answers


@routes.takes(Role.CANCEL, DRAFTS, "drop", _fit_named)
@routes.takes(Delete, DRAFTS, "drop", _in_reach)
async def drop(turn: Turn, intent: Intent, waiting: Sequence[Note]) -> Answer:
    return await card.decline(replace(turn, card=waiting[0].id), draft=waiting[0].id)
