"""What a note's card and its receipt say."""

import datetime as dt
from collections.abc import Sequence

from markupsafe import Markup

from bot.conversation import wording
from bot.conversation.markup import render_markdown
from bot.dialogs.tasks.wording import due_text
from bot.features.app import App
from bot.features.save import filing
from bot.features.save.material import Attachment
from bot.features.save.notes import Note, deadline_of, has_usual_state
from bot.features.save.saving import Growth
from bot.features.save.steps import boxes_of, items_of
from locales import formats, say, words
from storage import spellings
from storage.entries import Entry
from storage.limits import DOWNLOAD_BYTES, MB
from storage.markdown.checkboxes import Task
from storage.tasks import EntryKind
from storage.text import in_a_row, shorten

_NAMES_SHOWN = 3


async def card_text(app: App, note: Note, heading: Markup, similar: Entry | None) -> Markup:
    labels = note.labels
    kind = labels.entry_kind if labels.entry_kind in (EntryKind.TASK, EntryKind.EVENT) else labels.kind
    return wording.lines(
        heading,
        _words_and_summary(note),
        say("save.title", title=labels.title) if note.chosen.title else "",
        origin_line(note),
        attachment_lines(note.attachments),
        _task_line(note),
        step_lines(boxes_of(labels.steps), note.at.date()),
        *doubts(note),
        say(
            "save.labels",
            kind=words(f"save.kind.{kind}"),
            category=formats.category(labels.category),
            tags=wording.tags(labels.tags),
        ),
        ""
        if await has_usual_state(app, labels)
        else say(
            "save.state", status=wording.status(labels.status), priority=wording.priority(labels.priority)
        ),
        _earlier_note(note, similar) if similar else "",
    )


def _earlier_note(note: Note, similar: Entry) -> Markup:
    day = formats.day(similar.date)
    if note.contradicts:
        return say("history.contradicts", day=day, text=note.contradicts, id=similar.id)
    return say("save.similar", day=day, text=wording.excerpt(similar), id=similar.id)


def _words_and_summary(note: Note) -> Markup:
    """A summary that only repeats the words is not shown beside them. Nor is a task's."""
    text, summary = note.text or note.stand_in, note.labels.summary
    if (
        not note.chosen.summary
        and "\n" not in text
        and text.lower().rstrip(".!") == summary.lower().rstrip(".!")
    ):
        return say("save.words_as_summary", text=text)
    is_task = note.labels.entry_kind in (EntryKind.TASK, EntryKind.EVENT)
    is_needless = is_task and not note.chosen.summary
    return wording.lines(wording.quote(text), "" if is_needless else say("save.summary", summary=summary))


def _when(note: Note) -> Markup:
    due, rule = note.labels.due, note.labels.repeats
    return say("tasks.card_due", when=due_text(due, note.at.date(), rule)) if due else Markup()


def _task_line(note: Note) -> Markup:
    labels = note.labels
    project = labels.project and say("projects.line", name=labels.project)
    owner = labels.owner and say("save.owner", name=labels.owner)
    return Markup(" · ").join(filter(None, (project, owner, _when(note))))


def step_lines(boxes: Sequence[Task], today: dt.date) -> Markup:
    def line(box: Task) -> Markup:
        due = spellings.date(box.field("due"))
        facts = (box.text, box.field("owner"), formats.short_day(due, today) if due else "")
        return say("save.step_done" if box.done else "save.step", text=in_a_row(*facts))

    return wording.lines(*map(line, boxes))


def doubts(note: Note) -> list[Markup]:
    """A question for each date that cannot be, or has passed."""
    if note.labels.steps:
        return [
            say(f"save.step_doubt.{item.doubt}", written=item.written)
            for item in items_of(note.text, note.written_at)
            if item.doubt
        ]
    deadline = None if note.labels.due else deadline_of(note)
    return (
        [say(f"tasks.doubt.{deadline.doubt}", written=deadline.written)]
        if deadline and deadline.doubt
        else []
    )


def origin_line(note: Note) -> Markup:
    """Each origin as the entry will have it, with its link and its day."""
    named = [render_markdown(origin) + (f" ({day})" if day else "") for origin, day in filing.origins(note)]
    rest = len(named) - _NAMES_SHOWN
    shown = [*named[:_NAMES_SHOWN], *([say("save.more_names", count=rest)] if rest > 0 else [])]
    return say("save.origin", names=Markup(formats.listing(shown))) if shown else Markup()


def attachment_lines(attachments: tuple[Attachment, ...]) -> Markup:
    kept = [attachment.name for attachment in attachments if attachment.file]
    lost = [
        say(
            _why_lost(attachment),
            name=shorten(attachment.name, 60),
            limit=DOWNLOAD_BYTES // MB,
        )
        for attachment in attachments
        if not attachment.file
    ]
    return wording.lines(
        say("save.attachments", count=len(kept), names=_some([*dict.fromkeys(kept)])) if kept else "", *lost
    )


def _why_lost(attachment: Attachment) -> str:
    if attachment.size > DOWNLOAD_BYTES:
        return "save.too_big"
    return "save.not_served" if attachment.unserved else "save.not_downloaded"


def receipt_text(note: Note, entry: Entry, growth: Growth, *, had_card: bool) -> Markup:
    """Steps are spelled out only if no card has shown them."""
    boxes = boxes_of(note.labels.steps)
    counted = say("save.steps", count=len(boxes)) if boxes and had_card else ""
    summary = Markup(" · ").join(filter(None, (wording.headline(entry), _when(note), counted)))
    return wording.lines(
        say("save.receipt", summary=summary),
        "" if had_card else step_lines(boxes, note.at.date()),
        say("save.receipt_place", id=entry.id, path=entry.path, count=growth.total),
        growth.alert and say(f"save.alert.{growth.alert}", count=growth.threshold),
    )


def _some(names: list[str]) -> str:
    shown = [shorten(name, 40) for name in names[:_NAMES_SHOWN]]
    rest = len(names) - len(shown)
    return formats.listing([*shown, words("save.more_names", count=rest)] if rest else shown)
