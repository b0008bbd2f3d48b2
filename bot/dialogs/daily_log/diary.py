"""Keeping each person's daily log, and their control over it."""

import datetime as dt
import logging

from bot.conversation import routes, wording
from bot.conversation.answers import is_private
from bot.conversation.messages import Reply, Role, is_command
from bot.conversation.proposals import apply, decision_row, propose
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.app import App
from bot.features.daily_log import diary
from bot.features.daily_log.diary import Line
from bot.features.save import turns
from bot.features.users.preferences import set_preferences
from bot.language.intents import Request, Statement
from bot.language.parsing.slots import as_json
from bot.language.times.periods import Period, parse_period
from locales import formats, say
from storage.changes import PutFile
from storage.text import shorten

log = logging.getLogger(__name__)

_SHOWN = 30


@routes.observe
async def keep_line(turn: Turn) -> None:
    if (message := turn.message) and not is_private(turn.intent):
        clauses = turn.understood.clauses if turn.understood else ()
        order = next((clause.readings[0].intent for clause in clauses if clause.orders), turn.intent)
        meant = order if isinstance(turn.intent, Statement) else turn.intent
        intent = "command" if is_command(turn.text) else str(as_json(meant)["intent"])
        line = Line(id=turn.uid, ref=message.ref, at=turn.now, text=turn.text, intent=intent)
        try:
            await diary.record(turn.app, turn.user, line)
        except OSError as error:
            log.warning("The daily log could not be written: %s", error)


@routes.tick(seconds=3600)
async def roll(app: App) -> None:
    diary.roll(app)


@routes.request("log_show")
async def show(turn: Turn, request: Request) -> Answer:
    since, until = _period(turn, request) or (turn.today, turn.today)
    scope = wording.period(since, until)
    everything = await diary.lines_of(turn.app, turn.user, since, until)
    lines = [line for line in everything if line.id != turn.uid and line.intent not in tuple(Role)]
    is_on = await diary.is_on(turn.app, turn.user)
    footer = (
        say("daily_log.retention", count=turn.app.settings.log_days) if is_on else say("daily_log.is_off")
    )
    if not lines:
        return Reply(wording.paragraphs(say("daily_log.empty", period=scope), footer))
    hidden = len(lines) - _SHOWN
    items = [_item(line, with_day=since != until) for line in lines[-_SHOWN:]]
    heading = wording.lines(
        say("daily_log.heading", period=scope), say("daily_log.earlier", count=hidden) if hidden > 0 else ""
    )
    return Reply(wording.paragraphs(heading, wording.lines(*items), footer))


@routes.command("diario", menu="daily_log.menu", position=70)
async def diary_command(turn: Turn, arguments: str) -> Answer:
    return await show(turn, Request(name="log_show", slots={"period": arguments}))


def _item(line: Line, with_day: bool) -> str:
    when = f"{formats.day(line.at.date())} " * with_day + formats.hour(line.at.time())
    return say("daily_log.line", when=when, text=shorten(line.text, 200))


def _period(turn: Turn, request: Request) -> Period | None:
    return parse_period(request.slots.get("period", ""), turn.now)


@routes.request("log_clear")
async def ask_to_clear(turn: Turn, request: Request) -> Answer:
    since, until = _period(turn, request) or (None, None)
    action = clear.bind(since=str(since or ""), until=str(until or ""))
    scope = wording.period(since, until)
    text = say("daily_log.ask_clear_period", period=scope) if scope else say("daily_log.ask_clear")
    return Reply(text, (decision_row(action),), card=turn.new_id("card"))


@routes.action("log.clear")
async def clear(turn: Turn, since: str, until: str) -> Answer:
    first, last = (dt.date.fromisoformat(day) if day else None for day in (since, until))
    diary.clear(turn.app, turn.user, first, last)
    await turns.forget_all(turn.app, turn.user)
    return Reply(say("daily_log.cleared"), card=turn.card)


@routes.request("log_on")
@routes.request("log_off")
async def switch(turn: Turn, request: Request) -> Answer:
    days = turn.app.settings.log_days
    if not days:
        return Reply(say("help.no_log"))
    choice = await set_preferences(turn.app, turn.user, daily_log=request.name == "log_on")
    change = turn.change(choice, subject="chore(session-memoria): update a user's preferences")
    return await apply(turn, change, Reply(say(f"daily_log.{request.name}", count=days)))


@routes.request("log_publish")
async def publish(turn: Turn, request: Request) -> Answer:
    """Unconfirmed text reaches git only like this: asked for, and confirmed."""
    since, until = _period(turn, request) or (turn.today, turn.today)
    scope = wording.period(since, until)
    lines = await diary.lines_of(turn.app, turn.user, since, until)
    if not any(line.id != turn.uid for line in lines):
        return Reply(say("daily_log.empty", period=scope))
    files = [
        PutFile(
            f"memory/logs/{turn.user}/{day}.md",
            diary.file_of(turn.app, turn.user, day).read_bytes(),
            overwrite=True,
        )
        for day in dict.fromkeys(line.at.date() for line in lines)
    ]
    change = turn.change(*files, subject="chore(session-memoria): keep a daily log")
    question = Reply(say("daily_log.ask_publish", period=scope, count=len(lines)))
    return await propose(turn, change, question, Reply(say("daily_log.published", period=scope)))
