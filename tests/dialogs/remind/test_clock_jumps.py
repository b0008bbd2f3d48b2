"""A clock that runs ahead and is then put right silences nothing, and repeats nothing that was told."""

import datetime as dt

import pytest

from tests.support.calendar import at
from tests.support.chat import USER, Chat


@pytest.fixture
async def chat(tmp_path, remote):
    async with Chat(tmp_path / "home", allowed_users=(USER,), remote=remote.url, token="42:a") as chat:
        await chat.mail()
        yield chat


async def jump(chat, days=365, stay=1):
    """Ahead, for `stay` days of that clock, and back."""
    now = chat.clock.now
    for day in range(stay):
        chat.clock.now = now + dt.timedelta(days=days + day)
        await chat.mail()
        await chat.mail()
    chat.clock.now = now


@pytest.mark.parametrize(("days", "stay"), [(365, 1), (2, 1), (365, 7)])
@pytest.mark.parametrize(
    ("order", "letter"),
    [
        ("me lembra todo dia às 9 de tomar o remédio", "remédio"),
        ("me manda um resumo todo dia às 9", "resumo"),
    ],
)
async def test_a_series_goes_on(chat, order, letter, days, stay):
    await chat.seed("definir o escopo", priority="alta", status="em_discussao")
    await chat.send(order)
    await chat.memory.sync()
    await jump(chat, days, stay)

    assert not await chat.mail()
    for day in (19, 20):
        assert not await at(chat, day, 8, 59)
        assert (await at(chat, day, 9)).text.count(letter) == 1
        assert not await at(chat, day, 9, 1)


async def test_what_was_told_before_the_jump_is_not_told_again_even_on_a_new_disk(chat, remote, tmp_path):
    await chat.send("me lembra todo dia às 9 de tomar o remédio")
    await chat.memory.sync()
    assert await at(chat, 19, 9) and not await at(chat, 19, 10)
    await jump(chat)
    await chat.memory.sync()

    async with Chat(tmp_path / "new", chat.clock, remote=remote.url, token="42:a") as moved:
        assert not await moved.mail()
        assert "20/03 às 09:00" in await moved.send("meus lembretes")
        assert "remédio" in await at(moved, 20, 9)


@pytest.mark.parametrize("when", ["sexta às 9", "toda sexta às 9 até 10/04"])
async def test_a_reminder_that_the_jump_used_up_comes_back(chat, when):
    await chat.send(f"me lembra {when} de pagar a água")
    await chat.memory.sync()
    await jump(chat)
    await chat.restart()

    assert "pagar a água" in await chat.send("meus lembretes")
    assert not await at(chat, 20, 8, 59)
    assert "pagar a água" in await at(chat, 20, 9)
    assert not await at(chat, 20, 9, 1)


async def test_a_small_correction_repeats_nothing(chat):
    await chat.send("me lembra todo dia às 9 de tomar o remédio")
    await chat.send("me lembra amanhã às 9 de pagar a água")
    await chat.memory.sync()
    assert await at(chat, 19, 9)
    for hour, minute in ((9, 1), (8, 0), (8, 59), (9, 0), (9, 1)):
        assert not await at(chat, 19, hour, minute)


@pytest.mark.parametrize("days", [365, 3])
async def test_due_notices_go_on(chat, days):
    await chat.seed("emitir a nota fiscal", extra={"due": "2026-03-19"})
    await chat.seed("pagar o IPVA", extra={"due": "2026-03-20"})
    assert "nota fiscal" in await at(chat, 19, 8)
    assert not await at(chat, 19, 10)
    await jump(chat, days)

    assert not await chat.mail()
    assert (await at(chat, 20, 8)).text == "📅 Para hoje, sex 20/03\npagar o IPVA"
    assert not await at(chat, 20, 8, 1)
