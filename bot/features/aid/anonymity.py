"""Feedback with no project, company, person, code or term of the trade in it.

A name typed in lower case looks like any word, so no list of names could be trusted. Only words known to be
generic are kept, and every other one gives way to a placeholder.
"""

import re
from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby

from bot.language.suggest.nouns import is_everyday
from bot.language.suggest.reading import word_set
from locales import listed_words
from locales.abbreviations import full_form
from storage.search.words import pieces, stem
from storage.secrets import find_secrets
from storage.text import fold
from templates import snippet

_PIECE = re.compile(
    r"(?P<code>```.*?(?:```|\Z)|`[^`\n]*`|^(?: {4}|\t)[^\n]*)"
    r"|(?P<link>(?:https?://|www\.)\S*[^\s.,;])"
    r"|(?P<email>[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]*\w)"
    r"|(?P<number>\+?\(?\d(?:[ ()./-]{0,2}\d){7,40}(?!\w))"
    r"|(?P<name>[\w.+-]{0,64}[@#]\w[\w@.-]*(?<!\.))"
    r"|(?P<snippet>\S{0,80}(?:[_=\\{}<>*|$]|\w[(\[]|\w[./:]\w)\S*(?<![.,;]))"
    r"|(?P<word>\w+)"
    r"|(?P<gap>\s+|.)",
    re.DOTALL | re.MULTILINE,
)
_CODE_LINE = re.compile(
    r"(?:\bselect\b.{1,300}\bfrom\b|\b(?:def|class|function) \w+ ?[(:{]).*", re.IGNORECASE
)
_LONGEST_COUNT = 2

_listed = partial(listed_words, "aid/anonymity")

Piece = tuple[str, str]
"""The kind of placeholder that stands for a text, or none, and the text."""


def anonymise(text: str, names: Iterable[str] = ()) -> str:
    """`names` are projects and the like: their words go even when they are generic."""
    for secret in reversed(find_secrets(text)):
        text = f"{text[: secret.start]}`secret`{text[secret.end :]}"
    text = _CODE_LINE.sub("`code`", text)
    banned = {word for name in names for word in pieces(name)} - word_set("before_nouns")
    found: list[Piece] = []
    before = "."
    for piece in _PIECE.finditer(text):
        kind = {"snippet": "code", "gap": ""}.get(piece.lastgroup or "", piece.lastgroup or "")
        if kind == "word":
            kind = "name" if fold(piece[0]) in banned else _judge(piece[0], before, shouted=text.isupper())
        found.append((kind, piece[0]))
        before = "." if "\n" in piece[0] else fold(piece[0].strip()) or before
    return _written(found)


def without_placeholders(text: str) -> str:
    return re.sub(r"\[\w+\]", " ", text)


def _judge(written: str, before: str, *, shouted: bool) -> str:
    word = full_form(fold(written))
    if word.isdecimal():
        return "number" if len(word) > _LONGEST_COUNT else ""
    if word in _listed("acronyms") or " " in word:
        return ""
    capitalised = not shouted and not written.islower() and (before not in ".!?:;-" or not written.istitle())
    if word in _listed("names"):
        return "name"
    if capitalised and len(word) > 1:
        # "RLS", "KPIs", "DirectQuery" and "S3" are not spelled as people's names are.
        is_jargon = not (written.istitle() and written.isalpha()) and before not in _listed("before_names")
        return "term" if is_jargon else "name"
    if before in _listed("before_names") and word not in _listed("after_owners") and not _is_glue(word):
        return "name"
    return "" if is_everyday(word) or stem(word) in _generic_stems() else "term"


def _is_glue(word: str) -> bool:
    return word in word_set("before_nouns") | word_set("dangling") | word_set("light_verbs") or (
        is_everyday(word) and word.endswith(tuple(_listed("past_endings")))
    )


def _written(found: list[Piece]) -> str:
    """Placeholders with only spaces or hyphens between them become one. An address stays apart."""
    for at in range(1, len(found) - 1):
        sides = {found[at - 1][0], found[at + 1][0]}
        if found[at][1] in " -" and "" not in sides and ("email" not in sides or len(sides) == 1):
            found[at] = found[at - 1]
    parts = []
    for hidden, group in groupby(found, key=lambda piece: bool(piece[0])):
        run = list(group)
        parts.append(snippet(f"aid.hidden.{run[0][0]}") if hidden else "".join(text for _, text in run))
    return "".join(parts).strip()


@cache
def _generic_stems() -> frozenset[str]:
    return frozenset(map(stem, _listed("generic")))
