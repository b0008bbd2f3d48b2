import pytest

from tests.support.calendar import at
from tests.support.chat import USER, Chat


def bot(tmp_path, token, clock=None):
    return Chat(tmp_path / "home", clock, token=token, allowed_users=(USER, "8"))


@pytest.fixture
async def chat(tmp_path):
    async with bot(tmp_path, "41:old") as old:
        await old.send("me lembra todo dia às 9 de tomar o remédio")
        await old.send("me manda um resumo toda sexta 17h")
        await old.send("me lembra sexta às 9 de comprar o presente", user="8")
        assert await at(old, 19, 9) and not await at(old, 19, 10)
    async with bot(tmp_path, "42:new", old.clock) as chat:
        yield chat


async def test_each_person_is_offered_their_own_once_and_they_go_on_where_they_were(chat):
    offer = await chat.mail()
    assert "1 lembrete e 1 resumo agendado" in offer and "remédio" in offer and "presente" not in offer
    assert not await chat.mail()

    assert "Adotei" in await chat.tap("Adotar", offer)

    assert not await chat.mail()
    assert "remédio" in await at(chat, 20, 9)
    assert "toda sexta às 17:00" in await chat.send("meus resumos")
    assert len(await chat.memory.list_files("assistant/41")) == 1
    assert "presente" in await chat.mail("8")


async def test_asking_for_reminders_brings_the_offer_which_words_accept_and_undo(chat):
    assert "remédio" in await chat.send("meus lembretes")
    assert "Adotei" in await chat.send("sim")
    assert "Desfeito" in await chat.send("desfaz")
    assert await chat.memory.list_files("assistant/42/reminders") == []
    assert len(await chat.memory.list_files("assistant/41/reminders")) == 2


async def test_what_is_left_with_the_other_bot_is_not_offered_again(chat):
    left = await chat.tap("Deixar lá", await chat.mail())
    chat.clock.advance(days=90)
    assert not await chat.mail() and not await chat.mail()
    assert "nenhum lembrete" in await chat.send("meus lembretes")
    assert left.labels == "📥 Adotar"


async def test_the_first_token_offers_the_owner_what_the_terminal_had(tmp_path):
    async with Chat(tmp_path / "home") as terminal:
        await terminal.send("me lembra amanhã às 9 de regar as plantas", user="terminal")
    async with bot(tmp_path, "42:new") as chat:
        assert not await chat.mail("8")
        await chat.tap("Adotar", await chat.mail())
        assert "regar as plantas" in await at(chat, 19, 9)
