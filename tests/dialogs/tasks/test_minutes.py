import pytest

from benchmarks.quality.minutes import verdicts
from benchmarks.quality.sets import DATA, read_lines
from bot.features.tasks.changes import ticked
from storage.markdown.checkboxes import tasks
from storage.tasks import todos_of

MINUTES = """ata da weekly
- Caio: liberar o acesso até amanhã
- Priscila: validar as 27 regras até 27/03
- eu fico de mandar o cronograma até sexta
Decidimos manter a atualização diária."""
LINES = [
    "- [ ] liberar o acesso [owner:: Caio] 📅 2026-03-19",
    "- [ ] validar as 27 regras [owner:: Priscila] 📅 2026-03-27",
    "- [ ] mandar o cronograma 📅 2026-03-20",
]


async def lines(chat, entry):
    return [box.line for box in tasks((await chat.index.get(entry.key)).body)]


async def correct(chat, words):
    card = await chat.send(words)
    await chat.tap("Confirmar")
    return card


def test_the_tuned_minutes_are_all_read_right():
    found = [verdict for row in read_lines(DATA / "minutes.jsonl") for verdict in verdicts(row)]
    assert [verdict for verdict in found if verdict[0] not in ("found", "owner", "due")] == []


async def test_the_card_has_in_words_what_the_file_has_in_fields(chat):
    card = await chat.send(f"anota: {MINUTES}")
    assert "☐ liberar o acesso · Caio · qui 19/03" in card and "::" not in card
    assert "3 tarefas" in await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    assert (entry.title, await lines(chat, entry)) == ("Ata da weekly", LINES)


async def test_a_single_promise_is_the_whole_entry_and_follows_a_correction(chat):
    entry = await chat.save("a Priscila ficou de validar as regras até sexta")
    assert (entry.extra["owner"], str(entry.extra["due"]), tasks(entry.body)) == (
        "Priscila",
        "2026-03-20",
        [],
    )
    await correct(chat, "troca sexta por segunda")
    await correct(chat, "troca Priscila por Denise")
    (todo,) = todos_of(await chat.index.get(entry.key))
    assert (todo.owner, todo.due_key) == ("Denise", "2026-03-23")


@pytest.mark.parametrize(
    "text",
    [
        "o Pedro vai viajar na sexta",
        "a piscina vai fechar até dia 30",
        "a Lia ficou de cama até domingo",
        "reunião: o Caio não vai mandar a planilha, e o preço vai subir",
        "reunião: se o Caio vai mandar a planilha eu não sei",
    ],
)
async def test_news_is_nobodys_task(chat, text):
    assert [todo for todo in todos_of(await chat.save(text)) if todo.owner] == []


async def test_an_impossible_date_is_asked_about_and_mended_on_the_card(chat):
    assert "não existe no calendário" in await chat.send(f"anota: {MINUTES.replace('27/03', '31/02')}")
    card = await chat.send("troca 31/02 por 31/03")
    assert "Priscila · ter 31/03" in card and "não existe" not in card


async def test_correcting_the_saved_note_moves_one_line_and_keeps_a_tick(chat):
    entry = await chat.save(MINUTES)
    await chat.app.records.write(*await ticked(chat.app, todos_of(entry)[:1], chat.clock().date()))
    card = await correct(chat, "troca sexta por segunda")
    assert "☐ mandar o cronograma · seg 23/03" in card and "::" not in card
    await correct(chat, "troca Caio por Breno")
    assert await lines(chat, entry) == [
        "- [x] liberar o acesso [owner:: Breno] 📅 2026-03-19 ✅ 2026-03-18",
        LINES[1],
        "- [ ] mandar o cronograma 📅 2026-03-23",
    ]


async def test_a_corrected_number_is_not_looked_for_in_a_date(chat):
    entry = await chat.save(MINUTES)
    await correct(chat, "troca 27 por 28")
    assert (await lines(chat, entry))[1] == LINES[1].replace("as 27", "as 28")


async def test_editing_the_message_removes_and_adds_lines(chat):
    await chat.send(f"anota: {MINUTES}", ref="1")
    await chat.tap("Confirmar")
    edited = MINUTES.replace("Caio: liberar o acesso até amanhã", "Denise: pedir a verba")
    await chat.send(f"anota: {edited}", ref="1", edited=True)
    (entry,) = await chat.index.listing()
    assert await lines(chat, entry) == [*LINES[1:], "- [ ] pedir a verba [owner:: Denise]"]


async def test_dictated_minutes_are_one_note_and_open_in_words(chat):
    card = await chat.send(
        "anota aí a reunião de hoje ficou assim Rafaela vai ligar pros faltosos até sexta"
        " e aí Cida vai conferir o estoque até segunda"
    )
    assert len(card.replies) == 1 and card.text.count("☐") == 2
    await chat.tap("Confirmar")
    assert "conferir o estoque · Cida · 23/03/2026" in await chat.send("abre a 2026-03-18-001")
