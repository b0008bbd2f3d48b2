import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from tests.support.calendar import at
from tests.support.chat import Chat
from tests.support.clock import FakeClock
from tests.support.remotes import BareRemote


def days_ago(days):
    return dt.date(2026, 3, 18) - dt.timedelta(days=days)


@pytest.fixture
async def busy(chat):
    await chat.seed("definir o escopo", date=days_ago(30), last_discussed=days_ago(10), category="Gestão")
    await chat.seed("trocar o gateway", date=days_ago(20), status="em_discussao", category="Power BI")
    await chat.seed("pedir as férias", date=days_ago(1), category="Gestão", priority="alta")
    await chat.seed("senha do wifi trocada", date=days_ago(2), status="resolvido")
    return chat


async def test_a_weekly_recap_gives_the_counts_then_what_has_waited_longest(busy):
    receipt = await busy.send("me manda um resumo toda sexta 17h")
    assert "toda sexta às 17:00" in receipt and "sex 20/03 às 17:00" in receipt
    assert not await at(busy, 20, 16, 59)

    recap = await at(busy, 20, 17)

    assert recap.text.startswith(
        "📬 Seu resumo: 2 notas novas desde sex 13/03\n🔴 1 aberta · 🟢 1 resolvida\n\n"
        "⏳ 3 pendências. Esperando há mais tempo:\n"
        "1. trocar o gateway\nhá 22 dias · Power BI · 🟡 em discussão\n"
        "2. definir o escopo\nhá 12 dias · Gestão\n"
        "3. pedir as férias\nhá 3 dias · Gestão · prioridade alta"
    )
    assert recap.labels.startswith("Resolver 1 | Adiar 1 | Arquivar 1 | Resolver 2")
    assert not await at(busy, 21, 17)
    assert "nenhuma nota nova desde sex 20/03" in await at(busy, 27, 17)


async def test_it_leaves_last_discussed_alone(busy):
    before = await busy.index.listing()
    await busy.send("me manda um resumo todo dia às 8h")
    assert await at(busy, 19, 8)
    assert await busy.index.listing() == before


async def test_a_note_is_counted_in_one_daily_recap_only(chat):
    await chat.send("me manda um resumo todo dia às 12h")
    await chat.seed("ligar de manhã", time="09:00")
    assert "1 nota nova desde ontem" in await at(chat, 18, 12)
    await chat.seed("de tarde", time="15:00")
    assert "1 nota nova desde ontem" in await at(chat, 19, 12)
    assert "nenhuma nota nova" in await at(chat, 20, 12)


async def test_its_buttons_and_its_numbers_act_on_the_items(busy):
    await busy.send("me manda um resumo todo dia às 8h")
    recap = await at(busy, 19, 8)
    first, second, third = recap.replies[0].listed
    await busy.restart()

    receipt = await busy.tap("Arquivar 2", on=recap)
    assert "🔴 aberto → ⚪ arquivado" in receipt and receipt.replies[0].card != recap.replies[0].card
    assert "já está" in await busy.tap("Arquivar 2", on=recap)
    await busy.tap("Resolver 3", on=recap)
    await busy.tap("Desfazer")
    await busy.send("fecha o 1")
    await busy.send("sim")

    statuses = [entry.status for entry in await busy.index.get_many([first, second, third])]
    assert statuses == ["resolvido", "arquivado", "aberto"]


@pytest.mark.parametrize("order", ["Adiar 1", "adia o 1", "adia o 1 pra dia 26"])
async def test_a_postponed_item_stays_out_for_a_week(busy, order):
    await busy.send("me manda um resumo todo dia às 8h")
    await busy.send("me manda um resumo todo dia às 8h", user="8")
    await at(busy, 19, 8)
    assert "qui 26/03" in await busy.send(order)
    assert "gateway" not in await at(busy, 25, 8)
    assert "gateway" in await busy.mail("8")
    assert "1. trocar o gateway" in await at(busy, 26, 8)


async def test_postponing_skips_at_least_the_next_recap(busy):
    await busy.send("me manda um resumo toda sexta 17h")
    await at(busy, 20, 17)
    await busy.tap("Adiar 1")
    assert "gateway" not in await at(busy, 27, 17)
    assert "gateway" in await at(busy, 3, 17, month=4)


async def test_with_nothing_to_say_there_is_no_message_and_none_later_that_day(chat):
    await chat.seed("assunto encerrado", date=days_ago(364), status="resolvido")
    await chat.send("me manda um resumo todo dia às 8h")
    assert not await at(chat, 19, 8)
    await chat.seed("uma pendência")
    assert not await at(chat, 19, 9)
    assert "uma pendência" in await at(chat, 20, 8)


async def test_with_nothing_open_it_lists_the_new_notes(chat):
    await chat.send("me manda um resumo todo dia às 18h")
    await chat.seed("o ramal da portaria é 200", status="resolvido")
    recap = await at(chat, 18, 18)
    assert "1. o ramal da portaria é 200" in recap and not recap.buttons


async def test_filters_apply_to_counts_and_items(busy):
    assert "Gestão" in await busy.send("me manda toda sexta 17h o que tá aberto de gestão")
    recap = await at(busy, 20, 17)
    assert "1 nota nova" in recap and "escopo" in recap and "gateway" not in recap


async def test_an_old_note_comes_back_now_and_then(busy):
    old = await busy.seed("visitar a Chapada", date=days_ago(364), status="resolvido")
    await busy.seed("comprar uma bicicleta", date=days_ago(363), status="resolvido")
    await busy.send("me manda um resumo todo dia às 8h")
    assert "Há um ano você anotou:\n4. “visitar a Chapada”" in await at(busy, 19, 8)
    assert old.id in await busy.send("abre o 4")
    assert "Há um ano" not in await at(busy, 20, 8)


async def test_an_overdue_consolidation_is_mentioned(chat):
    for number in range(25):
        await chat.seed(f"pendência {number}", date=days_ago(40 + number))
    await chat.send("me manda um resumo todo dia às 8h")
    recap = await at(chat, 19, 8)
    assert "faxina" in recap and "25 pendências" in recap and len(recap.replies[0].listed) == 5


async def test_a_restart_a_minute_late_sends_one(busy):
    await busy.send("me manda um resumo todo dia às 8h")
    await busy.restart()
    assert len((await at(busy, 19, 8, 1)).replies) == 1
    await busy.restart()
    assert not await at(busy, 19, 8, 2)


@pytest.mark.parametrize(("back_at", "sent_at"), [(7, 8), (11, 11)])
async def test_days_of_downtime_bring_one_recap_that_day(busy, back_at, sent_at):
    await busy.send("me manda um resumo todo dia às 8h")
    assert [hour for hour in range(back_at, 24) if await at(busy, 23, hour)] == [sent_at]
    assert ("atrasado" in busy.history[-1]) == (sent_at != 8)


async def test_a_wiped_disk_keeps_the_schedule_and_sends_it_once(tmp_path):
    remote, clock = BareRemote(tmp_path / "remote.git"), FakeClock()
    async with Chat(tmp_path / "first", clock, remote=remote.url) as chat:
        await chat.seed("definir o escopo")
        await chat.send("me manda um resumo todo dia às 8h")
        assert await at(chat, 19, 8)
        await chat.assistant.drain()
    async with Chat(tmp_path / "second", clock, remote=remote.url) as chat:
        assert not await at(chat, 19, 8, 5)
        assert "definir o escopo" in await at(chat, 20, 8)


@pytest.mark.parametrize(
    ("order", "days"),
    [
        ("de segunda a sexta 7h30 manda minhas pendencias", [19, 20, 23, 24, 25]),
        ("/agenda dias úteis 7h30", [19, 20, 23, 24, 25]),
        ("/agenda domingo 7h", [22]),
        ("programa um recap mensal todo dia 21", [21]),
        ("ativa o resumo diario", [19, 20, 21, 22, 23, 24, 25]),
    ],
)
async def test_the_days_it_goes_out_on(busy, order, days):
    await busy.send(order)
    assert [day for day in range(19, 26) if await at(busy, day, 9)] == days


async def test_the_hour_is_that_of_the_configured_zone(tmp_path):
    manaus = ZoneInfo("America/Manaus")
    async with Chat(tmp_path / "home") as chat:
        await chat.seed("definir o escopo")
        await chat.send("me manda um resumo todo dia às 8h")
    async with Chat(tmp_path / "home", FakeClock(chat.clock().astimezone(manaus)), timezone=manaus) as chat:
        assert not await at(chat, 19, 7, 59)
        assert await at(chat, 19, 8)


@pytest.mark.parametrize(
    "order", ["para de mandar o resumo", "/agenda parar", "chega de resumo", "/agenda off"]
)
async def test_it_stops_the_first_time(busy, order):
    await busy.send("me manda um resumo todo dia às 8h")
    await busy.send("me manda um resumo toda sexta 17h")
    await at(busy, 19, 8)
    assert "não mando mais estes 2 resumos" in await busy.send(order)
    await busy.restart()
    assert not await at(busy, 20, 18)
    assert await busy.memory.list_files("assistant") == []


@pytest.mark.parametrize(
    "orders", [["cancela o recap semanal"], ["/agenda", "apaga o 2"], ["/agenda", "Parar 2"]]
)
async def test_one_of_two_can_be_stopped(chat, orders):
    await chat.send("me manda um resumo todo dia às 8h")
    await chat.send("me manda um resumo toda sexta 17h")
    for order in orders:
        await chat.send(order)
    listed = await chat.send("quais resumos estão agendados?")
    assert "todo dia às 08:00" in listed and "sexta" not in listed


async def test_stopping_one_that_does_not_exist_asks_rather_than_stop_the_others(chat):
    await chat.send("me manda um resumo todo dia às 8h")
    await chat.send("me manda um resumo toda sexta 17h")
    assert (await chat.send("para de mandar o resumo mensal")).labels == "🔕 Parar 1 | 🔕 Parar 2"


@pytest.mark.parametrize(
    ("order", "hour"),
    [
        ("ativa o resumo diário", "08:00"),
        ("me manda o recap todo domingo à noite", "20:00"),
        ("/agenda toda noite", "20:00"),
    ],
)
async def test_a_missing_hour_is_guessed_and_can_be_corrected(chat, order, hour):
    receipt = await chat.send(order)
    assert f"às {hour}" in receipt and "outro horário" in receipt
    assert "às 18:30" in await chat.send("às 18h30")


async def test_undoing_a_stop_does_not_send_the_last_recap_again(busy):
    await busy.send("me manda um resumo todo dia às 8h")
    await at(busy, 19, 8)
    await busy.send("para de mandar o resumo")
    await busy.tap("Desfazer")
    assert not await at(busy, 19, 9)
    assert await at(busy, 20, 8)


@pytest.mark.parametrize(
    ("orders", "now"),
    [
        (["muda o resumo semanal pras 9"], "toda sexta às 09:00 · Gestão"),
        (["muda o resumo pra segunda"], "toda segunda às 17:00 · Gestão"),
        (["melhor às 18h"], "toda sexta às 18:00 · Gestão"),
        (["muda o horário do resumo", "16h30"], "toda sexta às 16:30 · Gestão"),
        (["/agenda mudar 9h"], "toda sexta às 09:00 · Gestão"),
        (["me manda um resumo de gestão toda sexta 15h"], "toda sexta às 15:00 · Gestão"),
        (["me manda um resumo de gestão toda sexta 17h"], "toda sexta às 17:00 · Gestão"),
    ],
)
async def test_a_change_keeps_what_it_does_not_name(chat, orders, now):
    await chat.send("me manda um resumo de gestão toda sexta 17h")
    for order in orders:
        await chat.send(order)
    assert f"1 resumo agendado\n\n1. {now}" in await chat.send("/agenda")


async def test_changing_one_of_two_asks_which(chat):
    await chat.send("me manda um resumo todo dia às 8h")
    await chat.send("me manda um resumo toda sexta 17h")
    assert "Qual resumo" in await chat.send("muda o resumo pras 10h")
    assert "toda sexta às 10:00" in await chat.tap("Mudar 2")


async def test_with_none_set_the_list_offers_some(chat):
    assert "nenhum resumo agendado" in await chat.send("para de mandar o resumo")
    assert "Não entendi" in await chat.send("/agenda quando der vontade")
    assert "nenhum resumo agendado" in await chat.send("/agenda")
    assert "sex 20/03 às 17:00" in await chat.tap("Toda sexta")


async def test_each_person_has_their_own(busy):
    await busy.send("me manda um resumo todo dia às 8h")
    assert "nenhum resumo" in await busy.send("para de mandar o resumo", user="8")
    assert not await at(busy, 19, 8, user="8")
    assert await busy.mail()
