import pytest

from bot.language.edit.fields import parse_correction
from bot.language.intents import Fields


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("é gestao", {"category": "Gestão"}),
        ("não, é pessoal", {"category": "Pessoal"}),
        ("não é python, é git", {"category": "Git"}),
        ("é git, não python", {"category": "Git"}),
        ("python", {"category": "Python"}),
        ("muda a categoria pra power bi", {"category": "Power BI"}),
        ("categoria Viagens", {"category": "Viagens"}),
        ("categoria: Casa e Jardim", {"category": "Casa e Jardim"}),
        ("categoria Viagens e prioridade alta", {"category": "Viagens", "priority": "alta"}),
        ("saude", {"category": "Saúde"}),
        ("alta", {"priority": "alta"}),
        ("Xavier, prioridade baixa por favor", {"priority": "baixa"}),
        ("não é urgente", {"priority": "baixa"}),
        ("tags: a, b", {"tags": ("a", "b")}),
        ("tags: erp, Modo Import", {"tags": ("erp", "modo-import")}),
        ("tags dax rls", {"tags": ("dax", "rls")}),
        ("tags: dax e rls", {"tags": ("dax", "rls")}),
        ("tags: dax, rls, prioridade alta", {"tags": ("dax", "rls"), "priority": "alta"}),
        ("tira a tag x", {"remove_tags": ("x",)}),
        ("põe a tag Gestão", {"add_tags": ("gestao",)}),
        ("#foo #bar-baz", {"add_tags": ("foo", "bar-baz")}),
        ("troca a tag erp por sap", {"remove_tags": ("erp",), "add_tags": ("sap",)}),
        ("título: Plano de Gestão, fase 2", {"title": "Plano de Gestão, fase 2"}),
        ('muda o título para "Novo plano"', {"title": "Novo plano"}),
        ("título: Plano\nresumo: Decidido ficar", {"title": "Plano", "summary": "Decidido ficar"}),
        ("texto: é gestao, prioridade alta\nok", {"text": "é gestao, prioridade alta\nok"}),
        ("é uma ideia", {"kind": "idea"}),
        ("já tá resolvido", {"status": "resolvido"}),
        (
            "é pessoal, prioridade alta e #casa",
            {"category": "Pessoal", "priority": "alta", "add_tags": ("casa",)},
        ),
    ],
)
def test_a_correction(text, fields):
    assert parse_correction(text, categories=["Saúde"]) == Fields(**fields)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "sim",
        "não",
        "pronto",
        "fechado",
        "não é gestao",
        "python é lento",
        "anota: prioridade alta",
        "marca o 2 como resolvido",
        "resumo da semana",
        "título de eleitor venceu",
        "categoria de base do time ganhou ontem",
        "tags de preço sumiram",
    ],
)
def test_what_is_not_a_correction(text):
    assert not parse_correction(text)
