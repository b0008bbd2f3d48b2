import datetime as dt
import json

import pytest

from storage.changes import PutFile
from tests.support.calendar import at

LONG_AGO = dt.date(2026, 2, 2)


@pytest.fixture
async def week(chat):
    await chat.seed("enviar a proposta", status="resolvido", extra={"closed": "2026-03-17"})
    await chat.seed("validar o painel", date=LONG_AGO, extra={"due": "2026-03-16"})
    await chat.seed("emitir a nota fiscal", extra={"due": "2026-03-23"})
    await chat.seed("trocar o gateway", date=LONG_AGO)
    await chat.seed("Ata\n- [ ] revisar o contrato\n- [ ] pedir o acesso", date=LONG_AGO)
    await chat.seed("o ramal da portaria é 200", date=LONG_AGO)
    return chat


async def test_they_are_offered_on_the_receipt_of_the_first_deadline_only(chat):
    await chat.save("o ramal da portaria é 200")
    assert "Receber" not in chat.history[-1].labels
    await chat.save("entregar o dicionário até sexta")
    receipt = chat.history[-1]
    await chat.save("pagar o IPVA até segunda")
    assert "Receber" not in chat.history[-1].labels

    await chat.tap("Receber", on=receipt)
    await chat.tap("Receber", on=receipt)

    listed = await chat.send("/agenda")
    assert "2 resumos" in listed and "agenda do dia · todo dia às 08:00" in listed
    assert "revisão da semana · toda sexta às 17:00" in listed


@pytest.mark.parametrize(
    ("orders", "listed"),
    [
        (["ativa o briefing"], "agenda do dia · todo dia às 08:00"),
        (["de segunda a sexta 7h30 me manda minha agenda"], "agenda do dia · de segunda a sexta às 07:30"),
        (["ativa o briefing", "muda a agenda do dia pras 7"], "agenda do dia · todo dia às 07:00"),
        (
            ["ativa o briefing", "todo dia às 7 me manda as tarefas do dia"],
            "agenda do dia · todo dia às 07:00\n",
        ),
        (["quero a revisão toda sexta às 16h"], "revisão da semana · toda sexta às 16:00"),
        (["ativa o resumo diário", "muda a revisão semanal pra segunda"], "todo dia às 08:00"),
        (["ativa a revisão semanal"], "revisão da semana · toda sexta às 17:00"),
        (["me manda a revisão semanal todo domingo às 19h"], "revisão da semana · todo domingo às 19:00"),
        (
            ["ativa a revisão semanal", "muda a revisão semanal pras 16h"],
            "revisão da semana · toda sexta às 16:00",
        ),
        (["ativa o briefing", "ativa a revisão semanal", "para de mandar a agenda"], "revisão da semana"),
        (["ativa o resumo diário", "ativa o briefing", "cancela o briefing"], "todo dia às 08:00"),
        (["ativa o resumo diário", "para de mandar a revisão semanal"], "todo dia às 08:00"),
    ],
)
async def test_they_are_set_changed_and_stopped_like_any_recap(chat, orders, listed):
    for order in orders:
        await chat.send(order)
    assert f"1 resumo agendado\n\n1. {listed}" in await chat.send("/agenda")


async def test_the_briefing_is_the_agenda_and_an_empty_day_has_none(chat):
    await chat.seed("emitir a nota fiscal", extra={"due": "2026-03-20"})
    await chat.send("ativa o briefing")
    assert not await at(chat, 19, 8)
    assert "1. emitir a nota fiscal" in await at(chat, 20, 8)
    assert "Chegou atrasado" in await at(chat, 21, 11)


async def test_one_set_for_the_evening_is_about_tomorrow(chat):
    await chat.seed("emitir a nota fiscal", extra={"due": "2026-03-19"})
    await chat.send("me manda minha agenda todo dia às 21h")
    assert "nota fiscal" in await at(chat, 18, 21)


async def test_the_review_shows_what_was_done_what_slipped_and_what_is_stale(week):
    await week.send("ativa a revisão semanal")

    review = await at(week, 20, 17)

    assert review.text == (
        "🗓 Revisão da semana, desde sex 13/03\n\n✅ 1 feita\n• enviar a proposta\n\n"
        "⏰ 1 passou do prazo\n1. validar o painel · seg 16/03\n\n"
        "💤 3 sem data há duas semanas ou mais\n"
        "2. trocar o gateway\n3. revisar o contrato\n4. pedir o acesso\n\n"
        "📅 1 item na agenda dos próximos 7 dias"
    )


async def test_the_walk_takes_a_tap_each(week):
    await week.send("/revisao")
    first = await week.tap("Revisar as 4")
    assert "validar o painel → qua 25/03" in await week.tap("Semana que vem")
    assert "já foi feita ou mudou" in await week.tap("Feito", on=first)
    assert "revisar o contrato" in await week.tap("Não vou fazer")
    await week.restart()
    assert "pedir o acesso" in await week.tap("Pular")
    assert "1 ficou para a próxima" in await week.tap("Não vou fazer")

    again = await week.send("vamos revisar a semana")

    assert "1 feita" in again and "1. revisar o contrato" in again and "gateway" not in again
    (minutes,) = [entry for entry in await week.index.listing() if entry.title.startswith("Ata")]
    assert "- [ ] revisar o contrato\n- [-] pedir o acesso" in minutes.body


async def test_an_empty_week_is_reviewed_only_when_asked(chat):
    assert "Nada atrasado nem parado" in await chat.send("revisão semanal")
    await chat.tap("Receber toda sexta")
    assert not await at(chat, 20, 17)


async def test_a_schedule_stored_with_no_kind_is_a_recap_where_plain_facts_do_not_wait(week):
    await week.send("ativa o resumo diário")
    (path,) = await week.memory.list_files("assistant")
    stored = json.loads(await week.memory.read_file(path))
    del stored["kind"]
    await week.app.records.write(PutFile(path, json.dumps(stored).encode(), overwrite=True))

    recap = await at(week, 19, 8)

    assert "Seu resumo" in recap and "4 pendências" in recap and "ramal" not in recap
