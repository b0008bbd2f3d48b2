import pytest

from tests.support.calendar import at


@pytest.fixture
async def three(chat):
    await chat.send("me lembra sexta às 9h de pagar o boleto da luz")
    await chat.send("me lembra amanhã às 9h de cobrar o acesso")
    await chat.send("me lembra sábado às 9h de pagar o boleto da água")
    await chat.send("stats")
    return chat


@pytest.mark.parametrize(
    ("order", "left"),
    [
        ("cancela o lembrete do acesso", ["luz", "água"]),
        ("não precisa mais me lembrar do boleto da agua", ["acesso", "luz"]),
        ("desmarca o lembrete de sexta", ["acesso", "água"]),
        ("cancela os lembretes de boleto", ["acesso"]),
        ("/lembretes cancelar 2", ["acesso", "água"]),
        ("apaga todos os lembretes", []),
        ("cancela o lembrete do dentista", ["acesso", "luz", "água"]),
        ("cancela o lembrete por favor", ["acesso", "luz"]),
    ],
)
async def test_cancelling_in_words(three, order, left):
    await three.send(order)
    letters = await at(three, 21, 9)
    assert [word for word in ("acesso", "luz", "água") if word in letters] == left


async def test_two_matches_ask_which(three):
    question = await three.send("cancela o lembrete do boleto")
    assert "Qual lembrete" in question and "acesso" not in question
    second = question.text.partition("2. ")[2].splitlines()[0]
    assert f"• {second}" in await three.send("o 2")


async def test_numbers_keep_their_meaning_and_never_reach_a_list_of_notes(three):
    await three.seed("uma nota qualquer")
    await three.send("recap")
    assert "1. cobrar o acesso\nqui 19/03 às 09:00" in await three.send("quais lembretes eu tenho?")
    assert "cancelado:\n• cobrar o acesso" in await three.send("apaga o 1")
    assert "boleto da água" in await three.send("cancela o 3")
    assert "já passou ou foi cancelado" in await three.send("cancela o lembrete 1")
    assert "Não tem o 7" in await three.send("cancela o lembrete 7")
    assert await three.index.total() == 1


async def test_a_cancellation_handled_twice_cancels_one(chat):
    await chat.send("me lembra amanhã às 9h de pagar a luz")
    await chat.send("me lembra sexta às 9h de pagar a água")
    await chat.send("/lembretes")
    await chat.send("cancela o lembrete 1")
    await chat.handle(chat.last_event)
    assert "pagar a água" in await chat.send("/lembretes")


async def test_moving_a_reminder(three):
    assert "remarcado: sex 20/03 às 09:00" in await three.send("muda o lembrete do acesso pra sexta")
    assert "remarcado: sex 20/03 às 16:00" in await three.send("melhor às 16h")
    assert not await at(three, 19, 9)
    assert "3 lembretes" in await three.send("/lembretes")
    assert "cobrar o acesso" in await three.send("adia o 2 pra segunda 8h")


async def test_cancela_under_the_receipt_cancels_that_one(three):
    await three.send("me lembra às 15h de ligar pro banco")
    assert "ligar pro banco" in await three.send("cancela")
    assert "3 lembretes" in await three.send("/lembretes")


async def test_a_long_list_comes_in_pages(chat):
    for day in range(19, 30):
        await chat.send(f"/lembrar dia {day} às 9h de regar a planta {day}")
    assert "planta 28" not in await chat.send("/lembretes")
    assert "10. regar a planta 28" in await chat.send("mais")
    assert "planta 29" in await chat.tap("Cancelar 11")
