"""What is one person's stays out of another's sight."""

import zipfile

import pytest

from bot.features.shortcuts import Shortcut
from tests.support.chat import USER, Chat


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path / "home", allowed_users=(USER, "8")) as chat:
        await chat.seed("trocar o gateway")
        await chat.seed("comprar o presente")
        yield chat


async def order(chat, text, user):
    await chat.send(text, user=user)
    await chat.tap("Confirmar", user=user)


async def test_a_shortcut_is_run_listed_replaced_and_removed_only_by_its_author(chat):
    await order(chat, "cria um atalho /g para busca presente", "8")
    assert "presente" not in await chat.send("/atalhos")
    assert "presente" not in await chat.send("/g")
    assert "Não existe" in await chat.send("apaga o atalho /g")

    await order(chat, "cria um atalho /g para busca gateway", USER)

    assert "presente" in await chat.send("/g", user="8")
    assert "gateway" in await chat.send("/g") and "gateway" in await chat.send("/g", user="terminal")


async def test_a_shortcut_with_no_author_still_runs_and_is_the_owners_to_change(chat):
    await chat.app.records.write(chat.app.records.put("shortcuts/g", Shortcut("g", "busca gateway")))
    assert "gateway" in await chat.send("/g", user="8")
    assert "gateway" not in await chat.send("/atalhos", user="8")

    await order(chat, "cria um atalho /g para busca presente", USER)

    assert await chat.memory.list_files("assistant") == [f"assistant/local/shortcuts/{USER}/g.json"]


async def test_an_export_holds_only_the_daily_logs_of_whoever_asks(chat):
    for user in (USER, "8"):
        await chat.send("hoje o dia foi longo", user=user)
        await order(chat, "guarda o diário de hoje no git", user)

    for user in (USER, "8"):
        (file,) = (await chat.send("/exportar zip", user=user)).files
        with zipfile.ZipFile(file.content) as archive:
            logs = [name for name in archive.namelist() if "logs" in name]
        assert logs == [f"memory/logs/{user}/2026-03-18.md"]
