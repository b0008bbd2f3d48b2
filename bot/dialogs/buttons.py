"""Buttons: the tokens that they carry, and pressing them by a tap or in words."""

import datetime as dt
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from bot.dialogs import routes
from bot.dialogs.dispatch import is_command
from bot.dialogs.messages import Action, Button, Reply, Role
from bot.dialogs.routes import Answer, Order
from bot.dialogs.turn import REPLAY_TIME, Turn
from bot.language import cues
from bot.language.intents import Request
from locales import say, words
from storage.search.words import terms
from storage.state.screens import Screens
from storage.text import fold

# A typed "sim" reaches past later replies only this far, so that a stray "ok" confirms nothing forgotten.
_REACH_SCREENS = 20
_REACH_TIME = dt.timedelta(minutes=30)
_LONGEST_LABEL = 64

IN_SIGHT = 5
"""How many of the last replies a phone's screen holds, at best."""


@dataclass(frozen=True)
class Press:
    card: str
    action: Action


def button(label: str, action: Action, role: Role | None = None, /, **values: object) -> Button:
    """A button whose label is the catalog's wording for the key `label`."""
    return Button(words(label, **values), action, role)


def stale_button() -> Reply:
    """The answer to a button whose moment has passed."""
    return Reply(toast=words("flow.stale_button"))


def rows(buttons: Sequence[Button], width: int) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


async def present(screens: Screens[Reply], user: str, reply: Reply) -> Reply:
    """Record what `reply` offers `user`, and give its buttons their tokens.

    A refresh keeps its card's place and token, so it must keep the card's buttons too.
    """
    token = await screens.token_of(user, reply.card) if reply.refresh else None
    if token is None and reply.text and not reply.passing:
        token = secrets.token_urlsafe(9)
        await screens.add(
            token,
            user,
            replace(reply, text=Markup(), files=(), toast=""),
            card=reply.card,
            typed=_answers_to(reply),
            listed=bool(reply.listed),
            about=bool(reply.about),
        )
    numbers = iter(range(len(_flat(reply))))
    buttons = tuple(tuple(replace(b, data=f"{token}:{next(numbers)}") for b in row) for row in reply.buttons)
    return replace(reply, buttons=tuple(row for row in buttons if row))


async def tap(turn: Turn, data: str) -> Answer:
    token, _, number = data.partition(":")
    screen = await turn.screens.by_token(turn.user, token)
    pressed = {str(at): found for at, found in enumerate(_flat(screen))}.get(number) if screen else None
    if screen is None or pressed is None:
        return stale_button()
    return await routes.perform(replace(turn, card=screen.card), pressed.action)


async def addressed_screen(turn: Turn) -> Reply | None:
    """The card that the message replies to, else the last thing that the bot said."""
    quoted = turn.message.quoted if turn.message else None
    if quoted and quoted.card:
        return await turn.screens.by_card(turn.user, quoted.card)
    return await turn.screens.last(turn.user)


async def waiting_card(turn: Turn, depth: int = _REACH_SCREENS) -> Reply | None:
    """The newest of the last `depth` replies that a typed "sim" would confirm."""
    return await turn.screens.answering(turn.user, f"={Role.CONFIRM}", depth=depth, age=_REACH_TIME)


async def waiting_cards(turn: Turn) -> list[Reply]:
    """The recent questions that were asked for, newest first."""
    screens = await turn.screens.latest(turn.user, depth=_REACH_SCREENS, age=_REACH_TIME)
    return [screen for screen in screens if is_question(screen) and not screen.unasked]


def is_question(screen: Reply | None) -> bool:
    return any(found.role is Role.CANCEL for found in _flat(screen or Reply()))


def named_in(screen: Reply, text: str) -> Button | None:
    """The button whose very label `text` is."""
    return _pressed(screen, [_label_form(text)])


def offered(screen: Reply | None, name: str) -> Action | None:
    """What the button of `screen` that runs the action `name` would do."""
    return next((found.action for found in _flat(screen or Reply()) if found.action.name == name), None)


@routes.intercept(Order.REPLAYED_PRESS)
async def press_again(turn: Turn) -> Answer:
    """A "sim" handled again after a crash presses the same button, not the next card's."""
    press = (
        await turn.app.facts.get("press", turn.uid, Press)
        if _label_form(turn.text) or _role_forms(turn)
        else None
    )
    return await routes.perform(replace(turn, card=press.card), press.action) if press else None


async def _press(turn: Turn, pressed: Button) -> Answer:
    await turn.app.facts.put("press", turn.uid, Press(turn.card, pressed.action), REPLAY_TIME)
    return await routes.perform(turn, pressed.action)


@routes.intercept(Order.OPEN_QUESTION)
async def answer_open_question(turn: Turn) -> Answer:
    screen = await addressed_screen(turn)
    if screen is None or is_command(turn.text) or (turn.message and turn.message.edited):
        return None
    turn = replace(turn, card=screen.card)
    # A label wins over the question, or "Cancelar" would be taken for its answer.
    if pressed := named_in(screen, turn.text):
        return await _press(turn, pressed)
    answer = await routes.perform(turn, screen.listener) if screen.listener else None
    # Under a card that waits, "desfaz" is about that card, not about the change before it.
    takes_back = turn.intent == Request(name="undo") and not screen.unasked
    forms = [_label_form(words("flow.cancel"))] if takes_back else _role_forms(turn)
    if answer is None and (pressed := _pressed(screen, forms) or _paraphrased(screen, turn)):
        return await _press(turn, pressed)
    return answer


@routes.intercept(Order.EARLIER_QUESTION)
async def answer_earlier_question(turn: Turn) -> Answer:
    """An offer that nobody asked for does not close the question before it."""
    last = await addressed_screen(turn)
    if not (last and last.unasked) or is_command(turn.text) or (turn.message and turn.message.quoted):
        return None
    screens = await turn.screens.latest(turn.user, depth=IN_SIGHT, age=_REACH_TIME)
    asked = next((screen for screen in screens if not screen.unasked), None)
    if asked is None or asked.listener is None or not is_question(asked):
        return None
    return await routes.perform(replace(turn, card=asked.card), asked.listener)


@routes.intercept(Order.EARLIER_BUTTON)
async def press_earlier_button(turn: Turn) -> Answer:
    if is_private(turn) or await _undo_instead_of_cancel(turn):
        return None
    label = _label_form(turn.text)
    # A bare number belongs to the newest list, which the Show dialog knows.
    forms = _role_forms(turn) or ([label] if label and not label.isdigit() else [])
    for form in forms:
        screen = await turn.screens.answering(turn.user, form, depth=_REACH_SCREENS, age=_REACH_TIME)
        if screen and (pressed := _pressed(screen, [form])):
            return await _press(replace(turn, card=screen.card), pressed)
    return None


@routes.request(Role.CONFIRM)
@routes.request(Role.CANCEL)
@routes.request(Role.MORE)
@routes.request(Role.MASK)
async def nothing_pending(turn: Turn, request: Request) -> Answer:
    if request.guessed or request.name == Role.MASK:
        return None
    if undo := await _undo_instead_of_cancel(turn):
        text = say("flow.too_late_for_the_last" if is_private(turn) else "flow.too_late")
        return Reply(text, ((button("flow.undo", undo),),), card=turn.new_id("card"))
    if is_private(turn):
        return Reply(say("remark.dropped"), passing=True)
    if request.name == Role.CONFIRM and is_question(await addressed_screen(turn)):
        return Reply(say("flow.not_yes_or_no"), passing=True)
    return Reply(say(f"flow.nothing_to_{request.name}"), passing=True)


def is_private(turn: Turn) -> bool:
    """Whether the message tells something and asks, in the same breath, that it not be kept."""
    return isinstance(turn.intent, Request) and "private" in turn.intent.slots


async def _undo_instead_of_cancel(turn: Turn) -> Action | None:
    """Under a receipt, a "cancela" is about that change, not about some card further up."""
    if _role_forms(turn) != [f"={Role.CANCEL}"]:
        return None
    return offered(await addressed_screen(turn), "undo")


def _flat(reply: Reply) -> list[Button]:
    return [found for row in reply.buttons for found in row]


def _pressed(screen: Reply, forms: Iterable[str]) -> Button | None:
    wanted = set(forms)
    return next((found for found in _flat(screen) if wanted.intersection(_typed_forms(found))), None)


def _paraphrased(screen: Reply, turn: Turn) -> Button | None:
    """The one button that the message names in another form: "junta com a outra" for Juntar à outra."""
    if not turn.is_free_text or not (said := terms(cues.bare_order(turn.text))):
        return None
    labels = ((found, terms(found.label)) for found in _flat(screen))
    named = [found for found, label in labels if label[:1] == said[:1] and {*said} <= {*label}]
    return named[0] if len(named) == 1 else None


def _answers_to(reply: Reply) -> list[str]:
    """The words that still press its buttons after later replies."""
    if reply.unasked:
        return [_label_form(found.label) for found in _flat(reply)]
    return [word for found in _flat(reply) for word in _typed_forms(found)]


def _typed_forms(pressed: Button) -> list[str]:
    return [form for form in (_label_form(pressed.label), pressed.role and f"={pressed.role}") if form]


def _role_forms(turn: Turn) -> list[str]:
    intent = turn.intent
    if isinstance(intent, Request) and not intent.guessed and intent.name in tuple(Role):
        return [f"={intent.name}"]
    return []


def _label_form(text: str) -> str:
    """A label or a message without its emoji, accents and capitals."""
    if len(text) > _LONGEST_LABEL or is_command(text):
        return ""
    return " ".join(re.findall(r"[a-z0-9]+", fold(text)))
