"""Evidence for a category from what a note means, for the words that no list foresaw."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from locales import phrases
from storage.entries import DEFAULT_CATEGORIES
from storage.text import kebab

_SCALE = 20.0
"""Brings differences of cosine to the scale of the lexicon's weights."""
_READ_CHARACTERS = 400

Embed = Callable[[Sequence[str]], Awaitable[Any]]


class Themes:
    """Compares a note with a few descriptions of each category, which are embedded once."""

    def __init__(self) -> None:
        self._vectors: dict[str, Any] = {}

    async def score(self, text: str, embed: Embed) -> dict[str, float]:
        """Nothing while `embed` has no model ready."""
        vectors = await embed([text[:_READ_CHARACTERS]])
        if vectors is None:
            return {}
        likeness = {}
        for category in DEFAULT_CATEGORIES:
            if self._vectors.get(category) is None:
                self._vectors[category] = await embed(
                    phrases(f"suggest/categories/{kebab(category)}")["themes"]
                )
            likeness[category] = float((self._vectors[category] @ vectors[0]).max())
        least = min(likeness.values())
        return {category: _SCALE * (value - least) for category, value in likeness.items()}
