"""A message as the requests that it holds, each with its readings."""

import datetime as dt
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.language.find.targets import target_of
from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.grammar.tokens import COLON, PAUSE
from bot.language.intents import Errand, Intent, Remind, Save, Statement
from bot.language.parsing.enumerations import enumerated
from bot.language.parsing.readings import CONFIDENT, Clause, Setting
from bot.language.parsing.scoring import read_clause
from bot.language.reader import model
from bot.language.reader.acts import act_of
from bot.language.reader.features import words_of
from bot.language.times.spans import time_spans
from bot.language.times.when import parse_when
from bot.settings import DEFAULT_NAME
from locales import words

_WORTH_TRYING = 0.12
_MOST_CUTS = 4
# Cutting a clause off a note takes words out of the note, so it needs more certainty.
_SPLIT, _SPLIT_A_NOTE = 0.3, 0.4
_SENTENCE_END = re.compile(r"(?<=\w{4}[.!?]) +")
_LONGEST_TIME = 6
_BY_ITS_OPENING = 0.3
_AS_REQUEST = {"save": "save.as_request", "remind": "remind.as_request"}
_CHANGES = ("move", "correct", "undate", "file", "transfer")
_WAITING = ("card", "confirm", "when")
_TIMED = ("reminder", "due", "when")
_REMARKS = frozenset(("none", "undone", "did", "todo", "undo", "yes", "no", "follow"))


@dataclass(frozen=True)
class Understood:
    whole: Clause
    """The message read as one request."""
    clauses: tuple[Clause, ...]
    """Its requests in order: only `whole`, unless it holds several."""

    @property
    def intent(self) -> Intent:
        """The first request that needs nothing on screen."""
        intents = [clause.intent for clause in self.clauses]
        return next((each for each in intents if not isinstance(each, Statement)), self.whole.intent)


def read_message(
    text: str,
    now: dt.datetime,
    *,
    name: str = DEFAULT_NAME,
    categories: tuple[str, ...] = (),
    screen: str = "none",
) -> Understood:
    """`screen` is the shape of what the bot showed last, as the corpus names it."""
    setting = Setting(now, name, categories, screen)
    scan = grammar().scan(text, name, categories)
    whole = read_clause(scan, setting)
    if counted := _counted(scan, setting):
        return Understood(whole, counted)
    return Understood(whole, _split(scan, whole, setting))


def _counted(scan: Scan, setting: Setting) -> tuple[Clause, ...]:
    """Nothing unless every item asks for, or reports, something. Errands alone are one note."""
    act, items = enumerated(scan)
    clauses: list[Clause] = []
    for item in items:
        text = words(_AS_REQUEST[act], rest=item) if act else item
        own = grammar().scan(text, setting.name, setting.categories)
        found = _split(own, read_clause(own, setting), setting)
        if found[0].act == "none":
            return ()
        clauses += found
    errands = sum(clause.act == "todo" for clause in clauses)
    are_requests = mentions("several_announced", scan.text) or any(clause.is_matched for clause in clauses)
    return tuple(clauses) if not errands or (are_requests and errands < len(clauses)) else ()


def _split(scan: Scan, whole: Clause, setting: Setting) -> tuple[Clause, ...]:
    screen = setting.screen
    cuts = _cuts(scan, screen, whole) if whole.acts and not _is_one_value(whole, scan) else {}
    while cuts:
        clauses = list(_read_between(scan, sorted(cuts), setting))
        margins = {
            cut: _margin(cuts[cut], *pair, screen)
            for cut, pair in zip(sorted(cuts), pairwise(clauses), strict=True)
        }
        if margins[weakest := min(margins, key=margins.__getitem__)] >= 0:
            return tuple(clauses)
        del cuts[weakest]
    return (_with_its_sentences(whole, setting),)


def _with_its_sentences(whole: Clause, setting: Setting) -> Clause:
    """A request amid talk is clearer alone. It counts only if it finds what it speaks of."""
    sentences = _SENTENCE_END.split(whole.text)
    if whole.is_matched or whole.readings[0].score >= CONFIDENT or not 1 < len(sentences) <= _MOST_CUTS:
        return whole
    alone = (
        read_clause(grammar().scan(text, setting.name, setting.categories), setting) for text in sentences
    )
    clear = [
        replace(best, score=best.score * CONFIDENT, leans=True)
        for best in (clause.readings[0] for clause in alone)
        if best.score >= CONFIDENT
        and act_of(best.intent) not in ("yes", "no", "save", "none")
        and not isinstance(best.intent, Errand)
        and best.source != whole.readings[0].source
    ]
    return replace(whole, readings=tuple(sorted((*whole.readings, *clear), key=lambda each: -each.score)))


def _cuts(scan: Scan, screen: str, whole: Clause) -> dict[int, float]:
    """The words at which another request may begin, each with its chance.

    A chance that is spread over neighbours, as over "ah e aí", belongs to one cut.
    """
    chances = model.boundaries(words_of(scan), screen) if len(scan.tokens) > 3 else []
    # In a note or a reminder, a verb of ours is usually just one of its words.
    opens = [grammar().macro(name) for name in ("another_request", "another_order")[: 2 - whole.keeps_words]]
    opens += [grammar().macro("another_time")] * (
        isinstance(whole.intent, Remind) or bool(getattr(whole.intent, "doubt", None))
    )
    chances = [
        max(each, _BY_ITS_OPENING * any(one.ends(scan, at) for one in opens))
        for at, each in enumerate(chances)
    ]
    cuts: dict[int, float] = {}
    for at in sorted(range(1, len(chances)), key=lambda at: -chances[at]):
        if near := [cut for cut in cuts if abs(cut - at) <= 2 and chances[at] < 0.5]:
            cuts[near[0]] += chances[at]
        elif len(cuts) < _MOST_CUTS and scan.tokens[at].start > scan.tokens[at - 1].end:
            cuts[at] = chances[at]
    likely = {_at_a_pause(scan, at): min(chance, 1) for at, chance in cuts.items() if chance >= _WORTH_TRYING}
    # A negation holds up to the next pause.
    is_negated = bool(likely and grammar().macro("forbidding").ends(scan, 0))
    return {
        at: chance
        for at, chance in likely.items()
        if scan.tokens[at].gap & PAUSE
        or not (is_negated or scan.tokens[at - 1].word == "nao" or _is_within_a_time(scan, at))
    }


def _at_a_pause(scan: Scan, at: int) -> int:
    """A sentence that ends one word further on keeps that word."""
    ends = scan.text[scan.tokens[at].end : scan.tokens[at + 1].start].startswith((". ", "? ", "! "))
    return at + 1 if ends and not scan.tokens[at].gap and at + 2 < len(scan.tokens) else at


def _is_within_a_time(scan: Scan, at: int) -> bool:
    """As before the "e" of "quinta e sexta", or of "três horas e 45 minutos"."""
    starts, times = range(max(0, at - _LONGEST_TIME), at), map(grammar().macro, ("when", "period"))
    return any(end > at + 1 for time in times for start in starts for end in time.ends(scan, start))


def _is_one_value(whole: Clause, scan: Scan) -> bool:
    """What follows "título:" is a title, and lines that follow "anota:" are a note, whatever they read as."""
    if grammar().macro("named_value").ends(scan, 0):
        return True
    if not isinstance(whole.intent, Save) or "\n" not in scan.text.strip():
        return False
    first_line = scan.text.strip().partition("\n")[0]
    return any(token.gap & COLON and token.start <= len(first_line) + 1 for token in scan.tokens) and (
        ":" in first_line or len(first_line.split()) <= 3
    )


def _read_between(scan: Scan, cuts: Sequence[int], setting: Setting) -> Iterator[Clause]:
    edges = [0, *(scan.tokens[at].start for at in cuts), len(scan.text)]
    last: Clause | None = None
    for start, end in pairwise(edges):
        text = scan.text[start:end].strip().rstrip(",;")
        own = grammar().scan(text, setting.name, setting.categories)
        clause = read_clause(own, setting, last.act if last else "")
        clause = _on_the_day_of(last, clause, setting.now) if last else clause
        last = clause
        yield clause


def _on_the_day_of(first: Clause, second: Clause, now: dt.datetime) -> Clause:
    """In "amanhã às 9 de ligar e às 15 de buscar a Lia", the second is tomorrow too."""
    one, other = first.intent, second.intent
    if not (isinstance(one, Remind) and isinstance(other, Remind) and one.at and other.at):
        return second
    dates, clocks = time_spans(second.text)
    hour = second.text[slice(*clocks[0])] if clocks else ""
    if dates or other.recurrence or one.at.date() == now.date():
        return second
    when = parse_when(f"{one.at:%d/%m/%Y} {words('remind.at_hour', hour=hour)}", now)
    if not (when and when.at and not when.doubt):
        return second
    readings = (
        replace(each, intent=replace(other, at=when.at)) if each.intent is other else each
        for each in second.readings
    )
    return replace(second, readings=tuple(readings))


def _margin(chance: float, first: Clause, second: Clause, screen: str) -> float:
    """Above zero when the two sides make more sense apart: each has to be a request of its own."""
    if "none" in (first.act, second.act) or (first.keeps_words and second.act in _REMARKS):
        return chance - 2
    if first.act == "did" and mentions("only_a_noun", first.text):
        return chance - 2
    is_cut_short = first.text.endswith(":") or mentions("ends_in_that", first.text)
    if first.act in ("save", "add", "list") and (is_cut_short or not _stands_after_a_note(second)):
        return chance - 2
    if _completes(first, second, screen):
        return chance - 3
    certainty = first.certainty * second.certainty
    return math.sqrt(chance) * certainty - (_SPLIT_A_NOTE if first.keeps_words else _SPLIT)


def _stands_after_a_note(clause: Clause) -> bool:
    """Without a word of its own, or a reminder without a time, it is more of the note."""
    intent = clause.intent
    is_untimed = isinstance(intent, Remind) and not (
        intent.at or intent.day or intent.recurrence or intent.doubt
    )
    return clause.asks or (clause.is_told and not (is_untimed and not clause.is_matched))


def _completes(first: Clause, second: Clause, screen: str) -> bool:
    """Whether one side is only what the other lacks: its words, or the thing that it is about."""
    if first.lacks_words and not target_of(first.intent).points and first.act == "remind":
        return True
    if second.lacks_words and (second.act == "save" or first.act == "remind"):
        return True
    if _carries_it_out(first, second):
        return True
    if second.act == "pending" and first.act in ("ask", "brief", "open") and not first.text.endswith("?"):
        return mentions("of_that_place", second.text) or mentions("asks_of_a_project", first.text)
    if first.act == second.act == "pending" and not mentions("asking_word", second.text.replace("?", "")):
        return not first.text.endswith("?")
    if mentions("only_references", second.text) or (
        first.act == "delete" and mentions("part_of_it", second.text)
    ):
        return True
    is_a_heading = first.act == "list" or (first.act == "file" and not target_of(first.readings[0].intent))
    if is_a_heading and second.act in ("save", "add", "todo"):
        return True
    if second.is_only_a_time:
        return not (first.act == "remind" and mentions("self_repair", second.text))
    if (first.is_only_a_time and screen not in _TIMED) or (
        first.act in ("yes", "no") and screen not in _WAITING
    ):
        return True
    if first.act == "follow" and second.act not in ("ask", "follow"):
        return not ((second.keeps_words and not second.lacks_words) or first.text.endswith("?"))
    return second.act == "follow" and first.act not in ("ask", "follow", "pending", "reminders")


def _carries_it_out(first: Clause, second: Clause) -> bool:
    """Whether the second only orders, or goes on telling, what the first has told: "…, risca aí"."""
    lacks_object = not target_of(second.readings[0].intent) or any(
        mentions(name, second.text) for name in ("goes_on_listing", "in_a_list")
    )
    if first.act == "did" and (second.act == "did" or (second.act == "close" and lacks_object)):
        return True
    if mentions("make_it_so", second.text):
        return first.act in _CHANGES or not first.is_matched
    return first.act in ("did", "close") and second.is_bare
