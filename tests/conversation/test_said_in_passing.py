"""What people say without giving an order, and what they point at without naming it."""

import datetime as dt

import pytest

from storage.entries import Entry, Status
from storage.tasks import project_of, todos_of

MINUTES = (
    "anota a reunião do projeto Aurora: a Bruna vai enviar o layout até sexta; "
    "a Bruna vai subir o site até dia 30; o Marcos vai aprovar o texto até dia 25"
)


async def agree(chat, *texts):
    for text in texts:
        answer = await chat.send(text)
        answer = await chat.tap("Confirmar") if "Confirmar" in answer.labels else answer
    return answer


async def todos(chat):
    return {todo.text: todo for entry in await chat.index.listing() for todo in todos_of(entry)}


@pytest.mark.parametrize(
    "said",
    [
        "a Bruna vai sair de férias, o site fica com o Diego",
        "quem vai subir o site agora é o Diego, não é mais a Bruna",
        "o Diego assume o site",
    ],
)
async def test_one_task_changes_hands_and_its_owners_others_do_not(chat, said):
    await agree(chat, MINUTES, said)
    owners = {text: todo.owner for text, todo in (await todos(chat)).items()}
    assert owners == {"enviar o layout": "Bruna", "subir o site": "Diego", "aprovar o texto": "Marcos"}


@pytest.mark.parametrize(
    ("said", "done"),
    [
        ("Marcos aprovou o texto!!", ["aprovar o texto"]),
        ("o Marcos pediu pra aprovar o texto com calma", []),
        ("o Marcos não aprovou o texto", []),
    ],
)
async def test_news_of_its_owner_ticks_a_task_only_if_it_tells_of_the_deed(chat, said, done):
    await agree(chat, MINUTES, said)
    assert [text for text, todo in (await todos(chat)).items() if todo.done] == done


async def test_a_list_follows_remarks_about_its_items(chat):
    await agree(chat, "lista de compras: pão, leite, ovos", "manteiga também", "ovos não precisa mais")
    await agree(chat, "peguei o pão e o leite", "na verdade não peguei o leite não, tava em falta")
    ticks = {text: todo.done for text, todo in (await todos(chat)).items()}
    assert ticks == {"pão": True, "leite": False, "manteiga": False}


async def test_a_change_to_a_list_that_waits_is_asked_about_and_not_told(chat):
    await agree(chat, "cria uma lista do servidor: reiniciar e testar")
    asked = await chat.send("põe na lista do servidor: trocar a senha: Xk29!vbQ77pz")
    assert "Ponho na lista?" in asked
    assert "Pus na lista" in await chat.tap("Confirmar")


async def test_half_of_a_report_counts_though_the_other_half_is_denied(chat):
    await agree(
        chat, "anota: pagar a luz", "anota: pagar a internet", "paguei a luz. a internet nem olhei ainda"
    )
    statuses = {entry.title: entry.status for entry in await chat.index.listing()}
    assert statuses == {"Pagar a luz": Status.RESOLVED, "Pagar a internet": Status.OPEN}


async def test_the_other_is_what_is_left_of_the_list(chat):
    await agree(chat, "anota: revisar o push", "anota: validar o fluxo", "o que tá pendente?")
    await agree(chat, "fecha o do push", "e o outro fica pro dia 26")
    assert (await todos(chat))["Validar o fluxo"].due == dt.date(2026, 3, 26)


async def test_the_other_reminder_is_not_the_one_just_moved(chat):
    await agree(chat, "me lembra às 14h de ligar pro Beto", "me lembra às 16h de mandar o boleto")
    await agree(chat, "o do boleto passa pras 17", "e o outro cancela")
    left = await chat.send("meus lembretes")
    assert "boleto" in left
    assert "Beto" not in left


async def test_a_task_told_again_with_a_date_gets_it(chat):
    await agree(chat, "anota: comprar as passagens", "tenho que comprar as passagens até dia 25")
    assert [todo.due for todo in (await todos(chat)).values()] == [dt.date(2026, 3, 25)]


@pytest.mark.parametrize(
    ("note", "said", "now"),
    [
        ("o lacre é 774391", "li torto, o final é 319 e não 391", "774319"),
        (
            "a Rita quer 150 coxinhas e 80 mini sonhos",
            "opa, os sonhos são 120. a coxinha tá certa",
            "e 120 mini",
        ),
        ("no telhado cabem 14 placas", "contei errado, tem a sombra da caixa, só dá 12", "12 placas"),
    ],
)
async def test_a_correction_finds_its_place(chat, note, said, now):
    await agree(chat, f"anota que {note}", said)
    (entry,) = await chat.index.listing()
    assert now in entry.body


async def test_a_pronoun_asks_about_the_person_in_the_last_answer(chat):
    await agree(chat, "anota que o Otávio calça 36", "anota que a Cecília calça 31")
    await agree(
        chat, "anota que o aniversário do Otávio é em 27 de agosto", "quando é o aniversário do Otávio?"
    )
    assert "36" in await chat.send("e quanto ele calça?")


@pytest.mark.parametrize(
    "asked",
    ["como tá a Páscoa, falta o quê?", "vou ver o pessoal da Páscoa. o que temos em aberto com eles?"],
)
async def test_a_project_is_found_in_the_words_around_a_question(chat, asked):
    await agree(chat, "anota no projeto Páscoa: testar a colomba", "anota no projeto Hotel: mandar a fatura")
    assert {project_of(entry) for entry in await chat.index.listing()} == {"Páscoa", "Hotel"}
    answer = (await chat.send(asked)).text
    assert "colomba" in answer
    assert "fatura" not in answer


async def test_words_that_set_the_scene_do_not_narrow_a_question(chat):
    await agree(chat, "preciso mandar os slides até amanhã")
    chat.clock.advance(days=4)
    assert "slides" in await chat.send("voltei do campo. tô com alguma coisa atrasada?")


@pytest.mark.parametrize(
    ("line", "due"),
    [
        ("Rui: pagar o frete até 24/03", dt.date(2026, 3, 24)),
        ("Rui: pagar o frete até 10/03", dt.date(2026, 3, 10)),
        ("Rui: pagar o frete até 24/03 📅 2026-04-02", dt.date(2026, 4, 2)),
        ("Rui: pagar o frete até 31/02", None),
    ],
)
def test_a_date_typed_in_a_checkbox_is_its_date(line, due):
    entry = Entry(uuid="a", date=dt.date(2026, 3, 16), title="Reunião", body=f"- [ ] {line}\n")
    assert [todo.due for todo in todos_of(entry)] == [due]
