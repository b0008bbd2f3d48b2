"""What a sentence states: of which thing, which value, and whether it announces a change."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.features.history.amounts import spelled_out
from bot.features.history.vocabulary import cue, listed, unit_kind
from bot.features.layers.markers import cue as layer_cue
from bot.language.edit.corrections import slot_of, value_type
from bot.language.find.likeness import Term, lemma, terms_of
from locales import phrases
from storage.search.words import word_list
from storage.text import fold

_TOKEN = re.compile(r"\S+@\S+\w|https?://\S+|\(?\d+\)? ?\d{4,5}-\d{4}|\w+(?:[.,:/#_-]\d\w*)*|[%:=→]")
_CLAUSE_END = re.compile(
    r",(?!\d)|(?<=\w\w\w\w)[.!]\s|(?<=\d)\.\s|[;(](?!\d\d\))|\s[-–—]\s"
    r"|(?<=\d) e (?=(?:[oa]s? )?[^\W\d]{3,}.*\d)"
)
_FIGURE_AND_UNIT = re.compile(r"([\d.,]+)([a-z]+)")
_ONLY_ONE = re.compile(r"\b((?:s[oó]|apenas|somente) (?:de )?)uma?\b", re.IGNORECASE)
_AGAIN = re.compile(r"\bde novo\b", re.IGNORECASE)
ANNOUNCING = ("change", "reversal", "ending")
_CUES = (*ANNOUNCING, "decision")
_PIVOTS = frozenset(":=→")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """Folded."""
    written: str
    lead: str
    """The preposition that introduces it, if any."""
    after: str
    """The lemma of the word before it, when only a preposition or an article comes between."""
    kind: str = ""
    """What kind of value it is; empty for a plain word."""
    is_name: bool = False

    def is_like(self, other: "Word") -> bool:
        """The same word in any form, except that Paulo is not Paula, nor a son a daughter."""
        mine, theirs = self.text.removesuffix("s"), other.text.removesuffix("s")
        if mine == theirs or self.kind or other.kind or (self.is_name and other.is_name):
            return mine == theirs
        # The stemmer leaves a short verb whole: "abre", "abrir".
        is_a_form = (
            lemma(self.text) == lemma(other.text) or mine[:-1] + "ir" == theirs or theirs[:-1] + "ir" == mine
        )
        return is_a_form and {mine[-1:], theirs[-1:]} != {"o", "a"}


@dataclass(frozen=True, slots=True)
class Statement:
    subject: tuple[Word, ...]
    rest: tuple[Word, ...]
    """What is said of the subject, values included."""
    former: tuple[Word, ...] = ()
    """What it says that the value used to be."""
    agent: tuple[Word, ...] = ()
    """The part of the subject that made the change: the doctor of "o médico aumentou a dose"."""
    around: tuple[Word, ...] = ()
    """The other words of its sentence."""
    heading: tuple[Word, ...] = ()
    cues: frozenset[str] = frozenset()
    is_linked: bool = False
    """A verb such as "é" or "custa" parts the subject from the rest."""

    @property
    def words(self) -> tuple[Word, ...]:
        return (*self.subject, *self.rest)

    @property
    def values(self) -> tuple[Word, ...]:
        return tuple(word for word in self.rest if word.kind)

    @property
    def announces(self) -> bool:
        return not self.cues.isdisjoint(ANNOUNCING)

    @property
    def terms(self) -> list[Term]:
        return terms_of(" ".join(word.written for word in (*self.words, *self.former)))

    def holds(self, word: Word) -> bool:
        return any(map(word.is_like, (*self.words, *self.former, *self.around, *self.heading)))


@lru_cache(maxsize=512)
def statements_in(sentence: str, heading: str = "") -> tuple[Statement, ...]:
    """One for each clause with a subject of its own. A question or a guess states nothing."""
    if sentence.endswith("?") or cue("doubt").search(sentence):
        return ()
    text = _AGAIN.sub("", _ONLY_ONE.sub(r"\g<1>1", spelled_out(sentence)))
    told = cue("hearsay").split(text, 1)[-1]
    main = layer_cue("reason").split(told, 1)[0] or told
    found: list[Statement] = []
    carried = frozenset[str]()
    for clause in filter(str.strip, _CLAUSE_END.split(main)):
        read = _statement(clause.strip())
        if not read.words and not read.former:
            carried |= read.cues
            continue
        read, carried = replace(read, cues=read.cues | carried), frozenset()
        if found and _goes_on(found[-1], read):
            last = found.pop()
            joined = (*last.rest, *read.words), (*last.former, *read.former), last.cues | read.cues
            read = replace(last, rest=joined[0], former=joined[1], cues=joined[2], is_linked=True)
        found.append(read)
    around, titled = _statement(text).words, _statement(heading).words if heading else ()
    return tuple(replace(each, around=around, heading=titled, cues=each.cues | carried) for each in found)


def _goes_on(before: Statement, clause: Statement) -> bool:
    """As in "subiu, 530 o m3" and "troquei de dentista, agora é a Lúcia"."""
    return not clause.subject or (before.announces and not before.rest and "opens_linked" in clause.cues)


@lru_cache(maxsize=128)
def _statement(clause: str) -> Statement:
    spans = [(name, found.start, found.end) for name in _CUES for found in cue(name).find_all(clause)]
    cues = {name for name, _, _ in spans}
    cues |= {name for name in ("addition",) if cue(name).search(clause)}
    former = next((each for each in cue("formerly").find_all(clause) if each.start or not spans), None)
    parts: tuple[list[Word], list[Word], list[Word]] = [], [], []
    is_linked = False
    for start, word in _words(clause, [span[1:] for span in spans]):
        if word is None:
            is_linked = is_linked or bool(parts[0] and not parts[1])
            cues |= set() if parts[0] else {"opens_linked"}
        elif former and former.start <= start < former.end:
            continue
        elif former and start >= former.end and (word.kind or len(clause[former.end : start].split()) < 2):
            parts[2].append(word)
        else:
            parts[bool(is_linked or parts[1] or (word.kind and not _labels(word, clause[start:])))].append(
                word
            )
    folded = set(_TOKEN.findall(fold(clause)))
    cues |= {"denial"} if folded & listed("negations") or "ending" in cues else set()
    cues |= {"report"} if any(map(is_past, (word.text for word in parts[0]))) else set()
    cues |= {"report"} if folded & listed("just_now") and not is_linked else set()
    subject, rest, old = parts
    agent: tuple[Word, ...] = ()
    if not any(map(_links, _TOKEN.findall(clause))) and any(word.kind for word in rest):
        # Only a cue parted them, and in "a loja agora fecha às 21h" the subject goes on after it.
        while not (rest[0].kind or rest[0].lead):
            agent = agent or tuple(subject)
            subject.append(rest.pop(0))
            is_linked = False
    if "change" in cues and (moved := _moved_from(rest)):
        rest, old = [word for word in rest if word not in moved], [*old, *moved]
    return Statement(
        tuple(subject), tuple(rest), tuple(old), agent, cues=frozenset(cues), is_linked=is_linked
    )


def is_past(word: str) -> bool:
    if word in listed("not_past"):
        return False
    return word in listed("past") or bool(re.fullmatch(phrases("history")["past_shape"], word))


def _moved_from(rest: Sequence[Word]) -> Sequence[Word]:
    """The X of "de X pra Y"."""
    to = next((at for at, word in enumerate(rest) if at and word.lead == slot_of("para")), 0)
    return rest[:to] if to and rest[0].lead == slot_of("de") else ()


def _labels(word: Word, onwards: str) -> bool:
    """Whether a value only names the thing, since the real one follows: "a sala 2 tem 10 lugares"."""
    following = _TOKEN.findall(onwards)[1:]
    is_linked = any(_links(token) for token in following) or cue("change").search(" ".join(following))
    return bool(word.after and is_linked) and word.kind != "money"


def _links(token: str) -> bool:
    return token.lower() == "é" or token in _PIVOTS or fold(token) in listed("linking")


def _words(clause: str, cued: Sequence[tuple[int, int]]) -> Iterator[tuple[int, Word | None]]:
    """The words that say something, each with its place, and None for each link or cue."""
    tokens = list(_TOKEN.finditer(clause))
    folded = ["", *(fold(token[0]) for token in tokens), ""]
    lead = after = ""
    for at, token in enumerate(tokens, 1):
        text = folded[at]
        kind = _kind(folded[at - 1], text, folded[at + 1])
        is_cued = not kind and any(start <= token.start() < end for start, end in cued)
        is_cued = is_cued and (text in word_list("stop") or not _is_between(token, cued, folded[at + 1]))
        is_bare_e = token[0] == "e" and not any(map(_links, (each[0] for each in tokens)))
        if text in listed("prepositions") and (text not in ("a", "as") or after):
            lead = "por" if text.startswith("pel") else slot_of(text)
        elif is_cued or _links(token[0]) or (is_bare_e and after):
            yield token.start(), None
            lead = after = ""
        elif kind or not _is_small(token[0], text, folded[at - 1]):
            is_name = not kind and at > 1 and token[0][0].isupper()
            yield token.start(), Word(_value(text) if kind else text, token[0], lead, after, kind, is_name)
            lead, after = "", lemma(text)


def _is_between(token: re.Match[str], cued: Sequence[tuple[int, int]], following: str) -> bool:
    """The verb of "não abre mais" is no part of the cue."""
    denials = (token.string[start:end] for start, end in cued if start < token.start() < end)
    return bool(following) and any(each.lower().endswith(" mais") for each in denials)


def _is_small(written: str, text: str, before: str) -> bool:
    if len(written) == 1 and written.isupper() and before and text != "r":
        return False
    is_unit = bool(unit_kind(text)) and before[:1].isdigit()
    return is_unit or text in word_list("stop") or text in listed("framing")


def _kind(before: str, text: str, following: str) -> str:
    if "@" in text or "://" in text:
        return "address"
    kind = value_type(text) or _graded(text)
    if kind not in ("number", "decimal"):
        return "" if kind in ("rank", "spelled") else kind
    if text in ("m2", "m3"):
        return ""
    unit = joined[2] if (joined := _FIGURE_AND_UNIT.fullmatch(text)) else following
    named: str = phrases("history")["introduced"].get(before, "")
    return "money" if before == "r" else named or unit_kind(unit) or "number"


def _graded(text: str) -> str:
    kinds = phrases("layers")["values"]
    graded = ("frequency", "verdict", "switch", "presence")
    return next((kind for kind in graded if text in kinds[kind].split() and text != "diaria"), "")


def _value(text: str) -> str:
    """The same however it is written: "1.500,00" and "1500", "9h" and "09:00"."""
    text = re.sub(r"(?<=\d)(?:[,:]00|h00|hs?)$|(?<=\d)[.\s()-]+(?=\d)|^\(?0*(?=\d)", "", text)
    return re.sub(r"(?<=\d)h(?=\d)", ":", text)
