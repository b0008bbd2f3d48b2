"""Cards that were never confirmed: saving them all, showing them in a search, and offering them again."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Reply, Role, Sound
from bot.conversation.proposals import already_done, submit
from bot.conversation.receipts import with_blanks
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn, screens_of
from bot.dialogs.save import card, commit
from bot.features.app import App
from bot.features.save import saving, unsaved
from bot.features.save.notes import Note
from bot.language.find.targets import target_of
from bot.language.intents import Request
from locales import formats, say
from storage.secrets import mask_secrets
from storage.text import shorten

_SHOWN = 3
_CARDS_AT_ONCE = 10
_WAKING_HOURS = range(9, 21)


@routes.takes("confirm_all", card.DRAFTS, "save", several=True)
async def confirm_shown(turn: Turn, request: Request, shown: Sequence[Note]) -> Answer:
    """A number, as in "as três", means those in sight."""
    return await (_save_all(turn, shown) if target_of(request).count else confirm_all(turn, request))


@routes.unfound("confirm_all")
async def confirm_all(turn: Turn, request: Request) -> Answer:
    waiting = (await unsaved.waiting_notes(turn.app, turn.user))[::-1]
    return await _save_all(turn, waiting[-target_of(request).count :])


@routes.action("unsaved.keep")
async def keep(turn: Turn, drafts: list[str]) -> Answer:
    waiting = await _still_waiting(turn, drafts)
    return await _save_all(turn, waiting) if waiting else await _nothing_waits(turn, drafts)


@routes.action("unsaved.review")
async def review(turn: Turn, drafts: list[str]) -> Answer:
    waiting = (await _still_waiting(turn, drafts))[:_CARDS_AT_ONCE]
    cards = [await card.offer(turn, note, say("save.waiting")) for note in waiting]
    return cards or await _nothing_waits(turn, drafts)


@routes.action("unsaved.discard")
async def discard(turn: Turn, drafts: list[str]) -> Answer:
    waiting = await _still_waiting(turn, drafts)
    for note in waiting:
        await commit.mark_answered(turn, note)
        await turn.app.drafts.drop(note.id)
    if not waiting:
        return await _nothing_waits(turn, drafts)
    return Reply(say("unsaved.discarded", count=len(waiting)), card=turn.card)


async def _still_waiting(turn: Turn, drafts: Sequence[str]) -> list[Note]:
    return [note for draft in drafts if (note := await turn.app.drafts.get(draft, Note))]


async def _nothing_waits(turn: Turn, drafts: Sequence[str] = ()) -> Reply:
    for change_id in (turn.new_id("change"), *drafts[:1]):
        if done := await already_done(turn, change_id):
            return done
    return Reply(say("flow.no_note_waits"), passing=True)


async def _save_all(turn: Turn, waiting: Sequence[Note]) -> Answer:
    """In one change. A note that holds a secret, or has lost a file, is left waiting."""
    if not waiting:
        return await _nothing_waits(turn)
    batch = await unsaved.batch_of(turn.app, waiting)
    if done := await already_done(turn, turn.new_id("change")):
        answers = [done]
    elif len(waiting) == 1 and (batch.new or batch.repeated):
        return await commit.confirm(turn, waiting[0].id)
    elif batch.new:
        answers = [await _submit(turn, batch)]
    else:
        answers = [Reply(say("unsaved.all_repeated"))] * bool(batch.repeated)
    for note in (*(note for note, _ in batch.new), *batch.repeated):
        await commit.settle(turn, note)
        await turn.app.drafts.drop(note.id)
    failures = [Reply(say("flow.error", cause=error.markup), passing=True) for error in batch.errors]
    cards = [await card.offer(turn, note, say("save.waiting")) for note in batch.secret[:_CARDS_AT_ONCE]]
    return [*answers, *failures[:_SHOWN], *cards]


async def _submit(turn: Turn, batch: unsaved.Batch) -> Reply:
    entries = [with_blanks(new.entry) for _, new in batch.new]
    for note, _ in batch.new:
        await turn.app.facts.write(commit.SAVED[note.id], note)
    growth = await saving.growth_with(turn.app, entries[-1], len(entries))
    text = wording.lines(
        say("unsaved.saved", count=len(entries)),
        *(
            say("unsaved.saved_line", id=each.id, text=wording.headline(each, 50))
            for each in entries[:_SHOWN]
        ),
        wording.and_more(len(entries) - _SHOWN),
        say("unsaved.repeated", count=len(batch.repeated)) if batch.repeated else "",
        growth.alert and say(f"save.alert.{growth.alert}", count=growth.threshold),
    )
    operations = [operation for _, new in batch.new for operation in new.operations]
    subject = f"feat(session-memoria): add {len(entries)} entries" if len(entries) > 1 else ""
    return await submit(turn, turn.change(*operations, subject=subject), Reply(text))


def beside(reply: Reply, waiting: Sequence[Note], *, first: bool) -> Reply:
    """A search's `reply`, with the unsaved notes that it also found."""
    if not waiting:
        return reply
    found = wording.lines(say("unsaved.found"), _listed(waiting))
    text = wording.paragraphs(found, reply.text) if first else wording.paragraphs(reply.text, found)
    return replace(reply, text=text, buttons=(*reply.buttons, (_keep_button(waiting[:_SHOWN]),)))


def _listed(waiting: Sequence[Note]) -> Markup:
    def line(note: Note) -> Markup:
        text = shorten(mask_secrets(note.text or note.stand_in), 160)
        return say("unsaved.line", day=formats.day(note.at.date()), text=text)

    return wording.lines(*map(line, waiting[:_SHOWN]), wording.and_more(len(waiting) - _SHOWN))


def _keep_button(waiting: Sequence[Note], role: Role | None = None) -> Button:
    return button("unsaved.keep", keep.bind(drafts=[note.id for note in waiting]), role, count=len(waiting))


@routes.tick(seconds=300)
async def offer_again(app: App) -> None:
    """By day, once the user has stopped talking, and once for each note."""
    now = app.clock()
    if now.astimezone(app.settings.timezone).hour not in _WAKING_HOURS:
        return
    quiet_since = now - dt.timedelta(minutes=app.settings.quiet_minutes)
    for user in await app.drafts.users(Note):
        if await screens_of(app).any_since(user, quiet_since):
            continue
        if forgotten := await unsaved.forgotten(app, user):
            name = f"unsaved/{forgotten[-1].id}"
            await app.mailbox.post(user, _offer(forgotten, name), once=name)
            await unsaved.mark_offered(app, user, forgotten)


def _offer(forgotten: Sequence[Note], name: str) -> Reply:
    drafts = [note.id for note in forgotten]
    others = (
        button("unsaved.review" if len(drafts) > 1 else "save.adjust", review.bind(drafts=drafts)),
        button("unsaved.discard", discard.bind(drafts=drafts)),
    )
    text = wording.lines(say("unsaved.offer", count=len(drafts)), _listed(forgotten))
    return Reply(
        text, ((_keep_button(forgotten, Role.CONFIRM),), others), card=name, unasked=True, sound=Sound.NEVER
    )
