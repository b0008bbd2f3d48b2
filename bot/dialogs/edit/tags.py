"""Tags across the whole memory: listing, renaming, merging and removing them."""

import re
from collections.abc import Sequence

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.consolidation.review import offer_request
from bot.features.consolidation.findings import MOST_ENTRIES, MOST_PROPOSALS
from bot.features.consolidation.tags import retagging, tag_variants, tags_in_use
from bot.features.sync.syncing import catch_up
from bot.language.intents import Request
from locales import formats, phrases, say

_LISTED = 40


@routes.request("list_tags")
async def list_request(turn: Turn, request: Request) -> Answer:
    return await list_command(turn, "")


@routes.command("tags", menu="tags.menu", position=64)
async def list_command(turn: Turn, arguments: str) -> Answer:
    counts = await tags_in_use(turn.app)
    if not counts:
        return Reply(say("tags.none"))
    shown = " · ".join(f"{tag} ({formats.number(count)})" for tag, count in counts[:_LISTED])
    rest = wording.and_more(len(counts) - _LISTED)
    heading = say("tags.list", count=len(counts))
    return Reply(wording.paragraphs(heading, wording.lines(shown, rest), say("tags.hint")))


@routes.request("merge_tags")
async def merge_tags(turn: Turn, request: Request) -> Answer:
    """A rename is a merge of one tag."""
    return await _retag(turn, _names(request.slots["old"]), request.slots.get("new", ""))


@routes.request("remove_tag")
async def remove_tag(turn: Turn, request: Request) -> Answer:
    return await _retag(turn, _names(request.slots["old"]), None)


@routes.request("tidy_tags")
async def tidy_tags(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    findings = (await tag_variants(turn.app))[:MOST_PROPOSALS]
    if not findings:
        return Reply(wording.paragraphs(say("tags.clean"), say("tags.hint")))
    return await offer_request(turn, say("tags.heading"), *findings)


async def _retag(turn: Turn, old: Sequence[str], new: str | None) -> Reply:
    await catch_up(turn.app)
    finding = await retagging(turn.app, old, new)
    capped = say("consolidation.capped", count=MOST_ENTRIES) if finding.count >= MOST_ENTRIES else ""
    return await offer_request(turn, wording.lines(say("tags.heading"), capped), finding)


def _names(text: str) -> list[str]:
    return [name for name in re.split(phrases("layers")["between_tags"], text) if name.strip()] or [text]
