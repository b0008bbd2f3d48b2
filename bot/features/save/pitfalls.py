"""Recall that nobody asked for: the user proposes something that they once noted does not work."""

from bot.features.app import App
from bot.language.suggest.patterns import analyse, proposal
from bot.language.suggest.tags import choose_tags
from storage.entries import Entry, Pattern
from storage.index import Index
from storage.limits import QUERY_CHARACTERS
from storage.markdown import own_words
from storage.search.words import terms

_CANDIDATES = 10


async def pitfall_in(app: App, text: str) -> Entry | None:
    return await known_pitfall(app.memory.index, text)


async def known_pitfall(index: Index, text: str) -> Entry | None:
    """The entry that says that what `text` proposes failed or was given up, unless it was superseded.

    Both must open with the same thing, or name two things in common: one shared noun is chance.
    """
    proposed = proposal(text) if len(text) <= QUERY_CHARACTERS else ""
    if not (wanted := _things(proposed)):
        return None
    for hit in await index.search(proposed, limit=_CANDIDATES):
        rejected = _things(_rejected(hit.entry))
        is_same = rejected[:1] == wanted[:1] or len(set(wanted) & set(rejected)) > 1
        if is_same and not hit.successor:
            return hit.entry
    return None


def _things(text: str) -> list[str]:
    """The stems of what `text` names, in its order. Where it names nothing, its verbs serve."""
    stems = terms(text)
    nouns = {stem for tag in choose_tags(text, limit=_CANDIDATES) for stem in terms(tag.replace("-", " "))}
    return [stem for stem in stems if stem in nouns] or stems


def _rejected(entry: Entry) -> str:
    analysis = analyse(own_words(entry))
    if analysis.pattern is Pattern.LESSON:
        # What was learnt may itself be that something does not work.
        analysis = analyse(analysis.what)
    if analysis.pattern is Pattern.DECISION:
        return analysis.alternative
    return analysis.what if analysis.pattern in (Pattern.NEGATION, Pattern.REPLACEMENT) else ""
