import datetime as dt
import json
import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.language.intents import AskDate, Done, Errand, FollowUp, Revise, Target
from bot.language.parsing.slots import as_json


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = {
        "MEMORIA_HOME": str(tmp_path / "home"),
        "MEMORIA_TIMEZONE": "America/Manaus",
        "MEMORIA_NAME": "Bia",
    }
    return lambda lines, *options: CliRunner(env=environment).invoke(main, ["parse", *options], input=lines)


def test_one_line_out_for_each_line_in_and_no_repository(run, tmp_path):
    result = run("Bia, me lembra daqui 2h de ligar\r\n\nanota: a\u2028b\nkkk", "--now", "2026-03-18T10:00")

    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"intent": "remind", "slots": {"content": "ligar", "at": "2026-03-18T12:00"}},
        {"intent": "none", "slots": {}},
        {"intent": "save", "slots": {"content": "a\u2028b"}},
        {"intent": "none", "slots": {}},
    ]
    assert list(tmp_path.iterdir()) == []


def test_a_moment_with_an_offset_is_moved_to_the_configured_zone(run):
    result = run("me lembra daqui 1h de ligar", "--now", "2026-03-18T14:00Z")

    assert json.loads(result.stdout)["slots"]["at"] == "2026-03-18T11:00"


def test_an_unreadable_moment_is_named(run):
    result = run("oi", "--now", "ontem")

    assert (result.exit_code, result.stdout) == (1, "")
    assert '"ontem"' in result.stderr


def test_a_message_may_be_given_as_arguments(run):
    assert json.loads(run("ignored", "abre", "o 2").stdout) == {"intent": "show", "slots": {"position": 2}}


def test_an_explanation_has_each_clause_with_its_readings(run):
    result = run("", "--explain", "fecha o 2 e me lembra amanhã às 9h de ligar", "--now", "2026-03-18T10:00")

    _, first, second = result.stdout.split("Trecho ")
    assert first.startswith("1 de 2: fecha o 2\n  1,00  update\n")
    assert re.search(
        r"1,00  remind\n +origem: intents/remind.yaml:\d+ \(remind\)\n"
        r' +campos: \{"content": "ligar", "at": "2026-03-19T09:00"\}\n +não depende da tela',
        second,
    )


def test_an_explanation_names_the_models_act_and_what_needs_the_screen(run):
    result = run("já paguei o IPVA\n", "--explain")

    assert re.search(r"done\n +origem: modelo, ato did\n.*IPVA.*\n +depende da tela", result.stdout)


def test_the_screen_changes_the_scores(run):
    shown = [run("", "--explain", "--screen", screen, "são 540").stdout for screen in ("none", "saved")]

    assert "Tela: saved" in shown[1]
    assert shown[0].partition("Trecho")[2] != shown[1].partition("Trecho")[2]


def test_an_unknown_screen_is_named(run):
    result = run("oi", "--screen", "cartão")

    assert (result.exit_code, result.stdout) == (1, "")
    assert '"cartão"' in result.stderr


@pytest.mark.parametrize(
    ("intent", "name", "slots"),
    [
        (Done(target=Target(query="gás", others=("luz",))), "done", {"query": "gás", "others": ["luz"]}),
        (Revise(target=Target(positions=(2,)), new="540"), "revise", {"new": "540", "position": 2}),
        (FollowUp(words="cartório"), "followup", {"words": "cartório"}),
        (AskDate(target=Target(query="buffet", hint="dia")), "askdate", {"query": "buffet"}),
        (
            Errand(content="pagar", due=dt.date(2026, 3, 20)),
            "errand",
            {"content": "pagar", "due": "2026-03-20"},
        ),
    ],
)
def test_intents_that_lean_on_the_screen_are_json_too(intent, name, slots):
    assert json.loads(json.dumps(as_json(intent))) == {"intent": name, "slots": slots}
