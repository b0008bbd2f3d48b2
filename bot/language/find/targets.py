"""Which entries a message points at."""

import re
from dataclasses import replace
from functools import lru_cache

from bot.language.find.likeness import terms_of
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.tables import grammar
from bot.language.intents import Intent, Request, Revise, Target
from bot.language.reader.features import is_a_command_word

_LONGEST_LIST = 200
_NAMING_SLOTS = ("which", "topic", "target", "other")
_SENTENCE_END = re.compile(r"[\s.,;:!?…\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]*")


def parse_target(text: str) -> Target:
    """Numbers on the list, IDs, or else words to look for."""
    scan = grammar().scan(text)
    match = grammar().whole("few_of", scan) or grammar().whole("target_answer", scan)
    return _counted(text) or (read_target(match) if match else Target())


def _counted(text: str) -> Target:
    """Both, not the second, is what "as duas" means."""
    counted = grammar().whole("counted_things", grammar().scan(text))
    return Target(every=True, count=counted.number("count") or 0) if counted else Target()


def first_few(scan: Scan) -> Target:
    """The places of "os três primeiros"."""
    found = grammar().whole("first_few", scan)
    count = min(found.number("count") or 0, _LONGEST_LIST) if found else 0
    return Target(positions=tuple(range(1, count + 1)))


def read_target(match: Match) -> Target:
    marks = [mark for mark in match.marks if mark.name == "position"]
    if len(marks) == 1 and marks[0].start and (few := _counted(match.cut(marks[0].start - 1, marks[0].end))):
        return first_few(match.scan) or few
    positions: list[int] = []
    for mark in match.marks:
        if mark.name == "position":
            positions.append(int(match.value_of(mark)))
        elif mark.name == "through":
            positions += range((positions or [0])[-1] + 1, int(match.value_of(mark)) + 1)
    if positions and min(positions) > _LONGEST_LIST:
        # No list is that long: it is the number of a flat, or of an order.
        return Target(query=" ".join(map(str, positions)))
    return Target(
        ids=tuple(dict.fromkeys(value.lower() for value in match.values("id"))),
        positions=tuple(dict.fromkeys(positions)),
        query=read_query(match),
        every="whole_list" in match,
        points=bool(grammar().macro("pointing").ends(match.scan, 0)),
    )


def read_query(match: Match) -> str:
    """The words to look for, with their operators and without the punctuation that closed the sentence."""
    query = match.text("query")
    closing = _SENTENCE_END.match(query[::-1])
    return query[: len(query) - closing.end()] if closing else query


def target_of(intent: Intent) -> Target:
    """What a request of any type is about."""
    if isinstance(intent, Revise) and not intent.target:
        return replace(intent.target, hint=f"{intent.target.hint} {intent.old}".strip())
    if not isinstance(intent, Request):
        return getattr(intent, "target", Target())
    if "all" in intent.slots and "which" not in intent.slots:
        return Target(every=True, count=_named(intent.slots["all"]).count)
    if (
        intent.name == "cancel_reminder"
        and len(parts := re.split(r" e (?=\D)", intent.slots.get("which", ""))) > 1
    ):
        queries = [_named(part).query for part in parts]
        if all(queries):
            return Target(query=queries[0], others=tuple(queries[1:]))
    named = [_named(intent.slots[slot]) for slot in _NAMING_SLOTS if intent.slots.get(slot)]
    if len(named) < 2:
        return next(iter(named), Target())
    return Target(ids=named[0].ids + named[1].ids, positions=named[0].positions + named[1].positions)


def is_noun(scan: Scan, at: int) -> bool:
    """After an article even a word of the tables is one: "a tela", "o passe"."""
    return bool(at) and at + 1 in grammar().macro("plain_noun").ends(scan, at - 1)


def other_words(intent: Intent, clause: str) -> str:
    """What a clause has besides its order and its values. After "essa", only what came before it counts."""
    names = ("new", "addition", "content", "resolution", *("old",) * bool(target_of(intent).query))
    values = (getattr(intent, name, "") for name in names)
    taken = {term.word for text in (*values, target_of(intent).query) for term in terms_of(text)}
    scan, pointer = grammar().scan(clause), grammar().macro("pronoun")
    end = next((at for at in range(len(scan.tokens)) if pointer.ends(scan, at)), None)
    tokens = scan.tokens[: -1 if end is None or target_of(intent).query else end]
    written = (
        clause[token.start : token.end]
        for at, token in enumerate(tokens)
        if is_noun(scan, at) or not is_a_command_word(token.word)
    )
    return " ".join(
        word for word in written if any(t.weight >= 1 and t.word not in taken for t in terms_of(word))
    )


def with_target(intent: Intent, target: Target) -> Intent:
    if isinstance(intent, Request):
        which = target.query or " ".join(map(str, (*target.ids, *target.positions)))
        return replace(intent, slots={**intent.slots, "which": which})
    return replace(intent, target=target) if hasattr(intent, "target") else intent  # type: ignore[call-arg]


@lru_cache(maxsize=64)
def _named(words: str) -> Target:
    return parse_target(words)
