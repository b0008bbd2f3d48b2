"""A note on its way in: what the user sent, what was suggested and what they corrected."""

import dataclasses
import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.features.app import App
from bot.features.edit.categories import checked_category
from bot.features.projects.known import project_for
from bot.features.remind.timing import Timing
from bot.features.save.material import Attachment, Shared
from bot.features.save.steps import due_of, steps_of
from bot.features.save.suggestions import suggest
from bot.features.tasks import repeats
from bot.language.intents import Fields
from bot.language.suggest.actions import Item, actions_in, heading_of
from bot.language.suggest.steps import has_boxes
from bot.language.suggest.wording import make_summary
from bot.language.tasks.deadlines import Deadline, deadline_in
from storage.entries import Entry, Kind, Pattern
from storage.errors import MemoriaError
from storage.limits import NOTE_CHARACTERS, SUMMARY_CHARACTERS
from storage.secrets import mask_secrets
from storage.state.facts import Fact
from storage.tags import as_tag
from storage.tasks import EntryKind, is_errand
from storage.text import shorten

ANSWERED = Fact("answered", bool, keep=dt.timedelta(days=30))
"""Marks a message as saved or declined."""

_SIMILAR_FROM = 0.6


@dataclass(frozen=True)
class Part:
    """The words that one message gave."""

    text: str
    ref: str = ""


@dataclass(frozen=True, kw_only=True)
class Labels:
    """How a note is filed: exactly what its card shows."""

    category: str = ""
    tags: tuple[str, ...] = ()
    title: str = ""
    summary: str = ""
    kind: Kind = Kind.INSIGHT
    pattern: Pattern = Pattern.PLAIN
    status: str = ""
    priority: str = ""
    steps: tuple[str, ...] = ()
    """Each as its checkbox will have it, with any owner and date."""
    entry_kind: str = ""
    due: str = ""
    owner: str = ""
    repeats: str = ""
    project: str = ""


@dataclass(frozen=True, kw_only=True)
class Note:
    id: str
    """Names its draft and its card, and later its change and its entry."""
    at: dt.datetime
    parts: tuple[Part, ...] = ()
    shared: tuple[Shared, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    stand_in: str = ""
    """Names a note that has no words, such as a photo with no caption."""
    source: str = "chat"
    chosen: Fields = field(default_factory=Fields)
    """What the user set, which outranks any suggestion."""
    labels: Labels = field(default_factory=Labels)
    similar: str = ""
    """The key of an entry that says nearly the same."""
    contradicts: str = ""
    """The line of that entry that this note is at odds with."""
    masked: bool = False
    deadline: Deadline | None = None
    """One that the user gave apart from the words. With no day, they want none."""
    asked: bool = False
    """The one optional question has been answered."""
    volunteered: bool = False
    """The bot offered to save it, unasked."""

    @property
    def written_at(self) -> dt.datetime:
        """From when its dates count: a forward's, from the day that it was first sent."""
        first = next((shared.written_at for shared in self.shared if shared.written_at), None)
        return first.astimezone(self.at.tzinfo) if first else self.at

    @property
    def text(self) -> str:
        texts = (*(part.text for part in self.parts), *(shared.text for shared in self.shared))
        return "\n\n".join(text for text in texts if text.strip())

    @property
    def refs(self) -> set[str]:
        """The messages whose edits change it."""
        return {*(part.ref for part in self.parts), *(shared.ref for shared in self.shared)} - {""}

    @property
    def corrected(self) -> list[str]:
        names = (field.name for field in dataclasses.fields(Labels))
        return [name for name in names if getattr(self.chosen, name, None)]


async def labelled(app: App, note: Note) -> Note:
    """`note` with labels that suit its present text and the user's choices."""
    if len(note.text) > NOTE_CHARACTERS:
        raise MemoriaError("save.too_long", count=NOTE_CHARACTERS)
    config, chosen = await app.memory.read_config(), note.chosen
    suggestion = await suggest(app, note.text or note.stand_in)
    category = chosen.category and await checked_category(app.memory, chosen.category)
    labels = Labels(
        category=category or suggestion.category,
        tags=retagged(suggestion.tags, chosen)[: config.max_tags],
        title=shorten(chosen.title or suggestion.title, SUMMARY_CHARACTERS),
        summary=shorten(chosen.summary or suggestion.summary, SUMMARY_CHARACTERS),
        kind=chosen.kind or suggestion.kind,
        pattern=suggestion.pattern,
        status=chosen.status or config.default_status,
        priority=chosen.priority or config.default_priority,
        steps=steps_of(note.text, note.written_at),
        project=await project_for(app, note.text, chosen.project),
    )
    if labels.steps and (heading := heading_of(note.text)):
        labels = replace(
            labels,
            title=chosen.title or heading,
            summary=chosen.summary or heading,
            kind=chosen.kind or (Kind.DECISION if labels.kind is Kind.DECISION else Kind.INSIGHT),
            entry_kind=EntryKind.REFERENCE,
        )
    promise = promise_of(note)
    return replace(note, labels=_promised(labels, note, promise) if promise else _dated(labels, note))


def promise_of(note: Note) -> Item | None:
    return None if note.shared or has_boxes(note.text) else actions_in(note.text, note.at).promise


def _promised(labels: Labels, note: Note, promise: Item) -> Labels:
    """The title leaves out the date, which may move."""
    deadline = deadline_in(note.text, note.at, is_errand=True)
    said = deadline.errand if deadline and promise.due and deadline.day == promise.due else note.text
    name = make_summary(said)
    return replace(
        labels,
        title=note.chosen.title or name,
        summary=note.chosen.summary or name,
        entry_kind=EntryKind.TASK,
        owner=promise.owner,
        due=note.deadline.due if note.deadline else due_of(promise),
    )


def deadline_of(note: Note) -> Deadline | None:
    """Forwarded words set no date."""
    is_task = is_errand(note.text) or promise_of(note) is not None
    written = deadline_in(note.text, note.at, is_errand=is_task) if not note.shared else None
    if note.deadline and written:
        return replace(note.deadline, errand=written.errand)
    return note.deadline or written


def _dated(labels: Labels, note: Note) -> Labels:
    """A task's title leaves its date out, since the date may move."""
    deadline = deadline_of(note)
    if deadline is None or labels.steps or deadline.doubt:
        return labels
    rule = repeats.written(deadline.recurrence) if deadline.recurrence else ""
    if deadline.recurrence and not deadline.day:
        first = Timing.repeating(deadline.recurrence, dt.time.max, note.at).first
        deadline = replace(deadline, day=first.date())
    name = shorten(deadline.errand[:1].upper() + deadline.errand[1:], SUMMARY_CHARACTERS)
    return replace(
        labels,
        title=note.chosen.title or name or labels.title,
        summary=note.chosen.summary or name or labels.summary,
        entry_kind=EntryKind.EVENT if deadline.is_appointment else EntryKind.TASK,
        due=deadline.due,
        repeats=rule,
    )


async def has_usual_state(app: App, labels: Labels) -> bool:
    """Whether the status and the priority are those that a note gets unless the user chooses."""
    config = await app.memory.read_config()
    return (labels.status, labels.priority) == (config.default_status, config.default_priority)


async def similar_key(app: App, note: Note) -> str:
    """The key of an entry that says nearly the same, if there is one."""
    alike = await app.memory.index.similar(note.text, limit=1)
    return alike[0].entry.key if alike and alike[0].similarity >= _SIMILAR_FROM else ""


async def twin_of(app: App, note: Note) -> Entry | None:
    """Another entry with these very words. A note that brings files has none."""
    twin = await app.memory.index.identical(note.text) if note.text and not note.attachments else None
    return twin if twin and twin.uuid != note.id else None


def retagged(tags: tuple[str, ...], fields: Fields) -> tuple[str, ...]:
    """`tags` after the user's changes. Added ones go first, so that the limit drops an older one."""
    unwanted = {"", *map(as_tag, fields.remove_tags)}
    wanted = dict.fromkeys(map(as_tag, (*fields.add_tags, *(fields.tags or tags))))
    return tuple(tag for tag in wanted if tag not in unwanted)


def corrected(note: Note, fields: Fields) -> Note:
    """`note` with a correction laid over the earlier ones. It has to be labelled again."""
    named = {name: value for name, value in vars(fields).items() if value and name != "text"}
    if fields.tags or fields.add_tags or fields.remove_tags:
        # The card's tags become the user's own list, so that no suggestion refills a gap in it.
        tags = retagged(note.labels.tags, fields)
        named |= {"tags": tags, "add_tags": (), "remove_tags": () if tags else note.labels.tags}
    note = replace(note, chosen=replace(note.chosen, **named))
    if fields.text:
        ref = note.parts[0].ref if note.parts else ""
        return replace(note, parts=(Part(fields.text, ref),), shared=())
    return note


def with_texts(note: Note, rewrite: Callable[[str], str]) -> Note:
    """`note` with each of its texts rewritten. It has to be labelled again."""
    chosen = note.chosen
    return replace(
        note,
        parts=tuple(replace(part, text=rewrite(part.text)) for part in note.parts),
        shared=tuple(replace(shared, text=rewrite(shared.text)) for shared in note.shared),
        chosen=replace(chosen, title=rewrite(chosen.title), summary=rewrite(chosen.summary)),
    )


def with_masks(note: Note) -> Note:
    """`note` without its secrets. It has to be labelled again, since a tag may repeat one."""
    return replace(with_texts(note, mask_secrets), masked=True)
