"""Grounding: a reading scores by what it finds on screen and in the memory."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.conversation import answers, routes, steps
from bot.conversation.choice import NOTHING, Candidate, together
from bot.conversation.reference import Meaning, Surroundings
from bot.conversation.things import Taker, asked_by
from bot.conversation.turn import Turn
from bot.language.find.likeness import presence, terms_of
from bot.language.find.targets import other_words, target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Intent, Revise, Save, Statement, Target
from bot.language.parsing.readings import Reading
from bot.language.tasks.errands import object_of
from storage.errors import MemoriaError

_FAINTEST = 0.08
_CLEAR_REQUEST = 0.5
"""What is left of a request that needs no screen, however little it finds."""
_LAST_RESORT = 0.5
_LONGEST_HINTED = 400


async def ground(turn: Turn, readings: Sequence[Reading]) -> list[Candidate]:
    around, candidates = Surroundings(turn), []
    for reading in readings:
        if reading.score >= _FAINTEST or isinstance(reading.intent, Statement):
            found = await _weighed(around, reading)
            candidates += [replace(each, score=each.score * reading.score) for each in found]
    return candidates


async def _weighed(around: Surroundings, reading: Reading) -> list[Candidate]:
    table, intent, asked = routes.load(), reading.intent, asked_by(reading.intent)
    found = [*await answers.by_role(around.turn, intent), *await _about_things(around, reading)]
    if (
        isinstance(intent, Revise)
        and (intent.timed or mentions("owning_up", intent.said))
        and intent.target.query
        and not any(each.is_sure for each in found)
    ):
        # "O laboratório passou pra segunda" names who moved it, and "contei errado, tem a sombra" says why.
        found += await _about_things(around, replace(reading, intent=replace(intent, target=Target())))
    if reading.leans:
        found = [each for each in found if each.is_sure]
    elif 0 < (best := max((each.score for each in found), default=0)) < _CLEAR_REQUEST:
        found = [replace(each, score=each.score * _CLEAR_REQUEST / best) for each in found]
    weight = min((each.score for each in found), default=1 / _LAST_RESORT) * _LAST_RESORT
    if asked in table.intents or asked in table.requests:
        plain = replace(intent, guessed=True) if reading.leans else intent
        # Only talk that was taken for a request can be offered as the other choice.
        verb = NOTHING if isinstance(intent, Statement) and not found else ""
        found.append(Candidate(score=weight, steps=(steps.plain(plain),), verb=verb))
    elif asked in table.unfound and not reading.leans:
        found.append(Candidate(score=weight * _CLEAR_REQUEST, steps=(steps.plain(intent),)))
    return found


async def _about_things(around: Surroundings, reading: Reading) -> list[Candidate]:
    turn, intent, target = around.turn, reading.intent, target_of(reading.intent)
    takers = [taker for taker in routes.load().takers.values() if taker.asked == asked_by(intent)]
    takers = [taker for taker in takers if not taker.cue or mentions(taker.cue, turn.text)]
    searching = [taker for taker in takers if not taker.in_hand]
    is_talk = isinstance(intent, Statement) and not any(
        mentions(name, turn.text) for name in ("list_named", "has_a_question")
    )
    if searching and not (is_talk or isinstance(intent, Save) or len(turn.text) > _LONGEST_HINTED):
        target = replace(target, hint=other_words(intent, turn.text))
    if any(taker.kind.identify for taker in searching) and not reading.leans and (target or target.points):
        await turn.app.memory.refresh()
    found: list[Candidate] = []
    refusal: list[Candidate] = []
    for taker in takers:
        try:
            meanings = await around.refer(target, taker)
        except MemoriaError as error:
            refusal = [Candidate(score=_CLEAR_REQUEST, steps=(steps.refusal(error),))] * (not reading.leans)
        else:
            found += filter(None, (_candidate(turn, intent, target, taker, meaning) for meaning in meanings))
    return [replace(each, steps=steps.merged(each.steps)) for each in together(found)] or refusal


def _candidate(
    turn: Turn, intent: Intent, target: Target, taker: Taker, meaning: Meaning
) -> Candidate | None:
    referents, kind = meaning.referents, taker.kind
    fit = max(taker.fit(turn, intent, referent) for referent in referents)
    if fit <= 0:
        return None
    # What the screen is about bears a guess out.
    intent = replace(intent, guessed=False) if all(each.is_current for each in referents) else intent
    things = tuple(each.thing for each in referents)
    values: list[Any] = [each.value for each in referents]
    return Candidate(
        score=meaning.weight * fit,
        steps=(steps.taking(taker, intent, things, turn.text),),
        verb=taker.verb,
        things=things,
        name="; ".join(map(kind.name_of, values)),
        detail=kind.detail_of(turn, values[0]) if len(values) == 1 else "",
        is_sure=meaning.is_sure,
        topic=target.query,
        grounds=_grounds(turn, taker, meaning),
    )


def _grounds(turn: Turn, taker: Taker, meaning: Meaning) -> frozenset[object]:
    if all(each.is_picked for each in meaning.referents):
        return frozenset(each.thing for each in meaning.referents)
    if not (taker.loose and taker.several):
        return frozenset()
    thing = object_of(taker.kind.name_of(meaning.referents[0].value))
    return frozenset(term.word for term in terms_of(turn.text) if presence(term, thing))
