"""The scored readings of one clause: sure ones from the patterns, and the rest from the learned reader."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.language.edit.fields import read_fields
from bot.language.find.targets import target_of
from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import Done, Intent, Recap, Remind, Request, Revise, Search, Statement, Update
from bot.language.lists.items import list_laid_out
from bot.language.parsing import rules
from bot.language.parsing.readings import BARE_TIME, CONFIDENT, PLAIN_TALK, SURE, Clause, Reading, Setting
from bot.language.parsing.remarks import deeds_among, remarks
from bot.language.reader import guessing, model
from bot.language.reader.acts import STANDING_ALONE, act_of
from bot.language.reader.features import words_of
from bot.language.reader.guessing import OVER_TALK
from bot.language.remind.orders import parse_order
from bot.language.save import hints
from bot.language.tasks.questions import about_tasks
from bot.language.times.when import parse_delay, parse_when

_SURE_TALK = 0.6
_LOOSE_PATTERN = 0.45
_BESIDE_A_PATTERN, _OVER_A_PATTERN = 0.5, 1.2
_SLIGHTLY, _OVER_A_FOLLOW_UP = 0.01, 0.95
_ANSWERS = ("yes", "move", "add", "correct", "undo")
_LONGEST_FRAGMENT = 200


def read_clause(scan: Scan, setting: Setting, before: str = "") -> Clause:
    """`before` is the act of the clause before it in the message."""
    is_readable = len(scan.tokens) > 1 and all(token.kind != "@middle" for token in scan.tokens)
    words = words_of(scan) if is_readable else []
    acts = model.acts(words, setting.screen, before) if words else {}
    found = list(_by_pattern(scan, setting, acts))
    matched = next((reading.intent for reading in found if reading.score == SURE), None)
    if matched is None and (laid_out := list_laid_out(scan.text)):
        found.append(Reading(laid_out, CONFIDENT, "<list_heading>"))
    if len(scan.text) <= _LONGEST_FRAGMENT:
        found += _fragments(scan, setting, matched)
        found += remarks(scan) if matched is None else ()
    for act, chance in guessing.worth_reading(scan, acts).items():
        guesses = guessing.guesses(scan, words, setting, act, chance, before)
        is_sure = chance >= CONFIDENT
        if matched is None:
            found += guesses
        elif not _settles(matched, act):
            # The model has seen the screen, and the patterns have not.
            overrules = is_sure and act in _ANSWERS and setting.screen != "none"
            overrules &= not (act == "undo" and isinstance(matched, Search))
            weight = (
                _OVER_A_PATTERN if overrules and not mentions("dictating", scan.text) else _BESIDE_A_PATTERN
            )
            found += (replace(each, score=each.score * weight) for each in guesses)
        elif is_sure and (fuller := [each for each in guesses if _outdoes(each.intent, matched)]):
            found[0] = replace(fuller[0], score=SURE, leans=False)
    deeds = (
        deeds_among(scan.text, setting) if matched is None and acts.get("undone", 0) >= CONFIDENT else None
    )
    found += [deeds] if deeds else []
    found += _as_talk(scan, {**acts, "undone": 0} if deeds else acts, matched)
    found += list(_about_tasks(scan, setting, found))
    return Clause(scan.text, tuple(sorted(_most_precise(found), key=lambda reading: -reading.score)), acts)


def _as_talk(scan: Scan, acts: Mapping[str, float], matched: Intent | None) -> Iterator[Reading]:
    if not isinstance(matched, Statement):
        asks = bool(grammar().macro("asking").ends(scan, 0)) or acts.get("ask", 0) >= CONFIDENT
        chance = min(acts.get("none", 0) + acts.get("undone", 0), _SURE_TALK)
        score = PLAIN_TALK / 3 if matched else max(chance, PLAIN_TALK)
        yield Reading(Statement(small_talk=len(scan.tokens) == 1, question=asks), score, "none")


def _about_tasks(scan: Scan, setting: Setting, found: Sequence[Reading]) -> Iterator[Reading]:
    for each in found:
        if each.score >= PLAIN_TALK and (question := about_tasks(each.intent, scan, setting.now)):
            least = _OVER_A_FOLLOW_UP if mentions("asks_for_the_day", scan.text) else OVER_TALK
            yield Reading(question, max(each.score, least) + _SLIGHTLY, each.source, leans=True)


def _most_precise(found: Sequence[Reading]) -> Iterator[Reading]:
    """A guess that missed the "os dois", the "2" or the category that another has is dropped."""
    picking = {type(each.intent) for each in found if (to := target_of(each.intent)).every or to.positions}
    is_filtered = any(isinstance(each.intent, Search) and each.intent.filters.category for each in found)
    for each in found:
        if is_filtered and isinstance(each.intent, Search) and not each.intent.filters:
            continue
        if each.score == SURE or type(each.intent) not in picking - {Request} or target_of(each.intent):
            yield each


def _outdoes(guess: Intent, matched: Intent) -> bool:
    """Whether a pattern passed over the very words that the request is about."""
    if isinstance(guess, Search) and matched == Recap():
        return True
    if (
        isinstance(guess, Remind)
        and isinstance(matched, Remind)
        and not (guess.doubt or matched.doubt or matched.target)
    ):
        ours, theirs = (
            sum(token.kind == "@unknown" for token in grammar().scan(each.content).tokens)
            for each in (guess, matched)
        )
        return bool(ours and matched.content and not theirs)
    return False


def _settles(matched: Intent, act: str) -> bool:
    """Whether a pattern leaves the model nothing to add about this act."""
    own = act_of(matched)
    if matched == Request(name="more"):
        return False
    return own in (act, "", "none") or act in STANDING_ALONE - {"remind", "undo"}


def _by_pattern(scan: Scan, setting: Setting, acts: Mapping[str, float]) -> Iterator[Reading]:
    if found := next(rules.readings(scan), None):
        rule, match, guessed = found
        intent = rules.intent_of(rule, match, setting.now)
        if guessed:
            chance = acts.get(act_of(intent), 0.5)
            score = min(0.95, _LOOSE_PATTERN + chance)
            yield Reading(
                replace(intent, guessed=chance < CONFIDENT or isinstance(intent, Update)),
                score,
                rule.source,
            )
        else:
            yield Reading(intent, SURE, rule.source)


def _fragments(scan: Scan, setting: Setting, matched: Intent | None) -> Iterator[Reading]:
    """Values by themselves, which mean something only under a card, a receipt or a question."""
    tables, text, almost = grammar(), scan.text, SURE * 0.9
    if found := next(tables.matches(tables.rules["correction"], scan), None):
        yield Reading(Update(fields=read_fields(found[1]), guessed=True), almost, found[0].source, leans=True)
    is_ordered = bool(tables.macro("revising").ends(scan, 0))
    if (parse_delay(text) or parse_when(text, setting.now)) and not mentions("asking_again", text):
        revise = Revise(new=text, said=text, ordered=is_ordered, timed=True)
        yield Reading(revise, almost, BARE_TIME, leans=True)
    if text.startswith("+ ") and not parse_delay(text):
        yield Reading(Update(addition=text[2:]), almost, "+", leans=True)
    if not isinstance(matched, Request) and (swap := tables.whole("swap", scan)):
        revise = Revise(old=swap.text("old"), new=swap.text("new"), said=text, ordered=is_ordered)
        score = OVER_TALK if revise.old and mentions("orders_a_swap", text) else _LOOSE_PATTERN
        yield Reading(replace(revise, guessed=True), score, "<swap>", leans=True)
    if (order := parse_order(text)) and order.name != "list_reminders":
        meant = Done(target=target_of(order)) if order.name == "done" else order
        yield Reading(meant, almost, "<reminder_order>", leans=True)
    if hints.belittles(text) and isinstance(matched, Statement | Request | None):
        yield Reading(
            Request(name="not_worth_saving"), SURE * 1.5, "hints.yaml (not_worth_saving)", leans=True
        )
