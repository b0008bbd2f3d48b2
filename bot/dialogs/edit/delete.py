"""Deleting entries. It always asks first, and says what deleting cannot do."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import dispatch, routes, wording
from bot.conversation.messages import Reply
from bot.conversation.proposals import PROPOSALS, Proposal, confirm_repeated, propose, repeats_order
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find.entries import ENTRIES, keys_of, no_entry
from bot.features.edit.rewording import removal_in
from bot.features.find.entries import attached_only_to, existing
from bot.features.lists import is_about_its_lines
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Delete
from bot.language.parser import parse_target
from locales import say
from storage.changes import PutFile, RemoveEntry
from storage.entries import Entry


def _fit(turn: Turn, intent: Delete, referent: Referent[Entry]) -> float:
    """Taking something out of an entry is not deleting it."""
    entry = referent.value
    if mentions("part_of_it", turn.text):
        return 0
    spoken = intent.target.query or ("" if mentions("list_named", turn.text) else turn.text)
    return not (is_about_its_lines(entry, spoken) or removal_in(entry, intent, turn.text))


@routes.takes(Delete, ENTRIES, "delete", _fit, several=True)
async def delete(turn: Turn, intent: Delete, entries: Sequence[Entry]) -> Answer:
    return await propose_removal(turn, keys=keys_of(entries))


@routes.unfound(Delete)
async def nothing_to_delete(turn: Turn, intent: Delete) -> Answer:
    return no_entry(intent.target)


def _is_proposed(turn: Turn, intent: Delete, referent: Referent[Proposal]) -> float:
    removes = any(isinstance(operation, RemoveEntry) for operation in referent.value.change.operations)
    return RATHER * (removes and repeats_order(intent, referent))


routes.takes(Delete, PROPOSALS, "confirm", _is_proposed, loose=True)(confirm_repeated)


@routes.command("apagar", "delete")
async def delete_command(turn: Turn, arguments: str) -> Answer:
    return await dispatch.route_intent(replace(turn, intent=Delete(target=parse_target(arguments))))


@routes.action("delete.propose")
async def propose_removal(turn: Turn, keys: list[str] | None = None) -> Answer:
    entries = await existing(turn.app, keys or [])
    named = [say("update.entry", title=wording.headline(entry), id=entry.id) for entry in entries]
    question = wording.paragraphs(say("delete.heading", count=len(entries)), *named, say("delete.history"))
    done = wording.paragraphs(say("delete.done", count=len(entries)), *named, say("delete.history"))
    ids = ", ".join(entry.id for entry in entries)
    files = [PutFile(path, None, overwrite=True) for path in await attached_only_to(turn.app, entries)]
    change = turn.change(
        *map(RemoveEntry, entries), *files, subject=f"chore(session-memoria): remove entry {ids}"
    )
    return await propose(
        turn, change, Reply(question, about=entries[0].key * (len(entries) == 1)), Reply(done)
    )
