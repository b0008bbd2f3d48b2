"""What was said without asking for anything, and may yet be kept: "registre isso", "nem vale anotar"."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.conversation import routes
from bot.conversation.buttons import button, stale_button
from bot.conversation.focus import Age
from bot.conversation.messages import Button, Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.things import Referent
from bot.conversation.turn import Turn
from bot.dialogs.save import card, commit
from bot.dialogs.save.sources import SAID, brings_material, note_of
from bot.features.save import turns
from bot.features.save.notes import Note
from bot.features.save.turns import Said
from bot.language.grammar.phrasing import is_only_talk, mentions
from bot.language.intents import Request, Save
from bot.language.save import hints
from locales import say
from storage.state.facts import Fact

_NUDGED = Fact("nudged", str, keep=dt.timedelta(days=1))


async def remember_said(turn: Turn) -> Said:
    said = Said(
        id=turn.new_id("said"),
        note_id=turn.new_id("note"),
        ref=turn.message.ref if turn.message else "",
        text=turn.text,
        at=turn.now,
        new_subject=not (turn.focus.last and turn.focus.last.unasked),
    )
    await turns.remember(turn.app, turn.user, said)
    return said


def keep_button(said: Said) -> Button:
    return button("statement.keep", keep.bind(said_id=said.id, note_id=said.note_id))


def _fit_saving(turn: Turn, save: Save, referent: Referent[Said]) -> float:
    return (not save.content or (referent.is_current and is_only_talk(save.content))) and not brings_material(
        turn
    )


@routes.takes(Save, SAID, "save", _fit_saving, loose=True)
async def save_run(turn: Turn, save: Save, said: Sequence[Said]) -> Answer:
    run = await turns.run_up_to(turn.app, turn.user, said[0])
    return await card.begin(turn, replace(note_of(run), chosen=save.fields))


def _fit_yes(turn: Turn, request: Request, referent: Referent[Said]) -> float:
    """An "ok" to "se quiser, eu guardo" is only a nod."""
    has_own_button = referent.screen and referent.screen.reply.pressed_by(Role.CONFIRM)
    return (
        referent.is_current
        and not has_own_button
        and (hints.assents(turn.text) or mentions("keeping", turn.text))
    )


@routes.takes(Role.CONFIRM, SAID, "save", _fit_yes, loose=True)
async def accept_offer(turn: Turn, request: Request, said: Sequence[Said]) -> Answer:
    return await card.offer(turn, note_of([said[0]]))


@routes.action("remark.keep")
async def keep(turn: Turn, said_id: str, note_id: str = "") -> Answer:
    said = await turn.app.drafts.get(said_id, Said)
    if said is None:
        return await commit.gone(turn, note_id) if note_id else stale_button()
    return await card.begin(turn, note_of([said]), is_decided=True)


def _fit_nudge(turn: Turn, request: Request, referent: Referent[Any]) -> float:
    return referent.age is not Age.PAST


@routes.takes("not_worth_saving", SAID, "save", _fit_nudge, loose=True)
async def nudge_to_save(turn: Turn, request: Request, said: Sequence[Said]) -> Answer:
    return await nudge(turn, request, [note_of(await turns.run_up_to(turn.app, turn.user, said[0]))])


@routes.takes(
    "not_worth_saving", card.DRAFTS, "save", lambda turn, request, each: 2 * each.is_current, loose=True
)
async def nudge(turn: Turn, request: Request, notes: Sequence[Note] = ()) -> Answer:
    """Answer "é óbvio, nem vale anotar" with one friendly push. Said again, it is simply a no."""
    if await turn.app.facts.read(_NUDGED[turn.user]) not in (None, turn.uid):
        if not notes:
            return Reply(say("statement.dropped"))
        return await card.decline(replace(turn, card=notes[0].id), draft=notes[0].id)
    await turn.app.facts.write(_NUDGED[turn.user], turn.uid)
    return (
        await card.offer(turn, notes[0], say("statement.nudge"))
        if notes
        else Reply(say("statement.nudge_alone"))
    )


@routes.request("not_worth_saving")
async def nudge_alone(turn: Turn, request: Request) -> Answer:
    return await nudge(turn, request, ())
