"""From a message to its answer: each clause is grounded, and the best of its readings is carried out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.conversation import answers, routes, steps, which
from bot.conversation.choice import NOTHING, Ask, Candidate, Go, Step, choose
from bot.conversation.grounding import ground
from bot.conversation.messages import COMMAND, Message, Reply, is_command
from bot.conversation.reading import retyped
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import REPLAY_TIME, Turn
from bot.features.save.material import Media
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Delete, Errand, Save, Statement, Update
from bot.language.parsing.clauses import Understood
from bot.language.parsing.readings import SURE, Clause, Reading
from bot.language.suggest.actions import is_in_minutes
from locales import say
from storage.errors import MemoriaError
from storage.state.facts import Fact
from storage.text import shorten

_CHOSEN = Fact("chosen steps", tuple[Step, ...], keep=REPLAY_TIME)


async def respond(turn: Turn) -> list[Reply]:
    for observer in routes.load().observers:
        await observer(turn)
    for attempt in (_by_form, _by_listener):
        if (answer := await attempt(turn)) is not None:
            return routes.replies(answer)
    understood = turn.understood
    if understood is None or not (turn.message and turn.message.is_only_words):
        return routes.replies(await _by_material(turn))
    return await _by_words(turn, understood)


async def route_intent(turn: Turn) -> Answer:
    """Answer the turn's intent alone. If every dialog passes, the message is read as a plain statement."""
    readings = [Reading(turn.intent, SURE, "")]
    if not isinstance(turn.intent, Statement):
        readings.append(Reading(Statement(), 0.01, ""))
    return await _carry_out(turn, await ground(turn, readings), "routed")


async def as_if_typed(turn: Turn, text: str) -> Answer:
    """Answer `text` in the message's place: how a command or a shortcut reuses what words can do."""
    typed = await retyped(turn, text)
    return await _by_words(typed, typed.understood) if typed.understood else None


async def run_command(turn: Turn) -> Answer:
    match = COMMAND.match(turn.text)
    if not match:
        return None
    command = routes.load().commands.get(match[1].lower().replace("-", "_"))
    if command is None:
        return Reply(say("help.unknown_command", name=match[1]))
    # However its words were read, a command is no guess.
    turn = replace(turn, intent=replace(turn.intent, guessed=False))
    return await command.handler(turn, turn.text[match.end() :].strip())


async def _by_form(turn: Turn) -> Answer:
    message = turn.message or Message(uid=turn.uid, user=turn.user, sent_at=turn.now)
    forms = {
        Form.ANY: True,
        Form.RECORDING: any(file.media is Media.SPEECH for file in message.attachments),
        Form.EDIT: message.edited,
        Form.COMMAND: is_command(message.text),
    }
    answer = await _offer(turn, [form for form, holds in forms.items() if holds])
    return await run_command(turn) if answer is None else answer


async def _by_material(turn: Turn) -> Answer:
    answer = await _offer(turn, [Form.DOCUMENT, Form.MATERIAL])
    return await route_intent(turn) if answer is None else answer


async def _offer(turn: Turn, forms: Sequence[Form]) -> Answer:
    for handler in (handler for form in forms for handler in routes.load().forms.get(form, ())):
        if (answer := await handler(turn)) is not None:
            return answer
    return None


async def _by_listener(turn: Turn) -> Answer:
    """A question hears its answer first, unless that is the label of a button: "Cancelar" is no title."""
    if (turn.message and turn.message.edited) or any(
        c.score == answers.LABEL for c in answers.by_label(turn)
    ):
        return None
    for screen in turn.focus.screens:
        listener = screen.reply.listener
        if listener and listener.name in routes.load().actions and (screen.is_last or not screen.rank):
            asked = replace(turn, card=screen.reply.card, late=not screen.is_recent)
            if (answer := await routes.perform(asked, listener)) is not None:
                return answer
    return None


async def _by_words(turn: Turn, understood: Understood) -> list[Reply]:
    labels = [] if turn.message and turn.message.edited else answers.by_label(turn)
    if labels or len(understood.clauses) == 1 or await _cuts_words_off(turn, understood.clauses):
        whole = understood.clauses[0] if len(understood.clauses) == 1 else understood.whole
        turn = _about(turn, whole)
        return await _carry_out(turn, [*labels, *await ground(turn, whole.readings)])
    replies: list[Reply] = []
    waiting = await _with_antecedents(turn, understood.clauses)
    while waiting:
        own = _about(turn.part(len(understood.clauses) - len(waiting)), clause := waiting.pop(0))
        try:
            given = await _one_of_several(own, clause, waiting)
        except MemoriaError as error:
            given = [Reply(say("flow.error", cause=error.markup), passing=True)]
        replies += given
        turn = replace(turn, focus=turn.focus.after([reply for reply in given if not reply.passing]))
    if any(not reply.passing for reply in replies) or any(clause.is_request for clause in understood.clauses):
        return replies
    return await _carry_out(_about(turn, understood.whole), await ground(turn, understood.whole.readings))


async def _with_antecedents(turn: Turn, clauses: Sequence[Clause]) -> list[Clause]:
    """A clause that finds nothing by itself may be what the next one's "dela", or bare order, is about."""
    if turn.focus.last and turn.focus.last.arrived:
        return list(clauses)
    kept = [clauses[0]]
    for clause in clauses[1:]:
        before = kept[-1]
        if (mentions("by_pronoun", clause.text) or clause.is_bare) and not (before.is_request or before.asks):
            plan = choose(await ground(_about(turn, before), before.readings))
            if _is_talk(plan):
                kept[-1] = clause.after(before.text)
                continue
        kept.append(clause)
    return kept


async def _one_of_several(turn: Turn, clause: Clause, following: list[Clause]) -> list[Reply]:
    """Takes from `following` the clauses that ask for the same. One that asks for nothing is named."""
    candidates = await ground(turn, clause.readings)
    plan = choose(candidates)
    if _is_talk(plan) and not clause.asks:
        is_missed = clause.act not in ("none", "undone", "yes", "no", "did") and not mentions(
            "all_of_its", clause.text
        )
        return [Reply(say("flow.not_understood", text=shorten(clause.text, 200)), passing=True)] * is_missed
    while following and isinstance(plan, Go):
        after = choose(await ground(_about(turn, following[0]), following[0].readings))
        both = isinstance(after, Go) and steps.joined(plan.candidate.steps[0], after.candidate.steps[0])
        if not both:
            break
        candidates, plan = [together := replace(plan.candidate, steps=(both,))], Go(together)
        del following[0]
    return await _carry_out(turn, candidates)


async def _cuts_words_off(turn: Turn, clauses: Sequence[Clause]) -> bool:
    """Whether what was taken for a second request finds nothing, and so is the rest of a note."""
    for before, clause in pairwise(clauses):
        if not before.keeps_words or clause.asks:
            continue
        if isinstance(clause.intent, Save | Errand | Statement) and is_in_minutes(
            clause.text, turn.text, turn.now
        ):
            return True
        target = target_of(clause.readings[0].intent)
        if target.points or (
            clause.is_request and not (target.query and isinstance(clause.intent, Update | Delete))
        ):
            continue
        found = await ground(_about(turn, clause), clause.readings)
        if _is_talk(choose(found)) or (
            target.query and not any(each.things and each.is_sure for each in found)
        ):
            return True
    return False


def _is_talk(plan: Go | Ask | None) -> bool:
    return plan is None or (isinstance(plan, Go) and plan.candidate.verb == NOTHING)


def _about(turn: Turn, clause: Clause) -> Turn:
    message = turn.message and replace(turn.message, text=clause.text)
    return replace(turn, message=message, intent=clause.intent)


async def _carry_out(turn: Turn, candidates: Sequence[Candidate], purpose: str = "") -> list[Reply]:
    """The choice is remembered, since the same turn handled again finds a screen that its answer changed."""
    name = turn.new_id(f"{purpose}/{turn.text[:200]!a}")
    remembered = await turn.app.facts.read(_CHOSEN[name])
    if remembered and (replies := await steps.run(turn, remembered)) is not None:
        return replies
    while plan := choose(candidates):
        if isinstance(plan, Ask):
            return [which.ask(turn, plan.candidates)]
        chosen = plan.candidate
        if chosen.steps[0].action.name != steps.answer.name:
            await turn.app.facts.write(_CHOSEN[name], chosen.steps)
        if (replies := await steps.run(turn, chosen.steps)) is not None:
            return replies
        candidates = [each for each in candidates if each.steps != chosen.steps]
    return []
