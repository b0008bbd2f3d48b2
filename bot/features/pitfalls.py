"""Recall that nobody asked for: the user proposes something that they once noted does not work."""

from bot.language.suggest.patterns import analyse, proposal
from storage.entries import Entry, Pattern
from storage.index import Index
from storage.limits import QUERY_CHARACTERS
from storage.markdown import own_words
from storage.search.words import terms

_CANDIDATES = 8
_SHARED_FROM = 0.5


async def known_pitfall(index: Index, text: str) -> Entry | None:
    """The entry that says that what `text` proposes failed or was given up, unless it was superseded."""
    proposed = proposal(text) if len(text) <= QUERY_CHARACTERS else ""
    wanted = set(terms(proposed))
    if not wanted:
        return None
    for hit in await index.search(proposed, limit=_CANDIDATES):
        rejected = set(terms(_rejected(hit.entry)))
        shared = len(wanted & rejected)
        is_same = shared and shared >= _SHARED_FROM * max(min(len(wanted), len(rejected)), 1)
        if is_same and (shared > 1 or min(len(wanted), len(rejected)) == 1 or hit.confident):
            return None if await index.superseded_by(hit.entry) else hit.entry
    return None


def _rejected(entry: Entry) -> str:
    analysis = analyse(own_words(entry))
    if analysis.pattern is Pattern.DECISION:
        return analysis.alternative
    return analysis.what if analysis.pattern in (Pattern.NEGATION, Pattern.REPLACEMENT) else ""
