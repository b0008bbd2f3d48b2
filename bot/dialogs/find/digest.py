"""The digest of a subject: the user's own words on it, dated and in order. Nothing is paraphrased."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.consolidation.review import offer_request
from bot.dialogs.find.search import search
from bot.dialogs.layers.pinning import pinned_block
from bot.features.consolidation.lines import dated_quote, topic_of_quotes
from bot.features.find.entries import successor_of
from bot.features.find.search import find_text, read_query
from bot.features.layers import layer_files, pinned
from bot.features.layers.placement import in_topic, subject_of
from bot.features.sync.syncing import catch_up
from bot.language.intents import Request
from locales import formats, say
from storage.entries import Entry, oldest_first
from storage.markdown import own_words
from storage.markdown.links import bare_links
from storage.text import shorten

_MOST_NOTES = 100
_PAGE = 8
_QUOTED_CHARACTERS = 220
_SHORT_NAME = 40


@routes.request("digest")
async def digest_request(turn: Turn, request: Request) -> Answer:
    return await digest(turn, topic=request.slots["query"], start=0)


@routes.command("resumir", "digest")
async def digest_command(turn: Turn, arguments: str) -> Answer:
    return await digest(turn, topic=arguments, start=0) if arguments else Reply(say("digest.how"))


@routes.action("digest.page")
async def digest(turn: Turn, topic: str, start: int) -> Answer:
    is_fresh = await catch_up(turn.app)
    entries = await _about(turn, topic)
    if not entries:
        return await search(turn, await read_query(turn.app, topic))
    shown = list(enumerate(entries, 1))[start : start + _PAGE]
    text = wording.paragraphs(
        _heading(topic, entries),
        "" if start else pinned_block(await pinned(turn.app, topic)),
        *[await _item(turn, number, entry) for number, entry in shown],
        "" if is_fresh else say("entry.behind"),
    )
    left = len(entries) - start - _PAGE
    more = button("digest.more", digest.bind(topic=topic, start=start + _PAGE), Role.MORE, count=left)
    buttons = ((more,) if left > 0 else (), (button("digest.keep", keep.bind(topic=topic)),))
    return Reply(text, buttons, card=turn.new_id("digest"), listed=tuple(entry.key for entry in entries))


@routes.action("digest.keep")
async def keep(turn: Turn, topic: str) -> Answer:
    name = topic if len(topic) <= _SHORT_NAME else subject_of(topic)
    files = await layer_files(turn.app)
    path = in_topic(name, files).path
    held = bare_links("".join(file.text for file in files if file.path == path))
    quotes = [dated_quote(entry.date, own_words(entry), entry) for entry in await _about(turn, topic)]
    if not (quotes := [quote for quote in quotes if bare_links(quote) not in held]):
        return Reply(say("digest.kept"))
    return await offer_request(turn, say("layers.heading"), topic_of_quotes("digest", path, name, quotes))


async def _about(turn: Turn, topic: str) -> list[Entry]:
    hits = await find_text(turn.app, topic, _MOST_NOTES)
    return oldest_first([hit.entry for hit in hits if hit.confident])


def _heading(topic: str, entries: Sequence[Entry]) -> Markup:
    statuses = Counter(entry.status for entry in entries).most_common()
    return wording.lines(
        say(
            "digest.capped" if len(entries) >= _MOST_NOTES else "digest.heading",
            topic=shorten(topic, 80),
            count=len(entries),
            period=wording.period(entries[0].date, entries[-1].date),
        ),
        " · ".join(f"{wording.status(status)}: {count}" for status, count in statuses),
    )


async def _item(turn: Turn, number: int, entry: Entry) -> Markup:
    successor = await successor_of(turn.app, entry)
    return wording.lines(
        say("digest.item", n=number, day=formats.day(entry.date), status=wording.status(entry.status)),
        say("digest.quote", text=wording.excerpt(entry, _QUOTED_CHARACTERS)),
        wording.outcome(entry),
        say("digest.history", day=formats.day(successor.date)) if successor else "",
    )
