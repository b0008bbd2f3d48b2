"""How often search finds the right note, and how well it tells a real match from a near miss.

The first two short sets were used for tuning, and their misses were known when the glossary was written,
so they flatter. "fresh" was first scored after that.

python -m benchmarks.quality.retrieval [--data FOLDER_WITH_FAQUAD] [--misses]
"""

import asyncio
import datetime as dt
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.quality.sets import BLIND, DATA, name_of, read_lines
from storage.entries import Entry
from storage.index import Index
from storage.markdown import compose_body
from storage.text import shorten

_LITERAL = ("exact", "inflection", "typo")
_SHORT_SETS = (
    (BLIND / "notes.jsonl", BLIND / "queries.jsonl"),
    (DATA / "notes.jsonl", DATA / "queries.jsonl"),
    (DATA / "search_voices_notes.jsonl", DATA / "search_voices_queries.jsonl"),
    (DATA / "search_fresh_notes.jsonl", DATA / "search_fresh_queries.jsonl"),
)


@dataclass(frozen=True)
class Outcome:
    query: str
    kind: str
    rank: int | None
    """Where the first relevant note came, from 1."""
    relevant_is_confident: bool
    any_is_confident: bool

    def within(self, places: int) -> bool:
        return self.rank is not None and self.rank <= places

    @property
    def is_miss(self) -> bool:
        if self.kind == "absent":
            return self.any_is_confident
        return not self.within(5) or (self.kind in _LITERAL and not self.relevant_is_confident)


def as_entry(note: dict[str, Any]) -> Entry:
    """The hard case: a title that is only the note's opening, and no summary, tags or category."""
    title = shorten(note["text"], 50)
    body = compose_body(title, [("Insight", note["text"])])
    return Entry(date=dt.date(2026, 3, 1), path=note["id"], title=title, body=body)


async def run(notes: Path, queries: Path, embeddings: str) -> list[Outcome] | None:
    """None when a model is asked for and there is none."""
    with tempfile.TemporaryDirectory() as folder:
        index = await Index.open(Path(folder) / "index.db", embeddings)
        try:
            if embeddings != "off" and not await index.load_model():
                return None
            await index.apply(map(as_entry, read_lines(notes)))
            await index.update_vectors()
            return [await _ask(index, line) for line in read_lines(queries)]
        finally:
            await index.close()


async def _ask(index: Index, line: dict[str, Any]) -> Outcome:
    hits = await index.search(line["query"])
    places = [place for place, hit in enumerate(hits) if hit.entry.path in line["relevant"]]
    return Outcome(
        query=line["query"],
        kind=line.get("kind", ""),
        rank=places[0] + 1 if places else None,
        relevant_is_confident=any(hits[place].confident for place in places),
        any_is_confident=any(hit.confident for hit in hits),
    )


def _share(marks: Sequence[bool]) -> float:
    return sum(marks) / len(marks)


def short_note_figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    def of(*kinds: str) -> list[Outcome]:
        return [outcome for outcome in outcomes if outcome.kind in kinds]

    return {
        "hit@5": _share([outcome.within(5) for outcome in of(*_LITERAL, "meaning")]),
        "hit@1": _share([outcome.within(1) for outcome in of(*_LITERAL, "meaning")]),
        "hit@5, meaning only": _share([outcome.within(5) for outcome in of("meaning")]),
        "literal with a confident hit": _share([outcome.relevant_is_confident for outcome in of(*_LITERAL)]),
        "absent with no confident hit": _share([not outcome.any_is_confident for outcome in of("absent")]),
    }


def passage_figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    return {f"hit@{places}": _share([outcome.within(places) for outcome in outcomes]) for places in (1, 5)}


def report(faquad: Path | None = None, *, misses: bool = False) -> Iterator[str]:
    yield "Search. Targets: hit@5 0.90, confident 0.90, absent 0.80; FaQuAD hit@1 0.83, hit@5 0.98"
    yield "Baselines, stemmed BM25 / fused: short notes hit@5 0.46 / 0.80; FaQuAD 0.81, 0.96 / 0.83, 0.98"
    sets = [(name_of(queries), notes, queries, short_note_figures) for notes, queries in _SHORT_SETS]
    if faquad:
        sets.append(("FaQuAD", faquad / "docs.jsonl", faquad / "queries.jsonl", passage_figures))
    for name, notes, queries, figures in sets:
        for mode, embeddings in (("words only", "off"), ("with meaning", "")):
            outcomes = asyncio.run(run(notes, queries, embeddings))
            scores = [f"{what} {value:.3f}" for what, value in figures(outcomes).items()] if outcomes else []
            yield f"  {name}, {mode}: {'; '.join(scores) or 'no model'}"
            yield from (f"    {outcome}" for outcome in outcomes or () if misses and outcome.is_miss)
