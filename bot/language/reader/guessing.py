"""The learned reader's readings of a clause, each weighed by the words that vouch for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Intent, Request
from bot.language.parsing.readings import CONFIDENT, Reading, Setting
from bot.language.reader import model
from bot.language.reader.acts import STANDING_ALONE, act_of
from bot.language.reader.building import intents_of
from bot.language.reader.credit import BEYOND_DOUBT, DOUBTED, Guess, credit, has_a_subject, is_a_deadline
from bot.language.reader.features import Word
from bot.language.reader.telling import suggested
from bot.language.save import hints
from bot.language.tasks.errands import tells_of_a_deed

OVER_TALK = 0.7
"""Just enough to beat the surest talk, for a reading that then finds what it speaks of."""

_FAINTEST, _MOST_ACTS = 0.04, 4
_PLAUSIBLE = 0.25
_SHORT = 12
_REMARKS = ("none", "undone", "todo", "undo", "did")
_REFUSALS = ("no", "unremind", "correct", "move", "undone")


def worth_reading(scan: Scan, acts: Mapping[str, float]) -> dict[str, float]:
    """The likeliest acts, and those that a wording suggests where the model is sure of no request."""
    if not acts or hints.only_says_goodbye(scan.text) or mentions("named_value", scan.text):
        return {}
    chances = {act: chance for act, chance in list(acts.items())[:_MOST_ACTS] if chance >= _FAINTEST}
    if mentions("forbidding", scan.text):
        return {act: chance for act, chance in chances.items() if act in _REFUSALS}
    remarks: tuple[str, ...] = _REMARKS if mentions("asking_word", scan.text) else (*_REMARKS, "ask")
    remarks += ("remind",) * is_a_deadline(scan) + ("pending",) * has_a_subject(scan)
    if any(chance >= CONFIDENT and act not in remarks for act, chance in acts.items()):
        return chances
    may_be_done = acts["undone"] < CONFIDENT or mentions("contrasting", scan.text)
    is_a_report = acts["did"] >= _PLAUSIBLE or (may_be_done and tells_of_a_deed(scan.text))
    return chances | {act: max(acts[act], OVER_TALK) for act in (*suggested(scan), *("did",) * is_a_report)}


def guesses(
    scan: Scan, words: Sequence[Word], setting: Setting, act: str, chance: float, before: str
) -> Iterator[Reading]:
    """`before` is the act of the clause before it in the message."""
    guess = Guess(scan, act, chance)
    told = guess.is_told
    is_for_a_list = act == "add" and chance >= CONFIDENT and mentions("list_named", scan.text)
    stands = (act in STANDING_ALONE or is_for_a_list) and (told or act != "ask")
    score = chance * credit(guess)
    is_long = len(words) > _SHORT
    if stands and not (told or before) and (setting.screen == "none" or act == "save"):
        score = max(score * DOUBTED, OVER_TALK * (score >= BEYOND_DOUBT and not is_long))
    # Any long text has some word of ours. A reading that was only suggested has to find something too.
    stands &= chance != OVER_TALK and (chance >= CONFIDENT or not is_long)
    for intent in intents_of(act, scan, model.slots(words, act), setting.now) if score else ():
        leans = not stands or _only_points(intent)
        yield Reading(replace(intent, guessed=score < CONFIDENT), score, f"model: {act}", leans)


def _only_points(intent: Intent) -> bool:
    """A guess at "fecha o portão" is an order only if there is such a note; one at "fecha o 2" always is."""
    target = getattr(intent, "target", None)
    if target is None or isinstance(intent, Request) or act_of(intent) == "remind":
        return False
    return not (target.ids or target.positions or (target.query and getattr(intent, "addition", "")))
