"""Finding a note from any chat, to paste it there."""

import hashlib

from bot.conversation import wording
from bot.conversation.messages import InlineResult
from bot.features.app import App
from bot.features.find.entries import newest_entries
from bot.features.find.search import find_text
from locales import formats, say, words
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.markdown import own_words
from storage.text import clip

_RESULTS = 10
_MESSAGE_CHARACTERS = 1800


async def inline_results(app: App, query: str) -> list[InlineResult]:
    """The newest entries until something is typed. It never fetches: this runs on each keystroke."""
    if not query.strip():
        return [_result(entry, True) for entry in await newest_entries(app, _RESULTS)]
    try:
        return [_result(hit.entry, hit.confident) for hit in await find_text(app, query, _RESULTS)]
    except MemoriaError:
        return []


def _result(entry: Entry, confident: bool) -> InlineResult:
    text, day = own_words(entry), formats.day(entry.date)
    return InlineResult(
        id=hashlib.sha256(entry.path.encode()).hexdigest()[:32],
        title=entry.title if confident else words("search.inline_near", title=entry.title),
        description=f"{day} · {wording.excerpt(entry, 100)}",
        text=say("search.inline_message", text=clip(text, _MESSAGE_CHARACTERS), day=day),
    )
