"""How often the category and the pattern suggested on an empty memory are the labelled ones."""

import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.cli.wiring import open_app
from bot.features.suggestions import suggest
from bot.settings import Settings

DATA = Path(__file__).parent / "data"

FIRST_SCORES = {
    "notes-voices": (0.661, 0.739),
    "notes-fresh": (0.833, 0.986),
    "notes-terse": (0.857, 0.952),
}
"""Category and pattern on the one run before the tables were tuned on each set, in the order written.

A record, not a result of this run: a set can be unseen only once.
"""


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
    yield "Suggestions on an empty memory (target: 80% each; a constant guess gets about 20%)"
    for path in sorted(DATA.glob("notes*.jsonl")):
        result = asyncio.run(score([json.loads(line) for line in path.read_text("utf-8").splitlines()]))
        line = f"  {path.stem:<14}{result.notes:>4} notes  category {result.category:.1%}"
        line += f"  pattern {result.pattern:.1%}  {result.milliseconds:.1f} ms"
        if first := FIRST_SCORES.get(path.stem):
            line += f"  (while unseen: {first[0]:.1%}, {first[1]:.1%})"
        yield line
        yield from (f"    {miss}" for miss in result.misses if misses)
    yield "  All sets are model-labelled and have been tuned on: only the unseen figures are estimates."
