import pytest

from storage.markdown import read_entry
from tests.support.imports import bring, folder


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\t"], ids=ascii)
async def test_any_space_after_the_hash_makes_a_title(chat, tmp_path, space):
    text = f"#{space}Plano da obra\n\n**Tags:** #casa\n\nfalar com o pedreiro sobre o telhado"
    entry = read_entry("knowledge/entries/2026/03/2026-03-01_a.md", text.encode())
    assert (entry.title, entry.tags) == ("Plano da obra", ("casa",))

    _, imported = await bring(chat, folder(tmp_path / "vault", {"arquivo.md": text}))
    assert list(imported) == ["Plano da obra"]

    assert (await chat.save(f"#{space}Lista da viagem\nlevar o carregador")).title == "Lista da viagem"
