import json
import subprocess

import pytest

from bot.features.save.suggestions import Suggestion, suggest
from tests.support.layers import write
from tests.support.process import MEMORIA


async def test_a_decision(chat):
    assert await suggest(chat.app, "decidimos ficar no import pq o directquery derruba o ERP") == Suggestion(
        category="Power BI",
        tags=("import", "directquery", "erp"),
        title="Ficar no import",
        summary="Decidido ficar no import porque o directquery derruba o ERP",
        pattern="decision",
        kind="decision",
    )


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("a equipe pediu outro slicer no painel", "Power BI"),
        ("deu ZeroDivisionError no fechamento", "Python"),
        ("rever o banco de horas", "Gestão"),
        ("marcar o dentsita da minha filha", "Pessoal"),
        ("desfazer o último commit", "Git"),
        ("a impressora engoliu o papel", "Other"),
        ("🎉", "Other"),
        ("o script da feira de ciências #pessoal", "Pessoal"),
    ],
)
async def test_category_on_an_empty_memory(chat, text, category):
    assert (await suggest(chat.app, text)).category == category


async def test_a_category_in_use_is_offered_by_name_and_by_likeness(chat):
    await chat.seed("a colmeia do fundo produziu pouco mel", category="Apicultura")
    assert (await suggest(chat.app, "curso de apicultura")).category == "Apicultura"
    assert (await suggest(chat.app, "a colmeia do fundo produziu mais mel")).category == "Apicultura"
    assert (await suggest(chat.app, "rebase da branch")).category == "Git"


async def test_a_correction_outweighs_the_lexicon_and_an_accepted_card_does_not(chat):
    note = "o gateway do dashboard de frota caiu de novo"
    await chat.seed("o gateway do dashboard de frota caiu", category="Gestão")
    assert (await suggest(chat.app, note)).category == "Power BI"

    corrected = {"corrected": ["category", "tags"]}
    await chat.seed(
        "o gateway do dashboard de frota caiu ontem", category="Other", tags=("infra",), extra=corrected
    )
    card = await suggest(chat.app, note)
    assert (card.category, card.tags[0]) == ("Other", "infra")


async def test_approved_rules_steer_as_soon_as_they_are_written(chat):
    note = "minha filha esqueceu os boletos"
    assert (await suggest(chat.app, note)).category == "Pessoal"
    await write(chat, "memory/MEMORY.md", "## Regras\n- boleto é Gestão\n- boleto leva a tag financeiro\n")
    card = await suggest(chat.app, note)
    assert (card.category, card.tags[0]) == ("Gestão", "financeiro")


async def test_the_memorys_settings_are_honoured(chat):
    await write(chat, ".metadata", json.dumps({"settings": {"max_tags": 2, "categories": ["Jurídico"]}}))
    card = await suggest(chat.app, "o juridico pediu o contrato, a procuração e o aditivo")
    assert (card.category, len(card.tags)) == ("Jurídico", 2)


async def test_the_longest_note_is_summed_up_by_its_opening(chat):
    card = await suggest(chat.app, "aprendi que o reflog salva commit. " + "em vez de não " * 14_000)
    assert (card.category, card.pattern) == ("Git", "lesson")
    assert card.summary.startswith("Aprendido que o reflog salva commit")
    assert len(card.summary) <= 120


def test_the_command_answers_every_line():
    lines = ["aprendi que o reflog salva commit", "", "x" * 200_001, "dentista amanhã"]
    command = [MEMORIA, "suggest"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
    lesson, empty, too_long, errand = map(json.loads, done.stdout.splitlines())
    assert (lesson["pattern"], lesson["tags"]) == ("lesson", ["reflog", "commit"])
    assert empty["tags"] == []
    assert "200.000" in too_long["error"]
    assert (errand["category"], errand["title"], errand["summary"]) == ("Pessoal", *["Dentista amanhã"] * 2)
