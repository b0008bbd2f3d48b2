"""What searches give back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from storage.entries import Entry

Snippet = tuple[tuple[str, bool], ...]
"""Pieces of plain text, in order. True marks those to highlight."""


@dataclass(frozen=True)
class Hit:
    entry: Entry
    score: float
    """Orders the hits of one search, and means nothing across searches."""
    confident: bool
    """False for a near miss."""
    successor: Entry | None = None
    """The entry that replaced this one."""
    cut_snippet: Callable[[], Snippet] = field(default=tuple, compare=False, repr=False)

    @cached_property
    def snippet(self) -> Snippet:
        """Cut when first asked for: it is the dearest part of a hit, and most hits are never shown."""
        return self.cut_snippet()


@dataclass(frozen=True, slots=True)
class Similar:
    entry: Entry
    similarity: float
    """From 0 to 1, comparable across calls."""
