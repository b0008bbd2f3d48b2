import datetime as dt

import pytest

from tests.support.calendar import at
from tests.support.chat import USER, Chat
from tests.support.clock import FakeClock


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path / "home", allowed_users=(USER, "8")) as chat:
        await chat.mail()
        yield chat


async def task(chat, text, due, **fields):
    return await chat.seed(text, extra={"due": due, **fields.pop("extra", {})}, **fields)


async def test_one_morning_message_has_all_that_fall_due_and_comes_once(chat):
    await task(chat, "emitir a nota fiscal", "2026-03-19")
    await task(chat, "dentista", "2026-03-19T14:00")
    await task(chat, "pagar o IPVA", "2026-03-20")
    assert not await at(chat, 19, 7, 59)

    notice = await at(chat, 19, 8)

    assert notice.text == "📅 Para hoje, qui 19/03\n1. 14:00 dentista\n2. emitir a nota fiscal"
    await chat.restart()
    assert not await at(chat, 19, 8, 1)
    assert (await at(chat, 19, 13, 30)).text == "⏰ Daqui a pouco\n14:00 dentista"
    assert not await at(chat, 19, 14)
    assert (await at(chat, 20, 8)).text == "📅 Para hoje, sex 20/03\npagar o IPVA"
    assert not await at(chat, 21, 8)


async def test_an_early_appointment_is_announced_before_it_and_not_after(chat):
    await task(chat, "voo para Recife", "2026-03-19T06:30")
    assert "06:30 voo para Recife" in await at(chat, 19, 6)
    assert not await at(chat, 19, 8)


async def test_a_tap_ticks_one_line_or_puts_it_off(chat):
    await chat.seed("Ata\n- [ ] validar as regras 📅 2026-03-19\n- [ ] liberar o lake 📅 2026-03-19")
    notice = await at(chat, 19, 8)

    assert "Feito: validar as regras" in await chat.tap("Feito 1", on=notice)
    assert "liberar o lake → sex 20/03" in await chat.tap("Adiar 2", on=notice)
    assert "já foi feita ou mudou" in await chat.tap("Feito 1", on=notice)

    assert (await at(chat, 20, 8)).text == "📅 Para hoje, sex 20/03\nliberar o lake"


async def test_numbers_work_under_it(chat):
    await task(chat, "emitir a nota fiscal", "2026-03-19")
    second = await task(chat, "pagar o IPVA", "2026-03-19")
    await at(chat, 19, 8)
    if "Confirmar" in (await chat.send("fecha o 2")).labels:
        await chat.tap("Confirmar")
    assert (await chat.index.get(second.key)).status == "resolvido"


async def test_a_second_tap_does_not_skip_a_month_of_a_task_that_repeats(chat):
    entry = await task(chat, "pagar o condomínio", "2026-03-19", extra={"repeats": "every month"})
    notice = await at(chat, 19, 8)
    assert "volta dom 19/04" in await chat.tap("Feito", on=notice)
    await chat.tap("Feito", on=notice)
    assert (await chat.index.get(entry.key)).extra["due"] == "2026-04-19"
    assert "condomínio" in await at(chat, 19, 8, month=4)


async def test_what_was_written_that_day_is_not_brought_up_but_for_an_appointment_hours_later(chat):
    await at(chat, 19, 7)
    await task(chat, "emitir a nota fiscal", "2026-03-19", time="07:00")
    await task(chat, "café com a Bia", "2026-03-19T08:45", time="07:00")
    await task(chat, "dentista", "2026-03-19T14:00", time="07:00")
    assert not await at(chat, 19, 8)
    assert not await at(chat, 19, 8, 15)
    assert "dentista" in await at(chat, 19, 13, 30)


@pytest.mark.parametrize("hour", [7, 15])
async def test_a_task_with_its_own_reminder_that_day_is_brought_up_by_that_alone(chat, hour):
    await task(chat, "emitir a nota fiscal", "2026-03-19")
    await chat.send(f"me lembra amanhã às {hour}h de emitir a nota fiscal")
    assert [each for each in range(6, 18) if await at(chat, 19, each)] == [hour]


@pytest.mark.parametrize("hour", [7, 8, 9])
async def test_the_briefing_takes_its_place(chat, hour):
    await task(chat, "emitir a nota fiscal", "2026-03-19")
    await chat.send(f"me manda minha agenda todo dia às {hour}h")
    letters = [(each, len((await at(chat, 19, each)).replies)) for each in range(6, 12)]
    assert [letter for letter in letters if letter[1]] == [(hour, 1)]


async def test_a_paused_briefing_does_not(chat):
    await task(chat, "emitir a nota fiscal", "2026-03-19")
    await chat.send("me manda minha agenda todo dia às 7h")
    await chat.send("pausa o briefing até segunda")
    assert "nota fiscal" in await at(chat, 19, 8)


async def test_an_upgrade_or_an_import_brings_up_nothing_old(tmp_path):
    async with Chat(tmp_path / "home", allowed_users=(USER,)) as chat:
        await task(chat, "renovar o seguro", "2026-03-17", date=dt.date(2026, 1, 5))
        assert not await chat.mail()
        await task(chat, "trocar o filtro", "2026-03-18", date=dt.date(2026, 1, 5))
        assert not await at(chat, 18, 11)
        assert not await at(chat, 19, 8)


async def test_after_downtime_one_short_message_comes_at_a_decent_hour_and_says_so(chat):
    for number in range(12):
        await task(chat, f"pagar o boleto {number}", f"2026-03-{19 + number % 3}")
    assert not await at(chat, 23, 3)

    notice = await at(chat, 23, 8)

    assert len(notice.replies) == 1 and len(notice.replies[0].numbered) == 8
    assert "e mais 4" in notice and "Chegou atrasado: era para qui 19/03 às 08:00" in notice
    assert not await at(chat, 23, 9)


async def test_a_wiped_disk_neither_repeats_it_nor_offers_the_briefing_again(tmp_path, remote):
    clock, settings = FakeClock(), {"remote": remote.url, "allowed_users": (USER,)}
    async with Chat(tmp_path / "first", clock, **settings) as chat:
        await chat.save("entregar o dicionário até amanhã")
        assert "Receber agenda" in chat.history[-1].labels
        assert await at(chat, 19, 8)
        await chat.assistant.drain()
    async with Chat(tmp_path / "second", clock, **settings) as chat:
        assert not await at(chat, 19, 8, 5)
        await chat.save("pagar o IPVA até sexta")
        assert "Receber agenda" not in chat.history[-1].labels


@pytest.mark.parametrize(
    ("off", "on"),
    [
        ("Desligar avisos de prazo", "Religar avisos"),
        ("para de me avisar dos prazos", "volta a me avisar dos prazos"),
        ("para de me avisar", "me avisa quando uma tarefa vencer"),
        ("nao quero mais esses avisos", "ativa os avisos de vencimento"),
    ],
)
async def test_each_person_turns_it_off_and_on(chat, off, on):
    for day in (19, 20, 21):
        await task(chat, f"pagar a parcela {day}", f"2026-03-{day}")
    await at(chat, 19, 8)
    await chat.mail("8")

    assert "desligados" in await chat.send(off)
    assert not await at(chat, 20, 8)
    assert "parcela 20" in await chat.mail("8")
    assert "prazo ligados" in await chat.send(on)
    assert (await at(chat, 21, 8)).text.endswith("21/03\npagar a parcela 21")
