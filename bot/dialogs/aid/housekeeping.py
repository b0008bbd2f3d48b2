"""`/aid-init`, `/aid-status` and `/aid-reset`."""

from bot.conversation import proposals, routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.aid.commands import command, place
from bot.dialogs.aid.wording import label
from bot.features.aid import setup
from bot.features.aid.state import owner_of, read_state
from bot.features.aid.tally import tally_of
from bot.language.intents import Request
from locales import formats, say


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
            say("aid.status.last", role=label(state.last[0]), phase=label(state.last[1]))
            if state.last
            else ""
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
