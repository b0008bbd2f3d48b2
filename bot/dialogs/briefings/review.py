"""The weekly review, and the walk through what has stalled, one task at a time."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.briefings.choices import Choice, as_shown, choose
from bot.dialogs.briefings.offer import subscribe
from bot.dialogs.tasks.things import thing_of
from bot.dialogs.tasks.wording import described
from bot.features.remind.timetable import Slot
from bot.features.schedules import SCHEDULES, RecapSchedule
from bot.features.tasks.review import WEEK, Review, review_of
from bot.language.intents import RecapKind, Request
from locales import formats, say
from storage import serial
from storage.entries import Filters
from storage.tasks import Todo

_SHOWN = 5
_DAY = dt.timedelta(days=1)


async def review_letter(actor: Actor, slot: Slot[RecapSchedule]) -> Reply | None:
    """It starts on the day of the last one, since what was done later that day was in none."""
    since = (slot.last or slot.item.timing.before(slot.due)).date()
    review = await review_of(actor.app, actor.user, since, actor.today, slot.item.filters)
    return _overview(review, actor.today, slot.item.filters) if review.done or review.to_walk else None


@routes.request("weekly_review")
async def review_now(turn: Turn, request: Request) -> Answer:
    reply = _overview(await _this_week(turn, Filters()), turn.today, Filters())
    if any(slot.item.kind == RecapKind.REVIEW for slot in await SCHEDULES.of(turn.app, turn.user)):
        return reply
    weekly = button("briefings.every_friday", subscribe.bind(kinds=[RecapKind.REVIEW]))
    return replace(reply, buttons=(*reply.buttons, (weekly,)))


@routes.command("revisao")
async def review_command(turn: Turn, arguments: str) -> Answer:
    return await review_now(turn, Request(name="weekly_review"))


async def _this_week(turn: Turn, about: Filters) -> Review:
    return await review_of(turn.app, turn.user, turn.today - WEEK + _DAY, turn.today, about)


def _overview(review: Review, today: dt.date, about: Filters) -> Reply:
    slipped, stale, chosen = review.slipped[:_SHOWN], review.stale[:_SHOWN], wording.filters(about)
    done = (
        say("briefings.done_item", text=described(t, today, with_day=False)) for t in review.done[:_SHOWN]
    )
    text = wording.paragraphs(
        wording.lines(
            say("briefings.review", since=formats.short_day(review.since, today)),
            say("schedules.filters", filters=chosen) if chosen else "",
        ),
        wording.lines(
            say("briefings.were_done", count=len(review.done)) if review.done else say("briefings.none_done"),
            *done,
            wording.and_more(len(review.done) - _SHOWN),
        ),
        _section(say("briefings.slipped", count=len(review.slipped)), review.slipped, 1, today),
        _section(say("briefings.stale", count=len(review.stale)), review.stale, len(slipped) + 1, today),
        wording.lines(
            "" if review.to_walk else say("briefings.none_stalled"),
            say("briefings.coming", count=review.coming) if review.coming else "",
        ),
    )
    start = button("briefings.walk", walk.bind(about=serial.dumps(about)), count=len(review.to_walk))
    buttons = ((start,),) if review.to_walk else ()
    return Reply(text, buttons, numbered=tuple(map(thing_of, (*slipped, *stale))))


def _section(heading: Markup, todos: Sequence[Todo], first: int, today: dt.date) -> Markup:
    items = [
        say("briefings.item", n=n, text=described(t, today)) for n, t in enumerate(todos[:_SHOWN], first)
    ]
    return wording.lines(heading, *items, wording.and_more(len(todos) - _SHOWN)) if todos else Markup()


@routes.action("review.walk")
async def walk(turn: Turn, about: str, kept: int = 0, card: str = "") -> Reply:
    """Whatever is dealt with leaves the queue, so the next one comes after the `kept` that were skipped."""
    left = (await _this_week(turn, serial.loads(Filters, about))).to_walk[kept:]
    if not left:
        return Reply(say("briefings.walked_but", count=kept) if kept else say("briefings.walked"), card=card)
    todo, card = left[0], card or turn.new_id("step")
    done, later, drop = (
        button(
            f"briefings.step.{choice}", step.bind(task=as_shown(todo), choice=choice, about=about, kept=kept)
        )
        for choice in (Choice.DONE, Choice.NEXT_WEEK, Choice.DROP)
    )
    skip = button("briefings.skip", walk.bind(about=about, kept=kept + 1, card=card))
    text = say("briefings.walking", text=described(todo, turn.today), count=len(left))
    return Reply(text, ((done, later), (drop, skip)), card=card, shows=(thing_of(todo),))


@routes.action("review.step")
async def step(turn: Turn, task: Sequence[str], choice: str, about: str, kept: int) -> Answer:
    """The receipt takes the card's place, and the next task comes under it."""
    receipt = await choose(turn, task=task, choice=choice, card=turn.card)
    return [*routes.replies(receipt), *routes.replies(await walk(turn, about=about, kept=kept))]
