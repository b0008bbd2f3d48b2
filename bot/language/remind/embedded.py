"""A request for a reminder inside a note: "entregar o relatório, me lembra sexta às 10"."""

import datetime as dt
import re
from dataclasses import replace

from bot.language.grammar.spotting import cues_of
from bot.language.intents import Remind
from bot.language.parser import parse
from locales import phrases

_REACH = 300
_SENTENCE_END = re.compile(r"\n|[.!?]\s")


def reminder_in(text: str, now: dt.datetime) -> Remind | None:
    """The reminder that the end of `text` asks for. Only a text with a word such as "lembra" is parsed."""
    text = text[-_REACH:]
    request = cues_of("reminder_in_note")["request"].search(text)
    if request is None:
        return None
    breaks = list(re.finditer(phrases("reminder_in_note")["clause_break"], text[: request.start], re.I))
    stop = _SENTENCE_END.search(text, request.start)
    for start in dict.fromkeys((breaks[-1].end() if breaks else 0, request.start)):
        intent = parse(text[start : stop.start() if stop else None], now)
        if isinstance(intent, Remind) and (
            intent.at or intent.day or intent.recurrence or not intent.guessed
        ):
            before = text[: breaks[-1].start() if breaks and start == breaks[-1].end() else start]
            return replace(intent, content=intent.content or before.strip(" ,;.\n"))
    return None
