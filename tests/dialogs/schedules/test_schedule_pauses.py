import pytest

from tests.support.calendar import at


@pytest.fixture
async def daily(chat):
    await chat.seed("definir o escopo")
    await chat.send("me manda um resumo todo dia às 18h")
    return chat


@pytest.mark.parametrize(
    ("said", "days", "back"),
    [
        ("pausa o resumo até segunda", [23, 24, 25, 26], "seg 23/03"),
        ("pausa o resumo por uma semana", [25, 26], "qua 25/03"),
        ("para de mandar o resumo até quarta", [25, 26], "qua 25/03"),
        ("não manda o resumo amanhã", [18, 20, 21, 22, 23, 24, 25, 26], "sex 20/03"),
        ("sem resumo nesse fim de semana", [18, 19, 20, 23, 24, 25, 26], "seg 23/03"),
        ("não quero resumo semana que vem", [18, 19, 20, 21, 22], "seg 30/03"),
        ("pausa os resumos de 20/03 a 25/03", [18, 19, 26], "qui 26/03"),
        ("pula o próximo resumo", [19, 20, 21, 22, 23, 24, 25, 26], "qui 19/03"),
    ],
)
async def test_a_pause_ends_when_it_says(daily, said, days, back):
    assert f"volta {back} às 18:00" in await daily.send(said)
    await daily.restart()
    assert [day for day in range(18, 27) if await at(daily, day, 18)] == days


async def test_the_first_recap_after_it_covers_the_pause(daily):
    await at(daily, 18, 18)
    await daily.send("pausa o resumo até segunda")
    await at(daily, 20, 9)
    await daily.seed("trocar o gateway")
    recap = await at(daily, 23, 18)
    assert "1 nota nova desde qua 18/03" in recap and "atrasado" not in recap


async def test_it_can_come_back_early_without_a_late_recap(daily):
    await daily.send("pausa o resumo por um mês")
    await at(daily, 21, 9)
    assert "sáb 21/03 às 18:00" in await daily.send("volta a mandar o resumo")
    assert not await daily.mail()
    assert await at(daily, 21, 18)


async def test_a_second_end_corrects_the_first(daily):
    await daily.send("pausa o resumo até dia 30")
    assert "volta sex 20/03" in await daily.send("pausa o resumo até sexta")


async def test_another_hour_keeps_the_pause_and_asking_anew_lifts_it(daily):
    await daily.send("pausa o resumo até segunda")
    assert "seg 23/03 às 19:00" in await daily.send("muda o resumo pras 19h")
    assert "qua 18/03 às 19:00" in await daily.send("me manda um resumo todo dia às 19h")


async def test_only_the_recap_named_is_paused(daily):
    await daily.send("me manda um resumo toda sexta 17h")
    await daily.send("pausa o resumo diário até segunda")
    assert len((await at(daily, 20, 18)).replies) == 1


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("pausa o resumo até 31/02", "Não pausei"),
        ("pausa o resumo por 9000 anos", "Não pausei"),
        ("retoma o resumo", "não está pausado"),
        ("meus resumos", "1 resumo agendado"),
    ],
)
async def test_what_changes_nothing(daily, said, answer):
    assert answer in await daily.send(said)
    assert await at(daily, 18, 18)


async def test_a_day_with_no_recap_has_nothing_to_skip(chat):
    await chat.send("me manda um resumo toda sexta 17h")
    assert "nenhum resumo nesse período" in await chat.send("não manda o resumo amanhã")


async def test_a_pause_is_undone(daily):
    await daily.send("pausa o resumo até segunda")
    await daily.tap("Desfazer")
    assert await at(daily, 18, 18)
