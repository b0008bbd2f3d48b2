"""Before 3.11.5, Python matches a possessive group wrongly, and Debian 12 ships 3.11.2."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def test_patterns_use_atomic_groups_instead_of_possessive_ones():
    sources = [
        file
        for package in ("bot", "storage", "locales", "templates")
        for file in (ROOT / package).rglob("*.py")
    ]

    assert sources
    assert [file.name for file in sources if POSSESSIVE_GROUP.search(file.read_text("utf-8"))] == []
