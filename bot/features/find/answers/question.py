"""What a question asks for: the type of value, and which of its words must be in the answer."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial
from itertools import pairwise

from locales import listed_words, phrases
from storage.search.words import pieces, stem, word_list
from storage.text import fold

_WORD = re.compile(r"[^\W_]+")
_listed = partial(listed_words, "answers")


class Wanted(StrEnum):
    ANYTHING = ""
    WHEN = "when"
    AMOUNT = "amount"
    WHO = "who"
    WHERE = "where"
    WHY = "why"
    CODE = "code"
    COMMAND = "command"


class Part(StrEnum):
    """The part that a word plays in its question."""

    NAME = "name"
    NOUN = "noun"
    VERB = "verb"
    """The note may well say it with another."""
    OPTIONAL = "optional"
    """It helps to choose a passage, and is never missed."""


@dataclass(frozen=True)
class Question:
    text: str
    """Whole, even when the message only said "e a do banco?"."""
    wanted: Wanted
    parts: dict[str, Part]
    """By folded word, in order."""
    loose: frozenset[str] = frozenset()
    """The words that are outside its subject. They may be mere talk, so an answer can do without them."""

    def words(self, *parts: Part) -> str:
        """All of them, or those of its subject that play these parts."""
        return " ".join(word for word in self.parts if not parts or self.part_of(word) in parts)

    def part_of(self, word: str) -> Part:
        return Part.OPTIONAL if word in self.loose else self.parts[word]


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(phrases("answers")[name], re.IGNORECASE)


def is_question(text: str) -> bool:
    """Whether it asks for a fact. "busca gateway" and "o que anotei sobre o gateway?" ask for notes."""
    said = _plain(text)
    if text.startswith("/") or cue("browsing").search(said):
        return False
    if cue("seeking").match(said):
        return bool(cue("question").search(said)) and "?" in text
    return "?" in text or bool(cue("question").search(said)) or _wanted(said) is not Wanted.ANYTHING


def names_a_value(text: str) -> bool:
    return bool(cue("naming_a_value").match(_plain(text)))


def read(text: str, subject: str = "") -> Question:
    """`subject` has the words that say what it is about, which may come from an earlier message."""
    wanted = _wanted(_plain(text)) or _wanted(_plain(subject))
    parts, about = _parts(text), _parts(subject)
    if not about:
        return Question(text, wanted, parts)
    named, own = set(map(stem, about)), set(map(stem, parts))
    loose = frozenset(word for word in parts if stem(word) not in named)
    added = {word: part for word, part in about.items() if stem(word) not in own and not word.isdigit()}
    whole = f"{' '.join(added)}: {text}" if added and text else text or subject
    return Question(whole, wanted, added | parts, loose)


def read_about(text: str, called: str) -> Question:
    """For a question about one note, which it calls by the word `called`: "nessa reunião"."""
    asked = read(text)
    rest = {word: part for word, part in asked.parts.items() if word != called}
    if not asked.wanted and all(part is Part.OPTIONAL for part in rest.values()):
        rest |= {word: Part.NOUN for word in rest if word not in _listed("light_verbs")}
    return replace(asked, parts=rest | {called: Part.OPTIONAL})


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(fold(text)))


@cache
def _asks() -> re.Pattern[str]:
    groups = (f"(?P<{name}>{pattern})" for name, pattern in phrases("answers")["asks"].items())
    return re.compile(rf"\b(?:{'|'.join(groups)})\b")


def _wanted(said: str) -> Wanted:
    found = _asks().search(said)
    return Wanted(found.lastgroup or "") if found else Wanted.ANYTHING


def _parts(text: str) -> dict[str, Part]:
    found: dict[str, Part] = {}
    before, has_case = "", not text.isupper() and not text.istitle()
    for token in text.split():
        is_name = has_case and before not in ("", ".") and token.lstrip("\"“'(")[:1].isupper()
        for word in pieces(token):
            if not any(word in each for each in (word_list("stop"), word_list("filler"), _listed("filler"))):
                found.setdefault(word, Part.NAME if is_name or word.isdigit() else _part(word, before))
            before = word
        before = "." if token[-1] in ".!?:" else before
    return _with_a_verb(found, text)


def _with_a_verb(found: dict[str, Part], text: str) -> dict[str, Part]:
    """In "que dia a diarista trabalha?", nothing but its place tells the verb."""
    said = _plain(text).split()
    has_one = Part.VERB in found.values() or (_listed("copulas") | _listed("light_verbs")).intersection(said)
    if not has_one and cue("question").search(" ".join(said)):
        for before, word in pairwise(said):
            follows_the_subject = found.get(before) in (Part.NOUN, Part.NAME)
            if follows_the_subject and found.get(word) is Part.NOUN and word.endswith(("a", "e", "em")):
                return found | {word: Part.VERB}
    if all(part is Part.OPTIONAL for part in found.values()):
        return dict.fromkeys(found, Part.NOUN)
    return found


def _part(word: str, before: str) -> Part:
    if word in word_list("vague") or word in _listed("type_nouns"):
        return Part.OPTIONAL
    if before in _listed("before_noun") and not (before in ("de", "a") and word.endswith(("ar", "er", "ir"))):
        return Part.NOUN
    if word in _listed("light_verbs"):
        return Part.OPTIONAL
    is_verb = before in _listed("before_verb") or cue("verb_ending").fullmatch(word)
    return Part.VERB if is_verb else Part.NOUN
