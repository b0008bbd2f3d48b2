"""One entry, whole: its text, its files, its checkboxes and the entries around it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from markupsafe import Markup

from bot.conversation import dispatch, routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.markup import render_markdown
from bot.conversation.messages import Button, File, Reply
from bot.conversation.proposals import apply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.calendar.sending import calendar_row
from bot.dialogs.edit.update import status_button
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.history.wording import outdated_line
from bot.dialogs.lists.view import list_reply
from bot.features.find.display import translated
from bot.features.find.entries import attachments_of, existing, neighbours_of
from bot.features.find.forge import web_page
from bot.features.history.versions import changes_to
from bot.features.tasks import changes
from bot.features.tasks.finding import held_by
from bot.language.intents import AskDate, Show
from bot.language.parser import parse_target
from locales import formats, plain, say, words
from storage.entries import Entry, Status
from storage.errors import MemoriaError
from storage.markdown import attachment_paths, sections, tasks
from storage.tasks import is_checklist
from storage.text import shorten

_TASK_BUTTONS = 8
_FILES = 30
_CHANGES = 3
_PHOTOS = (".jpg", ".jpeg", ".png")
_VOICE_NOTES = (".ogg", ".oga", ".opus")


def open_button(entry: Entry, label: str = "") -> Button:
    return Button(label or words("flow.open"), show_entries.bind(keys=[entry.key]))


@routes.takes(Show, ENTRIES, "open", several=True)
async def show(turn: Turn, intent: Show, entries: Sequence[Entry]) -> Answer:
    return [list_reply(entry) if is_checklist(entry) else await _whole(turn, entry) for entry in entries]


@routes.command("abrir", "ver", "show", menu="menu.show", position=25)
async def show_command(turn: Turn, arguments: str) -> Answer:
    return await dispatch.route_intent(replace(turn, intent=Show(target=parse_target(arguments))))


@routes.takes(AskDate, ENTRIES, "date")
async def tell_date(turn: Turn, intent: AskDate, entries: Sequence[Entry]) -> Answer:
    (entry,) = entries
    day = say("show.written_on", day=formats.day(entry.date))
    text = wording.lines(day, wording.quote(wording.excerpt(entry)))
    return Reply(text, ((open_button(entry),),), card=turn.new_id("date"), about=entry.key)


@routes.action("show")
async def show_entries(turn: Turn, keys: list[str] | None = None) -> Answer:
    return [await _whole(turn, entry) for entry in await existing(turn.app, keys or [])]


async def _whole(turn: Turn, entry: Entry) -> Reply:
    successor, related = await neighbours_of(turn.app, entry)
    changed = [] if successor else (await changes_to(turn.app, entry))[:_CHANGES]
    newer = {now.entry.key: now.entry for _, now in changed}
    related = [other for other in related if other.key not in newer]
    text = wording.paragraphs(
        _header(entry, await web_page(turn.app, entry.key)),
        say("show.superseded", text=wording.headline(successor), id=successor.id) if successor else "",
        *(outdated_line(old, now) for old, now in changed),
        say(entry.problem, path=entry.path) if entry.problem else "",
        *(_section(heading, text) for heading, text in sections(entry.body)),
        wording.lines(say("show.related"), *(say("show.item", text=wording.headline(e, 70)) for e in related))
        if related
        else "",
        say("show.first_files", count=_FILES) if attachment_paths(entry)[_FILES:] else "",
    )
    others = [*([successor] if successor else newer.values()), *related]
    buttons = (
        *rows(_task_buttons(entry), 1),
        _status_row(entry),
        calendar_row(entry),
        *rows([open_button(other, f"🔗 {shorten(other.title, 32)}") for other in others], 1),
    )
    card = turn.new_id(f"show/{entry.key}")
    return Reply(text, buttons, card=card, files=await _files(turn, entry), about=entry.key)


def _header(entry: Entry, page: tuple[str, str] | None) -> Markup:
    return wording.lines(
        say(
            "show.header",
            title=entry.title,
            id=entry.id,
            day=f"{formats.day(entry.date)} {entry.time}".strip(),
            category=formats.category(entry.category),
            tags=wording.tags(entry.tags),
            status=wording.status(entry.status),
            priority=wording.priority(entry.priority),
        ),
        say("projects.line", name=entry.extra["project"]) if entry.extra.get("project") else "",
        wording.outcome(entry),
        "🌐 " + say("flow.on_the_web", site=page[0], url=page[1]) if page else "",
    )


def _section(heading: str, text: str) -> Markup:
    heading, text = translated(heading, text)
    return wording.lines(heading and say("show.heading", text=heading), render_markdown(text))


def _status_row(entry: Entry) -> tuple[Button, ...]:
    if entry.problem:
        return ()
    if entry.status in (Status.RESOLVED, Status.ARCHIVED):
        return (status_button("show.reopen", entry, Status.OPEN),)
    return (
        status_button("show.resolve", entry, Status.RESOLVED),
        status_button("show.archive", entry, Status.ARCHIVED),
    )


async def _files(turn: Turn, entry: Entry) -> tuple[File, ...]:
    files = [
        (PurePosixPath(path), content) for path, content in await attachments_of(turn.app, entry, _FILES)
    ]
    sent = (
        File(path.name, content, photo=suffix in _PHOTOS, voice=suffix in _VOICE_NOTES)
        for path, content in files
        for suffix in [path.suffix.lower()]
    )
    return tuple(sorted(sent, key=lambda file: not file.photo))


def _task_buttons(entry: Entry) -> list[Button]:
    return [
        button(
            "show.task_done" if task.done else "show.task_open",
            tick.bind(keys=[entry.key], number=number, done=not task.done),
            n=number,
            text=shorten(task.text, 30),
        )
        for number, task in enumerate(tasks(entry.body)[:_TASK_BUTTONS], 1)
    ]


@routes.action("show.tick")
async def tick(turn: Turn, number: int, done: bool, keys: list[str] | None = None) -> Answer:
    entry = (await existing(turn.app, keys or []))[0]
    steps = tasks(entry.body)
    if not steps:
        raise MemoriaError("show.no_steps")
    if not 0 < abs(number) <= len(steps):
        raise MemoriaError("show.no_step", count=len(steps))
    step = steps[number - 1 if number > 0 else number]
    text = say("show.ticked" if done else "show.unticked", text=step.text)
    if step.done == done:
        return Reply(toast=plain(text))
    todo = next(todo for todo in held_by(entry) if (todo.line, todo.twin) == (step.line, step.twin))
    change = turn.change(*await changes.ticked(turn.app, [todo], turn.today, done=done))
    ticked = await apply(turn, change, Reply(text, about=entry.key))
    (entry,) = await existing(turn.app, [entry.key])
    # The opened entry is redrawn in place, so that its other boxes stay one tap away.
    redrawn = [replace(await _whole(turn, entry), card=turn.card, files=())] if turn.card else []
    return [*redrawn, ticked]
