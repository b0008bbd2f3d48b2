import codecs
import unicodedata

import pytest

from bot.settings import load_settings
from storage.errors import MemoriaError

CLEAN = "MEMORIA_NAME=Zé\nMEMORIA_ALLOWED_USERS=1,2\nMEMORIA_TIMEZONE=America/Manaus\n"


def from_file(tmp_path, content, **environment):
    (tmp_path / ".env").write_bytes(content)
    return load_settings(environment, tmp_path / ".env")


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.encode("utf-16"),
        unicodedata.normalize("NFD", CLEAN).encode(),
        "\n# meu bot\nexport memoria_name = “Zé”\n".encode()
        + b"MEMORIA_ALLOWED_USERS='1; 2'\nMEMORIA_TIMEZONE=america/manaus",
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(tmp_path, content):
    settings = from_file(tmp_path, content)
    assert (settings.name, settings.allowed_users, settings.timezone.key) == (
        "Zé",
        ("1", "2"),
        "America/Manaus",
    )


def test_the_environment_wins(tmp_path):
    assert from_file(tmp_path, CLEAN.encode(), MEMORIA_NAME="Memo").name == "Memo"


def test_a_line_that_is_not_a_setting_is_named(tmp_path):
    with pytest.raises(MemoriaError) as raised:
        from_file(tmp_path, b"MEMORIA_NAME=Memo\nMEMORIA_BRANCH: main\n")
    assert raised.value.values["line"] == 2


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MEMORIA_ALLOWED_USERS", "@fulano"),
        ("MEMORIA_FOLDER", "../fora"),
        ("MEMORIA_BRANCH", "--upload-pack=x"),
        ("MEMORIA_REMOTE", "--upload-pack=x"),
        ("MEMORIA_API_URL", "127.0.0.1:8081"),
        ("MEMORIA_DRAIN_SECONDS", "-1"),
        ("MEMORIA_MCP_DIRECT_WRITES", "talvez"),
    ],
)
def test_a_wrong_value_names_its_setting(name, value):
    with pytest.raises(MemoriaError) as raised:
        load_settings({name: value})
    assert raised.value.values["name"] == name


def test_credentials_stay_out_of_the_representation():
    settings = load_settings(
        {"TELEGRAM_BOT_TOKEN": "1:segredo", "MEMORIA_REMOTE": "https://u:segredo@example.com/r"}
    )
    assert settings.bot_id == "1"
    assert "segredo" not in repr(settings)
