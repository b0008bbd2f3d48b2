"""`/aid-start`: choosing a role and a phase, and keeping count while the phase is open."""

import datetime as dt

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Role, is_command
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.aid import gate, improve
from bot.dialogs.aid.commands import apply, command, place, replayed
from bot.dialogs.aid.wording import label
from bot.features.aid import guidance, opinions, tally
from bot.features.aid.choices import Choice, Phase, Topic, WorkRole, read_choice
from bot.features.aid.state import open_work, owner_of, put_state, read_state
from bot.language.intents import Request, Statement
from bot.language.suggest.patterns import analyse
from locales import say
from storage.entries import Pattern
from storage.text import shorten

_ADVICE_SHOWN = 5
_ADVICE_CHARACTERS = 200
_FOCUS_CHARACTERS = 200
_FOCUS_WAIT = dt.timedelta(minutes=30)


@command("start")
async def start(turn: Turn, arguments: str) -> Answer:
    choice = read_choice(arguments)
    reminder = await improve.threshold_prompt(turn)
    return [*reminder, *routes.replies(await _start(turn, choice))]


@routes.request("aid_start")
async def start_in_words(turn: Turn, request: Request) -> Answer:
    said = request.slots.get("choice", "")
    return None if request.guessed or read_choice(said).unknown else await start(turn, said)


async def _start(turn: Turn, choice: Choice) -> Answer:
    state = await read_state(turn.app)
    role, phase = choice.role or "", choice.phase or ""
    if choice.unknown:
        return _ask(turn, role, phase, say("aid.start.unknown", name=shorten(" ".join(choice.unknown), 60)))
    if work := state.work_of(owner_of(turn.app, turn.user)):
        finish = button("aid.start.finish", gate.open_gate.bind())
        switch = button("aid.start.switch", choose.bind(role=role, phase=phase))
        return Reply(say("aid.start.already", **place(work)), ((finish, switch),), card=turn.new_id("card"))
    if state.last and not (role or phase):
        last_role, last_phase = state.last
        again = button("aid.start.again", choose.bind(role=last_role, phase=last_phase), Role.CONFIRM)
        other = button("aid.start.other", choose.bind(role="", phase=""), Role.CANCEL)
        return Reply(
            say("aid.start.continue", role=label(last_role), phase=label(last_phase)),
            ((again, other),),
            card=turn.new_id("card"),
            listener=hear_choice.bind(role="", phase=""),
        )
    return await choose(turn, role=role, phase=phase)


@routes.action("aid.choose")
async def choose(turn: Turn, role: str, phase: str) -> Answer:
    if not (role and phase):
        return _ask(turn, role, phase)
    return await replayed(turn) or await _begin(turn, WorkRole(role), Phase(phase))


@routes.action("aid.hear_choice")
async def hear_choice(turn: Turn, role: str, phase: str) -> Answer:
    choice = read_choice(f"{role} {turn.text}")
    if choice.unknown or (choice.phase is None and (role or choice.role is None)):
        return None
    return await choose(turn, role=choice.role or "", phase=choice.phase or phase)


def _ask(turn: Turn, role: str, phase: str, complaint: str = "") -> Reply:
    if role:
        question = say("aid.start.which_phase", role=label(WorkRole(role)))
        options = [Button(label(one), choose.bind(role=role, phase=one)) for one in Phase]
    else:
        question = say("aid.start.which_role")
        options = [Button(label(one), choose.bind(role=one, phase=phase)) for one in WorkRole]
    card = turn.card or turn.new_id("card")
    listener = hear_choice.bind(role=role, phase=phase)
    return Reply(wording.lines(complaint, question), rows(options, 2), card=card, listener=listener)


async def _begin(turn: Turn, role: WorkRole, phase: Phase) -> Reply:
    state, owner = await read_state(turn.app), owner_of(turn.app, turn.user)
    work = current = state.work_of(owner)
    # A second tap on the same button must not start the counts again.
    if work is None or (work.role, work.phase) != (role, phase):
        work = await tally.new_work(turn.app, turn.new_id("work"), turn.user, role, phase, turn.now)
    text = wording.paragraphs(
        say("aid.start.begun", **place(work)),
        wording.lines(await _advice(turn, role), await _advice(turn, phase)),
        say("aid.start.ask_focus"),
    )
    reply = Reply(text, card=turn.card, listener=hear_focus.bind())
    if work is current:
        return reply
    if current:
        await tally.forget_words(turn.app, current)
    return await apply(turn, [put_state(state.starting(work))], f"start {phase} as {role}", reply)


async def _advice(turn: Turn, topic: Topic) -> Markup:
    """The start of what was written, and the latest of what was learnt."""
    written, learnt = await guidance.load(turn.app, topic)
    shown = [f"• {line}" for line in written[:_ADVICE_SHOWN]] + [
        f"💡 {line}" for line in learnt[-_ADVICE_SHOWN:]
    ]
    rest = len(written) + len(learnt) - len(shown)
    return wording.lines(
        say("aid.start.advice", topic=label(topic)) if shown else "",
        *(shorten(line, _ADVICE_CHARACTERS) for line in shown),
        say("aid.start.more_advice", count=rest, folder=topic.folder) if rest else "",
    )


@routes.action("aid.hear_focus")
async def hear_focus(turn: Turn) -> Answer:
    """Only a plain remark answers "no que você está trabalhando?": anything worth more goes its usual way."""
    work, text, intent = await open_work(turn.app, turn.user), turn.text, turn.intent
    if work is None or not isinstance(intent, Statement) or intent.question or not turn.is_free_text:
        return None
    late = turn.now - work.started_at > _FOCUS_WAIT and not turn.quotes_card
    if late or gate.carries_more(turn) or len(text) > _FOCUS_CHARACTERS:
        return None
    if analyse(text).pattern is not Pattern.PLAIN or opinions.revises(text) or opinions.praises(text):
        return None
    await tally.set_focus(turn.app, work, text)
    return Reply(say("aid.start.focused"))


@routes.observe
async def keep_count(turn: Turn) -> None:
    """Commands, edits and the gate's own words say nothing about the work."""
    if turn.message is None or turn.message.edited or is_command(turn.text):
        return
    if isinstance(turn.intent, Request) and turn.intent.name == "aid_end":
        return
    if (work := await open_work(turn.app, turn.user)) and not opinions.read_rating(turn.text):
        await tally.count(turn.app, work, turn.uid, turn.text)
