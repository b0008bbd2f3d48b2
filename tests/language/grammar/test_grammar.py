"""The pattern notation, apart from any table."""

import pytest

from bot.language.grammar.match import Match
from bot.language.grammar.nodes import Scan
from bot.language.grammar.spelling import Spelling
from bot.language.grammar.syntax import Compiler
from bot.language.grammar.tables import grammar
from bot.language.grammar.tokens import tokenize
from locales import phrases

SPELLING = Spelling(phrases("grammar/spelling"))


def match(pattern, text, **macros):
    scan = Scan(text, tokenize(text, SPELLING))
    end = len(scan.tokens) - 1
    marks = Compiler(macros, SPELLING).compile(pattern).ends(scan, 0).get(end)
    return None if marks is None else Match(scan, marks, 0, end)


@pytest.mark.parametrize(
    ("pattern", "fits", "does_not"),
    [
        ("red (cat | old dog)", "Red old dog!", "red old cat"),
        ("[red] cat/s", "cats", "red"),
        ("red+ cat", "red red cat", "cat"),
        ("!red @any", "cat", "red"),
        ("&(... cat) @any+", "my cat sleeps", "my dog sleeps"),
        ("red : cat", "red - cat", "red, cat"),
        ("red ~ cat ?", "red cat?", "red, cat?"),
        ("@number @id", "7 2026-03-18-001", "7 2026-03-18"),
    ],
)
def test_notation(pattern, fits, does_not):
    assert match(pattern, fits)
    assert not match(pattern, does_not)


def test_a_slot_takes_as_few_words_as_will_do():
    found = match("{left} and {right} {side=both}", "Salt AND Pepper and (oil)")

    assert [found.text("left"), found.text("right"), found.value("side")] == [
        "Salt",
        "Pepper and (oil)",
        "both",
    ]


def test_nested_repetition_finishes():
    assert not match("((cat+)+)+ dog", "cat " * 50)


@pytest.mark.parametrize("pattern", ["(cat", "cat]", "<missing>", "<loop>", "cat ="])
def test_a_broken_pattern_is_quoted(pattern):
    with pytest.raises(ValueError, match="in the pattern"):
        match(pattern, "cat", loop="cat <loop>")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("oq vc", "o que voce"),
        ("bsuca slva annota", "busca salva anota"),
        ("simmm", "sim"),
        ("flecha", "flecha"),
    ],
)
def test_abbreviations_and_typos_are_read_as_the_words_meant(typed, words):
    assert " ".join(token.word for token in grammar().scan(typed).tokens).strip() == words


def test_typing_the_name_of_a_kind_does_not_make_one():
    assert not match("@number", "@number")
