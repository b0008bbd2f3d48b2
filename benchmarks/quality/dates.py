"""Dates and times: how many are read right, how many get a question, and how many are silently wrong."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from benchmarks.quality.clock_spellings import cases as clock_cases
from benchmarks.quality.sets import read_lines
from bot.language.parser import parse
from bot.language.parsing.slots import as_json

Case = Mapping[str, Any]
"""`text`, `now` and `expect`: prefixes `at` for a reminder, or the `since` and `until` of a period."""


def verdict(case: Case) -> str:
    """`right`, `asked` when the bot would not act without a question, or `wrong`."""
    now, expect = dt.datetime.fromisoformat(case["now"]), case["expect"]
    read = as_json(parse(case["text"], now))
    slots = read["slots"]
    if "doubt" in slots or read["intent"] == "none":
        return "asked"
    if "at" in expect:
        if not (at := slots.get("at") or slots.get("day")):
            return "asked"
        if "recurrence" not in slots and at.startswith(tuple(expect["at"])):
            return "right"
        return "asked" if "at" not in slots and expect["at"][0].startswith(at) else "wrong"
    today = now.date().isoformat()
    ends = {min(side.get("until") or today, today) for side in (slots, expect)}
    same_days = slots.get("since") == expect.get("since") and len(ends) == 1
    return "right" if same_days and not slots.get("query") else "wrong"


def score(cases: Iterable[Case]) -> dict[str, Counter[str]]:
    """The verdicts on reminders and on periods."""
    found: dict[str, Counter[str]] = {}
    for case in cases:
        found.setdefault("reminders" if "at" in case["expect"] else "periods", Counter())[verdict(case)] += 1
    return found


def report(paths: Iterable[Path], *, misses: bool) -> Iterator[str]:
    sets = {"generated: spellings of a clock time": list(clock_cases())}
    sets |= {path.name: read_lines(path) for path in paths}
    yield "\nDates and times (targets: reminders 95%, periods 90%, spellings 99%, silently wrong 0.5%)"
    for name, cases in sets.items():
        for kind, counts in score(cases).items():
            shares = ", ".join(
                f"{each} {counts[each] / counts.total():.1%}" for each in ("right", "asked", "wrong")
            )
            yield f"  {name}, {counts.total()} {kind}: {shares}"
        if misses:
            yield from (
                f"    {found}: {case['text']}" for case in cases if (found := verdict(case)) != "right"
            )
