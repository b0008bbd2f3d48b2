import re

import pytest

from bot.dialogs.help.topics import TOPICS
from locales import plain, say


def examples(seen):
    return re.findall("<code>(.*?)</code>", seen.replies[-1].text)


async def test_start_leads_through_a_note_a_question_and_a_task(chat):
    first = await chat.send("/start CODIGO")
    assert "1 de 3" in first and "Importar" in first.labels
    assert "de 3" not in await chat.send("o portão da garagem emperra quando chove")
    await chat.restart()

    second = await chat.tap("Confirmar")
    assert "Registrado" in second and "2 de 3" in second
    assert "2 de 3" in await chat.handle(chat.last_event)

    third = await chat.send(examples(second)[0])
    assert "emperra quando chove" in third and "3 de 3" in third and "/importar" in third
    assert "📅 sex 20/03" in await chat.send(examples(third)[0])
    assert "de 3" not in await chat.tap("Confirmar")
    assert "de 3" not in await chat.send("/start")


async def test_the_tour_is_never_in_the_way(chat):
    await chat.send("/start")
    assert "Registrado" not in await chat.say("oi")
    assert "de 3" not in await chat.send("me lembra amanhã às 9 de ligar")
    entry = await chat.save("a vaga é a 42")
    assert entry.id in await chat.send("apaga essa")
    chat.clock.advance(days=2)
    assert "de 3" not in await chat.send("qual é a vaga?")


async def test_the_tour_can_be_skipped_or_lead_to_the_import(chat):
    start = await chat.send("/start")
    assert (await chat.tap("Importar")).text == (await chat.send("/importar")).text
    await chat.tap("Pular", start)
    await chat.save("a vaga é a 42")
    assert "de 3" not in chat.history[-1]


async def test_help_goes_by_topic_in_one_message(chat):
    contents = await chat.send("/ajuda")
    topic = await chat.tap("Lembretes")

    assert len(contents.buttons) == len(TOPICS) and "me lembra" in topic
    assert topic.replies[0].card == contents.replies[0].card
    assert (await chat.tap("Outros assuntos")).text == contents.text


@pytest.mark.parametrize(
    ("asked", "topic"),
    [
        ("/ajuda lembretes", "reminders"),
        ("/help Importação", "moving"),
        ("como funcionam as tarefas?", "tasks"),
        ("como faço pra salvar uma nota?", "saving"),
    ],
)
async def test_a_topic_can_be_asked_for_by_name(chat, asked, topic):
    assert (await chat.send(asked)).text == plain(say(f"help.topic.{topic}"))


async def test_every_example_is_taken_as_an_order(chat):
    for topic in TOPICS:
        for example in re.findall("<code>(.*?)</code>", say(f"help.topic.{topic}")):
            answer = await chat.send(example)
            assert not re.search(r"Guardar( \||$)", answer.labels) and "Não achei" not in answer, example
            if "Confirmar" in answer.labels:
                await chat.tap("Confirmar")


async def test_how_something_of_ones_own_works_is_asked_of_the_notes(chat):
    await chat.save("o rodízio do meu carro funciona às terças")

    assert "terças" in await chat.send("como funciona o rodízio?")
