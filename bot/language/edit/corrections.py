"""Which words of a text a correction replaces: those that it names, or those of the same type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from rapidfuzz.distance import DamerauLevenshtein, Indel

from bot.language.edit.fields import unquoted
from bot.language.find.likeness import coverage, terms_of
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import Revise
from locales import listed_words, phrases
from storage.search.words import word_list
from storage.text import fold

_PART = re.compile(r"(?<=[,.;]) ")
_WORD = re.compile(r"[Mm]ei[oa]-(?:dia|noite)|\d+(?:[.,:/-]\d+)+\w*|[\w\u0300-\u036f]+(?:-feira)?")
_DIGITS = re.compile(r"\d+")
_LONGEST_TEXT = 5000
_LONGEST_VALUE = 6
_CLEAR_LEAD = 0.15
_NEIGHBOURS = 3

NAMED, BY_TYPE, BY_GUESS = 1.0, 0.7, 0.45


@dataclass(frozen=True)
class Swap:
    old: str
    """As the text has it."""
    new: str
    certainty: float

    @property
    def weight(self) -> float:
        """What finding it adds to a reading: more than 1 when the message names the wrong words."""
        return 0.5 + 0.65 * self.certainty

    def applied(self, text: str) -> str:
        """Whole words only, whatever their capitals: 54 is not in 540."""
        pattern = re.compile(rf"(?<![\w])(?<!\d[.,:/]){re.escape(self.old)}(?![\w]|[.,:/]\d)", re.IGNORECASE)
        return pattern.sub(lambda _: self.new, text)


@dataclass(frozen=True)
class _Word:
    folded: str
    type: str
    """The same for any two numbers, weekdays, months or names; empty for a plain word."""
    start: int
    end: int


def swap_in(text: str, revise: Revise) -> Swap | None:
    """None unless one place in `text` is clearly the one meant."""
    text = text[:_LONGEST_TEXT]
    old, new = (unquoted(part.strip(" .!*")) for part in (revise.old, revise.new))
    words = _words(text)
    if revise.new == revise.said and revise.timed:
        old = new = ""
    if (right := _affirmed(revise.said)) and new in right and revise.said.count(new) == 1:
        new = ""
    if digits := _in_a_number(text, words, old, new, revise.said):
        return digits
    old = _with_its_surname(text, words, old, revise.said)
    contrast = grammar().whole("contrast", grammar().scan(revise.said))
    if contrast and _occurrence(text, words, contrast.text("old")) and not _occurrence(text, words, old):
        old, new = contrast.text("old"), contrast.text("new").rstrip(".!")
    # People put the wrong value first or last, so the text is what tells the two apart.
    for wrong, right in ((old, new), (new, old)):
        if right and (found := _occurrence(text, words, wrong)) and not _holds(words, wrong, right):
            return _fitted(text, words, found, right)
    stale = _occurrence(text, words, old) or _denied(words, revise.said) or _occurrence(text, words, new)
    fresh = next((each for each in (new, old) if each and not _occurrence(text, words, each)), "")
    if stale and not revise.names_what_goes and (fresh := fresh or _asserted(words, revise.said, stale)):
        return _fitted(text, words, stale, fresh)
    swap = (_by_type(text, words, fresh, revise) if fresh else None) or _by_contrast(text, words, revise)
    return swap or (_by_mention(text, words, fresh, revise) if fresh else None)


def _with_its_surname(text: str, words: Sequence[_Word], old: str, said: str) -> str:
    """Of "não é santa luzia", the whole name goes, even if only "santa" was tagged."""
    longer = old and re.search(rf"\b{re.escape(old)} \w+", said)
    run = _occurrence(text, words, longer[0]) if longer else ()
    return longer[0] if longer and len(run) > 1 and all(word.type == "name" for word in run) else old


def _affirmed(said: str) -> str:
    """The part of a correction that says what needs none: "o pão tá certo"."""
    return " ".join(part for part in _PART.split(said) if mentions("affirming", part))


def _in_a_number(text: str, words: Sequence[_Word], old: str, new: str, said: str) -> Swap | None:
    """In "o final é 319, não 391", only the last digits of a longer number change."""
    if not (new.isdigit() and mentions("of_its_end", said)):
        return None
    ending = old if old.isdigit() and len(old) == len(new) else rf"\d{{{len(new)}}}"
    found = {text[word.start : word.end] for word in words if re.fullmatch(rf"\d.+{ending}", word.folded)}
    number = found.pop() if len(found) == 1 else new
    return None if number.endswith(new) else Swap(number, number[: -len(new)] + new, NAMED)


def _by_mention(text: str, words: Sequence[_Word], new: str, revise: Revise) -> Swap | None:
    """The one word of the text that the message brings up, when it says that something takes its place."""
    spoken = {term.word for term in terms_of(revise.target.hint)}
    runs = [[word] for word in words if word.folded in spoken]
    if len({run[0].folded for run in runs}) != 1 or not mentions("in_its_place", revise.said):
        return None
    return replace(_fitted(text, words, runs[0], new), certainty=BY_TYPE)


def without(text: str, phrase: str) -> Swap | None:
    """Takes `phrase` out of a run of things, with the comma or the "e" that joined it. None anywhere else."""
    if not (run := _occurrence(text, _words(text), phrase)):
        said, parts = terms_of(phrase), re.finditer(r"(\w+)(?:,| e) (?=((?:(?! e )[^,.\n])+))", text)
        part = next((each for each in parts if said and coverage(said, terms_of(each[2])) == 1), None)
        return Swap(part[0] + part[2].rstrip(), part[1], BY_TYPE) if part else None
    item = re.escape(text[run[0].start : run[-1].end])
    found = re.search(rf"(\w+)(?:,| e) {item}(?=[,.\n]| e |$)|(?<=: ){item}(?:,| e) (\w+)", text)
    return Swap(found[0], found[1] or found[2], NAMED) if found else None


def _denied(words: Sequence[_Word], said: str) -> Sequence[_Word]:
    """The word of the text that the message says no to: "não é branca", "a Mimosa não"."""
    found, small = _words(said), listed_words("values", "linking")
    spoken = [word.folded for word in found]
    for at in (at for at, word in enumerate(spoken) if word in listed_words("values", "negations")):
        after = next((word for word in spoken[at + 1 :] if word not in small), "")
        goes_on = said[found[at].end :][:1] == " "
        named = (
            after if goes_on and (not at or spoken[at + 1 :][:1] != [after]) else spoken[at - 1] * bool(at)
        )
        if named and named not in word_list("stop") and (runs := _runs(words, [named])):
            return runs[0]
    return ()


def _asserted(words: Sequence[_Word], said: str, stale: Sequence[_Word]) -> str:
    """The one new word that the message affirms; of several, the one introduced as the old one was."""
    written, spoken = {word.folded for word in words}, _words(said)
    known = {token.start for token in grammar().scan(said).tokens if token.kind == "@word"}
    fresh = [
        (before, word)
        for before, word in pairwise(spoken)
        if before.folded in listed_words("values", "linking")
        and word.folded not in written
        and (word.type or word.start not in known)
    ]
    lead = slot_of(words[words.index(stale[0]) - 1].folded)
    fresh = [pair for pair in fresh if slot_of(pair[0].folded) == lead] or fresh
    return said[fresh[0][1].start : fresh[0][1].end] if len(fresh) == 1 else ""


def _words(text: str, *, opens: bool = True) -> list[_Word]:
    found = []
    for word in _WORD.finditer(text):
        starts_sentence = text[: word.start()].rstrip(" ")[-1:] in ("", ".", "\n", "!", "?")
        is_name = word[0][0].isupper() and not (starts_sentence and opens) and len(word[0]) > 1
        folded = fold(word[0])
        found.append(_Word(folded, value_type(folded) or "name" * is_name, *word.span()))
    return found


def value_type(word: str) -> str:
    """Which kind of value a folded word is; empty for a plain one."""
    if _DIGITS.search(word):
        shapes: dict[str, str] = phrases("values")["shapes"]
        return next((name for name, shape in shapes.items() if re.fullmatch(shape, word)), "number")
    word = word.removesuffix("-feira")
    return next((name for name, listed in phrases("values")["types"].items() if word in listed.split()), "")


def _occurrence(text: str, words: Sequence[_Word], phrase: str) -> Sequence[_Word]:
    """The words of `text` that spell `phrase`, allowing for one slip, a plural or a thousands point."""
    wanted = [word.folded for word in _words(phrase)]
    while len(wanted) > 1 and wanted[0] in word_list("stop") and not _runs(words, wanted):
        del wanted[0]
    return next(iter(_runs(words, wanted)), ()) if wanted else ()


def _runs(words: Sequence[_Word], wanted: Sequence[str]) -> list[Sequence[_Word]]:
    windows = [words[at : at + len(wanted)] for at in range(len(words) - len(wanted) + 1)]
    exact = [run for run in windows if [_bare(word.folded) for word in run] == [*map(_bare, wanted)]]
    return exact or [run for run in windows if all(map(_is_slip, (word.folded for word in run), wanted))]


def _bare(word: str) -> str:
    return word.removesuffix("-feira").replace(".", "").removesuffix(",00").removesuffix("h")


def _is_slip(one: str, other: str) -> bool:
    return one == other or (one.isalpha() and len(one) > 4 and DamerauLevenshtein.distance(one, other) == 1)


def _holds(words: Sequence[_Word], wrong: str, right: str) -> bool:
    """Whether `right` is what the text has and `wrong` only resembles it."""
    written = {word.folded for word in words}
    return fold(right) in written and fold(wrong) not in written and " " not in wrong


def _fitted(text: str, words: Sequence[_Word], run: Sequence[_Word], new: str) -> Swap:
    """Words of `new` that already stand beside the old ones are not written twice."""
    given = _words(new)
    if (
        len(given) == 1
        and given[0].type
        and len(alike := [word for word in run if word.type == given[0].type]) == 1
    ):
        # "12 ovos" put right by "18" keeps its "ovos".
        run = alike if len(run) > 1 and given[0].type != "name" else run
    first, last = words.index(run[0]), words.index(run[-1])
    for count in range(len(given) - 1, 0, -1):
        if first >= count and _same(words[first - count : first], given[:count]):
            first -= count
            break
    for count in range(len(given) - 1, 0, -1):
        if _same(words[last + 1 : last + 1 + count], given[-count:]):
            last += count
            break
    return Swap(text[words[first].start : words[last].end], new, NAMED)


def _same(ones: Sequence[_Word], others: Sequence[_Word]) -> bool:
    return [word.folded for word in ones] == [word.folded for word in others]


def _by_type(text: str, words: Sequence[_Word], new: str, revise: Revise) -> Swap | None:
    """The stretch of `text` that looks most like `new`. If none does, the value within `new` is tried."""
    said = revise.said
    given = _words(new, opens=said.startswith(new) and len(said.split()) > _LONGEST_VALUE // 2)
    typed = [word for word in given if word.type]
    tries = [
        given,
        *([given[given.index(typed[0]) : given.index(typed[-1]) + 1], typed[-1:]] if typed else ()),
    ]
    for value in tries:
        if not 0 < len(value) <= _LONGEST_VALUE:
            continue
        if value is not given and not _is_context([word for word in given if word not in value]):
            continue
        ranked = sorted(_candidates(text, words, value, revise), key=lambda found: -found[0])
        if ranked:
            (best, run), others = (
                ranked[0],
                [found for found in ranked[1:] if not _same(found[1], ranked[0][1])],
            )
            if others and best - others[0][0] < _CLEAR_LEAD:
                return None
            certainty = BY_TYPE if typed or best > 0.6 else BY_GUESS
            return Swap(text[run[0].start : run[-1].end], new[value[0].start : value[-1].end], certainty)
    return None


def _is_context(words: Sequence[_Word]) -> bool:
    """Whether leaving these words out loses nothing: a preposition, a unit, or one word at most."""
    return sum(word.folded not in word_list("stop") and len(word.folded) > 2 for word in words) <= 1


def _candidates(
    text: str, words: Sequence[_Word], value: Sequence[_Word], revise: Revise
) -> Iterator[tuple[float, Sequence[_Word]]]:
    said, naming = revise.said, {word.folded for word in _words(revise.target.query)}
    spoken = _words(said)
    lead = next((a.folded for a, b in pairwise(spoken) if b.folded == value[0].folded), "")
    spared = {term.word for term in terms_of(_affirmed(said))}
    context = [term for term in terms_of(said) if term.word not in {word.folded for word in value}]
    for at in range(len(words) - len(value) + 1):
        run = words[at : at + len(value)]
        if _same(run, value) or "\n" in text[run[0].start : run[-1].end]:
            continue
        fits = [_fit(old, new) for old, new in zip(run, value, strict=True)]
        is_led = bool(at and lead and lead != "e" and slot_of(words[at - 1].folded) == slot_of(lead))
        plain = sum(not fit for fit in fits)
        if plain > 1 or (plain and not (is_led or (len(value) > 1 and fits[0]))):
            continue
        if plain and len(run) == 1 and run[0].folded in word_list("filler"):
            continue
        if plain and any(not fit and (o.type or n.type) for fit, o, n in zip(fits, run, value, strict=True)):
            continue
        following = words[at + len(value) : at + len(value) + _NEIGHBOURS]
        own = max(1, len([*takewhile(lambda word: not word.type and word.folded != "e", following)]))
        beside = words[max(0, at - _NEIGHBOURS) : at + len(value) + own]
        before, after = text[beside[0].start : run[0].start], text[run[0].start : beside[-1].end]
        if any(word.type == run[0].type != "" for word in words[max(0, at - _NEIGHBOURS) : at]):
            # In "150 coxinhas e 80 sonhos", those words are the other value's.
            before = before.rpartition(" e ")[2]
        line = text[run[0].start :].partition("\n")[0]
        is_an_item = "\n" in text.strip() and len(line.split()) <= _LONGEST_VALUE and " e " not in line
        near = terms_of(before.rpartition("\n")[2] + (line if is_an_item else after.partition("\n")[0]))
        mentioned = sum(coverage([term], near) * (-1 if term.word in spared else 1) for term in context)
        is_repeated = all(any(word.folded == each.folded for each in spoken) for word in run)
        # What the message calls the text by is not what it finds wrong with it.
        repetition = -1 if all(word.folded in naming for word in run) else is_repeated
        yield sum(fits) / len(fits) + 0.3 * is_led + 0.3 * min(mentioned, 2) + 0.6 * repetition, run


def slot_of(word: str) -> str:
    """The same for "no", "na" and "em", which introduce the same kind of word."""
    return next((group for group in phrases("values")["alike"] if word in group.split()), word)


def _fit(old: _Word, new: _Word) -> float:
    """How well one word can stand in for another: 0 when nothing suggests it."""
    if slot_of(old.folded) == slot_of(new.folded):
        return 0.8
    likeness = Indel.normalized_similarity(old.folded, new.folded)
    if old.type == new.type == "number":
        digits = ["".join(sorted(_bare(word.folded))) for word in (old, new)]
        return 0.5 + 0.2 * (len(digits[0]) == len(digits[1])) + 0.4 * Indel.normalized_similarity(*digits)
    if old.type and old.type == new.type:
        return 0.6 + 0.5 * likeness * (old.type == "name")
    if {f"{old.type}/{new.type}", f"{new.type}/{old.type}"} & listed_words("values", "interchangeable"):
        return 0.35
    is_word = not {old.type, new.type} - {"", "name"} and old.folded not in word_list("stop")
    return likeness if is_word and likeness >= 0.6 else 0


def _by_contrast(text: str, words: Sequence[_Word], revise: Revise) -> Swap | None:
    """With no tagged value to go by: the one value in the message that the text lacks."""
    said = revise.said
    written, spoken = {word.folded for word in words}, _words(said)
    fresh = [word for word in spoken if word.type and word.folded not in written]
    if len({word.folded for word in fresh}) != 1:
        return None
    return _by_type(text, words, said[fresh[0].start : fresh[0].end], revise)
