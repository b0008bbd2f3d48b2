"""What a clause may mean: its scored readings."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Done, Intent, NotDone, Remind, Revise, Save, Statement
from bot.language.reader.acts import act_of
from bot.language.reader.telling import is_told

SURE, CONFIDENT = 1.0, 0.8
PLAIN_TALK = 0.3
"""What any other reading has to beat."""
BARE_TIME = "<when_answer>"


@dataclass(frozen=True)
class Setting:
    now: dt.datetime
    name: str
    categories: tuple[str, ...]
    screen: str


@dataclass(frozen=True)
class Reading:
    intent: Intent
    score: float
    """From the words alone: 1 for a pattern, and about its chance for a guess."""
    source: str
    """A rule's place, a `<macro>`, a cue, `model: ACT`, or `none` for plain talk."""
    leans: bool = False
    """It means nothing unless the screen or the memory has what it speaks of."""


@dataclass(frozen=True)
class Clause:
    text: str
    readings: tuple[Reading, ...]
    """Best first. One of them is always a `Statement`."""
    acts: Mapping[str, float]
    """The model's chances. Empty for a long text, which only the patterns read."""

    @property
    def intent(self) -> Intent:
        """The best reading with an empty screen and memory."""
        return next(reading.intent for reading in self.readings if not reading.leans)

    @property
    def act(self) -> str:
        return (self.is_matched and act_of(self.intent)) or next(iter(self.acts), "none")

    @property
    def is_request(self) -> bool:
        return not isinstance(self.intent, Statement)

    @property
    def asks(self) -> bool:
        return self.text.endswith("?") or (
            self.act == "ask" and (self.is_matched or mentions("asking_word", self.text))
        )

    @property
    def keeps_words(self) -> bool:
        """Whether words that follow it may be more of what it asks to keep."""
        return self.act in ("save", "add", "todo", "remind")

    @property
    def certainty(self) -> float:
        """How surely it asks for, or reports, anything at all."""
        best = self.readings[0]
        if self.act == "ask" and not self.asks:
            return 0
        if isinstance(best.intent, Statement) and self.act not in ("undone", "todo"):
            return 1 - self.acts.get("none", 1) - PLAIN_TALK
        return 1.0 if self.is_matched else 1 - self.acts.get("none", 1)

    @property
    def is_matched(self) -> bool:
        return any(each.score == SURE and not each.leans for each in self.readings)

    @property
    def is_only_a_time(self) -> bool:
        return not self.is_matched and any(each.source == BARE_TIME for each in self.readings)

    @property
    def is_told(self) -> bool:
        """A word of its own asks for it, which the rest of a sentence would not have."""
        return self.is_matched or is_told(self.act, self.text)

    @property
    def is_bare(self) -> bool:
        """An order with no object or value of its own: "desmarca", "risca aí"."""
        return mentions("bare_order", self.text)

    @property
    def orders(self) -> bool:
        """It plainly asks for something, whether or not the screen has what it speaks of."""
        best = self.readings[0]
        is_order = not isinstance(best.intent, Statement | Done | NotDone | Revise) and self.is_told
        return best.score >= CONFIDENT and (is_order or getattr(best.intent, "ordered", False))

    def after(self, antecedent: str) -> "Clause":
        """With the words that its "dela" or "disso" stands for."""
        readings = (
            replace(each, intent=replace(each.intent, content=antecedent))
            if isinstance(each.intent, Remind) and not each.intent.content
            else each
            for each in self.readings
        )
        return replace(self, text=f"{antecedent} {self.text}", readings=tuple(readings))

    @property
    def lacks_words(self) -> bool:
        """It asks to keep, or to remind of, something that it does not say."""
        intent = self.intent
        return isinstance(intent, Save | Remind) and not (intent.content or target_of(intent))
