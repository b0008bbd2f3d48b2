"""The day, or the week: appointments, tasks and reminders in one numbered view."""

import datetime as dt
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from bot.conversation import routes, steps, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button, rows, stale_button
from bot.conversation.messages import Button, Reply, Thing
from bot.conversation.proposals import already_done, apply_in_view
from bot.conversation.routes import Answer
from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.dialogs.find.questions import follow_up_fit
from bot.dialogs.projects.things import is_named_for_a_day, topic_meant
from bot.dialogs.remind.kinds import BOOKED
from bot.dialogs.tasks.things import thing_of, todo_of
from bot.dialogs.tasks.wording import described
from bot.features.remind.reminders import Reminder
from bot.features.sync.syncing import catch_up
from bot.features.tasks import changes
from bot.features.tasks.agenda import Days, Item, agenda_of, undated_count
from bot.language.grammar.phrasing import mentions
from bot.language.intents import AskAgenda, FollowUp, Request
from bot.language.tasks.questions import days_after, days_in
from locales import formats, say, words
from storage.entries import Filters
from storage.errors import MemoriaError
from storage.tasks import Todo
from storage.text import shorten

_DAY = dt.timedelta(days=1)


async def _load(turn: Turn, thing: Thing) -> AskAgenda | None:
    asked = steps.unpack(json.loads(thing.data))
    return asked if isinstance(asked, AskAgenda) else None


_QUESTION = routes.kind(
    Kind[AskAgenda](name="agenda question", load=_load, name_of=lambda asked: asked.topic)
)


@routes.intent(AskAgenda)
async def show_agenda(turn: Turn, asked: AskAgenda) -> Answer:
    is_fresh = await catch_up(turn.app)
    if asked.since and await is_named_for_a_day(turn):
        return None
    reply = await _reply(turn, replace(asked, topic=await topic_meant(turn, asked.topic)))
    return reply if is_fresh else replace(reply, text=wording.paragraphs(reply.text, say("entry.behind")))


@routes.request("agenda")
async def agenda_request(turn: Turn, request: Request) -> Answer:
    when = request.slots["when"]
    since, until = days_in(words("tasks.as_days", rest=when), turn.now) or (turn.today, turn.today)
    return await show_agenda(turn, AskAgenda(since=since, until=until))


@routes.command("hoje", menu="tasks.menu", position=15)
async def today_command(turn: Turn, arguments: str) -> Answer:
    """Its arguments narrow it to a subject."""
    return await show_agenda(turn, AskAgenda(since=turn.today, until=turn.today, topic=arguments))


@routes.takes(FollowUp, _QUESTION, "", follow_up_fit, loose=True)
@routes.takes("more", _QUESTION, "", lambda turn, *given: mentions("the_following", turn.text), loose=True)
async def follow_up(turn: Turn, intent: FollowUp | Request, asked: Sequence[AskAgenda]) -> Answer:
    last, days = asked[0], days_in(turn.text, turn.now)
    if last.since and last.until and mentions("the_following", turn.text):
        days = days_after(last.since, last.until)
    if days:
        return await show_agenda(turn, replace(last, since=days[0], until=days[1]))
    if mentions("asks_what_is_late", turn.text):
        return await show_agenda(turn, AskAgenda(topic=last.topic))
    is_narrower = isinstance(intent, FollowUp) and not mentions("of_everything", turn.text)
    return await show_agenda(turn, replace(last, topic=getattr(intent, "words", "") * is_narrower))


@routes.action("agenda.show")
async def show_again(turn: Turn, asked: Sequence[str]) -> Answer:
    return replace(await _reply(turn, steps.unpack(asked)), card=turn.card)


@routes.action("agenda.tick")
async def tick(turn: Turn, thing: Sequence[str], due: str, asked: Sequence[str]) -> Answer:
    """`due` keeps a second tap from ticking the next turn of a task that repeats."""
    if done := await already_done(turn, turn.new_id("change")):
        return done
    todo = await todo_of(turn, Thing(*thing))
    if todo is None:
        raise MemoriaError("target.gone")
    if todo.done or todo.due_key != due:
        return stale_button()
    change = turn.change(*await changes.ticked(turn.app, [todo], turn.today))
    news = say("tasks.ticked", text=shorten(todo.text, 100))
    return replace(
        await apply_in_view(turn, change, news, lambda: _reply(turn, steps.unpack(asked))), card=turn.card
    )


async def _reply(actor: Actor, asked: object) -> Reply:
    assert isinstance(asked, AskAgenda)
    days = (asked.since, asked.until) if asked.since and asked.until else None
    return await agenda_reply(actor, days, Filters(topic=asked.topic))


async def agenda_reply(actor: Actor, days: Days | None, about: Filters) -> Reply:
    """With no days, only what is late."""
    today = actor.today
    agenda = await agenda_of(actor.app, actor.user, days, today, about)
    asked = AskAgenda(since=days and days[0], until=days and days[1], topic=about.topic)
    listed: list[Todo | Reminder] = [*(item.what for item in agenda.items), *agenda.late]
    numbers = iter(range(1, len(listed) + 1))
    by_day = [
        wording.lines(_day_heading(day, today), *(_line(next(numbers), item, today) for item in items))
        for day, items in groupby(agenda.items, lambda item: item.day)
    ]
    late = [say("tasks.item", n=next(numbers), text=described(todo, today)) for todo in agenda.late]
    undated = 0 if listed or not days else await undated_count(actor.app, about)
    text = wording.paragraphs(
        about.topic and say("recap.scope", scope=wording.filters(about)),
        *(by_day or ([] if late and not days else [_nothing(days, today)])),
        wording.lines(say("tasks.late"), *late) if late else "",
        wording.and_more(agenda.left_out),
        say("tasks.undated", count=undated) if undated else "",
    )
    ticks = [_tick_button(n, each, asked) for n, each in enumerate(listed, 1) if isinstance(each, Todo)]
    card = actor.new_id("agenda")
    return Reply(
        text,
        (*rows(ticks, 5), _other_days(asked, today)),
        card=card,
        shows=(_QUESTION.thing(card, json.dumps(steps.pack(asked))),),
        numbered=tuple(
            thing_of(each) if isinstance(each, Todo) else BOOKED.thing(each.id) for each in listed
        ),
    )


def _day_heading(day: dt.date, today: dt.date) -> Markup:
    key = {today: "today", today + _DAY: "tomorrow"}.get(day, "day")
    return say(f"tasks.heading.{key}", day=formats.short_day(day, today))


def _line(number: int, item: Item, today: dt.date) -> Markup:
    if isinstance(item.what, Reminder):
        return say("tasks.reminder", n=number, hour=item.time, text=shorten(item.what.text, 100))
    text = described(item.what, today, with_day=False)
    return say("tasks.item", n=number, text=f"{item.time} {text}".strip())


def _nothing(days: Days | None, today: dt.date) -> Markup:
    if days is None:
        return say("tasks.none_late")
    first, last = (formats.short_day(day, today) for day in days)
    return say("tasks.none_on" if first == last else "tasks.none_between", first=first, last=last)


def _tick_button(number: int, todo: Todo, asked: AskAgenda) -> Button:
    thing = thing_of(todo)
    action = tick.bind(thing=[thing.kind, thing.key, thing.data], due=todo.due_key, asked=steps.pack(asked))
    return button("tasks.tick", action, n=number)


def _other_days(asked: AskAgenda, today: dt.date) -> tuple[Button, ...]:
    choices = {"today": (today, today), "tomorrow": (today + _DAY,) * 2, "week": (today, today + 6 * _DAY)}
    return tuple(
        button(
            f"tasks.show.{name}", show_again.bind(asked=steps.pack(replace(asked, since=since, until=until)))
        )
        for name, (since, until) in choices.items()
        if (since, until) != (asked.since, asked.until)
    )
