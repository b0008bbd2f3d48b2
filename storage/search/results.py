"""What searches give back."""

from dataclasses import dataclass

from storage.entries import Entry

Snippet = tuple[tuple[str, bool], ...]
"""Pieces of plain text, in order. True marks those to highlight."""


@dataclass(frozen=True, slots=True)
class Hit:
    entry: Entry
    score: float
    """Orders the hits of one search, and means nothing across searches."""
    confident: bool
    """False for a near miss."""
    snippet: Snippet


@dataclass(frozen=True, slots=True)
class Similar:
    entry: Entry
    similarity: float
    """From 0 to 1, comparable across calls."""
