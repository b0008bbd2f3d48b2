"""The tools for tasks and the agenda. Each docstring is the tool's description."""

import datetime as dt
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.channels.mcp import shapes
from bot.channels.mcp.reading import named_entry
from bot.channels.mcp.writing import told
from bot.dialogs.assistants import tasks as requests
from bot.features.app import App
from bot.features.tasks.agenda import Item, agenda_of
from bot.features.tasks.selection import fields_of, named_todo, selected
from bot.features.users.owner import owner_names
from storage.entries import Filters
from storage.errors import MemoriaError
from storage.tasks import Todo
from storage.text import shorten

_DUE = "YYYY-MM-DD, or YYYY-MM-DDTHH:MM on the user's clock."

Project = Annotated[str | None, Field(max_length=100, description="A project or client.")]
Owner = Annotated[str | None, Field(max_length=100, description="Who is to do it, if not the user.")]
Words = Annotated[
    str | None, Field(description="The task's `text`, or part of it. Needed when the entry holds several.")
]


@dataclass(frozen=True)
class Tasks:
    app: App

    async def tasks(
        self,
        project: Project = None,
        owner: Owner = None,
        until: shapes.Day = None,
        done: Annotated[bool, Field(description="Finished ones instead, latest first.")] = False,
        limit: Annotated[int, Field(ge=1, le=500, description="How many tasks.")] = 50,
    ) -> shapes.TasksResult:
        """List open tasks and coming appointments, soonest first, with the undated last.

        A task is a whole entry or a checkbox in one, so several may share an `id`.
        """
        is_fresh = await self.app.memory.refresh()
        todos = await selected(self.app, project=project or "", owner=owner or "", until=until, done=done)
        return shapes.TasksResult(
            total=len(todos), tasks=[_task(todo) for todo in todos[:limit]], behind=not is_fresh
        )

    async def agenda(
        self, since: shapes.Day = None, until: shapes.Day = None, project: Project = None
    ) -> shapes.AgendaResult:
        """The appointments, tasks and reminders of a day or of some days, and what is late.

        With no dates it is the user's today; with only `since`, that one day.
        """
        today = self.app.clock().date()
        first = since or today
        if (last := until or first) < first:
            raise MemoriaError("mcp.task.backwards", since=first.isoformat(), until=last.isoformat())
        is_fresh, user = await self.app.memory.refresh(), (await owner_names(self.app))[0]
        found = await agenda_of(self.app, user, (first, last), today, Filters(topic=project or ""))
        return shapes.AgendaResult(
            today=today,
            items=[_item(item) for item in found.items],
            late=[_task(todo) for todo in found.late],
            left_out=found.left_out,
            behind=not is_fresh,
        )

    async def add_task(
        self,
        text: Annotated[str, Field(max_length=1000, description="What is to be done, without its date.")],
        due: Annotated[str | None, Field(description=_DUE)] = None,
        owner: Owner = None,
        project: Project = None,
        appointment: Annotated[bool, Field(description="It happens at `due`, and is never late.")] = False,
    ) -> shapes.WriteResult:
        """Add a task or an appointment, in the user's language.

        Unless the owner allows direct writes, the result is `pending`: they get a card, so do not call again.
        """
        outcome = await requests.add_task(
            self.app, text, self._due(due), owner or "", project or "", appointment
        )
        return told(outcome)

    async def tick_task(
        self,
        id: shapes.Reference,
        text: Words = None,
        done: Annotated[bool, Field(description="False opens it again.")] = True,
    ) -> shapes.WriteResult:
        """Mark one task as done, which ends its reminder. One that repeats moves on to its next date.

        Unless the owner allows direct writes, the result is `pending`: they get a card to confirm.
        """
        entry = await named_entry(self.app, id)
        todo = named_todo(entry, text or "", done=not done)
        return told(await requests.tick_task(self.app, entry, todo, done))

    async def move_task(
        self,
        id: shapes.Reference,
        due: Annotated[str | None, Field(description=f"{_DUE} Null takes the date off.")],
        text: Words = None,
    ) -> shapes.WriteResult:
        """Give one task or appointment another date. A day alone keeps its hour.

        Unless the owner allows direct writes, the result is `pending`: they get a card with old and new.
        """
        entry = await named_entry(self.app, id)
        todo = named_todo(entry, text or "", done=False)
        return told(await requests.move_task(self.app, entry, todo, self._due(due)))

    def _due(self, written: str | None) -> str:
        if not (written := (written or "").strip()):
            return ""
        try:
            at = dt.datetime.fromisoformat(written)
            at = at.astimezone(self.app.settings.timezone) if at.tzinfo else at
        except (ValueError, OverflowError):
            raise MemoriaError("mcp.task.bad_due", value=shorten(written, 40)) from None
        return f"{at.date()}T{at:%H:%M}" if len(written) > len("YYYY-MM-DD") else at.date().isoformat()


def _task(todo: Todo) -> shapes.Task:
    return shapes.Task.model_validate(fields_of(todo) | {"kind": todo.kind, "repeats": todo.repeats or None})


def _item(item: Item) -> shapes.Task:
    due = "T".join(filter(None, (item.day.isoformat(), item.time)))
    if isinstance(item.what, Todo):
        return _task(item.what).model_copy(update={"due": due})
    return shapes.Task(text=item.what.text, due=due, kind="reminder")
