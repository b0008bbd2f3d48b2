import asyncio

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support.layers import MEMORY, PREFERENCES, write


async def context(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, main, ["context", *arguments])


@pytest.fixture
async def layers(chat):
    await write(chat, MEMORY, "# Project Memory\n\n## Comandos\n```sh\n# publica\nmake deploy\n```\n")
    await write(chat, "memory/topics/gateway.md", "# gateway\n- detalhe longo\n")
    await write(chat, "memory/projects/atlas.md", "# Atlas\n- usa Postgres\n")
    await write(chat, "memory/projects/loja-nova.md", "- usa SQLite\n")
    await write(chat, PREFERENCES, "# Preferências\n- respostas curtas\n")


async def test_it_prints_layers_0_to_2_in_order(layers):
    text = (await context()).stdout

    places = [text.index(said) for said in ("respostas curtas", "usa Postgres", "usa SQLite", "make deploy")]
    assert places == sorted(places)
    assert "detalhe longo" not in text
    assert "### Comandos\n```sh\n# publica\n" in text


async def test_a_project_leaves_the_others_out(layers):
    text = (await context("--project", "Loja Nova")).stdout

    assert "usa SQLite" in text and "respostas curtas" in text and "Postgres" not in text


async def test_a_project_with_no_layer_still_gets_the_others_and_a_warning(layers):
    result = await context("--project", "../topics/gateway")

    assert result.exit_code == 0
    assert (
        "respostas curtas" in result.stdout and "usa" not in result.stdout and "detalhe" not in result.stdout
    )
    assert "atlas, loja-nova" in result.stderr


async def test_an_empty_memory_says_so():
    assert "Ainda não há nada fixado" in (await context()).stdout
