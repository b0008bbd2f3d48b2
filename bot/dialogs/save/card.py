"""A note's card, and correcting it by button or in words."""

import asyncio
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, things, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Action, Button, Reply, Role
from bot.conversation.proposals import cancel, secret_warning
from bot.conversation.receipts import receipt_again
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.save import commit, views
from bot.dialogs.save.sources import SAID
from bot.features.edit.categories import offered_categories
from bot.features.find.entries import entry_with
from bot.features.history.lines import lines_of
from bot.features.history.versions import contradicted_by
from bot.features.save import notes, turns
from bot.features.save.notes import Note, Part
from bot.features.save.saving import secrets_of
from bot.features.save.turns import Said
from bot.features.users.preferences import preferences_of
from bot.language.edit.fields import parse_correction
from bot.language.intents import Fields
from bot.language.suggest.patterns import analyse
from locales import formats, say, words
from storage.entries import Entry, Kind, Priority
from storage.state.facts import Fact

SOURCE = Fact("note of message", str, keep=commit.EDITABLE)
_SHORT_NOTE = 300
_FEW_LINES = 2

DRAFTS = routes.kind(
    things.Kind[Note](
        name="draft",
        load=lambda turn, thing: turn.app.drafts.get(thing.key, Note),
        name_of=lambda note: note.labels.summary,
        text_of=lambda note: note.text,
        noun="entry_named",
        shape="card",
        again=lambda turn, note: offer(turn, note, say("save.waiting")),
        harmless=True,
    )
)


async def begin(turn: Turn, note: Note, *, is_decided: bool = False) -> Reply:
    """Take in a note that the user asked to save: its card, or its receipt if they want no questions.

    One that `is_decided` was chosen by a tap. A secret or a doubtful date still gets its card.
    """
    if again := await receipt_again(turn, note.id):
        return again
    if duplicate := await commit.duplicate_of(turn, note):
        return duplicate
    if not is_decided and (
        turn.intent.guessed or not (await preferences_of(turn.app, turn.user)).direct_save
    ):
        return await offer(turn, note)
    note = await notes.labelled(turn.app, note)
    if await secrets_of(turn.app, note) or views.doubts(note):
        return await offer(turn, note)
    await _link_messages(turn, note)
    saved = await commit.save(turn, note)
    lost = views.attachment_lines(tuple(file for file in note.attachments if not file.file))
    return replace(saved, text=wording.lines(saved.text, lost))


async def offer(actor: Actor, note: Note, heading: Markup | None = None) -> Reply:
    """Label `note`, look for an entry like it, and show its card."""
    note, similar, at_odds = await asyncio.gather(
        notes.labelled(actor.app, note),
        notes.similar_key(actor.app, note),
        contradicted_by(actor.app, note.text, note.id),
    )
    await _link_messages(actor, note)
    if at_odds:
        similar = at_odds.entry.key
    return await _show(
        actor, replace(note, similar=similar, contradicts=at_odds.text if at_odds else ""), heading
    )


async def on_screen(turn: Turn) -> Note | None:
    """The note whose card is the last thing that the bot said."""
    screen = turn.focus.last
    return await turn.app.drafts.get(screen.card, Note) if screen else None


async def _link_messages(actor: Actor, note: Note) -> None:
    for ref in note.refs:
        await actor.app.facts.write(SOURCE[f"{actor.user}/{ref}"], note.id)


async def _show(actor: Actor, note: Note, heading: Markup | None = None, adjusting: bool = False) -> Reply:
    await actor.app.drafts.put(note.id, actor.user, note)
    similar = await entry_with(actor.app, note.similar)
    kinds, question = await secrets_of(actor.app, note), question_for(note)
    text = wording.lines(
        await views.card_text(actor.app, note, heading or say("save.heading"), similar),
        say("save.adjust_hint") if adjusting else question and say(f"save.ask.{question}"),
    )
    extras = [
        *([button("flow.mask", mask.bind(draft=note.id), Role.MASK)] if kinds else []),
        *([button("save.only_last", only_last.bind(draft=note.id))] if _is_a_run(note) else []),
        *([button(f"save.answer.{question}", ask.bind(draft=note.id))] if question else []),
    ]
    choices = await _adjustments(actor, note) if adjusting else (*rows(extras, 2), _about(note, similar))
    decision = (
        button("flow.confirm", commit.confirm.bind(draft=note.id), Role.CONFIRM),
        button("flow.cancel", decline.bind(draft=note.id), Role.CANCEL),
    )
    second = (
        button("save.adjust", adjust.bind(draft=note.id)),
        button("save.reference", commit.confirm.bind(draft=note.id, as_reference=True)),
    )
    buttons = (decision, () if adjusting else second, *choices)
    listener, shows = None if note.text else hear.bind(draft=note.id), (DRAFTS.thing(note.id),)
    return Reply(text + secret_warning(kinds), buttons, card=note.id, listener=listener, shows=shows)


def _is_a_run(note: Note) -> bool:
    return len(note.parts) > 1 and not note.asked


def _about(note: Note, similar: Entry | None) -> tuple[Button, ...]:
    if similar is None or similar.problem:
        return ()
    if note.contradicts and len(lines_of(similar)) > _FEW_LINES:
        # One line has changed, and the rest of that note still holds.
        return (button("save.join", commit.join.bind(draft=note.id, key=similar.key)),)
    return (
        button("save.join", commit.join.bind(draft=note.id, key=similar.key)),
        button("save.supersede", commit.confirm.bind(draft=note.id, replaces=similar.key)),
    )


def question_for(note: Note) -> str:
    """The one optional question, for a short typed note that is vague or gives no reason."""
    if note.asked or note.shared or note.attachments or note.labels.steps or len(note.text) > _SHORT_NOTE:
        return ""
    analysis = analyse(note.text)
    if analysis.vague:
        return "detail"
    return "why" if analysis.lacks_reason else ""


async def _adjustments(actor: Actor, note: Note) -> tuple[tuple[Button, ...], ...]:
    def choice(label: str, is_current: bool, action: Action) -> Button:
        return Button(f"• {label}" if is_current else label, action)

    labels, draft = note.labels, note.id
    categories = [
        choice(formats.category(name), name == labels.category, choose.bind(draft=draft, category=name))
        for name in await offered_categories(actor.app)
    ]
    priorities = [
        choice(
            words(f"save.priority.{level}"),
            level == labels.priority,
            choose.bind(draft=draft, priority=level),
        )
        for level in Priority
    ]
    kinds = [
        choice(words(f"save.kind.{kind}"), kind == labels.kind, choose.bind(draft=draft, kind=kind))
        for kind in Kind
    ]
    return (*rows(categories, 3), tuple(priorities), *rows(kinds, 2))


async def correct(turn: Turn, note: Note, fields: Fields) -> Reply:
    note = notes.corrected(note, fields)
    if fields.text:
        return await offer(turn, note, say("save.corrected"))
    return await _show(turn, await notes.labelled(turn.app, note), say("save.corrected"))


async def extend(turn: Turn, note: Note, text: str) -> Reply:
    ref, files = (turn.message.ref, turn.message.attachments) if turn.message else ("", ())
    parts, files = dict.fromkeys((*note.parts, Part(text, ref))), (*note.attachments, *files)
    return await offer(
        turn, replace(note, parts=tuple(parts), attachments=tuple(dict.fromkeys(files)), asked=True)
    )


@routes.action("save.hear")
async def hear(turn: Turn, draft: str, answering: bool = False) -> Answer:
    """The answer to the optional question, or the words that describe a file that came with none."""
    note = await turn.app.drafts.get(draft, Note)
    if note is None or not (turn.message and turn.message.is_only_words and turn.is_free_text):
        return None
    is_wanted = (answering or not note.text) and not parse_correction(turn.text)
    return await extend(turn, note, turn.text) if is_wanted else None


@routes.action("save.adjust")
async def adjust(turn: Turn, draft: str) -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    return await _show(turn, note, adjusting=True) if note else await commit.gone(turn, draft)


@routes.action("save.choose")
async def choose(turn: Turn, draft: str, category: str = "", priority: str = "", kind: str = "") -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    fields = Fields(
        category=category,
        priority=Priority(priority) if priority else None,
        kind=Kind(kind) if kind else None,
    )
    return await correct(turn, note, fields) if note else await commit.gone(turn, draft)


@routes.action("save.ask")
async def ask(turn: Turn, draft: str) -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    if note is None:
        return await commit.gone(turn, draft)
    card = await _show(turn, replace(note, asked=True))
    listener = hear.bind(draft=draft, answering=True)
    return replace(card, text=wording.lines(card.text, say("save.listening")), listener=listener)


@routes.action("save.only_last")
async def only_last(turn: Turn, draft: str) -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    if note is None:
        return await commit.gone(turn, draft)
    note = replace(note, parts=note.parts[-1:])
    return await commit.duplicate_of(turn, note) or await offer(turn, note)


@routes.action("save.mask")
async def mask(turn: Turn, draft: str) -> Answer:
    note = await turn.app.drafts.get(draft, Note)
    return await offer(turn, notes.with_masks(note)) if note else await commit.gone(turn, draft)


@routes.action("save.decline")
async def decline(turn: Turn, draft: str) -> Answer:
    """Plain words stay as something that was said, for a "pensando bem, salva"."""
    note = await turn.app.drafts.get(draft, Note)
    if note:
        await commit.mark_answered(turn, note)
    elif await entry_with(turn.app, draft):
        return await commit.gone(turn, draft)
    answers = routes.replies(await cancel(turn, draft=draft))
    if not note or note.attachments or note.shared or await secrets_of(turn.app, note):
        return answers
    said = Said(
        id=turn.new_id("said"),
        note_id=turn.new_id("note"),
        ref="",
        text=note.text,
        at=turn.now,
        new_subject=True,
    )
    await turns.remember(turn.app, turn.user, said)
    return [replace(reply, shows=(SAID.thing(said.id),)) for reply in answers]
