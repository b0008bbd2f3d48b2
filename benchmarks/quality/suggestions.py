"""How often the category and the pattern suggested on an empty memory are the labelled ones."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.quality.sets import BLIND, DATA, name_of, read_lines
from bot.cli.wiring import open_app
from bot.features.save.suggestions import suggest
from bot.settings import Settings


@dataclass(frozen=True)
class Score:
    notes: int
    category: float
    pattern: float
    milliseconds: float
    """The median time of one suggestion."""
    misses: tuple[str, ...]


async def score(labelled: Sequence[Mapping[str, str]]) -> Score:
    categories, patterns, times, misses = [], [], [], []
    with tempfile.TemporaryDirectory() as home:
        async with open_app(Settings(home=Path(home), embeddings="off", whisper_model="off")) as app:
            for note in labelled:
                started = time.perf_counter()
                card = await suggest(app, note["text"])
                times.append(time.perf_counter() - started)
                categories.append(card.category == note["category"])
                patterns.append(card.pattern == note["pattern"])
                if not (categories[-1] and patterns[-1]):
                    expected = f"{note['category']}, {note['pattern']}"
                    misses.append(
                        f"{note['text']!r}: expected {expected}; got {card.category}, {card.pattern}"
                    )
    mean = statistics.fmean
    return Score(
        len(labelled), mean(categories), mean(patterns), 1000 * statistics.median(times), tuple(misses)
    )


def report(*, misses: bool = False) -> Iterator[str]:
    yield "Suggestions on an empty memory. Target: 80% each. Baseline: a constant guess, about 17%"
    for path in (BLIND / "notes.jsonl", *sorted(DATA.glob("notes*.jsonl"))):
        result = asyncio.run(score(read_lines(path)))
        figures = (
            f"category {result.category:.1%}  pattern {result.pattern:.1%}  {result.milliseconds:.1f} ms"
        )
        yield f"  {name_of(path):<30}{result.notes:>6}  {figures}"
        yield from (f"    {miss}" for miss in result.misses if misses)
