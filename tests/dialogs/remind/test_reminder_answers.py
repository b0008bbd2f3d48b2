"""What is typed under a reminder's receipt or its delivery, and reminders asked for inside a note."""

import pytest

from bot.conversation.messages import Quoted
from bot.features.save.material import Shared
from tests.support.calendar import at


@pytest.fixture
async def booked(chat):
    await chat.send("me lembra amanhã às 9 de ligar pro banco")
    return chat


@pytest.fixture
async def two(chat):
    await chat.send("me lembra às 15h de ligar pro banco")
    await chat.send("me lembra às 15h de tomar o remédio")
    assert len((await at(chat, 18, 15)).replies) == 2
    return chat


@pytest.mark.parametrize(
    ("said", "echo"),
    [
        ("não, às 10", "qui 19/03 às 10:00"),
        ("nao as 10", "qui 19/03 às 10:00"),
        ("ops, é sexta", "sex 20/03 às 09:00"),
        ("errei, era sexta às 14h", "sex 20/03 às 14:00"),
        ("quer dizer, 11h", "qui 19/03 às 11:00"),
        ("amanhã não, sexta", "sex 20/03 às 09:00"),
        ("não é amanhã, é segunda", "seg 23/03 às 09:00"),
        ("é às 10, não às 9", "qui 19/03 às 10:00"),
        ("não não, bota pras 8", "qui 19/03 às 08:00"),
        ("às 10 em vez das 9", "qui 19/03 às 10:00"),
        ("foi mal, sábado na verdade", "sáb 21/03 às 09:00"),
        ("adia 1h", "qui 19/03 às 10:00"),
        ("antecipa meia hora", "qui 19/03 às 08:30"),
    ],
)
async def test_a_second_thought_moves_it(booked, said, echo):
    assert f"remarcado: {echo}" in await booked.send(said)
    assert "1 lembrete" in await booked.send("meus lembretes")


async def test_a_day_that_is_ruled_out_is_not_taken(booked):
    await booked.send("não é sexta")
    assert "qui 19/03 às 09:00" in await booked.send("meus lembretes")


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("cancela", "nenhum lembrete"),
        ("muda pra sexta", "sex 20/03"),
        ("não", "qui 19/03"),
        ("esquece", "qui 19/03"),
        ("é sexta", "qui 19/03"),
    ],
)
async def test_only_an_order_reaches_it_past_a_remark(booked, said, left):
    await booked.send("que dia quente")
    await booked.send(said)
    assert left in await booked.send("meus lembretes")


async def test_a_receipt_long_gone_is_not_cancelled(booked):
    booked.clock.advance(hours=2)
    await booked.send("que dia quente")
    await booked.send("cancela")
    assert "1 lembrete" in await booked.send("meus lembretes")


@pytest.mark.parametrize(
    ("said", "echo"),
    [
        ("adia 1h", "qua 18/03 às 16:10"),
        ("adia por 20 minutos", "qua 18/03 às 15:30"),
        ("adia mais meia hora", "qua 18/03 às 15:40"),
        ("+20 min", "qua 18/03 às 15:30"),
        ("mais 10 min", "qua 18/03 às 15:20"),
        ("soneca de 15 min", "qua 18/03 às 15:25"),
        ("pode adiar uma horinha", "qua 18/03 às 16:10"),
        ("adia o lembrete em 2h", "qua 18/03 às 17:10"),
        ("adia 2 dias", "sex 20/03 às 15:00"),
        ("adia pras 17h", "qua 18/03 às 17:00"),
        ("agora não, daqui 1h", "qua 18/03 às 16:10"),
    ],
)
async def test_a_delivery_is_put_off_from_now(chat, said, echo):
    await chat.send("me lembra às 15h de ligar pro banco")
    await at(chat, 18, 15)
    chat.clock.advance(minutes=10)
    assert echo in await chat.send(said)


@pytest.mark.parametrize("which", ["o do banco", "banco"])
async def test_of_two_that_came_together_it_asks_which(two, which):
    question = await two.send("feito")
    assert "Qual deles?" in question and question.labels == "1 | 2 | Todos | Cancelar"
    assert (await two.send(which)).text.startswith("✅ Feito: ligar pro banco\n")
    assert (await two.send("feito")).text == "✅ Feito: tomar o remédio"


async def test_one_of_two_is_chosen_by_its_number(two):
    question = await two.send("feito")
    assert "2. " + (await two.send("o 2")).text.splitlines()[0].removeprefix("✅ Feito: ") in question


@pytest.mark.parametrize("said", [["fiz os dois"], ["feito", "os dois"], ["feito", "todos"]])
async def test_both_can_be_done(two, said):
    answers = [await two.send(text) for text in said]
    assert answers[-1].text.count("Feito") == 2


@pytest.mark.parametrize(("said", "again"), [("adia 1h", (18, 16)), ("+1h", (18, 16)), ("amanhã", (19, 15))])
async def test_both_can_be_put_off(two, said, again):
    await two.send(said)
    await two.tap("Todos")
    assert len((await at(two, *again)).replies) == 2


async def test_a_tap_on_one_of_two_needs_no_question(two):
    assert "✅ Feito:" in await two.tap("Feito")


async def test_a_reply_to_one_of_two_needs_no_question(two):
    first = two.history[-1].replies[0]
    done = await two.send("feito", quoted=Quoted(card=first.card, from_bot=True))
    assert [reply.card for reply in done.replies] == [first.card]


async def test_an_older_unanswered_one_raises_no_question(chat):
    await chat.send("me lembra às 11h de ligar pro banco")
    await chat.send("me lembra às 15h de tomar o remédio")
    await at(chat, 18, 11)
    await at(chat, 18, 15)
    assert (await chat.send("feito")).text == "✅ Feito: tomar o remédio"


async def test_lateness_is_given_no_cause(booked):
    assert (await at(booked, 19, 9, 3)).text.endswith("Chegou atrasado: era para qui 19/03 às 09:00.")


@pytest.mark.parametrize(
    ("note", "label", "text"),
    [
        (
            "o fone do Zé 98877-6655 e me lembra amanhã às 8 de ligar pra ele",
            "qui 19/03 às 08:00",
            "ligar pra ele",
        ),
        ("entregar o relatório, me lembra sexta às 10", "sex 20/03 às 10:00", "entregar o relatório"),
        ("entregar o boleto e me avisa daqui 2h", "qua 18/03 às 12:00", "entregar o boleto"),
        ("o IPVA vence dia 30. Dia 29 às 9h me lembra de pagar", "dom 29/03 às 09:00", "pagar"),
        ("aluguel de 1.800, me lembra todo dia 5 às 9 de pagar", "todo dia 5 às 09:00", "pagar"),
    ],
)
async def test_a_laid_out_note_keeps_its_words_and_offers_the_reminder(chat, note, label, text):
    await chat.send(f"anota:\n{note}")
    receipt = await chat.tap("Confirmar")
    assert note in (await chat.index.get(receipt.replies[-1].about)).body
    assert "nenhum lembrete" in await chat.send("meus lembretes")
    booked = await chat.tap(f"⏰ Lembrar {label}", on=receipt)
    assert label in booked and f"\n{text}\n" in booked
    await chat.tap("Lembrar", on=receipt)
    assert "1 lembrete" in await chat.send("meus lembretes")


async def test_an_offer_with_no_hour_asks_for_it(chat):
    await chat.send("anota:\nentregar o relatório, me lembra sexta")
    await chat.tap("Confirmar")
    assert "A que horas?" in await chat.tap("Marcar o lembrete")


@pytest.mark.parametrize(
    "note",
    ["esse lugar me lembra a casa da vó", "o Pedro me avisou ontem às 10", "o lembrete do banco falhou"],
)
async def test_other_notes_get_no_offer(chat, note):
    await chat.save(note)
    assert "⏰" not in chat.history[-1].labels


async def test_forwarded_words_ask_for_nothing(chat):
    await chat.send("anota isso", shared=(Shared(text="me lembra amanhã às 8 de te pagar"),))
    assert "⏰" not in (await chat.tap("Confirmar")).labels


async def test_a_masked_secret_stays_out_of_the_reminder(chat):
    await chat.send("anota:\nwifi senha: Xk29!pq7Lm , me lembra sexta às 10")
    await chat.tap("Mascarar")
    if "Confirmar" in chat.history[-1].labels:
        await chat.tap("Confirmar")
    assert "Xk29" not in await chat.tap("Lembrar")
