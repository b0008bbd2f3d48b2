"""How a feature declares the things that it shows, and the requests that it takes about them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.conversation.focus import Age, Screen
from bot.conversation.messages import Reply, Thing
from bot.conversation.turn import Turn
from bot.language.intents import Intent, Request

T = TypeVar("T")

NAMED = 0.65
"""The `Referent.match` from which words name a thing."""
RATHER = 1.3
"""The fit of a thing that is to win over a reading, or another thing, that is just as likely."""

Asked = type[Intent] | str
"""A type of intent, or the name of a request."""


def asked_by(intent: Intent) -> Asked:
    return intent.name if isinstance(intent, Request) else type(intent)


@dataclass(frozen=True)
class Found(Generic[T]):
    thing: Thing
    value: T
    is_match: bool = False
    """The search vouches for it, even if it has none of the words."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind(Generic[T]):
    name: str
    """Stored with the replies that show one: keep it stable."""
    load: Callable[[Turn, Thing], Awaitable[T | None]]
    """None once it is gone."""
    load_many: Callable[[Turn, Sequence[Thing]], Awaitable[Sequence[T | None]]] | None = None
    """`load` for several, where that is quicker."""
    is_narrowed: bool = False
    """A copy of a kind that is about only some of its things: those that its `search` with no words gives."""
    name_of: Callable[[T], str]
    """The words that call it to mind, and that stand for it in a list to choose from."""
    text_of: Callable[[T], str] = lambda value: ""
    """Other words that it has."""
    detail_of: Callable[[Turn, T], str] = lambda turn, value: ""
    """What tells it from another of the same name."""
    search: Callable[[Turn, str], Awaitable[Sequence[Found[T]]]] | None = None
    """Those off screen that the words may mean. With no words, the likeliest ones."""
    is_few: bool = False
    """A search with no words gives every one there is."""
    identify: Callable[[Turn, str], Awaitable[Sequence[Found[T]]]] | None = None
    """Those that have an ID."""
    holding: Callable[[Turn, Thing], Awaitable[Thing | None]] | None = None
    """The one that a thing of another kind belongs to."""
    noun: str = ""
    """The macro that matches a clause which calls it by its kind: "o lembrete", "essa nota"."""
    shape: str = ""
    """The reader's name for a screen that shows one."""
    list_shape: str = ""
    again: Callable[[Turn, T], Awaitable[Reply]] | None = None
    """For one that waits for a yes: its card once more."""
    harmless: bool = False
    """Confirming it by mistake loses nothing."""
    which: str = "refer.which"
    """The catalog key of "qual delas?"."""
    every_one: str = "refer.every_one"
    gone: str = "target.gone"

    def thing(self, key: str, data: str = "") -> Thing:
        return Thing(self.name, key, data)


@dataclass(frozen=True)
class Referent(Generic[T]):
    """A thing that a clause may be about, and the grounds for thinking so."""

    thing: Thing
    value: T
    screen: Screen | None = None
    match: float = 0
    """How much of what the clause names it by is in it: 1 for its number or ID, 0 if it is only on screen."""
    is_picked: bool = False
    """By its number or its ID."""

    @property
    def age(self) -> Age:
        return self.screen.age if self.screen else Age.PAST

    @property
    def is_current(self) -> bool:
        """The current screen is about it, and does not merely list it."""
        return bool(self.screen and self.age is Age.CURRENT and self.thing in self.screen.reply.subjects)

    @property
    def is_last(self) -> bool:
        """The message comes right under it, however much later."""
        return bool(self.screen and self.screen.is_last and self.thing in self.screen.reply.subjects)

    @property
    def is_passed_offer(self) -> bool:
        return bool(self.screen and self.screen.reply.unasked and not self.screen.is_last)

    @property
    def is_quoted(self) -> bool:
        return bool(self.screen and self.screen.is_quoted and self.is_current)


Fit = Callable[[Turn, Any, Referent[T]], float]
Take = Callable[[Turn, Any, Sequence[T]], Awaitable[Reply | Sequence[Reply] | None]]


@dataclass(frozen=True)
class Taker:
    asked: Asked
    kind: Kind[Any]
    verb: str
    """What it does, worded by the catalog key `verb.NAME`. Readings with one verb and thing add up.

    Empty for one that is never offered as a choice."""
    fit: Fit[Any]
    """How much likelier the reading is for being about this thing: 0 rules it out, and 1 changes nothing."""
    handler: Take[Any]
    loose: bool
    """`fit` weighs the words that name the thing, so it also gets things that have few of them."""
    several: bool
    """The handler can take many things at once. Otherwise it is called for each."""
    in_hand: bool = False
    """Only what the current screen is about can fit, so nothing else is loaded or searched for."""
    cue: str = ""
    """A macro without which nothing can fit, and nothing is looked for."""

    @property
    def name(self) -> str:
        asked = self.asked if isinstance(self.asked, str) else self.asked.__name__
        return f"{asked}/{self.kind.name}/{self.verb}"
