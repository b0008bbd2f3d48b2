import pytest

from bot.features.daily_log import diary
from storage.markdown import own_words
from tests.support.chat import USER

DECISION = "optamos por squash merge pra limpar o historico"
LESSON = "aprendi que reunião sem pauta sempre estoura o horário"


def log_text(chat):
    return "".join(path.read_text() for path in chat.settings.home.glob(f"memory/{USER}/*.md"))


async def test_the_log_is_a_local_file_a_day_with_secrets_masked(chat):
    await chat.send("a senha do wifi é Girassol2026!")
    await chat.memory.sync()
    assert (chat.settings.home / "memory" / USER / "2026-03-18.md").exists()
    assert "senha do wifi" in log_text(chat)
    assert "Girassol" not in log_text(chat)
    assert await chat.memory.list_files("memory") == []


async def test_each_person_reads_back_only_their_own_day(chat):
    await chat.send("o elevador parou\n- 09:00 de novo")
    await chat.send("o portão travou", user="8")
    chat.clock.advance(days=1)
    answer = await chat.send("o que falei ontem")
    assert "10:00 o elevador parou - 09:00 de novo" in answer
    assert "portão" not in answer
    assert "30 dias" in answer


async def test_search_falls_back_on_the_log_and_says_it_is_not_saved(chat):
    await chat.send("o técnico do elevador vem na sexta")
    answer = await chat.send("já falamos sobre elevador?")
    assert "não salvo" in answer
    assert "vem na sexta" in answer


async def test_the_log_rolls_is_cleared_and_is_turned_off(chat):
    await chat.send("o elevador parou")
    chat.clock.advance(days=30)
    await chat.send("o portão travou")
    await chat.mail()
    assert "elevador" not in log_text(chat)

    await chat.send("apaga o diário")
    assert "portão" in log_text(chat)
    await chat.tap("Confirmar")
    await chat.send("desliga o diário")
    await chat.send("o interfone pifou")
    assert "portão" not in log_text(chat)
    assert "interfone" not in log_text(chat)


async def test_the_log_reaches_git_only_when_asked(chat):
    await chat.send("o elevador parou")
    await chat.send("guarda o diário de hoje no git")
    await chat.tap("Confirmar")
    assert b"elevador" in await chat.memory.read_file(f"memory/logs/{USER}/2026-03-18.md")


@pytest.mark.parametrize("ending", ["quiet", "goodbye"])
async def test_the_end_of_a_cycle_brings_one_batched_offer(chat, ending):
    for text in (DECISION, "o almoço atrasou", LESSON):
        await chat.send(text)
    chat.clock.advance(minutes=5)
    assert not await chat.mail()

    if ending == "quiet":
        chat.clock.advance(minutes=30)
    else:
        await chat.send("tchau", silent=True)
    offer = await chat.mail()
    assert (DECISION in offer, LESSON in offer, "almoço" in offer) == (True, True, False)

    await chat.restart()
    chat.clock.advance(hours=5)
    assert not await chat.mail()
    await chat.tap("Aprovar tudo", on=offer)
    assert {own_words(entry) for entry in await chat.index.listing()} == {DECISION, LESSON}


async def test_what_was_saved_or_declined_is_not_offered(chat):
    await chat.send(DECISION)
    await chat.send("sim")
    await chat.send(LESSON)
    await chat.send("não")
    chat.clock.advance(hours=1)
    assert not await chat.mail()


async def test_a_backlog_is_worked_one_offer_a_cycle(chat):
    for number in range(9):
        await chat.send(f"decidimos comprar o item {number} porque acabou o estoque")
    chat.clock.advance(hours=1)
    assert "item 6" in await chat.mail()
    assert not await chat.mail()
    await chat.send("tchau", silent=True)
    rest = await chat.mail()
    assert ("item 6" in rest, "item 7" in rest, "item 8" in rest) == (False, True, True)


async def test_a_cursor_that_left_the_log_extracts_nothing_twice(chat):
    await chat.send(DECISION)
    await chat.send("o almoço atrasou")
    chat.clock.advance(hours=1)
    assert DECISION in await chat.mail()
    path = diary.file_of(chat.app, USER, chat.clock().date())
    path.write_text(path.read_text().splitlines(keepends=True)[0])
    await chat.send(LESSON)
    chat.clock.advance(hours=1)
    offer = await chat.mail()
    assert (DECISION in offer, LESSON in offer) == (False, True)


async def test_shutdown_finishes_an_extraction_that_was_due(chat):
    await chat.send(DECISION)
    await chat.send("tchau", silent=True)
    await chat.assistant.drain()
    (letter,) = await chat.assistant.mail({USER: USER})
    assert DECISION in letter.reply.text
