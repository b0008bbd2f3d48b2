"""The labelled sets. All were written and labelled by a model."""

import json
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"
"""The sets that the tables were tuned on. Their scores catch regressions, and estimate nothing."""

BLIND = DATA / "blind"
"""Written without sight of the product, and never tuned on. Once one is, move it out and write a new one."""


def read_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def name_of(path: Path) -> str:
    return f"{'blind' if path.parent == BLIND else 'tuned on'}: {path.stem}"
