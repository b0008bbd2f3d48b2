"""What every `/aid-*` command does first, and how each writes its change."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import proposals, routes, wording
from bot.conversation.messages import Reply
from bot.conversation.receipts import receipt_again
from bot.conversation.routes import Answer, CommandHandler
from bot.conversation.turn import Turn
from bot.dialogs.aid.wording import label
from bot.features.aid import setup
from bot.features.aid.state import Work
from bot.features.sync.syncing import catch_up
from locales import say
from storage.changes import PutFile

_FIRST_IN_MENU = 90
_MENU = ("start", "status", "end", "improve", "memory", "init", "reset")


def command(name: str) -> Callable[[Callable[[Turn, str], Awaitable[Answer]]], CommandHandler]:
    """Register `/aid-NAME`, to run on an `aid/` that is up to date, exists and can be read."""

    def register(handler: CommandHandler) -> CommandHandler:
        async def prepared(turn: Turn, arguments: str) -> Answer:
            await catch_up(turn.app)
            notice = _notice(await setup.prepare(turn.app, restore=name == "init"))
            replies = routes.replies(await replayed(turn) or await handler(turn, arguments))
            if name == "init" and notice:
                return Reply(wording.paragraphs(notice, say("aid.how_to")))
            return [Reply(notice), *replies] if notice else replies

        position = _FIRST_IN_MENU + _MENU.index(name)
        return routes.command(f"aid_{name}", menu=f"aid.menu.{name}", position=position)(prepared)

    return register


async def replayed(turn: Turn) -> Reply | None:
    """The receipt, if this very turn already made its change before a crash."""
    return await receipt_again(turn, turn.new_id("change"))


async def apply(turn: Turn, operations: list[PutFile], subject: str, done: Reply) -> Reply:
    change = turn.change(*operations, subject=f"update(session-memoria): {subject}")
    # What is written here answers our own question, whatever the parser guessed the words to mean.
    return await proposals.apply(replace(turn, intent=replace(turn.intent, guessed=False)), change, done)


def place(work: Work) -> dict[str, str]:
    return {"role": label(work.role), "phase": label(work.phase)}


def _notice(prepared: setup.Prepared) -> Markup:
    backups = [say("aid.mended", backup=path) for path in prepared.backups]
    return wording.lines(say("aid.created") if prepared.created else "", *backups)
