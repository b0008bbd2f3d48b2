"""Propose, confirm, publish: the one way in which a dialog changes the memory."""

import html
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from bot.conversation import routes
from bot.conversation.actor import Actor
from bot.conversation.buttons import button, stale_button
from bot.conversation.messages import Action, Button, Reply, Role
from bot.conversation.receipts import names_of, receipt, receipt_again, renamed
from bot.conversation.routes import Answer
from bot.conversation.things import Kind, Referent
from bot.conversation.turn import REPLAY_TIME, Turn
from bot.features.save.masking import masked
from bot.language.find.targets import target_of
from bot.language.intents import Intent
from locales import say
from storage.changes import Change, EditEntry
from storage.memory import Applied, secrets_in
from storage.secrets import mask_secrets, name_kinds
from storage.state.facts import Fact

_BETWEEN_TAGS = re.compile(r"(?:^|(?<=>))[^<]+")
_OWED = Fact("receipt.owed", Reply, keep=REPLAY_TIME)


@dataclass(frozen=True)
class Proposal:
    change: Change
    question: Reply
    """The card, without Confirmar and Cancelar."""
    done: Reply
    """The receipt, without Desfazer and its delivery line."""


PROPOSALS = routes.kind(
    Kind[Proposal](
        name="proposal",
        load=lambda turn, thing: turn.app.drafts.get(thing.key, Proposal),
        name_of=lambda proposal: "",
        again=lambda turn, proposal: propose(turn, proposal.change, proposal.question, proposal.done),
    )
)


async def propose(actor: Actor, change: Change, question: Reply, done: Reply) -> Reply:
    """Show `question` as a card. Confirmar submits `change` and turns the card into the receipt `done`."""
    card = question.card or change.id
    proposal = Proposal(
        await actor.app.memory.hold(change), replace(question, card=card), replace(done, card=card)
    )
    await actor.app.drafts.put(change.id, actor.user, proposal)
    kinds = secrets_in(change)
    mask_row = (button("flow.mask", mask.bind(draft=change.id), Role.MASK),) if kinds else ()
    return replace(
        proposal.question,
        shows=(*question.shows, PROPOSALS.thing(change.id)),
        text=question.text + secret_warning(kinds),
        buttons=(mask_row, *question.buttons, decision_row(confirm.bind(draft=change.id), change.id)),
    )


async def apply(turn: Turn, change: Change, done: Reply, asking: Markup | None = None) -> Reply:
    """Submit `change` at once and give the receipt `done`.

    A change that holds a secret, or that comes from a guess at what the user meant, waits for Confirmar,
    under the question `asking`.
    """
    if needs_asking(turn, change):
        text = asking or say("flow.ask_first", what=done.text)
        return await propose(turn, change, Reply(text, card=done.card, about=done.about), done)
    return await submit(turn, change, done)


async def apply_in_view(
    turn: Turn, change: Change, news: Markup, view: Callable[[], Awaitable[Reply]]
) -> Reply:
    """Like `apply`, for a list that is shown again as it now stands, with `news` above it and Desfazer."""
    if needs_asking(turn, change):
        return await apply(turn, change, Reply(news))
    done = await submit(turn, change, Reply(news, passing=True))
    shown = await view()
    return replace(
        shown, text=Markup("\n\n").join((news, shown.text)), buttons=(*shown.buttons, *done.buttons)
    )


def needs_asking(turn: Turn, change: Change) -> bool:
    return bool(secrets_in(change) or turn.intent.guessed)


async def submit(actor: Actor, change: Change, done: Reply, *, warned: bool = False) -> Reply:
    """Make a change that the user has decided on, use up the draft of its ID, and give the receipt `done`.

    A secret is refused unless they were `warned` of it. After a crash, `settled` gives the same receipt.
    """
    # Submitting uses up the draft, and a crash may come before the receipt is stored.
    await actor.app.facts.write(_OWED[change.id], done)
    change = replace(change, secrets_accepted=True) if warned else change
    return await _owed_receipt(actor, await actor.app.memory.submit(change, draft=change.id), done)


async def accept(actor: Actor, proposal: Proposal) -> Reply:
    seen = [edit.seen for edit in proposal.change.operations if isinstance(edit, EditEntry)]
    done = await renamed(actor.app, proposal.done, names_of(seen))
    # The card warned about any secret, so confirming it is the user's answer to that warning.
    return await submit(actor, proposal.change, done, warned=True)


def repeats_order(intent: Intent, referent: Referent[Proposal]) -> bool:
    """Whether an order such as "pode apagar" comes right under a card, and names nothing else."""
    is_warned = bool(referent.screen and referent.screen.reply.pressed_by(Role.MASK))
    return referent.is_current and referent.is_last and not (is_warned or intent.guessed or target_of(intent))


async def confirm_repeated(turn: Turn, intent: Intent, proposals: Sequence[Proposal]) -> Answer:
    return await confirm(turn, draft=proposals[0].change.id)


def secret_warning(kinds: Sequence[str]) -> Markup:
    if not kinds:
        return Markup()
    return say("flow.secret_warning", what=name_kinds(kinds))


async def settled(turn: Turn, draft: str) -> Reply:
    """The answer to a button whose draft is gone: its receipt again, or a word that it has passed."""
    if again := await receipt_again(turn, draft):
        return again
    done = await turn.app.facts.read(_OWED[draft])
    if done and (applied := await turn.app.memory.applied(draft)):
        return await _owed_receipt(turn, applied, done)
    return stale_button()


async def was_submitted(actor: Actor, change_id: str) -> bool:
    return await actor.app.memory.applied(change_id) is not None


async def already_done(turn: Turn, change_id: str) -> Reply | None:
    """The receipt of a change that a first tap, or a turn cut short by a crash, has made."""
    return await settled(turn, change_id) if await was_submitted(turn, change_id) else None


def cancel_button(draft: str = "") -> Button:
    """Cancelar, which drops `draft` if the question has one."""
    return button("flow.cancel", cancel.bind(draft=draft), Role.CANCEL)


def decision_row(confirmed: Action, draft: str = "") -> tuple[Button, Button]:
    return button("flow.confirm", confirmed, Role.CONFIRM), cancel_button(draft)


@routes.action("proposal.confirm")
async def confirm(turn: Turn, draft: str) -> Answer:
    proposal = await turn.app.drafts.get(draft, Proposal)
    return await accept(turn, proposal) if proposal else await settled(turn, draft)


async def _owed_receipt(actor: Actor, applied: Applied, done: Reply) -> Reply:
    given = await receipt(actor, applied, done)
    await actor.app.facts.remove(_OWED[applied.change_id])
    return given


@routes.action("proposal.cancel")
async def cancel(turn: Turn, draft: str = "") -> Answer:
    """Drop any kind of draft, or just close a question that has none."""
    if draft and (done := await already_done(turn, draft)):
        return done
    await turn.app.drafts.drop(draft)
    declined = await turn.screens.by_card(turn.user, turn.card)
    # What was spared is still what the talk is about.
    return Reply(say("flow.cancelled"), card=turn.card, about=declined.about if declined else "")


@routes.action("proposal.mask")
async def mask(turn: Turn, draft: str) -> Answer:
    proposal = await turn.app.drafts.get(draft, Proposal)
    if proposal is None:
        return await settled(turn, draft)
    return await propose(turn, masked(proposal.change), _masked(proposal.question), _masked(proposal.done))


def _masked(reply: Reply) -> Reply:
    text = _BETWEEN_TAGS.sub(lambda run: escape(mask_secrets(html.unescape(run[0]))), str(reply.text))
    return replace(reply, text=Markup(text))
