"""What the parser leaves to the reminder dialogs: orders that need one on screen, and vague times."""

from bot.language.grammar.tables import grammar
from bot.language.intents import Request

_LONGEST = 200


def parse_order(text: str) -> Request | None:
    """The request that "cancela o 2" or "já fiz" is under a reminder, with its `which`, `when` and `all`."""
    match = grammar().whole("reminder_order", grammar().scan(text)) if len(text) <= _LONGEST else None
    if match is None:
        return None
    slots = {name: match.text(name) for name in ("which", "when", "all") if name in match}
    return Request(name=match.value("order"), slots=slots)


def part_of_day(text: str) -> str:
    """`morning`, `afternoon`, `evening` or `night`; empty when `text` names none."""
    match = grammar().whole("reminder_part", grammar().scan(text[:_LONGEST]))
    return match.value("part") if match else ""


def names_days(text: str) -> bool:
    """Whether `text` says on which days, which "o resumo semanal" does not."""
    return grammar().whole("reminder_names_days", grammar().scan(text)) is not None


def means_every_one(text: str) -> bool:
    """Whether `text` is like "os dois"."""
    return grammar().whole("reminder_every_one", grammar().scan(text[:_LONGEST])) is not None


def calls_off(text: str) -> bool:
    """Whether `text` cancels with a verb that cannot be about a mere remark, as "esquece" can."""
    return grammar().whole("reminder_called_off", grammar().scan(text[:_LONGEST])) is not None
