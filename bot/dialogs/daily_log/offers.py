"""One batched offer of what was said and not saved, at the end of a cycle and at no other time."""

import datetime as dt
from dataclasses import replace

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Role, Sound
from bot.conversation.proposals import cancel, settled, submit
from bot.conversation.receipts import with_blanks
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn, screens_of
from bot.dialogs.save import card
from bot.features.app import App
from bot.features.daily_log import diary
from bot.features.daily_log.extraction import Candidates, extract, hand_over, still_unsaved
from bot.features.save.notes import Note
from bot.features.save.saving import new_entry
from bot.language.intents import Statement
from bot.language.save import hints
from locales import formats, say
from storage.state.facts import Fact

_ENDED = Fact("cycle ended", bool)


@routes.observe
async def notice_goodbye(turn: Turn) -> None:
    if isinstance(turn.intent, Statement) and hints.says_goodbye(turn.text):
        await routes.end_cycle(turn)


@routes.cycle_end
async def mark_ended(turn: Turn) -> None:
    await turn.app.facts.write(_ENDED[turn.user], True)


@routes.drain
@routes.tick(seconds=3)
async def extract_ended_cycles(app: App) -> None:
    for user in diary.users(app):
        if await app.facts.read(_ENDED[user]):
            await _offer(app, user)
            await app.facts.remove(_ENDED[user])


@routes.tick(seconds=60)
async def extract_after_quiet(app: App) -> None:
    """The timer only looks for a quiet spell; the cursor lets each spell be extracted once."""
    screens = screens_of(app)
    quiet_since = app.clock() - dt.timedelta(minutes=app.settings.quiet_minutes)
    for user in diary.users(app):
        line = await diary.last_line(app, user)
        # Taps leave no line in the log, but each is answered with a screen.
        if line and line.at <= quiet_since and not await screens.any_since(user, quiet_since):
            await _offer(app, user)


async def _offer(app: App, user: str) -> None:
    extraction = await extract(app, user) if await diary.is_on(app, user) else None
    if extraction is None:
        return
    draft = Actor.unprompted(app, user, f"extraction/{extraction.cursor.message}").new_id("batch")
    await hand_over(app, user, extraction, draft, _card(draft, extraction.notes))


def _card(draft: str, notes: tuple[Note, ...]) -> Reply:
    numbered = list(enumerate(notes, 1))
    items = [
        say("daily_log.candidate", n=n, text=note.text, category=formats.category(note.labels.category))
        for n, note in numbered
    ]
    picks = [Button(str(n), pick.bind(draft=draft, number=n)) for n, _ in numbered]
    decision = (
        button("daily_log.approve_all", approve_all.bind(draft=draft), Role.CONFIRM),
        button("daily_log.not_now", cancel.bind(draft=draft), Role.CANCEL),
    )
    text = wording.paragraphs(say("daily_log.offer", count=len(notes)), *items, say("daily_log.pick_hint"))
    return Reply(text, (decision, *rows(picks, 7)), card=draft, unasked=True, sound=Sound.NEVER)


@routes.action("log.pick")
async def pick(turn: Turn, draft: str, number: int) -> Answer:
    batch = await turn.app.drafts.get(draft, Candidates)
    return await card.begin(turn, batch.notes[number - 1]) if batch else await settled(turn, draft)


@routes.action("log.approve_all")
async def approve_all(turn: Turn, draft: str) -> Answer:
    batch = await turn.app.drafts.get(draft, Candidates)
    if batch is None:
        return await settled(turn, draft)
    unsaved = await still_unsaved(turn.app, batch)
    if not unsaved:
        await turn.app.drafts.drop(draft)
        return Reply(say("daily_log.all_saved"), card=draft)
    new = [await new_entry(turn.app, note) for note in unsaved]
    operations = [operation for each in new for operation in each.operations]
    subject = (
        f"feat(session-memoria): add {len(unsaved)} entries from a daily log" if len(unsaved) > 1 else ""
    )
    entries = [with_blanks(each.entry) for each in new]
    saved = [say("daily_log.saved_line", id=entry.id, text=wording.headline(entry)) for entry in entries]
    done = Reply(wording.lines(say("daily_log.saved", count=len(saved)), *saved), card=draft, unasked=True)
    return await submit(turn, replace(turn.change(*operations, subject=subject), id=draft), done)
