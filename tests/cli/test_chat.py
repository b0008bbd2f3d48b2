import subprocess

import pytest

from tests.support.cli import memoria


def test_a_newcomer_is_told_of_botfather_then_saves_and_finds():
    done = memoria(lines=["anota: a vaga da garagem é a 42", "sim", "", "já falamos sobre garagem?"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "@BotFather" in done.stdout
    assert "[✅ Confirmar]" in done.stdout
    assert "Hoje você anotou:\na vaga da garagem é a 42" in done.stdout


def test_piped_chat_publishes_before_it_exits(tmp_path, monkeypatch):
    remote = tmp_path / "remote.git"
    subprocess.run(["git", "init", "--quiet", "--bare", remote], check=True)
    monkeypatch.setenv("MEMORIA_REMOTE", "remote.git")
    memoria("chat", lines=["anota: trocar o filtro de água", "sim"])
    subjects = subprocess.check_output(["git", "-C", remote, "log", "--all", "--format=%s"], text=True)
    assert "feat(session-memoria): add entry" in subjects


def test_with_the_remote_down_the_note_is_kept_and_the_user_told(monkeypatch):
    monkeypatch.setenv("MEMORIA_REMOTE", "nowhere.git")
    assert (
        "ainda não foram enviadas" in memoria("chat", lines=["anota: trocar o filtro de água", "sim"]).stderr
    )
    assert "filtro de água" in memoria("chat", lines=["busca filtro"]).stdout


def test_an_endless_line_is_refused_and_escape_sequences_are_not_obeyed():
    done = memoria("chat", lines=["anota: " + "palavra " * 200_000, "anota: limpar a tela \x1b[2J agora"])
    assert done.stdout.count("200.000") == 1
    assert "limpar a tela" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MEMORIA_TIMEZONE", "Marte/Olimpo"),
        ("TELEGRAM_BOT_TOKEN", "segredo"),
        ("MEMORIA_HOME", "/dev/null/x"),
    ],
)
def test_a_wrong_setting_is_one_line_that_names_it(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    done = memoria("chat")
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert name in line
    assert "segredo" not in line
