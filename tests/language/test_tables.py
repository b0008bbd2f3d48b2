"""The phrase tables, checked against their own examples."""

import pytest

from bot.language.grammar.tables import grammar
from bot.language.parser import readings

RULES = [*grammar().requests, *(rule for rules in grammar().rules.values() for rule in rules)]
EXAMPLES = [pytest.param(rule, example, id=example) for rule in RULES for example in rule.examples]


def test_every_pattern_has_an_example():
    assert [rule.pattern for rule in RULES if not all(rule.examples) or not rule.examples] == []


@pytest.mark.parametrize(("rule", "example"), EXAMPLES)
def test_an_example_fits_its_pattern_and_no_other_intent_steals_it(rule, example):
    scan = grammar().scan(example, "Xavier")

    fits = [*grammar().matches([rule], scan), *grammar().matches([rule], scan, clause=rule.tier == "clauses")]

    assert fits
    if rule.name != "correction":
        # A hunch also needs the fallback model to agree, so it may be left unread.
        winner, *_ = next(readings(scan), (rule,)) if rule.tier == "hunches" else next(readings(scan))
        assert winner.name == rule.name, winner.pattern


def test_every_macro_compiles():
    assert all(grammar().macro(name).first for name in grammar().macros)
