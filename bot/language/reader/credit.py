"""How much of its chance a guess keeps: less than all, where being wrong would cost the user words."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.reader.telling import is_told
from bot.language.save import hints
from bot.language.tasks.errands import tells_of_a_deed

DOUBTED, _LIKELY, BEYOND_DOUBT = 0.3, 0.6, 0.98


@dataclass(frozen=True)
class Guess:
    scan: Scan
    act: str
    chance: float

    @property
    def is_told(self) -> bool:
        return is_told(self.act, self.scan.text)

    @property
    def is_in_doubt(self) -> bool:
        return self.chance < BEYOND_DOUBT

    @property
    def is_a_question(self) -> bool:
        return "?" in self.scan.text and mentions("asking_word", self.scan.text.replace("?", ""))

    @property
    def is_news(self) -> bool:
        return tells_of_a_deed(self.scan.text)

    @property
    def has_words_of_its_own(self) -> bool:
        return any(token.kind == "@unknown" for token in self.scan.tokens)

    def mentions(self, macro: str) -> bool:
        return mentions(macro, self.scan.text)


def credit(guess: Guess) -> float:
    return next((kept for acts, holds, kept in _CREDIT if guess.act in acts.split() and holds(guess)), 1)


def is_a_deadline(scan: Scan) -> bool:
    """With no word of reminding, "até dia 5" says by when, not when to ring."""
    return mentions("ends_in_a_limit", scan.text) and not is_told("remind", scan.text)


def has_a_subject(scan: Scan) -> bool:
    """With no word of what is open, a question about several things of its own is for the notes."""
    return sum(token.kind == "@unknown" for token in scan.tokens) > 1 and not is_told("pending", scan.text)


def _goes_on(guess: Guess) -> bool:
    """Whether a yes or a no only opens what the clause has to say."""
    return (guess.has_words_of_its_own and hints.amends(guess.scan.text)) or guess.mentions("no_but_this")


def _may_not_ask(guess: Guess) -> bool:
    return guess.is_in_doubt and not guess.mentions("asking_word")


# The acts, when the row holds, and what they then keep. The first row that holds counts.
_CREDIT: tuple[tuple[str, Callable[[Guess], bool], float], ...] = (
    ("delete close", lambda guess: guess.mentions("negated_anywhere"), 0),
    (
        "unremind",
        lambda guess: guess.mentions("negated_anywhere") and not guess.mentions("reminder_named"),
        0,
    ),
    ("delete undo undate finished", lambda guess: not guess.is_told, 0),
    ("undo", lambda guess: guess.mentions("asking") and not guess.mentions("undo_named"), DOUBTED),
    ("remind", lambda guess: is_a_deadline(guess.scan), DOUBTED),
    ("pending", lambda guess: has_a_subject(guess.scan), DOUBTED),
    ("help", lambda guess: guess.is_in_doubt and guess.has_words_of_its_own, DOUBTED),
    ("close open", lambda guess: guess.is_in_doubt and not guess.is_told, DOUBTED),
    ("ask", lambda guess: _may_not_ask(guess) and guess.is_news and not guess.is_told, DOUBTED),
    ("ask", _may_not_ask, _LIKELY),
    ("follow", lambda guess: guess.is_in_doubt and guess.is_news, DOUBTED),
    ("add", lambda guess: guess.chance < _LIKELY and not hints.amends(guess.scan.text), 0),
    ("yes no", _goes_on, DOUBTED),
    ("move", lambda guess: guess.mentions("asking_again"), DOUBTED),
    ("correct add did undo", lambda guess: guess.is_a_question, DOUBTED),
)
