"""A message as a short list of words that remember where they were written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from bot.language.grammar.spelling import Spelling
from storage.tags import is_hashtag
from storage.text import fold

PAUSE, COLON, QUESTION, DASH = 1, 2, 4, 8

# Commands sit at the edges of a message. What lies between these many words is one opaque token, so
# that matching costs the same on a line and on a book.
_HEAD_WORDS = 56
_TAIL_CHARACTERS = 160

_LETTER = r"[\w\u0300-\u036f]"
_DAY, _MONTH = "[0-3]?[0-9]", "(?:0?[1-9]|1[0-2])"
_TOKEN = re.compile(
    rf"""(?P<link>(?:https?://|www\.)\S+)
    |(?P<quoted>(?<!\w)["“][^"“”\n]{{1,200}}["”])
    |(?P<id>[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}-[0-9]{{3,9}}|[0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}})
    |(?P<date>(?:[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}|(?:19|20)[0-9]{{2}}[-/.]{_DAY}[-/.]{_DAY}
        |[0-9]{{1,2}}[º°]?/[0-9]{{1,2}}(?:/[0-9]{{4}}|/[0-9]{{2}})?
        |{_DAY}[-.]{_DAY}[-.](?:19|20)[0-9]{{2}}|{_DAY}-{_MONTH}-[0-9]{{2}}
        |(?:[0-3][0-9]\.(?:0[1-9]|1[0-2])|(?<=\bem\ ){_DAY}\.{_MONTH})\.[0-9]{{2}}(?!\.\d)
        |(?<=\bdia\ )(?<!todo\ dia\ ){_DAY}[-.](?:0[1-9]|1[0-2])(?:\.[0-9]{{2}})?
            (?!\ ?h))(?!\d))
    |(?P<spelled_date>{_DAY}[-/][a-zç]{{3,9}}(?:[-/](?:19|20)?[0-9]{{2}}(?![\d:h]))?(?!\w))
    |(?P<zone>(?:(?<=\dT\d\d:\d\d)|(?<=\d:\d\d:\d\d))[-+][01][0-9]:?[03]0(?![\d:]))
    |(?P<before_iso_time>(?<=\d)T(?=\d\d:))
    |(?P<month>(?:[0-9]{{4}}-[0-9]{{2}}|[0-9]{{1,2}}/[0-9]{{4}}
        |(?:19|20)[0-9]{{2}}[-/]{_MONTH}|{_MONTH}-(?:19|20)[0-9]{{2}})(?!\d))
    |(?P<clock>[0-9]{{1,2}}[:.][0-5][0-9](?::[0-5][0-9])?(?![.,]?\d))
    |(?P<packed_clock>{_MONTH}[0-5][0-9](?=\ ?[ap]\.?m\b))
    |(?P<ordinal>[0-9]{{1,2}}(?:\.?[ºª°]|[oa]\b(?!\.m\b)))
    |(?P<year>(?:19|20)[0-9]{{2}}(?!\d))
    |(?P<number>[0-9]{{1,3}}(?!\d|[.:]\d))
    |(?P<figure>\d+(?:[.:]\d+)*)
    |(?P<hashtag>(?<![\w&])\#(?!\d+\b){_LETTER}+(?:[-/]{_LETTER}+)*
        |(?:(?<=\btag\ )|(?<=\btags\ )|(?<=\betiqueta\ ))\w[\w-]*+(?:/\w[\w-]*)+)
    |(?P<flag>(?<!\S)(?:--|[–—]-?|-(?=[a-z]\b))[a-z]+)
    |(?P<command>\A/\w[\w-]*(?:@\w+)?)
    |(?P<word>(?<=\d)h(?:rs?|s)?(?=-?\d)|[ap]\.m\b\.?
        |\w(?:\+\+|\#|&\w\b)|[ao][-+](?=[?.!]*\Z)|@?\w{_LETTER}*(?:[-'’]\w{_LETTER}*)*)
    |(?P<symbol>[\u2600-\u27bf\U0001f300-\U0001faff])""",
    re.VERBOSE | re.IGNORECASE,
)
KINDS = frozenset(
    f"@{kind}"
    for kind in (*_TOKEN.groupindex, "unknown", "name", "category", "middle", "any")
    if kind not in ("spelled_date", "before_iso_time", "packed_clock", "command")
)
"""The kinds of token that a pattern may ask for."""
_DATE_PIECE = re.compile(r"(?P<word>\w+)")
_GAPS = (
    (PAUSE, re.compile(r"[,.;:!?…\n(–—\u2600-\u27bf\U0001f300-\U0001faff]|-\s|=>|->")),
    (COLON, re.compile(r"[:\n–—=→]|-\s|->")),
    (QUESTION, re.compile(r"\?")),
    (DASH, re.compile(r"\A ?[-–] ?\Z")),
)


@dataclass(slots=True)
class Token:
    word: str
    """Folded, with abbreviations spelled out and typos mended."""
    kind: str
    start: int
    end: int
    value: str = ""
    """The digits of a number however it was written, or the proper name of a category."""
    gap: int = 0
    """The punctuation before it, as `PAUSE`, `COLON`, `QUESTION` and `DASH` bits."""


def tokenize(
    text: str, spelling: Spelling, names: Iterable[tuple[str, str]] = (), *, whole: bool = False
) -> list[Token]:
    """The tokens of `text`, and then `@end`. Each of `names` (kind, phrase) becomes one token.

    The middle of a long text is read only with `whole`.
    """
    tokens = _join_numbers(list((_all if whole else _edges)(text, spelling)), spelling)
    for kind, phrase in names:
        tokens = _join_name(tokens, _words_of(phrase, spelling), kind, phrase)
    tokens.append(Token("", "@end", len(text), len(text)))
    written = 0
    for token in tokens:
        between = text[written : token.start]
        if between not in ("", " "):
            token.gap = sum(bit for bit, marks in _GAPS if marks.search(between))
        written = token.end
    tokens[0].gap |= PAUSE
    tokens[-1].gap |= PAUSE
    return tokens


@lru_cache(maxsize=256)
def _words_of(name: str, spelling: Spelling) -> list[str]:
    return [token.word for token in _edges(name, spelling)]


def _all(text: str, spelling: Spelling) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        yield from _read(found, spelling)


def _edges(text: str, spelling: Spelling) -> Iterator[Token]:
    head = list(islice(_TOKEN.finditer(text), _HEAD_WORDS))
    for found in head:
        yield from _read(found, spelling)
    if len(head) < _HEAD_WORDS:
        return
    resume = max(head[-1].end(), len(text) - _TAIL_CHARACTERS)
    tail = list(_TOKEN.finditer(text, resume))
    if resume > head[-1].end():
        yield Token("", "@middle", head[-1].end(), tail.pop(0).end() if tail else len(text))
    for found in tail:
        yield from _read(found, spelling)


def _read(found: re.Match[str], spelling: Spelling) -> Iterator[Token]:
    kind, written, (start, end) = found.lastgroup, found.group(), found.span()
    if kind == "flag":
        name = written.lstrip("-–—").lower()
        if name in spelling.flags:
            yield Token(spelling.flags[name], "@flag", start, end)
        else:
            yield Token(name, "@word", end - len(name), end)
    elif kind == "symbol":
        if written in spelling.symbols:
            yield Token(spelling.symbols[written], "@symbol", start, end)
    elif kind in ("word", "command"):
        folded = fold(written.partition("@")[0] if kind == "command" else written)
        # Patterns compare words and kinds alike, so a typed "@number" must not pass for a number.
        for word in (f"_{folded}",) if folded in KINDS else spelling.read(folded):
            yield Token(word, *_numeral(word, spelling, start, end))
    elif kind in ("number", "ordinal"):
        digits = str(int(written.rstrip(".ºª°oaOA")))
        yield Token(digits if kind == "number" else written.replace("ª", "a"), f"@{kind}", start, end, digits)
    elif kind == "spelled_date":
        yield from _spelled_date(found, spelling)
    elif kind == "packed_clock":
        yield Token(written, "@clock", start, end, f"{written[:-2]}:{written[-2:]}")
    elif kind == "hashtag" and not is_hashtag(written.lstrip("#")):
        yield Token(written.lower(), "@unknown", start, end)
    elif kind != "before_iso_time":
        yield Token(written.lower(), f"@{kind}", start, end, written.strip('"“”'))


def _spelled_date(found: re.Match[str], spelling: Spelling) -> Iterator[Token]:
    """The pieces of "15-set-26", whose last number is a year however short."""
    pieces = _DATE_PIECE.finditer(found.string, *found.span())
    for kind, piece in zip(("@number", "@word", "@year"), pieces, strict=False):
        if kind == "@word":
            yield from _read(piece, spelling)
        else:
            yield Token(str(int(piece.group())), kind, *piece.span(), str(int(piece.group())))


def _numeral(word: str, spelling: Spelling, start: int, end: int) -> tuple[str, int, int, str]:
    if word in spelling.numbers:
        return "@number", start, end, spelling.numbers[word]
    if word in spelling.ordinals:
        return "@ordinal", start, end, spelling.ordinals[word]
    return "@word" if spelling.knows(word) else "@unknown", start, end, ""


def _join_numbers(tokens: list[Token], spelling: Spelling) -> list[Token]:
    """Spoken tens and units become one number."""
    joined: list[Token] = []
    for token in tokens:
        joined.append(token)
        if len(joined) > 1 and token.word in spelling.ordinals and int(token.value) < 10:
            tens = int(spelling.ordinals.get(joined[-2].word, 0))
            if tens >= 10:
                digits = str(tens + int(token.value))
                joined[-2:] = [Token(f"{digits}º", "@ordinal", joined[-2].start, token.end, digits)]
        elif len(joined) > 2 and token.word in spelling.numbers and joined[-2].word == spelling.number_joiner:
            tens = int(spelling.numbers.get(joined[-3].word, 0))
            if tens >= 20 and int(token.value) < 10:
                digits = str(tens + int(token.value))
                joined[-3:] = [Token(digits, "@number", joined[-3].start, token.end, digits)]
    return joined


def _join_name(tokens: list[Token], words: list[str], kind: str, phrase: str) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        joined.append(token)
        if words and token.word == words[-1] and [last.word for last in joined[-len(words) :]] == words:
            first = joined[-len(words)]
            joined[-len(words) :] = [
                replace(first, word=" ".join(words), kind=kind, end=token.end, value=phrase)
            ]
    return joined
