from datetime import date

import pytest

from storage.limits import QUERY_CHARACTERS

DECISION = "decidimos ficar no import pq o directquery derruba o ERP"


@pytest.mark.parametrize(
    "question",
    [
        "Xavier, já falamos sobre directquery?",
        "X, busca tema directquery",
        "procure na memoria directquery",
        "o que já conversamos sobre DirectQuery?",
        "recall directquery",
        "/buscar directq",
    ],
)
async def test_the_answer_is_the_users_own_words_and_their_date(chat, question):
    await chat.seed(DECISION, date=date(2026, 3, 12))
    await chat.seed("seguro do carro renovado")
    answer = await chat.send(question)
    assert answer.text.startswith("Em 12/03 você anotou:")
    assert DECISION in answer
    assert "🔴 aberto" in answer


@pytest.mark.parametrize(
    "modifier",
    ["--category=Python", "-c python", "—tag=etl", "-t etl", "--date=2026-03", "-d 2026-03", "--recent"],
)
async def test_modifiers_narrow_a_search(chat, modifier):
    wanted = await chat.seed("carga noturna em polars", category="Python", tags=("etl",))
    other = await chat.seed("carga do caminhão de mudança", category="Pessoal", date=date(2026, 1, 5))
    answer = await chat.send(f"busca carga {modifier}")
    assert wanted.id in answer
    assert other.id not in answer


async def test_a_month_in_the_subject_is_not_only_a_filter(chat):
    entry = await chat.seed("dois analistas pediram férias em julho")
    assert entry.id in await chat.send("já falamos sobre férias em julho?")


async def test_results_come_in_pages_and_keep_their_numbers(chat):
    for day in range(1, 8):
        await chat.seed(f"gateway reiniciado vez {day}", date=date(2026, 3, day))
    first = await chat.send("busca gateway")
    assert "7 resultados" in first
    assert first.text.index("07/03/2026") < first.text.index("06/03/2026")
    assert "6. 02/03/2026" in await chat.send("mais")
    assert "2026-03-01-001" in await chat.send("7")
    assert "2026-03-07-001" in await chat.send("abre o 1")


async def test_no_result_says_so_and_offers_the_recent_ones(chat):
    entry = await chat.seed("seguro do carro renovado")
    assert "Não achei nada sobre “kubernetes”" in await chat.send("busca kubernetes")
    assert entry.id in await chat.tap("recentes")


async def test_a_bare_search_asks_for_the_topic(chat):
    entry = await chat.seed("seguro do carro renovado")
    assert "Procurar o quê?" in await chat.send("procure na memoria")
    assert entry.id in await chat.send("seguro")


async def test_a_query_past_the_limit_is_refused(chat):
    assert "1.000" in await chat.send("busca " + "a b " * QUERY_CHARACTERS)


async def test_an_entry_opens_by_id_or_uuid_with_related_ones_under_it(chat):
    entry = await chat.seed("usar **medida** no lugar de <coluna> calculada", tags=("dax", "medidas"))
    await chat.seed("medida de margem usa DIVIDE", tags=("dax", "medidas"))
    for reference in (entry.id, f"abre {entry.uuid}"):
        shown = await chat.send(reference)
        assert "<b>medida</b> no lugar de &lt;coluna&gt;" in shown.replies[0].text
    assert "DIVIDE" in await chat.tap("🔗")


async def test_a_number_or_id_that_does_not_exist_is_explained(chat):
    assert "nenhuma lista" in await chat.send("abre o 2")
    await chat.seed("seguro do carro renovado")
    await chat.send("recap")
    assert "só 1 item" in await chat.send("abre o 2")
    assert "Não achei a nota 2020-01-01-001" in await chat.send("2020-01-01-001")


async def test_inline_results_quote_the_note(chat):
    await chat.seed("seguro do carro <renovado>")
    await chat.seed("ramal do suporte é 4020")
    (result,) = await chat.assistant.inline("seguro")
    assert "seguro do carro &lt;renovado&gt;" in result.text
    assert len(await chat.assistant.inline("")) == 2


async def test_a_result_shows_a_title_that_its_words_do_not_repeat(chat):
    await chat.seed("Reajuste pelo IGP-M.", title="Contrato do aluguel")
    assert "Contrato do aluguel" in await chat.send("busca contrato")


@pytest.mark.parametrize("text", ["que dia a diarista vem", "pagamento da diarista"])
async def test_a_question_without_its_mark_is_answered_and_can_still_be_kept(chat, text):
    entry = await chat.save("a diarista vem dia 5, pagamento no pix")
    answer = await chat.send(text)
    assert answer.replies[0].about == entry.key
    assert "a diarista vem dia 5" in answer
    assert "Guardar" in answer.labels


async def test_a_question_gets_the_near_miss_that_shares_its_words(chat):
    await chat.save("não usar cândida no piso de madeira, mancha")
    assert "mais parecido" in await chat.send("pode passar candida na cozinha inteira?")
    assert "cândida" not in await chat.send("pode chover hoje?")
