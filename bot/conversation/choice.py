"""Choosing: a pure function from the grounded readings of a clause to what is done about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.conversation.messages import Action, Thing

NOTHING = "nothing"
"""The verb of taking the clause for plain talk."""

_CLOSE, _WORTH_A_QUESTION = 0.85, 0.65
_SUGGESTED, _ALONG = 0.3, 0.4


@dataclass(frozen=True)
class Step:
    """Something to do, in a form that a button can carry and that a replayed turn can repeat."""

    action: Action
    card: str = ""


@dataclass(frozen=True, kw_only=True)
class Candidate:
    score: float
    steps: tuple[Step, ...]
    verb: str = ""
    """Empty for one that cannot be offered as a choice."""
    things: tuple[Thing, ...] = ()
    name: str = ""
    detail: str = ""
    is_sure: bool = True
    topic: str = ""
    """The words that named the thing."""
    grounds: frozenset[object] = frozenset()
    """The words or numbers that stand for its things, where one clause may name several."""


@dataclass(frozen=True)
class Go:
    candidate: Candidate


@dataclass(frozen=True)
class Ask:
    candidates: tuple[Candidate, ...]


def choose(candidates: Sequence[Candidate]) -> Go | Ask | None:
    """A clear winner goes ahead. Close ones, or one that is not sure, become a question."""
    ranked = sorted(_pooled(candidates), key=lambda candidate: -candidate.score)
    if not ranked:
        return None
    best = ranked[0]
    if not best.verb:
        return Go(best)
    rivals = [other for other in ranked if other.verb and other.is_sure == best.is_sure]
    close = [
        other for other in rivals if other.score >= best.score * (_CLOSE if best.is_sure else _SUGGESTED)
    ]
    if best.score < _WORTH_A_QUESTION and (talk := [each for each in close if each.verb == NOTHING]):
        return Go(talk[0])
    return Go(best) if best.is_sure and len(close) == 1 else Ask(tuple(close))


def together(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Of one reading: things that different words stand for are all meant. The same words make rivals."""
    ranked = sorted((each for each in candidates if each.grounds), key=lambda each: -each.score)
    meant: list[Candidate] = []
    for each in ranked:
        rivals = [other for other in ranked if other is not each and other.grounds & each.grounds]
        is_clear = not any(
            other.score >= each.score * _CLOSE and each.grounds <= other.grounds for other in rivals
        )
        is_new = not each.grounds <= {ground for other in meant for ground in other.grounds}
        if is_clear and is_new and each.score >= ranked[0].score * _ALONG:
            meant.append(each)
    if len(meant) < 2:
        return list(candidates)
    steps, things = (
        tuple(part for each in meant for part in getattr(each, name)) for name in ("steps", "things")
    )
    return [
        replace(meant[0], steps=steps, things=things, name="; ".join(each.name for each in meant), detail="")
    ]


def _pooled(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Readings that come to the same thing support each other: "já paguei" and "fecha" both close it."""
    pooled: dict[object, Candidate] = {}
    for number, each in enumerate(sorted(candidates, key=lambda one: (not one.is_sure, -one.score))):
        effect = (each.verb, frozenset(each.things)) if each.verb else number
        if (known := pooled.setdefault(effect, each)) is not each:
            pooled[effect] = replace(known, score=known.score + each.score * (1 - min(known.score, 1)))
    return list(pooled.values())
