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


@pytest.mark.parametrize(
    ("note", "subject", "total"),
    [
        ("levei o Thor no veterinário, consulta 250 + remédio 87,50", "veterinário", "337,50"),
        ("levei o Thor no veterinário, consulta 250 + remédio 87,50", "remédio", "87,50"),
        ("dentista consulta 200 + raio x 60", "dentista", "260,00"),
        ("paguei o mecânico, peça 300 e mão de obra 150 e gastei 40 no almoço", "mecânico", "450,00"),
        ("tosa da Mel 90 + ração 60,50 + ração do Rex 70", "a Mel", "150,50"),
        ("gasolina do gol 200 + almoço 45", "gasolina", "200,00"),
        ("fui na farmácia, gastei 40, almoço 30", "farmácia", "40,00"),
    ],
)
async def test_a_sum_has_every_amount_that_is_listed_under_its_subject(chat, note, subject, total):
    await noted(chat, note)
    assert (await chat.say(f"quanto gastei com {subject}?")).text.startswith(f"R$ {total}")


@pytest.mark.parametrize(
    ("question", "total"),
    [
        ("quantas sacas vendi em março?", "65 sacas"),
        ("vendi quantas sacas?", "65 sacas"),
        ("quantas sacas comprei?", "7 sacas"),
        ("quantos pães assei esse mês?", "31 pães"),
    ],
)
async def test_things_are_added_up_by_what_was_done_with_them(chat, question, total):
    sales = "vendi 40 sacas de café a 1.200 a saca", "vendi mais 25 sacas", "vou vender 10 sacas"
    await noted(chat, *sales, "comprei 7 sacas de adubo", "assei 30 pães", "assei um pão")
    assert (await chat.say(question)).text.startswith(total)


async def test_a_quantity_that_is_stated_and_not_done_is_quoted(chat):
    await noted(chat, "no churrasco cabem 30 convidados")
    assert (await chat.say("quantos convidados cabem no total?")).text.startswith("no churrasco cabem 30")


async def test_a_second_sale_does_not_replace_the_first(chat):
    await noted(chat, "vendi 40 sacas de café")
    assert "Isso muda" not in await chat.say("anota: vendi 25 sacas de café")


async def test_a_note_may_tell_how_it_was_before_it_was_written(chat):
    await noted(chat, "em janeiro o concreto custava 480")
    assert (await chat.say("quanto estava o concreto em janeiro?")).text.startswith("em janeiro")


async def test_a_long_sentence_is_not_replaced_by_one_that_shares_a_few_words(chat):
    await noted(
        chat,
        "A cooperativa teve sua origem em 1962, com a criação do armazém de Campo Grande, que seria o embrião"
        " do comércio de grãos no sul do estado e de toda a região do pantanal",
        "Com a chegada da ferrovia, mais técnicos da área foram contratados e, com o crescimento do grupo, o"
        " novo laboratório de sementes da cooperativa foi criado em outubro de 1992",
    )
    assert "Antes" not in await chat.say("quando a cooperativa foi criada?")
