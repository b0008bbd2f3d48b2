"""What others have yet to do, and what has been done."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.dialogs.find.questions import follow_up_fit
from bot.dialogs.projects.things import topic_meant
from bot.dialogs.tasks.things import thing_of
from bot.dialogs.tasks.wording import described
from bot.features.sync.syncing import catch_up
from bot.features.tasks.finding import promised, todos_where
from bot.language.intents import AskFinished, AskPromises, FollowUp
from locales import formats, say
from storage.tasks import Todo, TodoFilters

_MOST = 30


async def _load(turn: Turn, thing: object) -> bool:
    return True


_QUESTION = routes.kind(Kind[bool](name="promise question", load=_load, name_of=lambda asked: ""))


@routes.intent(AskPromises)
async def promises(turn: Turn, asked: AskPromises) -> Answer:
    """Words that name nobody who owns a task are left to the search."""
    await catch_up(turn.app)
    owners, todos = await promised(turn.app, asked.words)
    if asked.words and not owners:
        return None
    who = formats.listing(owners)
    heading = say("tasks.promised" if todos else "tasks.promised_none", who=who) if asked.words else None
    reply = _list(turn, heading or say("tasks.waiting" if todos else "tasks.waiting_none"), todos)
    return replace(reply, shows=(_QUESTION.thing(reply.card),))


@routes.takes(FollowUp, _QUESTION, "", follow_up_fit, loose=True)
async def follow_up(turn: Turn, intent: FollowUp, asked: Sequence[bool]) -> Answer:
    return await promises(turn, AskPromises(words=intent.words))


@routes.intent(AskFinished)
async def finished(turn: Turn, asked: AskFinished) -> Answer:
    await catch_up(turn.app)
    days = replace(asked.filters, topic=await topic_meant(turn, asked.filters.topic))
    about = replace(days, since=None, until=None)
    wanted = TodoFilters(done=True, since=days.since, until=days.until, entries=about)
    todos, scope = await todos_where(turn.app, wanted, limit=_MOST), wording.filters(days)
    heading = say("tasks.finished", count=len(todos)) if todos else say("tasks.finished_none")
    return _list(turn, wording.lines(heading, scope and say("recap.scope", scope=scope)), todos)


def _list(turn: Turn, heading: Markup, todos: Sequence[Todo]) -> Reply:
    shown = todos[:_MOST]
    items = (
        say("tasks.item", n=number, text=described(todo, turn.today, with_day=not todo.done))
        for number, todo in enumerate(shown, 1)
    )
    text = wording.lines(heading, *items, wording.and_more(len(todos) - _MOST))
    return Reply(text, card=turn.new_id("tasks"), numbered=tuple(map(thing_of, shown)))
