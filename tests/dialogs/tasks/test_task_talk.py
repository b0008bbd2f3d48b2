"""Lists, dates and projects as people bring them up: the subject first, a reason, half a sentence."""

import datetime as dt

import pytest

from bot.language.lists.items import items_in
from storage.tasks import project_of, todos_of


async def agree(chat, text):
    answer = await chat.send(text)
    return await chat.tap("Confirmar") if "Confirmar" in answer.labels else answer


async def todos(chat):
    return {todo.text: todo for entry in await chat.index.listing() for todo in todos_of(entry)}


async def lists_with(chat, item):
    return [entry.title for entry in await chat.index.listing() if item in entry.body]


@pytest.fixture
async def week(chat):
    await agree(chat, "preciso pagar o seguro até sexta")
    await agree(chat, "preciso devolver a furadeira até sábado")
    await agree(chat, "preciso renovar o alvará até dia 26")
    return chat


@pytest.mark.parametrize(
    ("said", "items"),
    [
        (
            "arroz feijão preto papel toalha e sabão em pó",
            ["arroz", "feijão preto", "papel toalha", "sabão em pó"],
        ),
        ("pequi guariroba milho verde e pamonha", ["pequi", "guariroba", "milho verde", "pamonha"]),
        ("leite ninho e café", ["leite ninho", "café"]),
        ("2 kg de batata 6 ovos", ["2 kg de batata 6 ovos"]),
        ("trancar a porta desligar o gás", ["trancar a porta", "desligar o gás"]),
        ("pão queijo, leite", ["pão queijo", "leite"]),
    ],
)
def test_items_said_with_no_pause_are_told_apart(said, items):
    assert items_in(said) == items


async def test_an_order_after_its_subject_is_about_that_item_and_not_the_list(chat):
    await chat.send("cria uma lista da feira: couve, inhame e limão")
    await chat.send("o inhame eu achei na geladeira, tira")
    await chat.send("couve comprada, pode marcar")
    assert {text: todo.done for text, todo in (await todos(chat)).items()} == {"couve": True, "limão": False}


async def test_an_item_moves_to_another_list_in_one_undoable_change(chat):
    await chat.send("cria uma lista da feira: couve e limão")
    await chat.send("cria uma lista da farmácia: soro e inhame")
    await chat.send("passa o inhame pra lista da feira")
    assert await lists_with(chat, "inhame") == ["Lista da feira"]
    await chat.tap("Desfazer")
    assert await lists_with(chat, "inhame") == ["Lista da farmácia"]


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("a seguradora deu mais 10 dias pra pagar o seguro, ajusta aí", 30),
        ("empurra o seguro três dias pra frente", 23),
        ("o prazo do seguro termina um dia antes", 19),
    ],
)
async def test_a_shift_counts_from_the_date_that_the_task_has(week, said, day):
    assert "não entendi" not in await agree(week, said)
    assert (await todos(week))["Pagar o seguro"].due == dt.date(2026, 3, day)


async def test_all_that_is_late_moves_on_one_card(week):
    week.clock.advance(days=5)
    await agree(week, "joga tudo que tá atrasado pra quarta")
    assert [todo.due.day for _, todo in sorted((await todos(week)).items())] == [25, 25, 26]


async def test_the_agenda_goes_on_to_the_next_week_and_to_one_task(week):
    assert "alvará" not in await week.send("o que vence essa semana?")
    assert "alvará" in await week.send("e na próxima?")
    answer = await week.send("e o seguro é até quando?")
    assert "20/03" in answer
    assert "alvará" not in answer


async def test_all_but_one_spares_that_one(week):
    await week.send("o que tá em aberto?")
    await agree(week, "fecha todas menos a do alvará")
    assert [text for text, todo in (await todos(week)).items() if not todo.done] == ["Renovar o alvará"]


async def test_a_corrected_day_moves_the_date_with_the_words(chat):
    await agree(chat, "preciso pagar o seguro até sexta")
    await agree(chat, "troca sexta por sábado")
    assert (await todos(chat))["Pagar o seguro"].due == dt.date(2026, 3, 21)


async def test_two_errands_in_one_sentence_keep_their_own_dates(chat):
    await agree(chat, "anota que tenho que levar o carro na sexta e pagar o pintor até segunda")
    found = await todos(chat)
    assert (found["levar o carro"].due.day, found["pagar o pintor"].due.day) == (20, 23)


async def test_what_is_added_to_minutes_becomes_a_task_of_theirs(chat):
    await agree(chat, "anota a reunião: a Lia cota o frete até sexta; o Rui convocará os sócios até dia 25")
    await agree(chat, "acrescenta que o Rui vai assinar o contrato até dia 30")
    owners = {text: todo.owner for text, todo in (await todos(chat)).items() if todo.line}
    assert owners == {"cotar o frete": "Lia", "convocar os sócios": "Rui", "assinar o contrato": "Rui"}


async def test_the_same_project_is_the_one_on_screen(chat):
    await agree(chat, "pro projeto Casa do Lago, anota: medir o terreno")
    await agree(chat, "no mesmo projeto, anota: o dono só atende à tarde")
    assert [project_of(entry) for entry in await chat.index.listing()] == ["Casa do Lago"] * 2
    brief = await chat.send("o que eu tenho na Casa do Lago?")
    assert "medir o terreno" in brief.text.lower()
    assert "só atende" in brief


async def test_an_order_is_never_quoted_as_something_said_in_passing(chat):
    await chat.send("cria uma lista da feira: couve e limão")
    await agree(chat, "na lista da feira troca couve por rúcula")
    assert "não salvo" not in await chat.send("busca couve")


async def test_a_list_that_is_called_a_list_is_found_under_a_later_answer(chat):
    await chat.seed("o ramal da portaria é 4821")
    await chat.send("cria uma lista da feira: couve e limão")
    await chat.send("qual o ramal da portaria?")
    await agree(chat, "põe batata doce na lista também")
    assert await lists_with(chat, "batata doce") == ["Lista da feira"]


async def test_the_first_two_are_not_all(chat):
    await chat.send("cria uma lista da feira: couve, inhame, limão e alho")
    await chat.send("as duas primeiras já foram, pode riscar")
    assert [text for text, todo in (await todos(chat)).items() if todo.done] == ["couve", "inhame"]


async def test_a_question_about_other_days_moves_nothing(week):
    await week.send("o que vence sexta?")
    answer = await week.send("semana que vem?")
    assert "alvará" in answer
    assert "Confirmar" not in answer.labels


async def test_a_list_of_another_name_is_started_and_an_emptied_one_is_still_a_list(chat):
    await chat.send("lista feira\ncouve\nlimão")
    await agree(chat, "põe soro na lista da farmácia")
    assert await lists_with(chat, "soro") == ["Lista da farmácia"]
    await chat.send("limpa a lista da feira")
    await chat.send("põe alho nela")
    assert await lists_with(chat, "- [ ] alho") == ["Lista feira"]


async def test_asking_whether_lateness_came_up_is_a_search(week):
    await week.seed("o atraso do voo dá direito a hotel")
    assert "hotel" in await week.send("já falamos sobre atraso?")
