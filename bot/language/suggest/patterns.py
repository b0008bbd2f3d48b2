"""A note's pattern, and its parts in the user's own words."""

from dataclasses import dataclass
from functools import lru_cache

from bot.language.suggest.nouns import is_content
from bot.language.suggest.parts import marker, split
from bot.language.suggest.pattern_phrases import Cue, find_cue
from bot.language.suggest.reading import CODE, LINK, Reading, read
from bot.language.suggest.steps import next_steps
from storage.entries import Kind, Pattern

_PROBABLE = 0.8
_KINDS = {
    Pattern.NEGATION: Kind.LESSON,
    Pattern.REPLACEMENT: Kind.LESSON,
    Pattern.DECISION: Kind.DECISION,
    Pattern.IDEA: Kind.IDEA,
    Pattern.PLAIN: Kind.INSIGHT,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis:
    """Every text here is a verbatim slice of the note, or empty."""

    pattern: Pattern
    """Plain unless another is stated or probable, so that small talk sets nothing off."""
    kind: Kind
    what: str = ""
    """What fails, what is given up (in a replacement), or what was decided, learnt or imagined."""
    why: str = ""
    alternative: str = ""
    """What to use instead; in a decision, the option that lost."""
    context: str = ""
    vague: bool = False
    """The note names nothing that would mean something a month later."""
    next_steps: tuple[str, ...] = ()
    certain: bool = False
    """The note states its pattern outright. Only then is it worth speaking up unasked."""
    likeliest: Pattern = Pattern.PLAIN
    """The best guess, however unsure: only a label, for a note that is being saved anyway."""

    @property
    def lacks_reason(self) -> bool:
        """The pattern calls for a reason, and the note gives none."""
        return not self.why and self.pattern in (Pattern.NEGATION, Pattern.REPLACEMENT, Pattern.DECISION)


@lru_cache(maxsize=4)
def analyse(text: str) -> Analysis:
    """A note's offer, its labels and its card all ask about the same text."""
    reading = read(text)
    cue = find_cue(reading)
    parts = split(reading, cue)
    return Analysis(
        pattern=cue.pattern if cue.certain or cue.probability >= _PROBABLE else Pattern.PLAIN,
        kind=_kind(reading, cue),
        what=parts.what,
        why=parts.why,
        alternative=parts.alternative,
        context=parts.context,
        vague=_is_vague(reading, cue),
        next_steps=next_steps(text),
        certain=cue.certain,
        likeliest=cue.pattern,
    )


def proposal(text: str) -> str:
    """What the user is about to do or use, as in "vou tentar X" or "bora de X"; else empty."""
    reading = read(text)
    found = reading.find(marker("proposal"))
    if found is None or reading.find(marker("refusal"), reading.previous_mark(found.start), found.end + 1):
        return ""
    end = reading.next_mark(found.end)
    if aside := reading.find(marker("proposal_end"), found.end, end):
        end = aside.start
    if not any(is_content(token.word) for token in reading.tokens[found.end : end]):
        return ""
    return reading.cut(found.end, end)


def _kind(reading: Reading, cue: Cue) -> Kind:
    """A lesson that is an understanding, with nothing to do about it, is an insight.

    A replacement is a lesson, unless it is what the writer is going to do.
    """
    if cue.pattern is Pattern.REPLACEMENT and _is_commitment(reading, cue):
        return Kind.DECISION
    if cue.pattern in _KINDS:
        return _KINDS[cue.pattern]
    understood = reading.find(marker("realisation"), cue.start, cue.end)
    return Kind.INSIGHT if understood and not reading.find(marker("advice"), cue.end) else Kind.LESSON


def _is_commitment(reading: Reading, cue: Cue) -> bool:
    start, end = reading.previous_mark(cue.start), reading.next_mark(cue.end)
    found = reading.find(marker("commitment"), start, end)
    return bool(
        found and reading.word(end) != "?" and not reading.find(marker("refusal"), start, found.start)
    )


def _is_vague(reading: Reading, cue: Cue) -> bool:
    said = [token.word for token in reading.tokens]
    if LINK in said or CODE in said:
        return False
    if cue.end - cue.start <= 4:
        del said[cue.start : cue.end]
    return not any(map(is_content, said))
