import pytest

from tests.support.chat import USER, Chat


async def silences(chat, day, hour):
    chat.clock.now = chat.clock.now.replace(day=day, hour=hour)
    await chat.assistant.tick()
    letters = await chat.assistant.mail({USER: USER, "owner": USER})
    return [letter.silent for letter in letters if not letter.reply.refresh]


@pytest.mark.parametrize(
    ("order", "hour", "silent"),
    [
        ("me manda um resumo todo dia às 17h", 17, False),
        ("me manda um resumo todo dia às 22h", 22, True),
        ("me manda um resumo todo dia às 17h", 23, True),
        ("me manda minha agenda todo dia às 6h", 6, True),
        ("me manda minha agenda todo dia às 7h", 7, False),
        ("me lembra amanhã às 23h de tomar o remédio", 23, False),
    ],
)
async def test_a_recap_is_silent_at_night_and_a_reminder_never_is(chat, order, hour, silent):
    await chat.seed("emitir a nota fiscal", extra={"due": "2026-03-19"})
    await chat.send(order)
    assert await silences(chat, 19, hour) == [silent]


async def test_news_of_publishing_is_silent_by_day_too(tmp_path, remote, laptop):
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        await chat.save("a vaga é a 42")
        laptop.add("2026-03-18-001")
        await chat.memory.sync()
        assert await silences(chat, 18, 10) == [True]
