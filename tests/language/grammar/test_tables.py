"""The phrase tables, checked against their own examples and against the code that reads them."""

import datetime as dt
import json
import re
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import bot
from bot.language.edit.fields import read_fields
from bot.language.grammar.files import PHRASES, TableFile, files_in
from bot.language.grammar.spotting import cues_of
from bot.language.grammar.tables import grammar
from bot.language.intents import Update
from bot.language.parsing.rules import intent_of, readings
from bot.language.parsing.slots import as_json
from locales import phrases

NOW = dt.datetime(2026, 3, 18, 10, tzinfo=ZoneInfo("America/Sao_Paulo"))

RULES = [*grammar().requests, *(rule for rules in grammar().rules.values() for rule in rules)]
EXAMPLES = [pytest.param(rule, example, id=example) for rule in RULES for example in rule.examples]
NAMES = [str(path.relative_to(PHRASES).with_suffix("")) for path in sorted(Path(PHRASES).rglob("*.yaml"))]
CUE_TABLES = [name for name in NAMES if "cues" in phrases(name) and not name.startswith("suggest/")]
CODE = "\n".join(path.read_text("utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))
QUOTED = set(re.findall(r'"([\w.]+)"', CODE))


def written(rule):
    return phrases(rule.source.partition(".yaml")[0])[rule.name]


def fit(rule, example):
    scan = grammar().scan(example, "Xavier")
    fits = [*grammar().matches([rule], scan), *grammar().matches([rule], scan, clause=rule.tier == "clauses")]
    assert fits, rule.source
    return fits[0][1]


def as_text(value):
    """As the tables are loaded: every scalar is text."""
    if isinstance(value, dict):
        return {name: as_text(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(each) for each in value]
    return value if isinstance(value, str) else json.dumps(value)


def unused(macros, patterns, named=()):
    """The macros that are not `named`, and that `patterns` do not reach."""
    left, waiting = dict(macros), [*patterns, *(f"<{name}>" for name in named)]
    while waiting:
        waiting += [left.pop(name) for name in set(re.findall(r"<([\w.]+)>", waiting.pop())) & left.keys()]
    return sorted(left)


def test_every_pattern_has_an_example():
    assert [rule.source for rule in RULES if not all(rule.examples) or not rule.examples] == []


@pytest.mark.parametrize(("rule", "example"), EXAMPLES)
def test_an_example_fits_its_pattern_and_no_other_intent_steals_it(rule, example):
    scan = fit(rule, example).scan

    if rule.name != "correction":
        winner, *_ = next(readings(scan))
        assert winner.name == rule.name, winner.source


@pytest.mark.parametrize(("rule", "example"), EXAMPLES)
def test_an_example_gives_the_slots_that_it_states(rule, example):
    match, stated = fit(rule, example), written(rule)[rule.tier][rule.pattern]
    assert isinstance(stated, dict), f"{rule.source}: write `{example}: {{slot: value}}`"

    intent = Update(fields=read_fields(match)) if rule.name == "correction" else intent_of(rule, match, NOW)

    slots = as_json(intent)["slots"]
    if rule.is_request:
        # A request also carries the inner slots of the macros that it uses.
        own = {*written(rule).get("slots", "").split(), "since", "until"}
        slots = {name: value for name, value in slots.items() if name in own}
    assert as_text(slots) == stated[example], rule.source


def test_every_macro_is_used():
    reader = phrases("reader")
    patterns = [*(rule.pattern for rule in RULES), *reader["classes"].values(), *reader["telling"].values()]
    # A word in the code counts only where a macro is asked for: "status" is also many other things.
    asked = re.findall(
        r"(?:(?:macro|whole|longest|mentions|_phrases|strays)\(|noun=|cue=|macro: str = )(.*)", CODE
    )
    named = set(re.findall(r'"([\w.]+)"', " ".join(asked)))

    left = unused(grammar().macros, patterns, named)

    # A group of verbs makes a macro of each tense, and any one of them will do.
    verbs = {name for name, source in grammar().sources.items() if source.startswith("grammar/verbs")}
    assert [name for name in left if name not in verbs] == []
    assert set(phrases("grammar/verbs")["verbs"]) == {name.partition(".")[0] for name in verbs - set(left)}


@pytest.mark.parametrize("name", CUE_TABLES)
def test_a_table_of_cues_loads_and_uses_its_macros(name):
    table = phrases(name)

    assert cues_of(name).keys() == table["cues"].keys()
    assert (
        unused(dict.fromkeys(table.get("shapes", ()), "") | table.get("macros", {}), table["cues"].values())
        == []
    )


def test_the_code_reads_every_slot_that_a_table_names():
    files = [TableFile(name) for folder in ("intents", "requests") for name in files_in(folder)]
    named = {slot for file in files for section in file.sections() for slot in section.slots}
    named |= {slot for name in NAMES if "slots" in phrases(name) for slot in phrases(name)["slots"].split()}

    assert named - QUOTED == set()
