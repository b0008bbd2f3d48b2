"""A question that is about a list gets the list."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import routes
from bot.conversation.messages import ENTRY
from bot.conversation.routes import Answer
from bot.conversation.things import Found, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.lists.view import list_reply
from bot.features.lists import checklists, naming
from bot.language.find.likeness import coverage, terms_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import FollowUp, Recap, Request, Search, Statement
from storage.entries import Entry

_NAMED, _MOSTLY, _RATHER_THAN_A_SEARCH = 0.5, 0.7, 2

_Asked = Recap | Search | Statement | FollowUp | Request


def _fit(turn: Turn, asked: _Asked, referent: Referent[Entry]) -> float:
    entry = referent.value
    named, calls_it = naming(entry, turn.text), mentions("list_named", turn.text)
    is_left = mentions("asks_what_is_left", turn.text)
    if isinstance(asked, Request):
        return _RATHER_THAN_A_SEARCH * (referent.is_current and is_left)
    if isinstance(asked, Statement) and not mentions("has_a_question", turn.text):
        is_only_its_name = coverage(terms_of(turn.text), terms_of(f"lista {entry.title}")) >= _MOSTLY
        return _RATHER_THAN_A_SEARCH * bool(named and calls_it and is_only_its_name)
    if named >= _NAMED or (named and (calls_it or is_left)):
        return _RATHER_THAN_A_SEARCH * (1 + 2 * named**2) / 3
    subject = asked.filters.topic if isinstance(asked, Recap) else getattr(asked, "query", turn.text)
    is_bare = mentions("asks_how_it_stands", turn.text) or (
        (is_left or calls_it) and len(terms_of(subject)) < 2 and not mentions("of_another_list", turn.text)
    )
    return _RATHER_THAN_A_SEARCH * (referent.is_current and is_bare) / 1.5


async def show_list(turn: Turn, asked: _Asked, entries: Sequence[Entry]) -> Answer:
    return list_reply(
        entries[0], only_left=isinstance(asked, Recap) or mentions("asks_what_is_left", turn.text)
    )


async def _search(turn: Turn, words: str) -> list[Found[Entry]]:
    shown = [each.key for screen in turn.focus.first for each in screen.reply.subjects if each.kind == ENTRY]
    found = await checklists(turn.app, words, shown)
    return [Found(ENTRIES.thing(each.key), each) for each in found if not words or naming(each, turn.text)]


_CHECKLISTS = replace(ENTRIES, search=_search, identify=None, is_narrowed=True)
"""Every question may be about a list, so it must not cost a search of all the notes."""

for _asked in (Recap, Search, Statement, FollowUp, "more"):
    routes.takes(_asked, _CHECKLISTS, "open", _fit, loose=True)(show_list)
