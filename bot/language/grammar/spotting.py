"""Phrases that are looked for anywhere in a text, unlike the rules, which cover a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources.abc import Traversable

from bot.language.grammar.files import PHRASES, TableFile, check_slots
from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Node, Scan, Shape
from bot.language.grammar.spelling import Spelling
from bot.language.grammar.syntax import Compiler, vocabulary
from bot.language.grammar.tokens import tokenize
from locales import listed_words, phrases

_REACH = 3_000
# Quoted words count like any others. One character for another, so that places are kept.
_PLAIN = str.maketrans('"“”’', "   '")


@dataclass(frozen=True, slots=True)
class Found:
    match: Match
    start: int
    end: int
    """In characters."""


@dataclass(frozen=True)
class Cue:
    node: Node
    spelling: Spelling

    def search(self, text: str) -> Found | None:
        return next(self.find_all(text), None)

    def find_all(self, text: str) -> Iterator[Found]:
        """From left to right, each as long as it can be, in the opening of a long text."""
        scan, resume = _scan(text[:_REACH], self.spelling), 0
        for at, token in enumerate(scan.tokens):
            if at >= resume and self.node.admits(token) and (ends := self.node.ends(scan, at)):
                resume = max(ends)
                end = scan.tokens[resume - 1].end if resume > at else token.start
                yield Found(Match(scan, ends[resume], at, resume), token.start, end)

    def split(self, text: str, most: int | None = None) -> list[str]:
        """What lies around its first `most` mentions, or around all of them."""
        edges = [edge for found in list(self.find_all(text))[:most] for edge in (found.start, found.end)]
        return [text[start:end] for start, end in zip([0, *edges[1::2]], [*edges[::2], None], strict=True)]


def load_cues(name: str, root: Traversable = PHRASES) -> dict[str, Cue]:
    """The `cues` of one file. Its macros and words are its own, so the learned reader sees none."""
    file = TableFile(f"{name}.yaml", root)
    spelling = _spelling(prose=file.is_prose())
    macros, written = file.macros, file.named("cues")
    patterns = [*macros.values(), *written.values()]
    check_slots(patterns, file.slots())
    spelling.accept(vocabulary(pattern.text for pattern in patterns))
    compiler = Compiler.of(macros, spelling)
    for macro, shape in file.named("shapes").items():
        try:
            compiler.define(macro, Shape(re.compile(shape.text)))
        except re.error as error:
            raise ValueError(f"{shape.source}: {error}") from None
    for macro in macros:
        compiler.macro(macro)
    return {cue: Cue(compiler.compile(*pattern), spelling) for cue, pattern in written.items()}


@cache
def cues_of(name: str) -> dict[str, Cue]:
    return load_cues(name)


def _spelling(*, prose: bool) -> Spelling:
    table, kept = phrases("grammar/spelling"), listed_words("prose", "as_typed") if prose else frozenset()
    words = {full: " ".join(set(typed.split()) - kept) for full, typed in table["words"].items()}
    return Spelling({**table, "words": words})


@lru_cache(maxsize=8)
def _scan(text: str, spelling: Spelling) -> Scan:
    tokens = tokenize(text.translate(_PLAIN), spelling, whole=True)
    return Scan(text, [token for token in tokens if token.kind != "@symbol"])
