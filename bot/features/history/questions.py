"""A question that the dates of the notes answer, with its subject and its period."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.features.history.statements import is_past
from bot.features.history.vocabulary import listed, unit_kind
from bot.language.find.likeness import Term, terms_of
from bot.language.grammar.tables import grammar
from bot.language.intents import Request
from bot.language.parsing import rules
from bot.language.times.periods import Period, read_period
from storage.limits import QUERY_CHARACTERS
from storage.search.words import pieces
from storage.text import fold

REQUEST = "history"

_WORD = re.compile(r"\w+")
_COUNTED = re.compile(r"\bq\w*t[oa]?s\W+(\w+)", re.IGNORECASE)


class Asking(StrEnum):
    SUM = "sum"
    COUNT = "count"
    LAST = "last"
    FIRST = "first"
    CHANGES = "changes"
    THEN = "then"
    BEFORE = "before"


@dataclass(frozen=True, kw_only=True)
class Question:
    asking: Asking
    subject: str = ""
    since: dt.date | None = None
    until: dt.date | None = None
    earned: bool = False
    """The sum is of money that came in."""
    unit: str = ""
    """What is added up, when it is not money."""

    @property
    def terms(self) -> list[Term]:
        return terms_of(self.subject)

    @property
    def may_be_stated(self) -> bool:
        """Whether a note may answer it in so many words, when the dates do not."""
        is_narrowed = self.asking is not Asking.THEN and (self.since or self.until)
        return self.is_standing or (bool(self.subject) and not (is_narrowed or self.asking is Asking.CHANGES))

    @property
    def counts_things(self) -> bool:
        return _is_a_thing(self.unit)

    @property
    def is_standing(self) -> bool:
        """It asks how many there are, and nothing was done with them: "quantos convidados cabem?"."""
        return self.counts_things and not any(map(is_past, pieces(self.subject)))

    @property
    def named(self) -> str:
        """The subject as a reply repeats it: "café", and not "café eu vendi"."""
        verbs = frozenset(filter(is_past, pieces(self.subject)))
        return _subject(self.subject, verbs) if self.unit else self.subject

    @property
    def topic(self) -> str:
        """What to search for when the dates do not answer."""
        return f"{self.unit} {self.subject}".strip()

    def includes(self, day: dt.date) -> bool:
        return (self.since or day) <= day <= (self.until or day)


def read_question(text: str, now: dt.datetime) -> Question | None:
    """None for any other message."""
    found = next(rules.readings(grammar().scan(text)), None) if len(text) <= QUERY_CHARACTERS else None
    intent = found and rules.intent_of(found[0], found[1], now)
    return question_of(intent, text, now) if isinstance(intent, Request) and intent.name == REQUEST else None


def question_of(request: Request, text: str, now: dt.datetime) -> Question:
    asking = Asking(request.slots["asking"])
    scan = grammar().scan(text)
    opening = max(grammar().macro("opening").ends(scan, 0), default=0)
    (since, until), rest = split_period(text[scan.tokens[opening].start :], now)
    words = [fold(word) for word in _WORD.findall(rest)]
    counted = _COUNTED.search(rest) if request.slots.get("measured") else None
    unit = counted[1].lower() if counted and unit_kind(fold(counted[1])) != "money" else ""
    # Litres are spent whatever the verb, but sacks that were bought are not sacks that were sold.
    is_paid = asking is Asking.SUM and not _is_a_thing(unit)
    money = listed("spending") | listed("earning") | listed("paying_me") if is_paid else frozenset()
    return Question(
        asking=asking,
        subject=_subject(rest, money - listed("telling") | {fold(unit)}),
        since=since,
        until=until,
        earned=not listed("earning").isdisjoint(words) or not listed("paying_me").isdisjoint(words),
        unit=unit,
    )


def followed_up(question: Question, words: str, now: dt.datetime) -> Question:
    """For "e em fevereiro?" and "e com uber?"."""
    (since, until), rest = split_period(words, now)
    question = replace(question, subject=_subject(rest, frozenset()) or question.subject)
    return replace(question, since=since, until=until) if since or until else question


def split_period(text: str, now: dt.datetime) -> tuple[Period, str]:
    """The first period that `text` names, and the text without it."""
    scan = grammar().scan(text)
    for start, token in enumerate(scan.tokens):
        match = grammar().longest("period", scan, start, len(scan.tokens) - 1)
        if match and any(period := read_period(match, now)):
            return period, f"{text[: token.start]} {text[scan.tokens[match.end - 1].end :]}"
    return (None, None), text


def _is_a_thing(unit: str) -> bool:
    return bool(unit) and unit_kind(fold(unit)) in ("", "times")


def _subject(text: str, unwanted: frozenset[str]) -> str:
    unwanted |= listed("asking") | listed("attending")
    spelled = {token.start: token.word for token in grammar().scan(text).tokens}
    kept = (w[0] for w in _WORD.finditer(text) if unwanted.isdisjoint((fold(w[0]), spelled.get(w.start()))))
    words = list(kept)
    telling = [at for at, word in enumerate(words) if terms_of(word)]
    return " ".join(words[telling[0] : telling[-1] + 1]) if telling else ""
