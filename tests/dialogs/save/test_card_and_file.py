"""What is written to a file is what the card showed."""

import re
from dataclasses import replace

import pytest

from benchmarks.quality.sets import DATA, read_lines
from bot.features.save import filing, notes
from bot.features.save.material import Shared
from bot.features.save.notes import Note, Part
from storage.markdown import compose_body, own_words, sections
from storage.markdown.body import tasks

MEETING = "Fechamos o escopo com a Lia. Próximos passos:\n- mandar a ata\n- marcar a retro"


async def confirmed(chat):
    await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    return await chat.index.get(entry.key)


def steps(entry):
    return [task.text for task in tasks(entry.body)]


@pytest.mark.parametrize(
    "text",
    [
        "decidimos pintar a sala de verde, o pintor vem na terça",
        "No terminal, em vez de rm usa trash-put, dá pra recuperar",
        "o túnel não funciona quando a VPN cai porque perde a rota",
    ],
)
async def test_no_reason_or_context_is_made_out_of_the_words(chat, text):
    card = await chat.send(f"anota: {text}")
    entry = await confirmed(chat)
    assert [said for _, said in sections(entry.body)] == [text]
    assert set(entry.title.lower().split()) <= set(re.findall(r"[\w-]+", card.text.lower()))


async def test_a_short_note_is_said_once_and_keeps_its_labels(chat):
    card = await chat.send("anota: o portão da garagem abre com 4512")
    assert card.text.count("abre com 4512") == 1
    assert all(label in card for label in ("Categoria:", "Tags:", "Resumo:"))
    assert len(card.text.splitlines()) == 3
    assert "Título: Portão" in await chat.send("título: Portão")
    assert len((await chat.tap("Confirmar")).text.splitlines()) == 4


async def test_a_body_has_only_the_words_and_the_labels_for_any_note(chat):
    for row in read_lines(DATA / "notes-voices.jsonl"):
        note = await notes.labelled(chat.app, Note(id="a", at=chat.clock(), parts=(Part(row["text"]),)))
        (added,) = await filing.as_new_entry(note, chat.memory.config)
        written = [line for _, text in sections(added.entry.body) for line in text.splitlines()]
        assert written == [*row["text"].splitlines(), *(f"- [ ] {step}" for step in note.labels.steps)]


async def test_a_checklist_is_written_once(chat):
    await chat.send("anota: mala da viagem\n- [ ] passaporte\n- [x] adaptador\nfalta comprar o chip")
    entry = await confirmed(chat)
    assert steps(entry) == ["passaporte", "adaptador"]
    assert entry.body.count("passaporte") == 1


@pytest.mark.parametrize("text", ["preciso renovar o passaporte", "Próximo passo: mandar a ata."])
async def test_a_note_that_is_one_task_has_no_checkbox_repeating_it(chat, text):
    await chat.send(f"anota: {text}")
    assert steps(await confirmed(chat)) == []


async def test_the_card_shows_each_step_that_the_file_gets(chat):
    card = await chat.send(f"anota: {MEETING}")
    assert steps(await confirmed(chat)) == ["mandar a ata", "marcar a retro"]
    assert "☐ mandar a ata" in card
    assert "☐ marcar a retro" in card


async def test_a_batch_that_shows_no_steps_writes_none(chat):
    await chat.send("decidimos trocar de contador porque ele atrasa, falta avisar o banco")
    await chat.send("tchau", silent=True)
    await chat.mail()
    await chat.tap("Aprovar tudo")
    (entry,) = await chat.index.listing()
    assert steps(await chat.index.get(entry.key)) == []


async def test_the_card_shows_the_day_of_a_forward_as_the_file_has_it(chat):
    forward = Shared(text="a feira mudou de rua", origin="Grupo do bairro", written_at=chat.clock())
    card = await chat.send(shared=(forward,))
    context = dict(sections((await confirmed(chat)).body))["Context"]
    assert context == "- **From:** Grupo do bairro (18/03/2026)"
    assert "Grupo do bairro (18/03/2026)" in card


async def test_an_edit_drops_the_steps_that_it_unsays_and_adds_none_unseen(chat):
    await chat.send(f"anota: {MEETING}", ref="1")
    before = await confirmed(chat)
    edited = MEETING.replace("marcar a retro", "pedir a verba")
    receipt = await chat.send(f"anota: {edited}", ref="1", edited=True)
    after = await chat.index.get(before.key)
    assert own_words(after) == edited
    assert steps(after) == ["mandar a ata", "pedir a verba"]
    assert "☐ pedir a verba" in receipt


async def test_an_older_entrys_details_do_not_outlive_its_words(chat):
    was, now = "decidimos pagar dia 5 porque o salário cai dia 4", "decidimos pagar no débito"
    details = "- **What:** pagar dia 5\n- **Why:** o salário cai dia 4"
    entry = await chat.seed(was, body=compose_body("Pagar", [("Decision", was), ("Key Details", details)]))
    old = Note(id="a", at=chat.clock(), parts=(Part(was),))
    await chat.app.records.write(
        filing.as_rewrite(old, replace(old, parts=(Part(now),)), entry, chat.clock().date())
    )
    assert sections((await chat.index.get(entry.key)).body) == [("Decision", now)]
