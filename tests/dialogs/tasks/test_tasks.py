import datetime as dt

import pytest

from storage.entries import Status
from storage.markdown import compose_body
from storage.tasks import TodoFilters


@pytest.fixture
async def week(chat):
    await chat.seed("Validar o painel", extra={"due": "2026-03-16", "project": "Orbitel"})
    await chat.seed("Emitir a nota fiscal", extra={"due": "2026-03-18"})
    await chat.seed("Reunião com a Vetra", extra={"due": "2026-03-18T14:00"})
    lines = "- [ ] liberar o lake [owner:: Caio] 📅 2026-03-19\n"
    lines += "- [ ] revisar as regras [owner:: Priscila] 📅 2026-03-27"
    await chat.seed("Ata", body=compose_body("Ata", [("Insight", "Semanal"), ("Next Steps", lines)]))
    await chat.send("me lembra hoje às 16h de buscar o carro")
    return chat


async def open_tasks(chat):
    return {todo.text: todo.due_key for todo in await chat.index.todos(TodoFilters())}


@pytest.mark.parametrize(
    ("said", "task", "due", "kind"),
    [
        ("preciso entregar o dicionário até sexta", "Entregar o dicionário", "2026-03-20", "task"),
        ("dentista quinta 14h", "Dentista", "2026-03-19T14:00", "event"),
        ("anota: pagar o condomínio todo dia 10", "Pagar o condomínio", "2026-04-10", "task"),
    ],
)
async def test_plain_words_are_a_task_one_tap_away(chat, said, task, due, kind):
    await chat.send(said)
    await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    assert await open_tasks(chat) == {task: due}
    assert (
        entry.extra["kind"] == kind and said.removeprefix("anota: ") in entry.body and "[ ]" not in entry.body
    )


@pytest.mark.parametrize(("date", "answer"), [("31/02", "não existe"), ("10/03", "já passou")])
async def test_a_date_that_cannot_be_gets_a_question(chat, date, answer):
    assert answer in await chat.send(f"preciso pagar o IPVA até {date}")
    await chat.send("sexta")
    await chat.tap("Confirmar")
    assert await open_tasks(chat) == {"Pagar o IPVA": "2026-03-20"}


@pytest.mark.parametrize("said", ["o que tenho pra hoje?", "/hoje", "o que vence hoje"])
async def test_the_day_has_appointments_reminders_tasks_and_what_is_late(week, said):
    assert (await week.send(said)).text == (
        "Hoje, qua 18/03\n1. 14:00 Reunião com a Vetra\n2. ⏰ 16:00 buscar o carro\n"
        "3. Emitir a nota fiscal\n\n"
        "Atrasado\n4. Validar o painel · Orbitel · seg 16/03"
    )


async def test_other_days_are_a_few_words_away(week):
    late = await week.send("o que está atrasado?")
    assert "painel" in late and "nota fiscal" not in late
    assert "liberar o lake · Caio" in await week.send("e amanhã?")
    assert "revisar as regras" in await week.send("e semana que vem?")


async def test_a_tap_ticks_in_place_and_can_be_undone(week):
    await week.send("/hoje")
    redrawn = await week.tap("☐ 3")
    assert redrawn.text.startswith("✅ Feito: Emitir a nota fiscal") and "3. Validar" in redrawn
    assert "Emitir a nota fiscal" in await week.send("o que fechei hoje?")
    await week.tap("Desfazer", on=redrawn)
    assert "Emitir a nota fiscal" in await open_tasks(week)


async def test_numbers_reach_entries_and_lines_alike(week):
    assert "4. liberar o lake" in await week.send("o que tenho essa semana?")
    answer = await week.send("fecha o 3 e o 4")
    await week.tap("Confirmar", on=answer)
    assert set(await open_tasks(week)) == {"Validar o painel", "Reunião com a Vetra", "revisar as regras"}


@pytest.mark.parametrize(
    ("said", "task", "due"),
    [
        ("adia a nota fiscal pra segunda", "Emitir a nota fiscal", "2026-03-23"),
        ("passa a reunião com a Vetra pra amanhã", "Reunião com a Vetra", "2026-03-19T14:00"),
        ("adia o do lake pra sexta", "liberar o lake", "2026-03-20"),
        ("tira o prazo do painel", "Validar o painel", ""),
    ],
)
async def test_a_date_is_moved_or_taken_off_and_no_other(week, said, task, due):
    before = await open_tasks(week)
    await week.send(said)
    await week.tap("Confirmar")
    assert await open_tasks(week) == before | {task: due}


async def test_a_task_that_repeats_comes_back(chat):
    await chat.seed("Pagar o aluguel", extra={"due": "2026-03-18", "repeats": "every month"})
    entry = await chat.seed("Casa", body="# Casa\n\n- [ ] regar as plantas 🔁 every week 📅 2026-03-18\n")
    for _ in range(2):
        await chat.send("/hoje")
        await chat.tap("☐ 1")
    assert await open_tasks(chat) == {"regar as plantas": "2026-03-25", "Pagar o aluguel": "2026-04-18"}
    assert (
        "- [x] regar as plantas 🔁 every week 📅 2026-03-18 ✅ 2026-03-18"
        in (await chat.index.get(entry.key)).body
    )


async def test_an_appointment_that_repeats_is_on_its_later_days(chat):
    await chat.seed("Natação", extra={"due": "2026-03-04T07:00", "repeats": "every week on Wednesday"})
    assert "07:00 Natação" in await chat.send("/hoje")


async def test_closing_a_task_ends_its_reminder(chat):
    await chat.save("renovar o certificado")
    await chat.send("me lembra disso amanhã às 10h")
    await chat.send("já renovei o certificado")
    await chat.tap("Confirmar")
    assert "nenhum lembrete" in await chat.send("meus lembretes")


async def test_feito_on_a_reminder_closes_its_task(chat):
    entry = await chat.save("renovar o certificado")
    await chat.send("me lembra disso amanhã às 10h")
    chat.clock.advance(days=1)
    await chat.mail()
    await chat.tap("Feito")
    closed = await chat.index.get(entry.key)
    assert (closed.status, closed.extra["closed"]) == (Status.RESOLVED, "2026-03-19")


async def test_who_promised_what(week):
    theirs = await week.send("o que a Priscila ficou de fazer?")
    assert "revisar as regras" in theirs and "lake" not in theirs
    everybody = await week.send("o que estou esperando dos outros?")
    assert "regras" in everybody and "lake" in everybody and "painel" not in everybody


async def test_all_of_a_project_is_closed_at_once(week):
    await week.send("fecha tudo da Orbitel")
    await week.tap("Confirmar")
    assert "Validar o painel" not in (left := await open_tasks(week)) and len(left) == 4


async def test_facts_never_crowd_out_what_needs_action(chat):
    await chat.seed("Renovar o seguro", date=dt.date(2026, 1, 5))
    for number in range(12):
        await chat.seed(f"O ramal da sala {number} é {300 + number}")
    answer = await chat.send("o que está em aberto?")
    assert (
        "1. Renovar o seguro" in answer
        and "ramal" not in answer
        and "12 notas que são só referência" in answer
    )
    assert "ramal" in await chat.send("mais")


@pytest.mark.parametrize(
    ("said", "found"),
    [("minhas ideias", "assinatura"), ("meus links", "exemplo"), ("decisões de março", "import")],
)
async def test_notes_are_listed_by_what_they_are(chat, said, found):
    texts = ("Ideia: vender por assinatura", "Guia em https://exemplo.com", "Decidimos ficar no import")
    for text in texts:
        await chat.seed(text)
    answer = await chat.send(said)
    assert [found in text for text in texts] == [text in answer for text in texts]
