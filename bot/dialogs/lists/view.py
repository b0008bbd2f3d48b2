"""A list on screen. It is one message, which changes in place."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Thing
from bot.conversation.proposals import apply_in_view, was_submitted
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.tasks.things import thing_of, todo_of
from bot.features.find.entries import existing
from bot.features.lists import items_of
from bot.features.tasks import changes
from locales import say
from storage.changes import Change
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.tasks import Todo
from storage.text import shorten

_MOST_SHOWN, _MOST_BUTTONS = 100, 40


def list_reply(entry: Entry, *, only_left: bool = False) -> Reply:
    """An item keeps its number when others are ticked."""
    items = items_of(entry)
    left = sum(not todo.done for todo in items)
    numbered = [(n, todo) for n, todo in enumerate(items, 1) if not (only_left and todo.done)]
    if len(numbered) > _MOST_BUTTONS:
        numbered.sort(key=lambda pair: pair[1].done)
    state = say("lists.left", count=left) if left else say("lists.all_done" if items else "lists.empty")
    text = wording.lines(
        say("lists.heading", title=entry.title, state=state),
        *(
            say("lists.done" if todo.done else "lists.open", n=n, text=todo.text)
            for n, todo in numbered[:_MOST_SHOWN]
        ),
        wording.and_more(len(numbered) - _MOST_SHOWN),
    )
    return Reply(
        text,
        rows([_toggle_button(todo) for _, todo in numbered[:_MOST_BUTTONS]], 2),
        card=f"list/{entry.key}",
        about=entry.key,
        numbered=tuple(map(thing_of, items)),
    )


async def changed_list(turn: Turn, key: str, change: Change, news: Markup) -> Reply:
    async def view() -> Reply:
        return list_reply((await existing(turn.app, [key]))[0])

    return await apply_in_view(turn, change, news, view)


def _toggle_button(todo: Todo) -> Button:
    thing = thing_of(todo)
    action = toggle.bind(thing=[thing.kind, thing.key, thing.data], done=not todo.done)
    return button("lists.untick" if todo.done else "lists.tick", action, text=shorten(todo.text, 24))


@routes.action("list.toggle")
async def toggle(turn: Turn, thing: Sequence[str], done: bool) -> Answer:
    if (todo := await todo_of(turn, Thing(*thing))) is None:
        raise MemoriaError("lists.item_gone")
    change = turn.change(*await changes.ticked(turn.app, [todo], turn.today, done=done))
    if todo.done == done or await was_submitted(turn, change.id):
        return list_reply((await existing(turn.app, [todo.key]))[0])
    return await changed_list(
        turn, todo.key, change, say("tasks.ticked" if done else "tasks.unticked", text=todo.text)
    )
