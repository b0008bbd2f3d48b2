"""How often, how much, when last, what changed, and how it was."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import routes
from bot.conversation.buttons import rows
from bot.conversation.messages import Reply, Thing
from bot.conversation.routes import Answer
from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.dialogs.find.questions import QUESTIONS, follow_up_fit
from bot.dialogs.find.search import search
from bot.dialogs.find.show import open_button
from bot.dialogs.history.wording import finding_text, scope_of
from bot.features.history.findings import look_back
from bot.features.history.questions import REQUEST, Asking, Question, followed_up, question_of
from bot.features.sync.syncing import catch_up
from bot.language.intents import FollowUp, Request, Search
from locales import say
from storage import serial

_BUTTONS = 5


async def _load(turn: Turn, thing: Thing) -> Question:
    return serial.loads(Question, thing.data)


ASKED = routes.kind(Kind[Question](name="past_question", load=_load, name_of=lambda asked: asked.subject))


@routes.request(REQUEST)
async def ask(turn: Turn, request: Request) -> Answer:
    question = question_of(request, turn.text, turn.now)
    if not question.subject and question.asking is not Asking.SUM:
        is_open_ended = question.asking is Asking.CHANGES and question.since
        question = replace(question, subject="" if is_open_ended else await _subject_on_screen(turn))
        if not question.subject and question.asking is not Asking.CHANGES:
            return Reply(say("history.of_what"))
    return await _answer(turn, question)


@routes.takes(FollowUp, ASKED, "", follow_up_fit, loose=True)
async def follow_up(turn: Turn, intent: FollowUp, asked: Sequence[Question]) -> Answer:
    question = followed_up(asked[0], intent.words, turn.now)
    return await _answer(turn, question)


async def _subject_on_screen(turn: Turn) -> str:
    screen = turn.focus.last
    for thing in screen.shows if screen else ():
        for kind in (ASKED, QUESTIONS):
            if thing.kind == kind.name and (asked := await kind.load(turn, thing)):
                return asked.subject if isinstance(asked, Question) else getattr(asked, "query", "")
    return ""


async def _answer(turn: Turn, question: Question) -> Answer:
    is_fresh = await catch_up(turn.app)
    finding = await look_back(turn.app, question)
    card = turn.new_id("history")
    shows = (ASKED.thing(card, serial.dumps(question)),)
    if not finding:
        if question.may_be_stated:
            return await search(turn, Search(query=question.topic))
        key = "history.no_changes" if question.asking is Asking.CHANGES else "history.none"
        return Reply(say(key, scope=scope_of(question)), card=card, shows=shows)
    text, lines = finding_text(finding, turn.today)
    text += "" if is_fresh else "\n\n" + say("entry.behind")
    buttons = [
        open_button(line.entry, str(n) * (len(lines) > 1)) for n, line in enumerate(lines[:_BUTTONS], 1)
    ]
    keys = tuple(line.entry.key for line in lines)
    about = keys[0] if len(keys) == 1 else ""
    return Reply(text, tuple(rows(buttons, _BUTTONS)), card=card, listed=keys, about=about, shows=shows)
