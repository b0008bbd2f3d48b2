"""Reading a typed answer to a numbered batch: which proposals it approves, and which it rejects."""

from dataclasses import dataclass

from bot.language.find.targets import read_target
from bot.language.grammar.match import Match
from bot.language.grammar.tables import grammar

_LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Choice:
    """By index in the batch. A number that the batch does not have gives an index outside it."""

    approved: frozenset[int]
    rejected: frozenset[int]


def read_choice(text: str, total: int) -> Choice | None:
    """None when `text` is about something else. A proposal named on both sides is rejected."""
    match = grammar().whole("tidy_choice", grammar().scan(text)) if len(text) <= _LONGEST_ANSWER else None
    if match is None:
        return None
    approved, rejected, spared = (_named(match, slot, total) for slot in ("approve", "reject", "spare"))
    others = frozenset(range(total)) - approved - rejected
    # A spared number that is not in the batch stays in, so that the slip is noticed.
    others = (others - spared) | {at for at in spared if not 0 <= at < total}
    if match.value("others") == "approve":
        approved |= others
    elif match.value("others") == "reject":
        rejected |= others
    return Choice(approved - rejected, rejected)


def _named(match: Match, slot: str, total: int) -> frozenset[int]:
    numbers = (number for mark in match.all(slot) for number in read_target(match.within(mark)).positions)
    return frozenset(total + number if number < 0 else number - 1 for number in numbers)
