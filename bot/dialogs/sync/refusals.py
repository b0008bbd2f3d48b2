"""A change that the remote refused: all that it said, and a button for each way out."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Reply, Role
from bot.conversation.proposals import already_done, submit
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.sync.conflicts import file_name
from bot.features.edit.rewording import swap_in_entry
from bot.features.sync import refusals
from bot.language.intents import Request, Revise
from locales import say, words
from storage.changes import Operation, PutFile
from storage.markdown import is_entry_path
from storage.search.words import terms
from storage.secrets import mask_secrets
from storage.state.outbox import Effect
from storage.sync.reports import Held
from storage.text import clip

_NAMED_FILES = 3
_QUOTED_CHARACTERS = 600
_COPIED_CHARACTERS = 3000


def refusal_card(refused: Held) -> Reply:
    first, entry = refused.changes[0], refusals.only_entry(refused)
    offers = (
        (refusals.masking(refused), button("flow.mask", mask.bind(change_id=first), Role.MASK)),
        (refusals.can_be_rewritten(refused), button("refusal.edit", ask_text.bind(change_id=first))),
        (refusals.without_attachments(refused), button("refusal.detach", detach.bind(change_id=first))),
        (True, button("refusal.drop", drop.bind(change_id=first))),
        (True, button("refusal.retry", retry.bind(change_id=first))),
    )
    text = wording.paragraphs(
        wording.lines(say("refusal.header"), _names(refused.effects)),
        say("refusal.reason", reason=refused.reason),
        say("refusal.footer"),
        say("refusal.link") if "://" in refused.reason else "",
    )
    buttons = rows([offer for is_possible, offer in offers if is_possible], 2)
    about, listener = entry.key if entry else "", hear_drop.bind(change_id=first)
    return Reply(text, buttons, card=f"refusal/{refused.refusal}", about=about, listener=listener)


def _names(effects: Sequence[Effect]) -> Markup:
    shown = sorted(effects, key=lambda effect: not is_entry_path(effect.path))[:_NAMED_FILES]
    names = (say("sync.conflict.file", name=mask_secrets(file_name(effect))) for effect in shown)
    return wording.lines(*names, wording.and_more(len(effects) - len(shown)))


@routes.action("refusal.mask")
async def mask(turn: Turn, change_id: str) -> Answer:
    refused = await refusals.held_with(turn.app, change_id)
    if refused is None or not (operations := refusals.masking(refused)):
        return _no_longer()
    before = {effect.path: effect for effect in refused.effects}
    after = [replace(before[put.path], new=put.content) for put in operations if isinstance(put, PutFile)]
    shown = wording.quote(clip(refusals.added_text(after[0]), _QUOTED_CHARACTERS))
    return await _settle(turn, refused, operations, wording.lines(say("refusal.masked"), shown))


@routes.action("refusal.detach")
async def detach(turn: Turn, change_id: str) -> Answer:
    refused = await refusals.held_with(turn.app, change_id)
    if refused is None or not (operations := refusals.without_attachments(refused)):
        return _no_longer()
    return await _settle(turn, refused, operations, say("refusal.detached"))


@routes.action("refusal.drop")
async def drop(turn: Turn, change_id: str) -> Answer:
    if (refused := await refusals.held_with(turn.app, change_id)) is None:
        return _no_longer()
    done = wording.lines(say("refusal.dropped"), _names(refused.effects))
    return await _settle(turn, refused, refusals.dropping(refused), done)


@routes.action("refusal.hear_drop")
async def hear_drop(turn: Turn, change_id: str) -> Answer:
    """Elsewhere "descarta" means no. Under this card it is the button, which no other way to say no is."""
    is_a_no = isinstance(turn.intent, Request) and turn.intent.name == Role.CANCEL
    is_the_label = terms(turn.text.partition(" ")[0]) == terms(words("refusal.drop"))
    return await drop(turn, change_id=change_id) if is_a_no and is_the_label else None


@routes.action("refusal.retry")
async def retry(turn: Turn, change_id: str) -> Answer:
    if not await refusals.try_again(turn.app, change_id):
        return _no_longer()
    return Reply(say("refusal.retrying"), card=turn.card)


@routes.action("refusal.ask_text")
async def ask_text(turn: Turn, change_id: str) -> Answer:
    refused = await refusals.held_with(turn.app, change_id)
    if refused is None or not (entry := refusals.only_entry(refused)):
        return _no_longer()
    current = next(refusals.added_text(effect) for effect in refused.effects if effect.path == entry.path)
    return Reply(
        say("refusal.ask_text", text=clip(current, _COPIED_CHARACTERS)),
        ((button("flow.cancel", show.bind(change_id=change_id), Role.CANCEL),),),
        card=turn.card,
        about=entry.key,
        listener=hear_text.bind(change_id=change_id),
    )


@routes.action("refusal.show")
async def show(turn: Turn, change_id: str) -> Answer:
    refused = await refusals.held_with(turn.app, change_id)
    return replace(refusal_card(refused), card=turn.card) if refused else _no_longer()


@routes.action("refusal.hear_text")
async def hear_text(turn: Turn, change_id: str) -> Answer:
    """A correction such as "troca X por Y" is left to the dialog that makes those."""
    if again := await already_done(turn, turn.new_id("change")):
        return again
    refused = await refusals.held_with(turn.app, change_id)
    if refused is None or not (
        refusals.can_be_rewritten(refused) and (entry := refusals.only_entry(refused))
    ):
        return None
    is_a_swap = isinstance(turn.intent, Revise) and swap_in_entry(entry, turn.intent)
    if is_a_swap or not (turn.is_free_text or (turn.text and turn.quotes_card)):
        return None
    done = wording.lines(say("refusal.rewritten"), wording.quote(clip(turn.text, _QUOTED_CHARACTERS)))
    operation = await refusals.rewriting(turn.app, refused, turn.text)
    return await submit(turn, turn.change(operation), Reply(done, about=entry.key))


async def _settle(turn: Turn, refused: Held, operations: Sequence[Operation], done: Markup) -> Reply:
    change = replace(turn.change(*operations), id=refusals.way_out_id(refused))
    return await submit(turn, change, Reply(done, card=turn.card), warned=True)


def _no_longer() -> Reply:
    return Reply(toast=words("sync.conflict.gone"))
