import datetime as dt
import json

import pytest

from bot.features.layers import context_text
from bot.features.projects import narrowed
from storage.entries import Filters
from storage.tasks import project_of


async def agree(chat, text):
    await chat.send(text)
    return await chat.tap("Confirmar")


@pytest.fixture
async def client(chat):
    """One note filed under it, one that only has its nickname, and one about something else."""
    entry = await chat.save("o cliente Nutrivale pediu desconto no contrato")
    await chat.seed("a NV quer o relatório impresso")
    await chat.seed("o relatório da escola chegou")
    await chat.send("o apelido do cliente Nutrivale é NV")
    return entry


@pytest.mark.parametrize(
    ("text", "project"),
    [
        ("anota no projeto atlética: pedir os uniformes", "atlética"),
        ("anota no projeto atlética pedir os uniformes", "atlética"),
        ("anota pro cliente Nutrivale que o contrato vence", "Nutrivale"),
        ("anota: faltou cimento na obra Vila Buriti ontem", "Vila Buriti"),
        ("anota: o cliente pediu desconto", ""),
        ("anota: cliente ligou: quer desconto", ""),
        ("anota: O CLIENTE QUER DESCONTO", ""),
        ("anota: o cliente HTTP não repete a chamada", ""),
        ("anota: no projeto novo a gente usa uv", ""),
    ],
)
async def test_a_mention_creates_the_project_that_the_card_shows(chat, text, project):
    card = await chat.send(text)
    await chat.tap("Confirmar")

    assert (f"🗂️ {project}" in card.text.replace("Projeto: ", "")) == bool(project)
    assert list(await chat.index.projects()) == ([project] if project else [])


async def test_it_is_recognised_by_name_or_nickname_unless_archived_or_one_of_two(chat, client):
    await chat.send("cria o projeto Atlas")

    assert project_of(await chat.save("a nutrivale mudou de sede")) == "Nutrivale"
    assert project_of(await chat.save("o pessoal da nv almoça cedo")) == "Nutrivale"
    assert project_of(await chat.save("o convite saiu")) == ""
    assert project_of(await chat.save("Atlas e NV usam o mesmo banco")) == ""
    await chat.send("arquiva o projeto Atlas")
    assert project_of(await chat.save("o atlas do menino rasgou")) == ""
    assert "Arquivados: Atlas" in await chat.send("meus projetos")


async def test_it_is_corrected_on_a_card_and_on_a_note(chat, client):
    await chat.send("anota: o galpão tem goteira")
    assert "Nutrivale" in await chat.send("é da NV")
    entry = await chat.index.get((await chat.tap("Confirmar")).replies[-1].about)

    assert "Nutrivale → Buriti" in await agree(chat, "é da obra Buriti")
    await agree(chat, "sem projeto")
    assert "project" not in (await chat.index.get(entry.key)).extra


async def test_talk_about_a_client_leaves_the_card_alone(chat):
    await chat.send("anota: o galpão tem goteira")

    assert "Guardar" in (await chat.send("cliente ligou")).labels


@pytest.mark.parametrize("text", ["e da Nutrivale?", "e da nutrivale", "e do cliente Nutrivale"])
async def test_a_follow_up_is_no_correction(chat, client, text):
    await chat.send("busca relatório da escola")

    assert "Confirmar" not in (await chat.send(text)).labels


async def test_narrowing_gives_the_name_and_the_nicknames(chat, client):
    filters = await narrowed(chat.app, Filters(topic="cliente nv"))

    assert filters == Filters(topic="Nutrivale", synonyms=("NV",)) == await narrowed(chat.app, filters)
    assert await narrowed(chat.app, Filters(topic="escola")) == Filters(topic="escola")


@pytest.mark.parametrize(
    "text", ["busca relatório da Nutrivale", "resumo do cliente nutrivale", "projeto Nutrivale"]
)
async def test_notes_that_only_mention_it_are_found(chat, client, text):
    seen = await chat.send(text)

    assert "impresso" in seen
    assert "escola" not in seen


async def test_it_filters_exports_statistics_and_scheduled_recaps(chat, client):
    assert "2 notas" in await chat.send("exporta as notas da Nutrivale em json")
    assert "Total: 2 notas" in await chat.send("estatísticas da NV")
    await chat.send("me manda um resumo da Nutrivale todo dia às 17h")
    chat.clock.advance(hours=8)

    recap = await chat.mail()
    assert "impresso" in recap
    assert "escola" not in recap


async def test_a_rename_moves_its_notes_and_its_layer(chat, client):
    await agree(chat, "fixa: na NV o faturamento fecha dia 25")
    await agree(chat, "renomeia o projeto Nutrivale pra Vale Foods")

    assert await chat.index.projects() == {"Vale Foods": 1}
    assert await chat.memory.list_files("memory/projects") == ["memory/projects/vale-foods.md"]
    context = await context_text(chat.app, "nutrivale")
    assert "faturamento" in context
    assert "aliases" not in context


async def test_a_merge_keeps_what_both_layers_hold_and_can_be_undone(chat, client):
    await chat.save("o cliente Nutri atrasou o boleto")
    await agree(chat, "fixa: na Nutri o boleto vai por e-mail")
    await agree(chat, "fixa: na NV o faturamento fecha dia 25")

    await agree(chat, "junta o projeto Nutri com Nutrivale")
    assert await chat.index.projects() == {"Nutrivale": 2}
    context = await context_text(chat.app, "Nutrivale")
    assert "boleto" in context
    assert "faturamento" in context

    await chat.send("desfaz")
    assert await chat.index.projects() == {"Nutrivale": 1, "Nutri": 1}
    assert "boleto" not in await context_text(chat.app, "Nutrivale")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("arquiva o projeto Zeta", "Não conheço o projeto “Zeta”"),
        ("junta o projeto NV com Nutrivale", "mesmo projeto"),
        ("o apelido do cliente Nutrivale é hoje", "outro apelido"),
        (f"renomeia o projeto NV pra {'x' * 50}", "até 40 caracteres"),
        ("me prepara pra reunião com a Zeta", "Não achei nada sobre “Zeta”"),
        ("cria a categoria outros", "já existe"),
        ("renomeia a categoria Outros pra Resto", "não muda de nome"),
    ],
)
async def test_bad_input_is_named_and_changes_nothing(chat, client, text, answer):
    revision = chat.memory.revision

    assert answer in await chat.send(text)
    assert chat.memory.revision == revision


async def test_the_brief_has_the_last_meeting_what_stands_and_each_side(chat, client):
    old = await chat.seed("Decidimos cobrar a NV por hora", date=dt.date(2026, 2, 1))
    await chat.seed("Decidimos cobrar a NV por entrega", extra={"supersedes": old.id})
    await chat.seed("Reunião com a Nutrivale sobre o piloto", date=dt.date(2026, 3, 2))
    await chat.seed("Reunião com a NV sobre o painel. Decisão: usar import", date=dt.date(2026, 3, 16))
    await chat.seed("Mandar a proposta", extra={"project": "Nutrivale", "due": "2026-03-17"})
    await chat.seed("Caio ficou de liberar o acesso da NV")
    await chat.seed("Reunião com a Nutrivale", extra={"due": "2026-03-19T14:00"})

    text = (await chat.send("me prepara pra reunião de amanhã com a nv")).text

    order = [
        "14:00",
        "sobre o painel",
        "por entrega",
        "• usar import",
        "Com você",
        "atrasado",
        "outros",
        "Caio",
    ]
    assert sorted(order, key=text.index) == order
    assert "por hora" not in text
    assert "piloto" not in text
    assert (await chat.send("me prepara pra reunião")).text == text
    assert "Caio" in await chat.send("fecha o 2")


async def test_a_category_is_added_and_renamed(chat):
    await chat.send("cria a categoria saúde")
    await agree(chat, "anota em saúde: o exame é em jejum")
    await chat.seed("a retro mudou de dia", category="Gestão")
    await agree(chat, "renomeia a categoria Saúde pra Corpo")
    await agree(chat, "renomeia a categoria gestão pra Trabalho")
    await chat.restart()

    assert await chat.index.categories() == {"Corpo": 1, "Trabalho": 1}
    assert (await chat.save("dar feedback no 1:1 com a equipe")).category == "Trabalho"
    assert json.loads(await chat.memory.read_file(".metadata"))["settings"]["max_tags"] == 5
    assert "Gestão (" not in await chat.send("minhas categorias")


async def test_other_is_read_as_outros_and_stored_as_other(chat):
    await chat.send("anota: o gateway reinicia de madrugada")
    card = await chat.send("categoria outros")
    entry = await chat.index.get((await chat.tap("Confirmar")).replies[-1].about)

    assert entry.category == "Other"
    for seen in (card, *[await chat.send(text) for text in ("notas de outros", "abre o 1", "/stats")]):
        assert "Outros" in seen
        assert "Other" not in seen
