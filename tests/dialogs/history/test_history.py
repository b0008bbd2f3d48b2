import pytest

from bot.dialogs.find.answer_line import as_record
from bot.features.find.answers import answer_text
from tests.support.chat import USER


async def noted(chat, *texts):
    """One a day."""
    for text in texts:
        await chat.send(f"anota: {text}")
        await chat.tap("Confirmar")
        chat.clock.advance(days=1)


@pytest.fixture
async def rent(chat):
    await noted(chat, "o aluguel da sala é 1.800", "o aluguel da sala subiu pra 1.950")
    return chat


async def test_the_newer_value_answers_and_the_older_is_history(rent):
    answer, history = (await rent.say("quanto é o aluguel da sala?")).text.split("Antes")
    assert "1.950" in answer
    assert "1.800" in history
    assert "1.800" in (await rent.say("e antes?")).text.splitlines()[0]


async def test_scripts_get_the_same_answer(rent):
    record = as_record(await answer_text(rent.app, USER, "quanto é o aluguel da sala?"))
    assert (record["value"], [line["text"] for line in record["earlier"]]) == (
        "1.950",
        ["o aluguel da sala é 1.800"],
    )


async def test_a_replaced_note_points_to_its_successor(rent):
    assert "subiu pra 1.950”" in (await rent.say("abre a 2026-03-18-001")).text
    assert "Histórico" not in (await rent.say("abre a 2026-03-19-001")).text


async def test_a_card_names_the_current_note_that_it_contradicts_and_can_replace_it(rent):
    assert "“o aluguel da sala subiu pra 1.950”" in (await rent.say("anota: o aluguel da sala é 2.100")).text
    await rent.tap("Substituir")
    assert (await rent.index.listing())[0].supersedes == "2026-03-19-001"


async def test_a_card_that_only_looks_alike_contradicts_nothing(rent):
    assert "Isso muda" not in (await rent.say("anota: o aluguel da garagem é 300")).text


async def test_a_long_note_is_not_replaced_for_one_of_its_lines(chat):
    await noted(chat, "Regras do prédio\nA piscina abre às 9h\nO zelador é o Nilo\nA taxa é 620")
    card = await chat.say("anota: a piscina passou a abrir às 8h")
    assert "Isso muda" in card.text
    assert not any("Substituir" in label for label in card.labels)


async def test_a_sum_has_only_what_was_paid_for_its_subject_in_its_period(chat):
    await noted(chat, "gasolina R$ 210,50", "abasteci 100 e gastei 30 no café", "a gasolina custa 6,29")
    question = "quanto gastei com gasolina em março?"
    assert (await chat.say(question)).text.startswith("R$ 310,50, somando 2")
    assert (await chat.say("e em fevereiro?")).text.startswith("Não achei")
    record = as_record(await answer_text(chat.app, USER, question))
    assert (record["value"], [line["amount"] for line in record["lines"]]) == ("310.5", [100, 210.5])


async def test_only_what_happened_is_counted(chat):
    await noted(chat, "fui na academia", "não fui na academia", "paguei a academia", "ontem fui na academia")
    assert (await chat.say("quantas vezes fui na academia?")).text.startswith("2 vezes")
    assert "20/03/2026" in (await chat.say("quando foi a última vez que fui na academia?")).text


async def test_a_question_with_no_subject_asks_for_one(chat):
    assert (await chat.say("como estava em janeiro?")).text.startswith("De qual assunto?")
