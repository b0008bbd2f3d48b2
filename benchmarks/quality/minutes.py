"""Minutes: how many of their action items become checkboxes, with the right owner and date."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from benchmarks.quality.sets import DATA, name_of, read_lines
from bot.features.save.steps import steps_of
from storage.markdown.checkboxes import tasks
from storage.text import fold

_NOW = dt.datetime(2026, 3, 18, 10, tzinfo=dt.timezone(dt.timedelta(hours=-3)))


def verdicts(row: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """`row` has the `text`, and for each of its `items` a word that it `has`, its `owner` and its `due`."""
    boxes = tasks("\n".join(f"- [ ] {step}" for step in steps_of(row["text"], _NOW)))
    for item in row["items"]:
        box = next((box for box in boxes if fold(item["has"]) in fold(box.text)), None)
        yield "found" if box else "missed", item["has"]
        if box:
            boxes.remove(box)
            for name in ("owner", "due"):
                yield name if fold(box.field(name)) == fold(item[name]) else f"wrong {name}", box.line
    yield from (("false", box.line) for box in boxes)


def report(*, misses: bool) -> Iterator[str]:
    yield "\nAction items in minutes (owners and dates are of the items found)"
    for path in sorted(DATA.glob("minutes*.jsonl")):
        rows = read_lines(path)
        found = [verdict for row in rows for verdict in verdicts(row)]
        counts = Counter(name for name, _ in found)
        wanted = counts["found"] + counts["missed"]
        yield (
            f"  {name_of(path)}, {len(rows)} minutes: {counts['found']} of {wanted}"
            f" items, {counts['owner']} owners, {counts['due']} dates, {counts['false']} false items"
        )
        if misses:
            yield from (
                f"    {name}: {text}" for name, text in found if name not in ("found", "owner", "due")
            )
