"""How a message was read, for a person: what `memoria parse --explain` prints."""

import json
from collections.abc import Iterator

from bot.language.grammar.tables import grammar
from bot.language.intents import Request
from bot.language.parsing.clauses import Understood
from bot.language.parsing.readings import Reading
from bot.language.parsing.slots import as_json
from locales import words


def explain(understood: Understood, screen: str) -> Iterator[str]:
    yield words("parse.message", text=understood.whole.text)
    yield words("parse.on_screen", screen=screen)
    for number, clause in enumerate(understood.clauses, 1):
        yield words("parse.clause", number=number, total=len(understood.clauses), text=clause.text)
        for reading in clause.readings:
            yield from _reading(reading)


def _reading(reading: Reading) -> Iterator[str]:
    shown = as_json(reading.intent)
    # The JSON files some requests under a wider name.
    name = reading.intent.name if isinstance(reading.intent, Request) else shown["intent"]
    score = f"{reading.score:.2f}".replace(".", ",")
    details = [words("parse.source", source=_source(reading.source))]
    if shown["slots"]:
        details.append(words("parse.slots", slots=json.dumps(shown["slots"], ensure_ascii=False)))
    details.append(words("parse.leans" if reading.leans else "parse.stands"))
    yield f"  {score}  {name}"
    yield from (f"        {detail}" for detail in details)


def _source(source: str) -> str:
    if source == "none":
        return words("parse.plain_talk")
    if source.startswith("model: "):
        return words("parse.model", act=source.removeprefix("model: "))
    return grammar().sources.get(source.strip("<>"), source)
