"""How a dialog says what it answers.

A dialog is a module of `bot.dialogs` whose functions carry these decorators. A handler returns a reply,
a list of replies (empty for silence), or None to let the next candidate answer.
"""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from bot.conversation.messages import Action, Reply
from bot.conversation.things import Asked, Fit, Kind, Take, Taker
from bot.conversation.turn import Turn
from bot.features.app import App
from bot.language.intents import Intent, Request

Answer = Reply | Sequence[Reply] | None
Handler = Callable[[Turn], Awaitable[Answer]]
CommandHandler = Callable[[Turn, str], Awaitable[Answer]]
RequestHandler = Callable[[Turn, Request], Awaitable[Answer]]
Job = Callable[[App], Awaitable[None]]
Observer = Callable[[Turn], Awaitable[None]]

P = ParamSpec("P")
T = TypeVar("T")
IntentT = TypeVar("IntentT", bound=Intent)
TakeT = TypeVar("TakeT", bound=Take[Any])
HandlerT = TypeVar("HandlerT", bound=Callable[[Turn, Any], Awaitable[Answer]])


class Form(Enum):
    """What a message is, whatever its words say. One that has several forms is offered as each in turn."""

    ANY = auto()
    RECORDING = auto()
    EDIT = auto()
    COMMAND = auto()
    DOCUMENT = auto()
    MATERIAL = auto()
    """Files or forwards, besides the user's own words."""


@dataclass(frozen=True)
class Command:
    handler: CommandHandler
    menu: str
    """The catalog key of its line in the command menu; empty keeps it out of the menu."""
    position: int


@dataclass
class Routes:
    intents: dict[type[Intent], Callable[[Turn, Any], Awaitable[Answer]]] = field(default_factory=dict)
    requests: dict[str, RequestHandler] = field(default_factory=dict)
    commands: dict[str, Command] = field(default_factory=dict)
    actions: dict[str, Callable[..., Awaitable[Answer]]] = field(default_factory=dict)
    kinds: dict[str, Kind[Any]] = field(default_factory=dict)
    takers: dict[str, Taker] = field(default_factory=dict)
    unfound: dict[Asked, Callable[[Turn, Any], Awaitable[Answer]]] = field(default_factory=dict)
    forms: dict[Form, list[Handler]] = field(default_factory=dict)
    upgrades: list[Callable[[Reply], Reply]] = field(default_factory=list)
    observers: list[Observer] = field(default_factory=list)
    cycle_ends: list[Observer] = field(default_factory=list)
    ticks: list[tuple[float, Job]] = field(default_factory=list)
    drains: list[Job] = field(default_factory=list)


_routes = Routes()


@cache
def load() -> Routes:
    """Import every dialog and return what they registered."""
    importlib.import_module("bot.conversation.orders")
    package = importlib.import_module("bot.dialogs")
    for module in pkgutil.walk_packages(package.__path__, "bot.dialogs."):
        importlib.import_module(module.name)
    return _routes


@dataclass(frozen=True)
class ActionHandler(Generic[P]):
    """A handler that a button or a listener can name. It can also be called directly."""

    name: str
    function: Callable[Concatenate[Turn, P], Awaitable[Answer]]

    def __call__(self, turn: Turn, /, *arguments: P.args, **keywords: P.kwargs) -> Awaitable[Answer]:
        return self.function(turn, *arguments, **keywords)

    def bind(self, *arguments: P.args, **keywords: P.kwargs) -> Action:
        """Arguments are stored as JSON, so they must be keywords with plain values."""
        if arguments:
            raise TypeError(f"{self.name} is bound by keywords only")
        return Action(self.name, keywords)


def action(name: str) -> Callable[[Callable[Concatenate[Turn, P], Awaitable[Answer]]], ActionHandler[P]]:
    """`name` and the arguments' names are stored with buttons already sent: keep them stable."""

    def register(function: Callable[Concatenate[Turn, P], Awaitable[Answer]]) -> ActionHandler[P]:
        _claim(_routes.actions, name, function)
        return ActionHandler(name, function)

    return register


def intent(
    kind: type[IntentT],
) -> Callable[[Callable[[Turn, IntentT], Awaitable[Answer]]], Callable[[Turn, IntentT], Awaitable[Answer]]]:
    """Answer an intent that is about no particular thing."""
    return lambda handler: _claim(_routes.intents, kind, handler)


def request(name: str) -> Callable[[RequestHandler], RequestHandler]:
    """Answer the request of that name in `locales/phrases/requests/`."""
    return lambda handler: _claim(_routes.requests, name, handler)


def command(*names: str, menu: str = "", position: int = 50) -> Callable[[CommandHandler], CommandHandler]:
    """Answer `/name ARGUMENTS`. Hyphens are read as underscores; only the first name goes in the menu."""

    def register(handler: CommandHandler) -> CommandHandler:
        for name in names:
            _claim(_routes.commands, name, Command(handler, menu if name == names[0] else "", position))
        return handler

    return register


def kind(described: Kind[T]) -> Kind[T]:
    """Make a kind of thing known, so that replies can show it and words can refer to it."""
    _claim(_routes.kinds, described.name, described)
    return described


def takes(
    asked: Asked,
    of: Kind[T],
    verb: str,
    fit: Fit[T] = lambda turn, intent, referent: 1,
    *,
    loose: bool = False,
    several: bool = False,
    in_hand: bool = False,
    cue: str = "",
) -> Callable[[TakeT], TakeT]:
    """Answer an intent, or the request of that name, when it is about things `of` that kind.

    `Taker` explains the arguments. The first three are stored with questions already sent.
    """

    def register(handler: TakeT) -> TakeT:
        taker = Taker(asked, of, verb, fit, handler, loose, several, in_hand, cue)
        _claim(_routes.takers, taker.name, taker)
        return handler

    return register


def unfound(asked: Asked) -> Callable[[HandlerT], HandlerT]:
    """Answer a clear request whose thing is neither on screen nor in the memory."""

    def register(handler: HandlerT) -> HandlerT:
        _claim(_routes.unfound, asked, cast(Callable[[Turn, Any], Awaitable[Answer]], handler))
        return handler

    return register


def form(taken: Form) -> Callable[[Handler], Handler]:
    """Get a message of that form before its words are weighed."""

    def register(handler: Handler) -> Handler:
        _routes.forms.setdefault(taken, []).append(handler)
        return handler

    return register


def upgrade(convert: Callable[[Reply], Reply]) -> Callable[[Reply], Reply]:
    """Say what a screen shows that was recorded before replies said so themselves."""
    _routes.upgrades.append(convert)
    return convert


def observe(observer: Observer) -> Observer:
    """See every message, before it is answered. It may be seen again after a crash."""
    _routes.observers.append(observer)
    return observer


def cycle_end(observer: Observer) -> Observer:
    """Be told by `end_cycle` that a user has finished a stretch of work."""
    _routes.cycle_ends.append(observer)
    return observer


def tick(seconds: float) -> Callable[[Job], Job]:
    """Run in the background at start and then every `seconds`. Speak through `app.mailbox.post`."""

    def register(job: Job) -> Job:
        _routes.ticks.append((seconds, job))
        return job

    return register


def drain(job: Job) -> Job:
    """Run once at shutdown, before the last changes are published."""
    _routes.drains.append(job)
    return job


async def end_cycle(turn: Turn) -> None:
    for observer in load().cycle_ends:
        await observer(turn)


async def perform(turn: Turn, bound: Action) -> Answer:
    return await load().actions[bound.name](turn, **bound.arguments)


def replies(answer: Answer) -> list[Reply]:
    return [answer] if isinstance(answer, Reply) else list(answer or ())


def _claim(table: dict[Any, T], key: object, value: T) -> T:
    if table.setdefault(key, value) is not value:
        raise ValueError(f"two dialogs answer {key}")
    return value
