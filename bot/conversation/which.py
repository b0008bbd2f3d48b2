"""Asking which of several things or readings was meant, and hearing the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.conversation import routes, steps, wording
from bot.conversation.buttons import button, rows
from bot.conversation.choice import Candidate, Go, Step, choose
from bot.conversation.grounding import ground
from bot.conversation.messages import Button, Reply, Thing
from bot.conversation.pointing import numbered
from bot.conversation.proposals import cancel_button
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.language.find.likeness import coverage, terms_of
from bot.language.find.targets import parse_target, with_target
from bot.language.intents import Show, Target
from bot.language.parsing.readings import SURE, Reading
from bot.language.remind.orders import means_every_one
from locales import say, words
from storage import serial
from storage.text import shorten

_CHOICES = 5
_LONGEST_ANSWER = 80
_NAMED = 0.99


@dataclass(frozen=True)
class Option:
    name: str
    steps: tuple[Step, ...]


def ask(turn: Turn, candidates: Sequence[Candidate]) -> Reply:
    best, shown = candidates[0], candidates[:_CHOICES]
    is_one_verb = all(each.verb == best.verb for each in shown)
    options = [Option(each.name, each.steps) for each in shown]
    choices = [Button(str(n), chosen.bind(options=_packed([each]))) for n, each in enumerate(options, 1)]
    if is_one_verb and best.is_sure and len(candidates) <= _CHOICES:
        label = routes.load().kinds[best.things[0].kind].every_one
        choices.append(button(label, chosen.bind(options=_packed(options))))
    items = [_item(n, each, is_one_verb) for n, each in enumerate(shown, 1)]
    more = say("refer.or_name_it") if len(candidates) > _CHOICES or not best.is_sure else ""
    return Reply(
        wording.paragraphs(_heading(best, is_one_verb), *items, more),
        (*rows(choices, _CHOICES + 1), (cancel_button(),)),
        card=turn.new_id("which"),
        numbered=tuple(each.things[0] if each.things else Thing("", "") for each in shown),
        listener=hear.bind(options=_packed(options)),
    )


def _heading(best: Candidate, is_one_verb: bool) -> str:
    if not is_one_verb:
        return say("refer.which_reading")
    which = words(routes.load().kinds[best.things[0].kind].which)
    if not best.topic:
        return say("refer.just_which", which=which)
    key = "refer.several" if best.is_sure else "refer.near"
    return say(key, topic=shorten(best.topic, _LONGEST_ANSWER), which=which)


def _item(number: int, candidate: Candidate, is_one_verb: bool) -> str:
    name = shorten(candidate.name, _LONGEST_ANSWER)
    text = name if is_one_verb else words(f"verb.{candidate.verb}", name=name)
    return wording.lines(say("refer.item", n=number, text=text), candidate.detail)


def _packed(options: Sequence[Option]) -> list[str]:
    return [serial.dumps(option) for option in options]


@routes.action("which.chosen")
async def chosen(turn: Turn, options: Sequence[str]) -> Answer:
    """The question gives way to a line that says what was chosen."""
    wanted = steps.merged([step for packed in options for step in serial.loads(Option, packed).steps])
    replies = await steps.run(replace(turn, card=""), wanted)
    if not replies:
        return Reply(say("flow.cancelled"), card=turn.card)
    names = "; ".join(shorten(serial.loads(Option, packed).name, _LONGEST_ANSWER) for packed in options)
    answered = Reply(say("refer.chosen", name=names), card=turn.card, refresh=True)
    return [*replies, answered] if turn.card else replies


@routes.action("which.hear")
async def hear(turn: Turn, options: Sequence[str]) -> Answer:
    """Only words that name something answer it: any other message goes its usual way."""
    if len(turn.text) > _LONGEST_ANSWER:
        return None
    if means_every_one(turn.text):
        return await chosen(turn, options=options)
    target = turn.intent.target if isinstance(turn.intent, Show) else parse_target(turn.text)
    if target.positions:
        return await chosen(turn, options=numbered(options, target.positions))
    if not (target.ids or (target.query and (turn.is_free_text or isinstance(turn.intent, Show)))):
        return None
    said, known = terms_of(target.query), [serial.loads(Option, packed) for packed in options]
    named = [at for at, option in enumerate(known) if coverage(said, terms_of(option.name)) >= _NAMED]
    if len(named) == 1:
        return await chosen(turn, options=[options[named[0]]])
    return await _about_another(turn, known[0].steps[0], target)


async def _about_another(turn: Turn, step: Step, target: Target) -> Answer:
    """The same request, about something that was not offered."""
    if step.action.name != steps.take.name or not turn.message:
        return None
    intent = with_target(steps.unpack(step.action.arguments["intent"]), target)
    again = replace(turn, message=replace(turn.message, text=step.action.arguments["said"]))
    found = await ground(again, [Reading(intent, SURE, "", leans=True)])
    said = terms_of(target.query)
    found = [each for each in found if target.ids or coverage(said, terms_of(each.name)) >= _NAMED]
    plan = choose(found)
    if isinstance(plan, Go):
        return await chosen(turn, options=_packed([Option(plan.candidate.name, plan.candidate.steps)]))
    return replace(ask(turn, plan.candidates), card=turn.card) if plan else None
