"""A new person's first note, question and task. Each step is told when the one before it has been taken."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.conversation import dispatch, routes
from bot.conversation.buttons import button, offered
from bot.conversation.messages import Reply
from bot.conversation.receipts import undo_change
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.find.questions import QUESTIONS
from bot.dialogs.help import topics
from bot.dialogs.importing.receiving import how_to_import
from bot.features.find.entries import entry_with, has_written
from bot.language.intents import Save, Search, Statement
from locales import say
from storage.entries import Entry
from storage.state.facts import Fact
from storage.text import kebab

_NOTE, _QUESTION, _TASK = 1, 2, 3


@dataclass(frozen=True)
class Progress:
    step: int
    turn: str
    """The turn that reached the step, and that tells it again if it is handled again."""
    subject: str = ""


_PROGRESS = Fact("tour", Progress, keep=dt.timedelta(days=1))


@routes.command("start")
async def start(turn: Turn, arguments: str) -> Answer:
    if await has_written(turn.app, turn.user):
        return await topics.contents(turn)
    await turn.app.facts.write(_PROGRESS[turn.user], Progress(_NOTE, turn.uid))
    return Reply(
        say("tour.note", name=turn.app.settings.name),
        ((button("tour.import", explain_import.bind()), button("tour.skip", skip.bind())),),
        card=turn.new_id("tour"),
        listener=hear_note.bind(),
    )


@routes.action("tour.note")
async def hear_note(turn: Turn) -> Answer:
    """A note was asked for, so a plain sentence is one."""
    is_sentence = turn.is_free_text and isinstance(turn.intent, Statement)
    if not (is_sentence and turn.message and turn.message.is_only_words):
        return None
    return await dispatch.route_intent(replace(turn, intent=Save(content=turn.text), card=""))


@routes.action("tour.import")
async def explain_import(turn: Turn) -> Answer:
    return how_to_import()


@routes.action("tour.skip")
async def skip(turn: Turn) -> Answer:
    await turn.app.facts.remove(_PROGRESS[turn.user])
    return Reply(say("tour.skipped"), card=turn.card)


async def next_step(turn: Turn, replies: Sequence[Reply]) -> list[Reply]:
    """What follows `replies`. It is no screen, so "essa" and "desfaz" still mean what is above it."""
    progress = await turn.app.facts.read(_PROGRESS[turn.user])
    if progress and progress.turn != turn.uid and (progress := await _advanced(turn, progress, replies)):
        await turn.app.facts.write(_PROGRESS[turn.user], progress)
    if progress is None or progress.step == _NOTE:
        return []
    text = say("tour.question", subject=progress.subject) if progress.step == _QUESTION else say("tour.task")
    return [Reply(text, passing=True)]


async def _advanced(turn: Turn, progress: Progress, replies: Sequence[Reply]) -> Progress | None:
    if progress.step == _NOTE:
        receipt = next((each for each in replies if each.about and offered(each, undo_change.name)), Reply())
        entry = await entry_with(turn.app, receipt.about)
        return Progress(_QUESTION, turn.uid, _subject_of(entry)) if entry else None
    shown = (thing.kind for reply in replies for thing in reply.shows)
    has_asked = isinstance(turn.intent, Search) or QUESTIONS.name in shown
    return Progress(_TASK, turn.uid) if progress.step == _QUESTION and has_asked else None


def _subject_of(entry: Entry) -> str:
    """Words of the note, as the person spelled them, by which it is sure to be found."""
    spoken = [word.strip(".,;:!?") for word in entry.title.split()] or [""]
    return next((word for word in spoken if kebab(word) in entry.tags), max(spoken, key=len)).lower()
