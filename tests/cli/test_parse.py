import json

import pytest
from click.testing import CliRunner

from bot.cli import main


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
