"""Correcting what an entry says: "troca 8080 por 8081", or just "digitei errado, são 540"."""

from collections.abc import Sequence

from bot.conversation import routes, wording
from bot.conversation.focus import Age
from bot.conversation.messages import Reply
from bot.conversation.proposals import propose
from bot.conversation.routes import Answer
from bot.conversation.things import NAMED, RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.save.additions import propose_adding
from bot.dialogs.save.views import step_lines
from bot.features.edit.rewording import removal_in, reworded_entry, swap_in_entry, written_in
from bot.features.save.steps import changed_boxes
from bot.features.tasks.finding import held_by
from bot.language.edit import corrections
from bot.language.intents import Delete, Revise
from bot.language.tasks.errands import named_in
from locales import say
from storage.entries import Entry
from storage.text import shorten

_AS_AN_ADDITION = 0.5
_MENTIONED = 0.5


def _fit(turn: Turn, revise: Revise, referent: Referent[Entry]) -> float:
    """The less the screen and the words single the entry out, the surer the swap has to be."""
    swap = swap_in_entry(referent.value, revise)
    if revise.timed and not revise.old and any(todo.due for todo in held_by(referent.value)):
        return 0
    if swap and _changes_hands(turn, referent.value, swap):
        return 0
    if revise.target:
        is_meant = referent.match >= NAMED or (swap and referent.match >= _MENTIONED)
        return (
            referent.match * (swap.weight if swap else _AS_AN_ADDITION * (not revise.timed))
            if is_meant
            else 0
        )
    if referent.is_quoted and not swap:
        return 0
    if referent.is_current:
        return (
            swap.weight
            if swap
            else _AS_AN_ADDITION * (not (revise.timed or revise.guessed or revise.names_what_goes))
        )
    if swap is None:
        return 0
    is_in_sight = referent.age is not Age.PAST and swap.certainty >= corrections.BY_TYPE and not revise.timed
    is_named = swap.certainty == corrections.NAMED or (referent.match >= NAMED and not revise.timed)
    return swap.weight * (1 + referent.match / 2) if is_in_sight or is_named else 0


def _changes_hands(turn: Turn, entry: Entry, swap: corrections.Swap) -> bool:
    """One task goes to somebody else, and its owner's others do not."""
    lines = (todo for todo in held_by(entry) if todo.line and not todo.done)
    return any(todo.owner == swap.old and named_in(turn.text, todo.text) for todo in lines)


@routes.takes(Revise, ENTRIES, "correct", _fit, loose=True)
async def reword(turn: Turn, revise: Revise, entries: Sequence[Entry]) -> Answer:
    """A correction whose place is not clear is offered as an addition, so that it is not lost."""
    (entry,) = entries
    if (swap := swap_in_entry(entry, revise)) is None:
        return await propose_adding(turn, revise.said, entry, "save.will_add_correction")
    return await _propose(turn, entry, swap)


def _has_the_part(turn: Turn, delete: Delete, referent: Referent[Entry]) -> float:
    return RATHER * bool(removal_in(referent.value, delete, turn.text))


@routes.takes(Delete, ENTRIES, "correct", _has_the_part)
async def take_out(turn: Turn, delete: Delete, entries: Sequence[Entry]) -> Answer:
    swap = removal_in(entries[0], delete, turn.text)
    return await _propose(turn, entries[0], swap) if swap else None


async def _propose(turn: Turn, entry: Entry, swap: corrections.Swap) -> Reply:
    lines = [line for line in written_in(entry).splitlines()[:-1] if swap.applied(line) != line]
    reworded = reworded_entry(entry, swap, turn.today)
    difference = wording.lines(
        say("update.swap", old=swap.old, new=swap.new),
        wording.quote(shorten(swap.applied("\n".join(lines) or entry.title), 600)),
        step_lines(changed_boxes(reworded), turn.today),
        say("update.id", id=entry.id),
    )
    return await propose(
        turn,
        turn.change(reworded),
        Reply(wording.lines(say("update.will_correct"), difference), about=entry.key),
        Reply(wording.lines(say("update.corrected"), difference), about=entry.key),
    )
