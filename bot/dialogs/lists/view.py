"""A list on screen. It is one message, which changes in place."""

from collections.abc import Sequence
from typing import Any

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Role, Thing
from bot.conversation.proposals import apply, apply_in_view, needs_asking, was_submitted
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.tasks.things import thing_of, todo_of
from bot.features.find.entries import existing
from bot.features.lists import is_among, items_of
from bot.features.tasks import changes
from locales import say
from storage.changes import Change
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.tasks import Todo
from storage.text import shorten

_PAGE = 40


def list_reply(entry: Entry, *, only_left: bool = False, page: int = 0, showing: Sequence[str] = ()) -> Reply:
    """An item keeps its number when others are ticked. A long list opens at the first of `showing`."""
    items = items_of(entry)
    left = sum(not todo.done for todo in items)
    numbered = [(n, todo) for n, todo in enumerate(items, 1) if not (only_left and todo.done)]
    if len(numbered) > _PAGE:
        numbered.sort(key=lambda pair: pair[1].done)
    wanted = (at // _PAGE for at, (_, todo) in enumerate(numbered) if is_among(todo, showing))
    last = max(len(numbered) - 1, 0) // _PAGE
    page = min(next(wanted, page), last)
    shown = numbered[page * _PAGE : (page + 1) * _PAGE]
    state = say("lists.left", count=left) if left else say("lists.all_done" if items else "lists.empty")
    text = wording.lines(
        say("lists.heading", title=entry.title, state=state),
        *(say("lists.done" if todo.done else "lists.open", n=n, text=todo.text) for n, todo in shown),
        say("lists.page", page=page + 1, pages=last + 1) if last else "",
    )
    turning = tuple(
        button(label, turn_page.bind(key=entry.key, page=to, only_left=only_left), role)
        for label, to, role in (("lists.previous", page - 1, None), ("lists.next", page + 1, Role.MORE))
        if 0 <= to <= last
    )
    return Reply(
        text,
        (*rows([_toggle_button(todo, page) for _, todo in shown], 2), *rows(turning, 2)),
        card=f"list/{entry.key}",
        about=entry.key,
        numbered=tuple(map(thing_of, items)),
    )


async def changed_list(
    turn: Turn,
    key: str,
    change: Change,
    what: str,
    *,
    page: int = 0,
    showing: Sequence[str] = (),
    **values: Any,
) -> Reply:
    """`what` ends the catalog keys of the news, and of the question that a guess asks first."""
    news = say(f"lists.did.{what}", **values)
    if needs_asking(turn, change):
        return await apply(turn, change, Reply(news, about=key), say(f"lists.ask.{what}", **values))

    async def view() -> Reply:
        return list_reply((await existing(turn.app, [key]))[0], page=page, showing=showing)

    return await apply_in_view(turn, change, news, view)


def _toggle_button(todo: Todo, page: int) -> Button:
    thing = thing_of(todo)
    action = toggle.bind(thing=[thing.kind, thing.key, thing.data], done=not todo.done, page=page)
    return button("lists.untick" if todo.done else "lists.tick", action, text=shorten(todo.text, 24))


@routes.action("list.page")
async def turn_page(turn: Turn, key: str, page: int, only_left: bool = False) -> Answer:
    return list_reply((await existing(turn.app, [key]))[0], only_left=only_left, page=page)


@routes.action("list.toggle")
async def toggle(turn: Turn, thing: Sequence[str], done: bool, page: int = 0) -> Answer:
    """A tap that is handled again after a crash still owes its news and its Desfazer."""
    if (todo := await todo_of(turn, Thing(*thing))) is None:
        raise MemoriaError("lists.item_gone")
    change = turn.change(*await changes.ticked(turn.app, [todo], turn.today, done=done))
    if todo.done == done and not await was_submitted(turn, change.id):
        return list_reply((await existing(turn.app, [todo.key]))[0], page=page)
    what = "ticked" if done else "unticked"
    return await changed_list(turn, todo.key, change, what, page=page, items=todo.text)
