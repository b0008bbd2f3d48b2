"""Which pinned lines answer a search."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from bot.features.app import App
from bot.features.layers.document import Block
from bot.features.layers.files import Layer, LayerFile, layer_files
from storage.search.words import pieces, stem, terms, word_list
from storage.text import shorten

_LEADING_LINES = 3
_LONGEST_LINE = 300
_SHORTEST_MISSPELT = 6
_ENOUGH = 2 / 3
"""The share of the query's terms that a line must hold. It leads the answer, so a near miss must not."""

Pin = tuple[LayerFile, Block]


class _Postings:
    def __init__(self, files: Sequence[LayerFile]) -> None:
        self.files = files
        self.pins = [(file, block) for file in files for block in file.statements]
        self.holders: defaultdict[str, list[int]] = defaultdict(list)
        for number, (file, block) in enumerate(self.pins):
            name = file.name if file.layer in (Layer.PROJECT, Layer.TOPIC) else ""
            for term in set(terms(f"{name} {block.statement}")):
                self.holders[term].append(number)

    def holding(self, term: str) -> list[int]:
        """A long term that no line has is taken for a slip of one letter."""
        if term in self.holders or len(term) < _SHORTEST_MISSPELT or not term.isalpha():
            return self.holders.get(term, [])
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        near = process.extractOne(term, self.holders.keys(), scorer=OSA.distance, score_cutoff=1)
        return self.holders[near[0]] if near else []


_postings: WeakKeyDictionary[App, _Postings] = WeakKeyDictionary()


async def pinned(app: App, query: str) -> list[str]:
    """The few lines that lead the answer to `query`, best first."""
    # What a topic file quotes from an entry, the search finds in that entry.
    found = [
        pin for pin in await matching(app, query) if pin[0].layer != Layer.TOPIC or not pin[1].is_quotation
    ]
    return [shorten(block.statement, _LONGEST_LINE) for _, block in found[:_LEADING_LINES]]


async def matching(app: App, query: str) -> list[Pin]:
    """Every line that is about `query`: the fullest matches first, then the lowest layers."""
    files = await layer_files(app)
    if not files:
        return []
    if app not in _postings or _postings[app].files is not files:
        _postings[app] = _Postings(files)
    postings = _postings[app]
    wanted = _telling_terms(query)
    held = Counter(number for term in wanted for number in postings.holding(term))
    ranked = sorted((-count, number) for number, count in held.items() if count >= _ENOUGH * len(wanted))
    return [postings.pins[number] for _, number in ranked]


def _telling_terms(query: str) -> set[str]:
    said = [word for word in pieces(query) if word not in word_list("stop")]
    telling = [word for word in said if word not in word_list("filler") and word not in word_list("vague")]
    return {stem(word) for word in telling or said}
