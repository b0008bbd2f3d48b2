"""Buttons: the tokens that they carry, and their taps."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup
from more_itertools import batched

from bot.conversation import routes
from bot.conversation.messages import ORDER, Action, Button, Reply, Role, is_command
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from locales import words
from storage.state.screens import Screens
from storage.text import fold

_LONGEST_LABEL = 64


def button(label: str, action: Action, role: Role | None = None, /, **values: object) -> Button:
    """A button whose label is the catalog's wording for the key `label`."""
    return Button(words(label, **values), action, role)


def stale_button() -> Reply:
    """The answer to a button whose moment has passed."""
    return Reply(toast=words("flow.stale_button"))


def rows(buttons: Sequence[Button], width: int) -> tuple[tuple[Button, ...], ...]:
    return tuple(batched(buttons, width))


async def present(screens: Screens[Reply], user: str, reply: Reply) -> Reply:
    """Record what `reply` offers `user`, and give its buttons their tokens.

    A refresh keeps its card's place and token, so it must keep the card's buttons too.
    """
    token = await screens.token_of(user, reply.card) if reply.refresh else None
    if token is None and reply.text and not reply.passing:
        token = secrets.token_urlsafe(9)
        if reply.card and (replaced := await screens.by_card(user, reply.card)):
            orders = (thing for thing in replaced.shows if thing.kind == ORDER)
            reply = replace(reply, shows=tuple(dict.fromkeys((*reply.shows, *orders))))
        await screens.add(
            token,
            user,
            replace(reply, text=Markup(), files=(), toast=""),
            card=reply.card,
            typed=[form for found in buttons_of(reply) for form in typed_forms(found)],
            listed=bool(reply.listed),
            about=bool(reply.about),
        )
    numbers = iter(range(len(buttons_of(reply))))
    buttons = tuple(tuple(replace(b, data=f"{token}:{next(numbers)}") for b in row) for row in reply.buttons)
    return replace(reply, buttons=tuple(row for row in buttons if row))


async def tap(turn: Turn, data: str) -> Answer:
    token, _, number = data.partition(":")
    screen = await turn.screens.by_token(turn.user, token)
    pressed = {str(at): found for at, found in enumerate(buttons_of(screen))}.get(number) if screen else None
    if screen is None or pressed is None:
        return stale_button()
    return await routes.perform(replace(turn, card=screen.card), pressed.action)


def offered(screen: Reply | None, name: str) -> Action | None:
    """What the button of `screen` that runs the action `name` would do."""
    return next((found.action for found in buttons_of(screen or Reply()) if found.action.name == name), None)


def buttons_of(reply: Reply) -> list[Button]:
    return [found for row in reply.buttons for found in row]


def typed_forms(pressed: Button) -> list[str]:
    return [form for form in (label_form(pressed.label), pressed.role and f"={pressed.role}") if form]


def label_form(text: str) -> str:
    """A label or a message without its emoji, accents and capitals."""
    if len(text) > _LONGEST_LABEL or is_command(text):
        return ""
    return " ".join(re.findall(r"[a-z0-9]+", fold(text)))
