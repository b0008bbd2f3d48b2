"""Intervals, several hours or days, ends, notice before an event, and times that are not understood."""

import json

import pytest

from tests.support.calendar import at
from tests.support.chat import Chat
from tests.support.remotes import BareRemote, Laptop


@pytest.mark.parametrize(
    ("when", "echo"),
    [
        ("a cada 8 horas", "a cada 8 horas (próximo: qua 18/03 às 18:00)"),
        ("de 8 em 8 horas", "a cada 8 horas (próximo: qua 18/03 às 18:00)"),
        ("de 8/8h a partir das 6", "a cada 8 horas (próximo: qua 18/03 às 14:00)"),
        ("de meia em meia hora por 2 horas", "a cada 30 minutos, até qua 18/03 às 12:00"),
        ("a cada 2h até as 18h", "a cada 2 horas, até qua 18/03 às 18:00"),
        ("de hora em hora das 9 às 18", "todo dia, de hora em hora, das 09:00 às 18:00"),
        ("de 8 em 8 horas começando amanhã às 6 por 10 dias", "até sáb 28/03 às 22:00 (próximo: qui 19/03"),
        ("todo dia às 8 e às 20", "todo dia às 08:00 e 20:00 (próximo: qua 18/03 às 20:00)"),
        ("todo dia às 8, 14 e 20", "todo dia às 08:00, 14:00 e 20:00"),
        ("todo dia às 8 e 20", "todo dia às 08:20"),
        ("todo dia às 10 e às 7", "todo dia às 10:00 e 19:00"),
        ("amanhã às 9 e às 15", "marcado: qui 19/03 às 09:00 e 15:00"),
        ("seg qua e sex 7h", "toda segunda, quarta e sexta às 07:00 (próximo: sex 20/03"),
        ("ter e qui 19h", "toda terça e quinta às 19:00"),
        ("nesta quinta e sexta às 7h", "até sex 20/03"),
        ("todo dia menos domingo às 7", "todo dia (menos domingo) às 07:00"),
        ("todo dia às 8 por 7 dias", "todo dia às 08:00, até qua 25/03"),
        ("todo dia às 8 até sexta", "todo dia às 08:00, até sex 20/03"),
        ("toda terça às 8h a partir de abril", "(próximo: ter 07/04"),
        ("toda primeira segunda do mês às 9h", "toda 1ª segunda do mês às 09:00 (próximo: seg 06/04"),
        ("todo último sábado do mês às 9h", "todo último sábado do mês às 09:00 (próximo: sáb 28/03"),
        ("a cada 3 meses às 9h", "a cada 3 meses, no dia 18 às 09:00 (próximo: qui 18/06"),
        ("daqui 2 dias e 3 horas", "sex 20/03 às 13:00"),
        ("amanhã das 14 às 16h", "qui 19/03 às 14:00"),
    ],
)
@pytest.mark.parametrize("order", ["me lembra {} de tomar o remédio", "me lembra de tomar o remédio {}"])
async def test_the_time_is_read_whole_and_leaves_the_text_clean(chat, order, when, echo):
    receipt = await chat.send(order.format(when))
    assert "Lembrete marcado" in receipt and echo in receipt
    assert receipt.text.splitlines()[1] == "tomar o remédio"


@pytest.mark.parametrize(
    ("message", "echo", "text"),
    [
        (
            "me lembra 1 hora antes da reunião de amanhã às 15h",
            "qui 19/03 às 14:00",
            "reunião de amanhã às 15h",
        ),
        ("dentista sexta às 14h, me avisa 30 min antes", "sex 20/03 às 13:30", "dentista sexta às 14h"),
        ("me lembra do voo dia 25 às 10h com 2 horas de antecedência", "25/03 às 08:00", "voo dia 25 às 10h"),
        ("me lembra uma semana antes do dia 15/05 às 9h de pagar", "sex 08/05 às 09:00", "pagar"),
        ("me lembra toda segunda 10 min antes da daily das 9h", "toda segunda às 08:50", "daily das 9h"),
        ("me lembra amanhã às 9 de chegar 10 min antes lá", "qui 19/03 às 09:00", "chegar 10 min antes lá"),
        ("me lembra toda segunda às 9h de entregar até sexta", "segunda às 09:00 (", "entregar até sexta"),
        ("me lembra todo dia às 7 de andar por 30 minutos", "todo dia às 07:00 (", "andar por 30 minutos"),
        ("me lembra às 15h de tomar 1/2 comprimido", "qua 18/03 às 15:00", "tomar 1/2 comprimido"),
        ("me avisa quando faltar 15 min pras 18h de sair", "qua 18/03 às 17:45", "sair"),
        ("lembrete segunda via do boleto amanhã 10h", "qui 19/03 às 10:00", "segunda via do boleto"),
    ],
)
async def test_a_length_of_time_moves_the_reminder_or_belongs_to_the_errand(chat, message, echo, text):
    receipt = await chat.send(message)
    assert "Lembrete marcado" in receipt and echo in receipt
    assert receipt.text.splitlines()[1] == text


@pytest.mark.parametrize(
    ("rest", "answer"),
    [
        ("todo dia 5 e 20 às 9h de conferir", "não entendi “e 20 às 9h”"),
        ("amanhã às 9 ou às 10 de ligar", "não entendi “ou às 10”"),
        ("todo dia útil às 9 exceto feriados de bater o ponto", "não entendi “exceto feriados”"),
        ("amanhã às 15h horário de Lisboa de ligar", "não entendi “horário de Lisboa”"),
        ("no dia do jogo às 10h de comprar gelo", "não entendi “no dia do jogo às 10h”"),
        ("às 8 de tomar o antibiótico por 7 dias", "não entendi “por 7 dias”"),
        ("2x por semana de regar", "não entendi “2x por semana”"),
        ("na outra sexta às 9 do retorno", "não entendi “na outra sexta às 9”"),
        ("2ª e 4ª às 7h da natação", "não entendi “2ª e 4ª às 7h”"),
        ("daqui a 3 semanas na terça às 9 do retorno", "em dúvida"),
        ("sexta dia 21 às 10h de pagar", "em dúvida"),
        ("seg às 7 qua às 8 de nadar", "em dúvida"),
        ("amanhã às 14h, 1 hora antes da reunião", "em dúvida"),
        ("1 dia antes e 1 hora antes da prova dia 30 às 9h", "em dúvida"),
        ("1 hora antes da reunião", "não sei quando"),
        ("2 horas depois do almoço de medir a glicose", "não sei quando"),
        ("a cada 5 minutos de olhar o forno", "15 minutos"),
        ("3 vezes por dia de pingar o colírio", "Em quais horários?"),
        ("todo dia às 8 até hoje de correr", "acabaria antes"),
        ("toda nona segunda do mês às 9 de correr", "Quando"),
        ("a cada 15 dias de regar", "Vou lembrar a cada 15 dias. A que horas?"),
    ],
)
async def test_a_time_that_is_not_understood_sets_nothing(chat, rest, answer):
    assert answer in await chat.send(f"me lembra {rest}")
    assert await chat.memory.list_files("assistant") == []


@pytest.mark.parametrize(
    ("messages", "echo"),
    [
        (["me lembra amanhã às 9 ou às 10 de ligar", "sim"], "qui 19/03 às 09:00"),
        (["me lembra amanhã às 9 ou às 10 de ligar", "às 10h"], "qui 19/03 às 10:00"),
        (["me lembra 3x ao dia de escovar por 5 dias", "às 7, 13 e 21"], "e 21:00, até seg 23/03 às 07:00"),
        (["me lembra de 8 em 8 horas do xarope", "melhor às 14h"], "8 horas (próximo: qua 18/03 às 14:00)"),
        (["me lembra todo dia às 8 de correr", "às 8 e às 20", "até sexta"], "08:00 e 20:00, até sex 20/03"),
        (["me lembra todo dia às 8 e às 20 de correr", "melhor às 9"], "todo dia às 09:00 ("),
        (["me lembra amanhã às 15h da reunião", "1 hora antes"], "remarcado: qui 19/03 às 14:00"),
        (["me manda um resumo toda sexta 17h", "às 9 e às 17"], "toda sexta às 09:00 e 17:00"),
        (["me manda um resumo todo dia às 9 até sexta", "melhor às 10"], "às 10:00, até sex 20/03"),
        (["me manda o resumo seg qua e sex 8h"], "toda segunda, quarta e sexta às 08:00"),
        (["me manda um resumo todo dia 1 e 15 às 9h"], "Não entendi o horário"),
        (["me manda um resumo todo dia às 8", "muda o resumo das 8 pras 9"], "agendado: todo dia às 09:00"),
        (["me manda o resumo de manhã e de noite todo dia"], "Não entendi o horário"),
        (["atrasa o recap diário em uma hora"], "Não entendi o horário"),
        (["me manda um resumo a cada 2 horas"], "preciso dos horários"),
    ],
)
async def test_an_answer_keeps_what_it_does_not_name(chat, messages, echo):
    answers = [await chat.send(message) for message in messages]
    assert echo in answers[-1]


async def test_each_dose_arrives_once_and_the_series_clears_itself_away(chat):
    await chat.send("me lembra de 8 em 8 horas por 2 dias de tomar o antibiótico")
    arrivals = []
    for day in (18, 19, 20, 21):
        for hour in range(11 if day == 18 else 0, 24):
            arrivals += [(day, hour)] * len((await at(chat, day, hour)).replies)
        await chat.restart()
    assert arrivals == [(18, 18), (19, 2), (19, 10), (19, 18), (20, 2), (20, 10)]
    assert await chat.memory.list_files("assistant") == []


async def test_downtime_past_the_end_brings_the_last_one_only(chat):
    await chat.send("me lembra todo dia às 8 e às 20 até sexta de tomar o remédio")
    letter = await at(chat, 25, 7)
    assert len(letter.replies) == 1 and "era para sex 20/03 às 20:00" in letter
    assert not await at(chat, 25, 20)


async def test_a_recap_goes_out_at_each_of_its_hours(chat):
    await chat.seed("renovar o contrato")
    await chat.send("me manda um resumo todo dia às 12 e às 18")
    assert [bool(await at(chat, 18, hour)) for hour in (11, 12, 13, 18, 19)] == [0, 1, 0, 1, 0]


async def test_older_records_are_read_and_impossible_ones_skipped(tmp_path):
    remote = BareRemote(tmp_path / "remote.git")
    rules = {
        "old": {"weekdays": [], "month_day": None, "business_day": None, "month": None, "every_days": None},
        "often": {"every_minutes": 1},
        "never": {"weekdays": [0], "week": 9},
        "zoned": {"times": ["08:00+01:00", "09:00"]},
    }
    first = "2026-03-18T09:00:00-03:00"
    files = {
        f"assistant/local/reminders/{name}.json": json.dumps(
            {"id": name, "user": "7", "text": name, "timing": {"first": first, "recurrence": rule}}
        )
        for name, rule in rules.items()
    }
    Laptop(remote, tmp_path / "laptop").push(files)
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        letter = await chat.mail()
        assert len(letter.replies) == 1 and "todo dia às 09:00" in letter


async def test_a_second_reminder_with_only_an_hour_is_on_the_day_of_the_first(chat):
    await chat.send("me lembra amanhã às 9 de ligar pro banco e às 15 de buscar a Lia")
    listed = await chat.send("meus lembretes")
    assert "ligar pro banco\nqui 19/03 às 09:00" in listed
    assert "buscar a Lia\nqui 19/03 às 15:00" in listed
