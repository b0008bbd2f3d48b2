"""The lines that report something done: to be counted, added up, or put in order."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from bot.features.history.amounts import amounts_in, money_in, spelled_out
from bot.features.history.lines import Line
from bot.features.history.questions import Question, split_period
from bot.features.history.statements import is_past, statements_in
from bot.features.history.vocabulary import cue, listed
from bot.language.find.likeness import Term, lemma, presence, terms_of
from locales import phrases
from storage.search.words import pieces, stem
from storage.text import fold

_PRESENT = 0.7
_TERSE = 5
_MOST_DAYS_BACK = 330
_CLAUSE_END = re.compile(
    r",(?!\d)|;|\. (?=[A-Z])| e (?!\d{3}\b(?! (?:d[eoa]|n[oa]|em|com|reais)\b))| mas | \+ "
)
_FIRST_ITEM = re.compile(r"(?P<opening>\D+,|\D+ )(?P<name>[^\d,]*[^\W\d]{2}) (?:R\$ ?)?\d")
_OWNER = re.compile(r"\b(?:d[oa]|pr[oa]) [^\W\d]")
_WITHOUT = re.compile(r"\bsem \w+")
_TICKED = re.compile(r"[✅✔☑]|\bok$")
_DATED = re.compile(
    r"\d/\d|\b(?:ontem|anteontem|dia \d|passad[oa]|s[aá]bado|domingo"
    r"|(?:segunda|ter[cç]a|quarta|quinta|sexta)(?! [a-z]*(?:via|parcela|dose|vez)))",
    re.I,
)


@dataclass(frozen=True)
class Occasion:
    line: Line
    day: dt.date
    """When it happened, which a line may say: "ontem", "dia 12"."""
    amount: Decimal = Decimal(1)


def occasions(question: Question, lines: Iterable[Line]) -> list[Occasion]:
    """Newest first, and one for a note that tells of it in several sentences."""
    found: dict[tuple[str, dt.date], Occasion] = {}
    for line in lines:
        affirmed = _WITHOUT.sub("", line.text)
        if _is_about(question.terms, f"{affirmed} {line.heading}") and _happened(line, question.terms):
            clause = next((c for c in _clauses(line.text) if _is_about(question.terms, c)), line.text)
            times = [each.value for each in amounts_in(clause) if each.unit == "vezes"]
            occasion = Occasion(line, day_of(line), *times[:1])
            found.setdefault((line.entry.key, occasion.day), occasion)
    return _within(question, found.values())


def amounts(question: Question, lines: Iterable[Line]) -> list[Occasion]:
    """Newest first."""
    found = ((line, sum(_added(question, line), Decimal())) for line in lines)
    return _within(question, (Occasion(line, day_of(line), amount) for line, amount in found if amount))


def day_of(line: Line) -> dt.date:
    if not _DATED.search(line.text):
        return line.day
    (since, until), _ = split_period(line.text, dt.datetime.combine(line.day, dt.time(12)))
    is_near = since and until and (until - since).days < 7 and 0 <= (line.day - since).days < _MOST_DAYS_BACK
    return since if since and is_near else line.day


def other_names(term: Term) -> list[str]:
    """The words that a kind of expense also goes by."""
    rows = (row.split() for row in phrases("history")["covers"])
    return next((row[1:] for row in rows if stem(row[0]) == stem(term.word)), [])


def _within(question: Question, found: Iterable[Occasion]) -> list[Occasion]:
    kept = (each for each in found if question.includes(each.day))
    return sorted(kept, key=lambda each: (each.day, each.line.moment), reverse=True)


def _is_about(asked: Sequence[Term], text: str) -> bool:
    held = terms_of(text)
    wanted = [term for term in asked if term.weight >= 1] or asked
    words = {word.word.removesuffix("s") for word in held}
    return all(presence(term, held) >= _PRESENT or words & set(other_names(term)) for term in wanted)


def _clauses(text: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(spelled_out(text)) if clause.strip()]


def _is_undone(words: Sequence[str]) -> bool:
    """Denied or planned, before any verb says that it was done."""
    opening = words[: next((at + 1 for at, word in enumerate(words) if is_past(word)), len(words))]
    return not (listed("negations") | listed("planning")).isdisjoint(opening)


def _happened(line: Line, asked: Sequence[Term]) -> bool:
    about = [c for c in _clauses(line.text) if any(presence(term, terms_of(c)) for term in asked)]
    own = {term.lemma for term in asked}
    words = [word for word in pieces((about or [line.text])[0]) if lemma(word) not in own or is_past(word)]
    done = {word for word in words if is_past(word)}
    if line.text.startswith("[ ]") or line.text.endswith("?"):
        return False
    if _is_undone([word for word in words if lemma(word) not in own]) and not any(
        lemma(word) in own and not _is_undone(words[:at]) for at, word in enumerate(words) if word in done
    ):
        return False
    if done:
        return not done <= listed("from_afar") or any(lemma(word) in own for word in done)
    is_stated = any(each.is_linked for each in statements_in(line.text)[:1]) and ":" not in line.text
    is_dated = not listed("just_now").isdisjoint(words) or bool(re.search(r"\d/\d", line.text))
    is_marked = cue("again").search(line.text) or _TICKED.search(line.text)
    goes_on = any(map(is_past, pieces(line.text))) or bool(is_marked)
    return not is_stated and (is_dated or goes_on) and not _is_ahead(line)


def _is_ahead(line: Line) -> bool:
    return (
        bool(re.search(r"\d/\d", line.text))
        and day_of(line) == line.day
        and f"{line.day:%d/%m}" not in line.text
    )


def _added(question: Question, line: Line) -> Iterator[Decimal]:
    asked = question.terms
    labelled = f"{line.heading} {' '.join(line.entry.tags)}"
    if line.text.startswith("[ ]") or not _is_about(asked, f"{line.text} {labelled}"):
        return
    priced: list[tuple[str, Decimal]] = []
    before, told = "", ""
    for clause in _clauses(line.text):
        words = pieces(clause)
        told = clause if _says_how(words) else told
        if (amount := _amount(question, clause)) is None:
            before += f" {clause}"
            continue
        is_total = not listed("totals").isdisjoint(words[:2]) and (priced or line.heading)
        if is_total and line.heading and not priced and "deu" not in words and not before:
            continue
        if _counts(question, told or clause, line):
            own = (term.word for term in terms_of(f"{before} {clause}") if term.word.isalpha())
            goes_on = (listed("further") | listed("currency") | listed("spending")).issuperset(own)
            whole = " ".join(text for text, _ in (priced if is_total else priced[-1:] * goes_on))
            priced = [*([] if is_total else priced), (f"{whole}{before} {clause}", amount)]
        before = ""
    listed_under = _listed_under(asked, line.text, [text for text, _ in priced])
    named = [
        amount
        for at, (text, amount) in enumerate(priced)
        if at < listed_under or _is_about(asked, f"{text} {labelled * (len(priced) < 2)}")
    ]
    yield from named or (amount for _, amount in priced)


def _listed_under(asked: Sequence[Term], text: str, items: Sequence[str]) -> int:
    """How many of the priced items have the subject as their heading, as in "mercado: arroz 20, carne 45".

    Without a colon, the list ends at an item with a verb or an owner of its own.
    """
    label, colon, _ = text.partition(": ")
    if colon and _is_about(asked, label):
        return len(items)
    first = _FIRST_ITEM.match(text)
    if not first or not _heads(asked, first["opening"], first["name"], "+" in text):
        return 0
    apart = (at for at, item in enumerate(items) if any(map(is_past, pieces(item))) or _OWNER.search(item))
    return next(filter(None, apart), len(items))


def _heads(asked: Sequence[Term], opening: str, name: str, is_added: bool) -> bool:
    """`name` is what stands just before the first amount, and `is_added` that a plus sign joins the others.

    The subject may come before it ("no veterinário, consulta 250") or own it ("consulta do Bob 250 + ...").
    """
    if not listed("prepositions").isdisjoint(pieces(opening)[-1:]):
        return is_added and _is_about(asked, name)
    has_its_own = terms_of(name) and not (_is_about(asked, name) or _says_how(pieces(name)))
    return bool(has_its_own) and (is_added or opening.endswith(",")) and _is_about(asked, opening)


def _amount(question: Question, clause: str) -> Decimal | None:
    if not question.unit:
        return money_in(clause)
    wanted = _unit_name(fold(question.unit))
    found = [each.value for each in amounts_in(clause) if _unit_name(each.unit) == wanted]
    if not found and question.counts_things:
        pairs = pairwise(pieces(clause))
        found = [Decimal(1) for one, word in pairs if one in listed("just_one") and stem(word) == wanted]
    return sum(found, Decimal()) if found else None


def _unit_name(word: str) -> str:
    spellings = (row.split() for row in phrases("history")["same_unit"])
    return next((row[0] for row in spellings if word in row), stem(word))


def _says_how(words: Sequence[str]) -> bool:
    lists = ("spending", "earning", "quoting", "planning", "paying_me")
    return any(not listed(name).isdisjoint(words) for name in lists)


def _counts(question: Question, clause: str, line: Line) -> bool:
    """Whether the clause reports what was asked about: not a price, a plan, or money going the other way."""
    words, titled = pieces(clause), pieces(line.heading)
    is_done = any(map(is_past, words))
    if _is_undone(words) or not (listed("quoting").isdisjoint((*words, *titled)) or _paid(words)):
        return False
    if not is_done and any(each.is_linked for each in statements_in(clause.replace(":", " "))):
        return False
    if question.unit:
        return True
    came_in = not listed("earning").isdisjoint(words) or (
        not listed("paying_me").isdisjoint(words) and "gente" not in words
    )
    came_in = came_in or (not _paid(words) and not listed("earning").isdisjoint(titled))
    if question.earned or came_in:
        return question.earned and came_in
    is_expense = not listed("spending").isdisjoint((*words, *titled)) or "$" in line.text or "reais" in words
    return (
        is_expense
        or bool(question.subject and (is_done or len(words) <= _TERSE * 2))
        or bool(len(words) <= _TERSE and re.search(r"\d,\d\d\b", clause))
    )


def _paid(words: Sequence[str]) -> bool:
    return any(word in listed("spending") and word.endswith(("ei", "amos")) for word in words)
