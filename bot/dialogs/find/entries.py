"""Entries as things to talk about."""

from collections.abc import Sequence

from bot.conversation import routes, wording
from bot.conversation.messages import ENTRY, Reply, Thing
from bot.conversation.things import Found, Kind
from bot.conversation.turn import Turn
from bot.features.edit.rewording import written_in
from bot.features.find import entries
from bot.language.intents import Target
from locales import formats, say, words
from storage.entries import Entry
from storage.tasks import is_checklist


async def _search(turn: Turn, said: str) -> Sequence[Found[Entry]]:
    if not said:
        return [_found(entry) for entry in await entries.likeliest_entries(turn.app)]
    return [_found(hit.entry, hit.confident) for hit in await entries.candidates_for(turn.app, said)]


async def _identify(turn: Turn, reference: str) -> Sequence[Found[Entry]]:
    return [_found(entry) for entry in await entries.entries_called(turn.app, reference)]


def _found(entry: Entry, is_match: bool = False) -> Found[Entry]:
    return Found(Thing(ENTRY, entry.key), entry, is_match)


def _text(entry: Entry) -> str:
    noun = words("lists.title", name="") if is_checklist(entry) else ""
    return " ".join((*entry.tags, str(entry.extra.get("project", "")), noun, written_in(entry)))


def _detail(turn: Turn, entry: Entry) -> str:
    return words("target.detail", day=formats.day(entry.date), status=wording.status(entry.status))


ENTRIES = routes.kind(
    Kind[Entry](
        name=ENTRY,
        load=lambda turn, thing: entries.entry_with(turn.app, thing.key),
        load_many=lambda turn, things: entries.entries_with(turn.app, [thing.key for thing in things]),
        name_of=wording.headline,
        text_of=_text,
        detail_of=_detail,
        search=_search,
        identify=_identify,
        noun="entry_named",
        shape="note",
        list_shape="list",
    )
)


def keys_of(found: Sequence[Entry]) -> list[str]:
    return list(dict.fromkeys(entry.key for entry in found))


def no_entry(target: Target) -> Reply:
    """Why a request about an entry found none."""
    if target.query:
        return Reply(say("target.no_topic", topic=target.query))
    return Reply(say("target.no_list" if target else "target.empty"))
