"""What one tap does to a task that was brought up. Each has its own receipt, with Desfazer."""

import datetime as dt
from collections.abc import Sequence
from enum import StrEnum

from bot.conversation import proposals, routes
from bot.conversation.messages import Reply, Thing
from bot.conversation.turn import Turn
from bot.dialogs.tasks.things import thing_of, todo_of
from bot.dialogs.tasks.wording import due_text
from bot.features.tasks import changes, repeats
from bot.features.tasks.review import WEEK, given_up
from locales import formats, say, words
from storage.tasks import Todo
from storage.text import shorten


class Choice(StrEnum):
    DONE = "done"
    TOMORROW = "tomorrow"
    NEXT_WEEK = "next_week"
    DROP = "drop"


def as_shown(todo: Todo) -> list[str]:
    thing = thing_of(todo)
    return [thing.kind, thing.key, thing.data, todo.due_key]


@routes.action("returns.choose")
async def choose(turn: Turn, task: Sequence[str], choice: str, card: str = "") -> Reply:
    """`task` is `as_shown`. One that has been done or moved since is left alone."""
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    todo = await todo_of(turn, Thing(*task[:3]))
    if todo is None or todo.done or as_shown(todo) != list(task):
        return Reply(toast=words("briefings.changed_since"))
    text = shorten(todo.text, 100)
    if choice == Choice.DONE:
        change = turn.change(*await changes.ticked(turn.app, [todo], turn.today))
        said = say("briefings.done", text=text)
        if following := repeats.next_day(todo.repeats, todo.due, turn.today):
            said = say("briefings.done_until", text=text, day=formats.short_day(following, turn.today))
    elif choice == Choice.DROP:
        change = turn.change(*await given_up(turn.app, todo, turn.today))
        said = say("briefings.dropped", text=text)
    else:
        day = turn.today + (WEEK if choice == Choice.NEXT_WEEK else dt.timedelta(days=1))
        due = "T".join(filter(None, (day.isoformat(), todo.time)))
        change = turn.change(*await changes.moved(turn.app, [todo], due, turn.today))
        said = say("briefings.moved", text=text, when=due_text(due[:10] if todo.line else due, turn.today))
    return await proposals.apply(turn, change, Reply(said, card=card, shows=(thing_of(todo),)))
