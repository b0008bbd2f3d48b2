"""The items that one message gives for a list."""

import re
from itertools import pairwise

from bot.language.grammar.tables import grammar
from bot.language.intents import Request
from bot.language.tasks.errands import tells_of_a_deed
from locales import listed_words, phrases, words
from storage.search.words import word_list
from storage.tasks import is_errand
from storage.text import fold

_BULLET = re.compile(r"^(?:[-*+•]|\d{1,2}[.)])?\s*(?:\[[ xX]\]\s*)?")
_APART = re.compile(r"[;\n]|,(?!\d)")
_AND = re.compile(
    r"(?:^| )(?:e (?:também |tambem |tb |tbm |mais )?|também |mais (?=\D))(?!meia?o?\b)", re.IGNORECASE
)


def items_in(text: str) -> list[str]:
    """Lines are items as they stand. On one line, commas and "e" part them, or else the words do."""
    is_laid_out = "\n" in text.strip()
    pieces = (
        text.splitlines()
        if is_laid_out
        else [each for part in _APART.split(text) for each in _AND.split(part)]
    )
    if not (is_laid_out or _APART.search(text)):
        pieces = [each for piece in pieces for each in _run_together(piece)]
    cleaned = (_BULLET.sub("", piece.strip()) if is_laid_out else piece for piece in pieces)
    return list(filter(None, (" ".join(piece.split()).strip(".!") for piece in cleaned)))


def _run_together(piece: str) -> list[str]:
    """Said with no pauses, an item starts at a noun that nothing ties to the word before it.

    One such place may be inside a name, "leite ninho", so alone it needs a known thing to buy.
    In a run of errands, an item starts at the next verb. A sentence stays whole.
    """
    written = piece.split()
    said = [fold(word).strip(".!") for word in written]
    if any(word == "nao" or word.endswith("ou") for word in said):
        return [piece]
    free = [at for at in range(1, len(said)) if not _is_tied(said[at - 1], said[at])]
    if is_errand(piece):
        starts = [at for at in free if at > 1 and is_errand(f"{said[at]} o")]
    else:
        known = [at for at in free if {said[at], said[at][:-1]} & listed_words("goods", "goods")]
        nouns = [at for at in free if at in known or _may_be_a_noun(written[at], said[at])]
        starts = nouns if len(nouns) > 1 else known
    return [" ".join(written[start:end]) for start, end in pairwise((0, *starts, len(said)))]


def _is_tied(word: str, following: str) -> bool:
    is_compound = f"{word}-{following}" in listed_words("goods", "compounds")
    return is_compound or word in listed_words("goods", "joining") or word[:1].isdigit()


def _may_be_a_noun(written: str, word: str) -> bool:
    is_plain = written.islower() and word.isalpha() and word not in word_list("filler")
    describes = re.fullmatch(phrases("goods")["describing"].replace(" ", ""), word)
    return is_plain and not describes and word not in listed_words("goods", "joining")


def list_laid_out(text: str) -> Request | None:
    """A list's name, and items under it or after a colon."""
    first, _, items = text.strip().partition("\n")
    heading = grammar().whole("list_heading", grammar().scan(first)) if "\n" in items else None
    if not items and (heading := grammar().whole("list_in_a_line", grammar().scan(first))):
        items = heading.text("new") * (not tells_of_a_deed(first))
    if not (heading and items):
        return None
    return Request(name="new_list", slots={"name": heading.text("label"), "items": items})


def exceptions_in(text: str) -> str:
    """What follows the "menos" of "tudo menos a foto"."""
    scan = grammar().scan(text)
    end = min(grammar().macro("all_but").ends(scan, 0), default=None)
    return "" if end is None else text[scan.tokens[end].start :]


def list_title(name: str, said: str) -> str:
    """From the "mala" of "da mala", or "EPI": `Lista da mala`, `Lista EPI`."""
    name = " ".join(name.split()).strip(":.,")
    if introduced := re.search(rf"\b(?:d[aeo]s?|pr[ao]s?|para)(?: [oa])? {re.escape(name)}", said):
        name = introduced[0]
    title = (
        name
        if grammar().macro("list_noun").ends(grammar().scan(name), 0)
        else words("lists.title", name=name)
    )
    return title[:1].upper() + title[1:]
