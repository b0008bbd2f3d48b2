"""How often the parser is right about a message, and how often it takes plain talk for a command."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.quality.sets import BLIND, DATA, name_of, read_lines
from bot.language.parser import parse
from bot.language.parsing.slots import as_json
from storage.text import fold

NOW = dt.datetime(2026, 3, 18, 10, tzinfo=ZoneInfo("America/Sao_Paulo"))

_TEXT_SLOTS = ("content", "query", "resolution")
_WORD_OVERLAP = 0.8


@dataclass(frozen=True)
class Score:
    messages: int
    intents: float
    slots: float
    """The share of the listed slots that are right. A wrong intent loses all of its slots."""
    misses: tuple[str, ...]


def score(labelled: Iterable[Mapping[str, Any]]) -> Score:
    intents, slots, misses = [], [], []
    for row in labelled:
        found = as_json(parse(row["text"], NOW))
        intents.append(found["intent"] == row["intent"])
        right = [
            intents[-1] and _same(name, expected, found["slots"].get(name))
            for name, expected in row.get("slots", {}).items()
        ]
        slots += right
        if not (intents[-1] and all(right)):
            misses.append(f"{row['text']!r}: expected {row['intent']} {row.get('slots', {})}, got {found}")
    return Score(
        len(intents), sum(intents) / len(intents), sum(slots) / len(slots) if slots else 1, tuple(misses)
    )


def false_commands(sentences: Iterable[str]) -> Score:
    """For text in which nothing is a command: the share taken for one is `1 - intents`."""
    return score({"text": sentence, "intent": "none"} for sentence in sentences)


def report(sentences: Sequence[Path] = (), *, misses: bool = False) -> Iterator[str]:
    yield "Intents. Targets: intent 93%, slots 88%. Baselines: literal triggers 19%, a small classifier 91%"
    for path in (BLIND / "utterances.jsonl", *sorted(DATA.glob("utterances*.jsonl"))):
        result = score(read_lines(path))
        figures = f"intent {result.intents:.1%}  slots {result.slots:.1%}"
        yield f"  {name_of(path):<30}{result.messages:>6}  {figures}"
        yield from (f"    {miss}" for miss in result.misses if misses)
    yield "Plain talk taken for a command. Target: 1% at most. Baseline: a small classifier 31% of tweets"
    for name, path in (
        ("blind: chatter", BLIND / "chatter.jsonl"),
        *((str(path), path) for path in sentences),
    ):
        result = false_commands(row["text"] for row in read_lines(path))
        yield f"  {name:<30}{result.messages:>6}  {1 - result.intents:.2%}"
        yield from (f"    {miss}" for miss in result.misses if misses)


def _same(name: str, expected: Any, found: Any) -> bool:
    if name in _TEXT_SLOTS:
        wanted, given = (set(re.findall(r"\w+", fold(text or ""))) for text in (expected, found))
        return len(wanted & given) >= _WORD_OVERLAP * max(len(wanted), len(given))
    return sorted(expected) == sorted(found or ()) if name == "tags" else bool(expected == found)
