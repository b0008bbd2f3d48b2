"""The file that puts one appointment in the phone's calendar."""

import asyncio
from dataclasses import replace

from bot.conversation import routes
from bot.conversation.buttons import button
from bot.conversation.messages import Button, File, Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.find.entries import existing
from bot.features.tasks.finding import held_by
from locales import say
from storage.entries import Entry
from storage.tasks import EntryKind
from storage.text import kebab


def calendar_row(entry: Entry) -> tuple[Button, ...]:
    """Empty unless the entry is an open appointment."""
    is_appointment = any(
        todo.kind == EntryKind.EVENT and todo.due and not todo.done for todo in held_by(entry)
    )
    return (button("calendar.add", send_file.bind(key=entry.key)),) if is_appointment else ()


def with_calendar_offer(receipt: Reply, entry: Entry) -> Reply:
    row = calendar_row(entry)
    return replace(receipt, buttons=(*receipt.buttons, row)) if row else receipt


@routes.action("calendar.file")
async def send_file(turn: Turn, key: str) -> Answer:
    from bot.features.export.calendar import calendar_of, dated

    (entry,) = await existing(turn.app, [key])
    own = [(entry, uid, todo) for uid, todo in dated(entry) if not todo.line]
    if not own:
        return Reply(say("calendar.no_date"))
    content = await asyncio.to_thread(calendar_of, own, turn.app.clock())
    file = File(f"{kebab(entry.title, 40) or entry.id}.ics", content)
    return Reply(say("calendar.open_it"), files=(file,), passing=True)
