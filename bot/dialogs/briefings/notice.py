"""The message that brings up what falls due, and turning it off and on."""

import datetime as dt
from collections.abc import Sequence

from markupsafe import Markup

from bot.conversation import proposals, routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Reply, Thing
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Kind, Referent
from bot.conversation.turn import Turn
from bot.dialogs.briefings.choices import Choice, as_shown, choose
from bot.dialogs.tasks.things import thing_of
from bot.dialogs.tasks.wording import described
from bot.features.app import App
from bot.features.tasks import notices
from bot.features.tasks.notices import Falling
from bot.features.users.preferences import preferences_of, set_preferences
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Request
from locales import formats, say
from storage.tasks import Todo

_SHOWN = 8
_ON_TIME = dt.timedelta(minutes=5)


async def _load(turn: Turn, thing: Thing) -> str:
    return thing.key


_NOTICE = routes.kind(Kind[str](name="due notice", load=_load, name_of=lambda key: ""))


@routes.tick(seconds=15)
async def send_notices(app: App) -> None:
    await notices.serve(app, _letter)


@routes.drain
async def settle_notices(app: App) -> None:
    await notices.settle(app)


async def _letter(app: App, falling: list[Falling]) -> Reply:
    now, todos = app.clock(), [each.todo for each in falling[:_SHOWN]]
    numbers = [str(n) for n in range(1, len(todos) + 1)] if len(todos) > 1 else [""]
    first = min(each.at for each in falling)
    text = wording.lines(
        _heading(falling, now),
        *(_line(n, todo, now.date()) for n, todo in zip(numbers, todos, strict=True)),
        say("briefings.more", count=len(falling) - _SHOWN) if len(falling) > _SHOWN else "",
        say("remind.late", when=formats.moment(first, now.date())) if now - first >= _ON_TIME else "",
    )
    buttons = (
        *(_choices(n, todo) for n, todo in zip(numbers, todos, strict=True)),
        (button("briefings.turn_off", switch.bind(on=False)),),
    )
    # Named only when it has one main button, for a 👍 to find.
    card = "" if todos[1:] else f"due/{first.isoformat()}/{todos[0].key}"
    return Reply(
        text, buttons, card=card, shows=(_NOTICE.thing("due"),), numbered=tuple(map(thing_of, todos))
    )


def _heading(falling: list[Falling], now: dt.datetime) -> Markup:
    if all(each.starts and each.starts > now for each in falling):
        return say("briefings.soon")
    if any(each.todo.due and each.todo.due < now.date() for each in falling):
        return say("briefings.fell_due", count=len(falling))
    return say("briefings.today", day=formats.short_day(now.date(), now.date()))


def _line(number: str, todo: Todo, today: dt.date) -> Markup:
    text = described(todo, today, with_day=todo.due != today)
    text = f"{todo.time} {text}" if todo.time and todo.due == today else text
    return say("briefings.item", n=number, text=text) if number else Markup.escape(text)


def _choices(number: str, todo: Todo) -> tuple[Button, ...]:
    done, later = (choose.bind(task=as_shown(todo), choice=c) for c in (Choice.DONE, Choice.TOMORROW))
    if number:
        return button("briefings.tick_n", done, n=number), button("briefings.tomorrow_n", later, n=number)
    return button("briefings.tick", done), button("briefings.tomorrow", later)


@routes.action("returns.switch")
async def switch(turn: Turn, on: bool) -> Answer:
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    back = () if on else ((button("briefings.turn_on", switch.bind(on=True)),),)
    done = Reply(say("briefings.is_on" if on else "briefings.is_off"), back)
    if (await preferences_of(turn.app, turn.user)).due_notices == on:
        return done
    choice = await set_preferences(turn.app, turn.user, due_notices=on)
    change = turn.change(choice, subject="chore(session-memoria): update a user's preferences")
    return await proposals.apply(turn, change, done)


@routes.request("due_notices_on")
@routes.request("due_notices_off")
async def switch_in_words(turn: Turn, request: Request) -> Answer:
    return await switch(turn, on=request.name == "due_notices_on")


def _has_had_enough(turn: Turn, request: Request, referent: Referent[str]) -> float:
    return RATHER * (referent.is_current and mentions("no_more_telling", turn.text))


@routes.takes("cancel_reminder", _NOTICE, "", _has_had_enough)
async def stop_telling(turn: Turn, request: Request, shown: Sequence[str]) -> Answer:
    return await switch(turn, on=False)
