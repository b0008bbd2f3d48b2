"""`/aid-init`, `/aid-status` and `/aid-reset`, and what every `/aid-*` command does first."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from markupsafe import Markup

from bot.dialogs import proposals, routes, wording
from bot.dialogs.messages import Reply
from bot.dialogs.receipts import receipt_again
from bot.dialogs.routes import Answer, CommandHandler
from bot.dialogs.turn import Turn
from bot.features.aid import setup
from bot.features.aid.state import Work, owner_of, read_state
from bot.features.aid.tally import tally_of
from bot.language.intents import Request
from locales import formats, say
from storage.changes import PutFile

_FIRST_IN_MENU = 90
_MENU = ("start", "status", "end", "improve", "memory", "init", "reset")


def command(name: str) -> Callable[[Callable[[Turn, str], Awaitable[Answer]]], CommandHandler]:
    """Register `/aid-NAME`, to run on an `aid/` that is up to date, exists and can be read."""

    def register(handler: CommandHandler) -> CommandHandler:
        async def prepared(turn: Turn, arguments: str) -> Answer:
            await turn.app.memory.refresh()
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
    return {"role": work.role.label, "phase": work.phase.label}


def _notice(prepared: setup.Prepared) -> Markup:
    backups = [say("aid.mended", backup=path) for path in prepared.backups]
    return wording.lines(say("aid.created") if prepared.created else "", *backups)


@command("init")
async def init(turn: Turn, arguments: str) -> Answer:
    return Reply(wording.paragraphs(say("aid.already_there"), say("aid.how_to")))


@command("status")
async def status(turn: Turn, arguments: str) -> Answer:
    state = await read_state(turn.app)
    if work := state.work_of(owner_of(turn.app, turn.user)):
        tally = await tally_of(turn.app, work)
        now = wording.lines(
            say("aid.status.open", **place(work), since=formats.moment(work.started_at, turn.today)),
            say("aid.focus", text=tally.focus) if tally.focus else "",
            say("aid.counts", revisions=tally.revisions, praise=tally.praise),
        )
    else:
        last = (
            say("aid.status.last", role=state.last[0].label, phase=state.last[1].label) if state.last else ""
        )
        now = wording.lines(say("aid.none_open"), last)
    totals = say(
        "aid.status.totals",
        total=state.total_sessions,
        pending=state.pending_feedback_count,
        since=state.sessions_since_last_improvement,
    )
    return Reply(wording.paragraphs(now, totals))


@routes.request("aid_status")
async def ask_status(turn: Turn, request: Request) -> Answer:
    is_open = (await read_state(turn.app)).work_of(owner_of(turn.app, turn.user))
    return await status(turn, "") if is_open else None


@command("reset")
async def reset(turn: Turn, arguments: str) -> Answer:
    operations, removed = await setup.reset(turn.app)
    change = turn.change(*operations, subject="update(session-memoria): reset work feedback", purpose="reset")
    return await proposals.propose(
        turn, change, Reply(say("aid.reset.ask", count=removed)), Reply(say("aid.reset.done"))
    )
