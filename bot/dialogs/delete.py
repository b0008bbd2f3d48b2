"""Deleting entries. It always asks first, and says what deleting cannot do."""

from bot.dialogs import routes, wording
from bot.dialogs.messages import Reply
from bot.dialogs.proposals import propose
from bot.dialogs.routes import Answer
from bot.dialogs.targets import existing, with_entries
from bot.dialogs.turn import Turn
from bot.language.intents import Delete
from bot.language.parser import parse_target
from locales import say
from storage.changes import Operation, PutFile, RemoveEntry
from storage.entries import Entry
from storage.markdown import IMPORT_KEY, attachment_paths


@routes.intent(Delete)
async def delete(turn: Turn, intent: Delete) -> Answer:
    await turn.app.memory.refresh()
    return await with_entries(turn, intent.target, propose_removal.bind())


@routes.command("apagar", "delete")
async def delete_command(turn: Turn, arguments: str) -> Answer:
    return await delete(turn, Delete(target=parse_target(arguments)))


@routes.action("delete.propose")
async def propose_removal(turn: Turn, keys: list[str] | None = None) -> Answer:
    entries = await existing(turn, keys or [])
    named = [say("update.entry", title=wording.headline(entry), id=entry.id) for entry in entries]
    question = wording.paragraphs(say("delete.heading", count=len(entries)), *named, say("delete.history"))
    done = wording.paragraphs(say("delete.done", count=len(entries)), *named, say("delete.history"))
    ids = ", ".join(entry.id for entry in entries)
    operations = [operation for entry in entries for operation in _removal(entry)]
    change = turn.change(*operations, subject=f"chore(session-memoria): remove entry {ids}")
    return await propose(turn, change, Reply(question), Reply(done))


def _removal(entry: Entry) -> list[Operation]:
    # Only files that the bot stored for this very entry go with it: an imported one may share its files.
    own = attachment_paths(entry) if entry.uuid and IMPORT_KEY not in entry.extra else []
    return [RemoveEntry(entry), *(PutFile(path, None, overwrite=True) for path in own)]
