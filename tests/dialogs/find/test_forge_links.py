import pytest

from bot.settings import load_settings
from storage.errors import MemoriaError
from storage.repository.forge import forge_of
from tests.support.chat import Chat
from tests.support.remotes import entry_file

GITHUB = "https://github.com/o/notas/blob"


@pytest.mark.parametrize(
    ("remote", "files"),
    [
        ("https://github.com/o/notas.git", GITHUB),
        ("https://x-access-token:s3cr/t@GitHub.com/o/notas/", GITHUB),
        ("git@github.com:o/notas.git", GITHUB),
        ("ssh://git@ssh.github.com:443/o/notas.git", GITHUB),
        ("github.com-pessoal:o/notas", GITHUB),
        ("git@gitlab.com:o/casa/notas.git", "https://gitlab.com/o/casa/notas/-/blob"),
        ("ssh://git@gitlab.example.com:2222/o/notas.git", "https://gitlab.example.com/o/notas/-/blob"),
        ("http://gitea.example.com:3000/o/notas.git", "http://gitea.example.com:3000/o/notas/src/branch"),
        ("git@codeberg.org:o/notas.git", "https://codeberg.org/o/notas/src/branch"),
        ("git@example.com:github/notas.git", None),
        ("https://notgithub.example.com/o/notas", None),
        ("/srv/github.com/notas.git", None),
        ("C:/github/notas", None),
    ],
)
def test_a_forge_is_told_from_its_address(remote, files):
    assert getattr(forge_of(remote), "files", None) == files


def test_settings_say_what_the_address_does_not():
    own = forge_of("git@example.com:o/notas.git", "gitea", "https://example.com/git/o/notas")
    assert (
        own.link("a#b", "é (1).md") == "https://example.com/git/o/notas/src/branch/a%23b/%C3%A9%20%281%29.md"
    )
    assert forge_of("git@github.com:o/notas.git", "off") is None
    with pytest.raises(MemoriaError, match="MEMORIA_FORGE"):
        load_settings({"MEMORIA_FORGE": "svn"})


async def test_a_receipt_and_an_opened_note_link_to_the_file_once_it_is_there(tmp_path, remote, laptop):
    settings = {"remote": remote.url, "folder": "notas", "forge_url": "https://github.com/o/notas"}
    async with Chat(tmp_path / "home", **settings) as chat:
        entry = await chat.save("a vaga é a 42")
        assert "GitHub" not in chat.history[-1] and "GitHub" not in await chat.send("abre essa")

        laptop.push({f"notas/{entry.path}": entry_file("2026-03-01-001")[1]})
        await chat.memory.sync()

        moved = await chat.index.get(entry.key)
        link = f'<a href="{GITHUB}/main/notas/{moved.path}">ver no GitHub</a>'
        assert moved.path != entry.path
        assert link in (await chat.mail()).replies[0].text
        assert link in (await chat.send(f"/abrir {moved.id}")).replies[0].text

        await chat.send("apaga essa")
        await chat.tap("Confirmar")
        await chat.memory.sync()
        assert "enviado" in (receipt := await chat.mail()) and "GitHub" not in receipt
