"""What channels and dialogs say to each other."""

import datetime as dt
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from bot.features.save.material import Attachment, Shared

OWNER = "owner"
"""Addresses whoever owns the memory: the first allowed Telegram user, or the person at the terminal."""

# A path such as /etc/hosts is not a command: the name has to end at a space.
COMMAND = re.compile(r"/([a-zA-Z][\w-]{0,40})(?:@\w+)?(?:\s+|$)")


def is_command(text: str) -> bool:
    return bool(COMMAND.match(text))


@dataclass(frozen=True, kw_only=True)
class Quoted:
    """The message that was replied to."""

    text: str = ""
    """Markdown; only the quoted part when the user selected one."""
    card: str = ""
    """The `card` of the reply, when it was one of the bot's."""
    from_bot: bool = False
    origin: str = ""
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Message:
    """One thing that a user sent, however many parts it travelled in."""

    uid: str
    """A random UUID that stays the same when the message is handled again after a crash."""
    user: str
    sent_at: dt.datetime
    text: str = ""
    """The user's own words or caption, as markdown. Only this can be a command."""
    ref: str = ""
    """The channel's name for the message, the same for its later edits."""
    edited: bool = False
    quoted: Quoted | None = None
    shared: tuple[Shared, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    transcribed: bool = False
    """Its recordings have been listened to, and their words are in `text` or `shared`."""

    @property
    def is_only_words(self) -> bool:
        """Typed or spoken by the user, with nothing else attached."""
        return not self.shared and all(file.is_own_voice for file in self.attachments)


@dataclass(frozen=True, kw_only=True)
class Tap:
    uid: str
    user: str
    data: str
    """The `data` of the button."""


@dataclass(frozen=True, kw_only=True)
class ThumbsUp:
    """A 👍 put on one of the bot's messages."""

    uid: str
    user: str
    card: str


@dataclass(frozen=True)
class Action:
    """A dialog's handler and its arguments, in a form that outlives the process."""

    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)


class Role(StrEnum):
    """What else, besides its label, presses a button when typed."""

    CONFIRM = "confirm"
    CANCEL = "cancel"
    MORE = "more"
    MASK = "mask"


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    role: Role | None = None
    data: str = ""
    """A short token that the assistant fills in before a channel sees the button."""


@dataclass(frozen=True)
class File:
    name: str
    content: bytes | Path
    photo: bool = False
    voice: bool = False


class Sound(StrEnum):
    """When a letter makes the phone ring."""

    ALWAYS = "always"
    BY_DAY = "by_day"
    NEVER = "never"


@dataclass(frozen=True)
class Thing:
    """Something that a reply puts before the user, and that their next words may be about."""

    kind: str
    key: str
    data: str = field(default="", compare=False)
    """What its kind needs to load it, when the memory does not hold it."""


ENTRY, ORDER = "entry", "order"


@dataclass(frozen=True)
class Reply:
    text: Markup = field(default_factory=Markup)
    """Telegram HTML of any length: channels split it. Empty for a toast or files alone."""
    buttons: tuple[tuple[Button, ...], ...] = ()
    card: str = ""
    """Names the message: a later reply with the same name takes its place."""
    refresh: bool = False
    """Only bring the named card up to date, silently. Never a new message."""
    passing: bool = False
    """A sign of progress: whatever was asked or listed before it still holds."""
    unasked: bool = False
    """An offer that the user may ignore: once the talk moves on, only a tap or a reply to it answers it."""
    posted: bool = False
    """An AI assistant asked for it, so it may have arrived while the user was answering another."""
    toast: str = ""
    """A passing answer to a tap. After a typed message it is sent as text, if there is no other."""
    files: tuple[File, ...] = ()
    listed: tuple[str, ...] = ()
    """Keys of the entries that the user can now call 1, 2, 3..."""
    about: str = ""
    """Key of the entry that "esse" now means."""
    listener: Action | None = None
    """Gets first go at the user's next message, and at any message sent as a reply to this one."""
    shows: tuple[Thing, ...] = ()
    """Like `about`, for things of any kind."""
    numbered: tuple[Thing, ...] = ()
    """Like `listed`, for things of any kind."""
    asks: bool = False
    """It waits for an answer, though it has no button to say no with."""
    turn: str = ""
    """The turn that it answered, filled in when it is recorded."""
    arrived: bool = False
    """It came by mail and answered no turn. Filled in when it is recorded."""
    sound: Sound = Sound.ALWAYS
    follows: str = ""
    """The card of an earlier message that this letter takes up, and quotes."""

    @cached_property
    def subjects(self) -> tuple[Thing, ...]:
        """What "essa" can mean under it. The only item of a list is one."""
        about = (Thing(ENTRY, self.about),) if self.about else self.items if len(self.items) == 1 else ()
        return tuple(dict.fromkeys((*self.shows, *about)))

    @cached_property
    def items(self) -> tuple[Thing, ...]:
        return self.numbered or tuple(Thing(ENTRY, key) for key in self.listed)

    @property
    def is_question(self) -> bool:
        return self.asks or self.pressed_by(Role.CANCEL) is not None

    def pressed_by(self, role: Role) -> Button | None:
        return next((found for row in self.buttons for found in row if found.role is role), None)


@dataclass(frozen=True)
class Letter:
    """A reply that waits in the mailbox for a channel to deliver it."""

    seq: int
    user: str
    reply: Reply
    silent: bool = False


@dataclass(frozen=True)
class InlineResult:
    id: str
    title: str
    description: str
    text: Markup
