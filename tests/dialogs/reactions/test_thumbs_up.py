import pytest

from tests.support.calendar import at
from tests.support.chat import USER, Chat


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path / "home", allowed_users=(USER,)) as chat:
        await chat.mail()
        yield chat


async def test_it_confirms_the_card_that_it_is_on_and_does_nothing_to_a_receipt(chat):
    first = await chat.send("anota: a vaga é a 42")
    await chat.send("anota: o portão emperra")

    receipt = await chat.thumbs_up(first)

    assert "Registrado" in receipt and not await chat.thumbs_up(receipt)
    assert [entry.title for entry in await chat.index.listing()] == ["A vaga é a 42"]


async def test_it_finishes_a_reminder(chat):
    await chat.send("me lembra amanhã às 9 de cobrar o acesso")
    assert "Feito" in await chat.thumbs_up(await at(chat, 19, 9))


async def test_it_ticks_a_task_that_fell_due_alone(chat):
    task = await chat.seed("emitir a nota fiscal", extra={"due": "2026-03-19"})
    await chat.thumbs_up(await at(chat, 19, 8))
    assert (await chat.index.get(task.key)).status == "resolvido"


@pytest.mark.parametrize(
    "order", ["apaga a do seguro", "/faxina", "apaga o diário", "esquece a regra do gateway"]
)
async def test_it_deletes_nothing(chat, order):
    await chat.send("/fixar gateway é Power BI")
    await chat.tap("Confirmar")
    await chat.seed("renovar o seguro do carro")
    if order == "/faxina":
        await chat.seed("renovar o seguro do carro")
    card, revision = await chat.send(order), chat.memory.revision

    assert "não apaga" in await chat.thumbs_up(card)
    assert chat.memory.revision == revision
    assert "não vale mais" not in await chat.send("sim")


async def test_it_does_not_answer_a_warning_about_a_secret(chat):
    await chat.send("anota: a senha do banco é Tr0ub4dor&3")
    assert "Mascarar" in await chat.thumbs_up()
    assert not await chat.index.total()


async def test_handled_again_it_does_not_press_the_next_question(chat):
    await chat.send("lembre que eu sempre prefiro reunião de manhã")
    assert "Confirma?" in await chat.thumbs_up()
    assert "Confirma?" in await chat.handle(chat.last_event)
    assert await chat.memory.read_file("memory/PREFERENCES.md") is None
