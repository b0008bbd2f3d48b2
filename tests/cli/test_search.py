import json

import pytest

from tests.support.cli import memoria
from tests.support.remotes import BareRemote, Laptop, entry_file


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    remote = BareRemote(tmp_path / "remote.git")
    monkeypatch.setenv("MEMORIA_REMOTE", remote.url)
    laptop = Laptop(remote, tmp_path / "laptop")
    laptop.push(
        [
            entry_file("2026-03-01-001", "Nota 1", "O gateway do ERP caiu \x1b[2J de novo.", tags="[erp]"),
            entry_file("2026-03-02-001", "Nota 2", "O gateway novo fica no servidor."),
        ]
    )
    return laptop


def test_each_line_gets_one_answer_whatever_it_holds(laptop):
    queries = ["gateway --tag erp", "x" * 1001, "", '"(* NEAR\u2028', "gateway lento de madrugada"]
    done = memoria("search", "--json", "-", lines=queries)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["query"] for answer in answers] == queries
    path = "knowledge/entries/2026/03/2026-03-01-001.md"
    assert answers[0]["results"] == [
        {"id": "2026-03-01-001", "path": path, "summary": "Nota 1", "confident": True}
    ]
    assert "1.000" in answers[1]["error"]
    assert answers[1]["results"] == answers[2]["results"] == answers[3]["results"] == []
    assert [result["confident"] for result in answers[4]["results"]] == [False, False]


def test_words_are_searched_after_a_fetch_and_shown_as_plain_text(laptop):
    shown = memoria("search", "gateway", "-servidor").stdout
    assert "O gateway do ERP caiu" in shown
    assert "2026-03-02-001" not in shown
    assert "\x1b" not in shown
    assert "Não achei nada" in memoria("search", "xadrez").stdout


def test_one_query_past_the_limit_is_a_failure_that_names_it():
    done = memoria("search", "x" * 1001)
    assert (done.returncode, done.stdout, "1.000" in done.stderr) == (1, "", True)
