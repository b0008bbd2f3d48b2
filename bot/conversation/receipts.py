"""Receipts: what was done, whether it has reached the remote, and the way back."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button, offered
from bot.conversation.messages import Action, Button, Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import REPLAY_TIME, Turn
from bot.features.app import App
from bot.features.find.forge import web_page
from bot.language.intents import Request
from locales import plain, say
from storage.changes import derived_id
from storage.entries import Entry
from storage.memory import Applied, Delivery
from storage.state.facts import Fact
from storage.text import shorten

_RECALLED = 120
_NAMED = 20
_BLANK = re.compile(r"\{(id|path) of (\S+?)\}")
_SETTLED = {Delivery.SENT: "flow.sent", Delivery.PARKED: "flow.parked", None: "flow.given_up"}
_SETTLED |= {Delivery.REFUSED: "refusal.receipt", Delivery.WITHDRAWN: "refusal.withdrawn"}


@dataclass(frozen=True)
class Names:
    """What an entry was called when a text was written. Both can move until it is published."""

    key: str
    id: str
    path: str


@dataclass(frozen=True)
class Receipt:
    user: str
    reply: Reply
    """Without its delivery line."""
    names: tuple[Names, ...] = ()


_RECEIPT = Fact("receipt", Receipt, keep=dt.timedelta(days=30))
_UNDONE = Fact("undo", str, keep=REPLAY_TIME)


def names_of(entries: Sequence[Entry]) -> tuple[Names, ...]:
    return tuple(Names(entry.key, entry.id, entry.path) for entry in entries[:_NAMED])


def with_blanks(entry: Entry) -> Entry:
    """A new entry, to word its receipt before it is written. The receipt fills in its ID and its path."""
    return replace(entry, id=f"{{id of {entry.uuid}}}", path=f"{{path of {entry.uuid}}}")


def _filled_in(text: Markup, entries: Sequence[Entry]) -> Markup:
    written = {entry.uuid: entry for entry in entries}

    def fill(blank: re.Match[str]) -> str:
        entry = written.get(Markup(blank[2]).unescape())
        return escape(getattr(entry, blank[1])) if entry else blank[0]

    return Markup(_BLANK.sub(fill, str(text)))


async def renamed(app: App, reply: Reply, names: Sequence[Names]) -> Reply:
    """`reply`, written with `names`, with the IDs and paths that those entries have now."""
    moves: dict[str, str] = {}
    for old in names:
        if entry := await app.memory.index.get(old.key):
            pairs = ((old.id, entry.id), (old.path, entry.path))
            moves |= {escape(was): escape(now) for was, now in pairs if was and was != now}
    if not moves:
        return reply
    # In one pass, since one entry's new ID may be another's old one.
    text = re.sub("|".join(map(re.escape, moves)), lambda found: moves[found[0]], str(reply.text))
    return replace(reply, text=Markup(text))


async def receipt(actor: Actor, applied: Applied, reply: Reply) -> Reply:
    """`reply` with Desfazer and a delivery line, which `refresh_receipt` later brings up to date."""
    undo_row = (button("flow.undo", undo_change.bind(change_id=applied.change_id)),)
    if len(reply.buttons) == 1 and len(reply.buttons[0]) < 3:
        buttons: tuple[tuple[Button, ...], ...] = (reply.buttons[0] + undo_row,)
    else:
        buttons = (*reply.buttons, undo_row)
    about = reply.about or (applied.entries[0].key if len(applied.entries) == 1 else "")
    text = _filled_in(reply.text, applied.entries)
    reply = replace(reply, text=text, buttons=buttons, card=reply.card or applied.change_id, about=about)
    named = names_of(applied.entries)
    # Stored before the delivery is read, so that a push that ends in between still finds it.
    await actor.app.facts.write(_RECEIPT[applied.change_id], Receipt(actor.user, reply, named))
    return await _with_delivery(actor.app, applied.change_id, reply)


async def receipt_again(turn: Turn, change_id: str) -> Reply | None:
    """The receipt already given for a change: the answer to a double tap or a replayed message."""
    stored = await turn.app.facts.read(_RECEIPT[change_id])
    if stored is None:
        return None
    return await _with_delivery(turn.app, change_id, await renamed(turn.app, stored.reply, stored.names))


async def refresh_receipt(app: App, change_id: str) -> None:
    """Edit a change's receipt, if it has one, to say where the change is now."""
    stored = await app.facts.read(_RECEIPT[change_id])
    if stored is None:
        return
    reply = await renamed(app, stored.reply, stored.names)
    reply = await _with_delivery(app, change_id, replace(reply, refresh=True, files=()))
    await app.mailbox.post(
        stored.user, reply, once=f"receipt/{change_id}/{await app.memory.delivery(change_id)}"
    )


async def _with_delivery(app: App, change_id: str, reply: Reply) -> Reply:
    delivery = await app.memory.delivery(change_id)
    is_pushed = app.memory.has_remote and (await app.memory.read_config()).auto_push
    on_its_way = "flow.sending" if is_pushed else "flow.stored"
    line = say(_SETTLED.get(delivery, on_its_way))
    if delivery is Delivery.SENT and reply.about and (page := await web_page(app, reply.about)):
        line += " · " + say("flow.on_the_web", site=page[0], url=page[1])
    return replace(reply, text=Markup("\n").join([reply.text, line]))


@routes.action("undo")
async def undo_change(turn: Turn, change_id: str) -> Answer:
    stored = await turn.app.facts.read(_RECEIPT[change_id])
    done = await turn.app.memory.applied(change_id)
    undone = await turn.app.memory.undo(change_id, undo_id=turn.new_id("undo"), user=turn.user)
    await turn.app.facts.remove(_RECEIPT[change_id])
    again = button("flow.redo", redo.bind(undo_id=undone.change_id))
    card = stored.reply.card if stored and not stored.reply.passing else turn.card or undone.change_id
    about = undone.entries[0].key if len(undone.entries) == 1 else ""
    return Reply(_undone_text(done, stored), ((again,),), card=card, about=about)


def _undone_text(done: Applied | None, stored: Receipt | None) -> Markup:
    touched = (done.before or done.entries) if done else ()
    if done is None or len(touched) != 1 or len(done.entries) > 1:
        what = shorten(plain(stored.reply.text).partition("\n")[0], _RECALLED) if stored else ""
        return wording.lines(say("flow.undone"), what and say("flow.undone_what", what=what))
    kind = "save" if not done.before else "edit" if done.entries else "delete"
    return say(f"flow.undone_{kind}", id=touched[0].id, title=touched[0].title)


@routes.action("redo")
async def redo(turn: Turn, undo_id: str) -> Answer:
    """One "desfaz" too many loses nothing."""
    redo_id = derived_id(f"{undo_id}/redo")
    applied = await turn.app.memory.undo(undo_id, undo_id=redo_id, user=turn.user)
    names = [say("flow.redone_entry", id=entry.id, title=entry.title) for entry in applied.entries[:5]]
    return await receipt(turn, applied, Reply(wording.lines(say("flow.redone"), *names), card=turn.card))


@routes.request("undo")
async def undo_last(turn: Turn, request: Request) -> Answer:
    # Chosen once and remembered: the same "desfaz" handled again must not undo a second change.
    change_id = await turn.app.facts.read(_UNDONE[turn.uid]) or await _meant_change(turn)
    if change_id is None:
        return Reply(say("flow.nothing_to_undo"))
    if request.guessed:
        stored = await turn.app.facts.read(_RECEIPT[change_id])
        what = wording.quote(shorten(plain(stored.reply.text), _RECALLED)) if stored else ""
        yes = button("flow.confirm", undo_change.bind(change_id=change_id), Role.CONFIRM)
        no = button("flow.cancel", Action("proposal.cancel"), Role.CANCEL)
        return Reply(wording.lines(say("flow.ask_undo"), what), ((yes, no),), card=turn.new_id("card"))
    await turn.app.facts.write(_UNDONE[turn.uid], change_id)
    return await undo_change(turn, change_id=change_id)


async def _meant_change(turn: Turn) -> str | None:
    """That of the receipt replied to or last shown, else the user's newest."""
    shown = offered(turn.focus.last, undo_change.name)
    change_id = str(shown.arguments["change_id"]) if shown else ""
    stored = await turn.app.facts.read(_RECEIPT[change_id])
    return change_id if stored else await turn.app.memory.last_change(turn.user)


@routes.command("desfazer", "undo", menu="menu.undo", position=40)
async def undo_command(turn: Turn, arguments: str) -> Answer:
    return await undo_last(turn, Request(name="undo"))
