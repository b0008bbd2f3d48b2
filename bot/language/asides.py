"""Short orders that mean something only under a reminder or a list of them: "cancela o 2", "já fiz"."""

from bot.language.grammar.tables import grammar
from bot.language.intents import Request

_LONGEST = 200


def parse_aside(text: str) -> Request | None:
    """The request that the words would be if they named the reminder, with its `which`, `when` and `all`."""
    match = grammar().whole("reminder_aside", grammar().scan(text)) if len(text) <= _LONGEST else None
    if match is None:
        return None
    slots = {name: match.text(name) for name in ("which", "when", "all") if name in match}
    return Request(name=match.value("aside"), slots=slots)


def names_days(text: str) -> bool:
    """Whether `text` says on which days, which "o resumo semanal" does not."""
    return grammar().whole("reminder_names_days", grammar().scan(text)) is not None
