"""Loading a table: both file forms, and mistakes that name their place."""

import re
import shutil
from pathlib import Path

import pytest

from bot.language.grammar.files import PHRASES
from bot.language.grammar.spotting import load_cues
from bot.language.grammar.tables import Grammar
from bot.language.grammar.tokens import KINDS

PAGE = (Path(__file__).parents[3] / "docs" / "phrases.md").read_text("utf-8")


@pytest.fixture
def load(tmp_path):
    def with_table(table):
        root = shutil.copytree(PHRASES, tmp_path / "phrases")
        (root / "requests" / "plants.yaml").write_text(table, "utf-8")
        return Grammar(root)

    return with_table


def read(grammar, text):
    rules = [rule for rule in grammar.requests if rule.name == "water_plants"]
    return next(grammar.matches(rules, grammar.scan(text)))


def test_the_documented_table_loads(load):
    grammar = load(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])

    rule, match = read(grammar, "por favor, regue a avenca")

    assert (rule.source, match.text("which")) == ("requests/plants.yaml:9 (water_plants)", "avenca")


def test_the_documented_kinds_are_those_that_load():
    assert set(re.findall(r"`(@\w+)`", PAGE)) == KINDS


def test_a_table_of_bare_examples_loads(load):
    grammar = load("""
macros:
  plant: '<the> {which}'
water_plants:
  scored_as: none
  patterns:
    'rega <plant>': rega a avenca
  hunches:
    'molha {what}': [molha a horta, molha tudo]
""")

    assert read(grammar, "rega a avenca")[1].text("which") == "avenca"
    rule, _ = read(grammar, "molha a horta")
    assert (rule.tier, rule.examples) == ("guesses", ("molha a horta", "molha tudo"))
    assert grammar.scored_as["water_plants"] == "none"


@pytest.mark.parametrize(
    ("pattern", "complaint"),
    [
        ("rega <teh>", "unknown macro <teh>"),
        ("rega {wich}", "unknown slot {wich}"),
        ("rega {query}", "unknown slot {query}"),
        ("rega @numbr", "unknown kind @numbr"),
        ("rega (a | o", "missing ')'"),
        ("rega a]", "unexpected ']'"),
        ("rega {which", "unexpected '{'"),
        ("rega (a | )", "an empty alternative"),
        ("rega !", "an early end"),
    ],
)
def test_a_mistake_in_a_rule_names_its_place(load, pattern, complaint):
    with pytest.raises(ValueError, match=re.escape(f"requests/plants.yaml:4 (water_plants): {complaint}")):
        load(f"water_plants:\n  slots: which\n  patterns:\n    '{pattern}':\n      rega: {{}}")


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ("macros:\n  water: rega <teh>", ":2 (water): unknown macro <teh>"),
        ("macros:\n  water: rega <water>", ":2 (water): <water> inside itself"),
        ("macros:\n  water: rega {wich}", ":2 (water): unknown slot {wich}"),
        ("macros:\n  the: o", ":2 (the): already defined in grammar/common.yaml"),
        ("macros:\n  water: [rega]", ":2: expected text"),
        ("water:\n  patterns:\n    '{which}':\n      rega: {}", ":3 (water): unknown slot {which}"),
        ("water:\n  paterns:\n    rega: rega", ":3 (water): unknown key 'paterns'"),
        ("water:\n  patterns:\n    rega: rega\n    rega: regue", ":4: 'rega' is written twice"),
        ("water: [", ": while parsing"),
    ],
)
def test_a_mistake_in_a_file_names_its_place(load, table, complaint):
    with pytest.raises(ValueError, match=re.escape(f"requests/plants.yaml{complaint}")):
        load(table)


def cues(folder, table):
    (folder / "plants.yaml").write_text(table, "utf-8")
    return load_cues("plants", folder)


def test_a_cue_is_found_anywhere_in_the_words_as_written(tmp_path):
    cue = cues(tmp_path, "shapes:\n  did: '\\w+ei'\ncues:\n  told: porque [nao] <did>")["told"]
    filler = "folha " * 100

    assert cue.split(f'{filler}"secou pq Não reguei" ontem {filler}') == [
        f'{filler}"secou ',
        f'" ontem {filler}',
    ]
    assert not cue.search("porque rega")


def test_a_cue_mends_no_typo_and_prose_keeps_its_acronyms(tmp_path):
    table = "cues:\n  rule: regra | categoria"
    chat, prose = cues(tmp_path, table)["rule"], cues(tmp_path, f"prose: yes\n{table}")["rule"]

    assert not chat.search("regar a horta")
    assert chat.search("cat log.txt")
    assert not prose.search("cat log.txt")


def test_a_mistake_in_a_cue_names_its_place(tmp_path):
    with pytest.raises(ValueError, match=re.escape("plants.yaml:2 (told): unknown macro <did>")):
        cues(tmp_path, "cues:\n  told: porque <did>")
