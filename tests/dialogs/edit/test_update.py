import asyncio
from datetime import date

import pytest

from bot.conversation.proposals import Proposal
from tests.support.chat import USER
from tests.support.notes import listed


async def test_an_update_shows_old_and_new_and_asks_once(chat, entries):
    await chat.send("oq ta pendente")
    card = await chat.send("fecha o 3: RH aprovou")
    assert "🔴 aberto → 🟢 resolvido" in card
    assert (await chat.index.get(entries[1].key)).status == "aberto"

    assert entries[1].id in await chat.tap("Confirmar")
    entry = await chat.index.get(entries[1].key)
    assert (entry.status, entry.resolution, entry.last_discussed) == (
        "resolvido",
        "RH aprovou",
        date(2026, 3, 18),
    )
    assert "**Outcome:** RH aprovou" in entry.body
    assert entries[4].id in await chat.send("arquiva o 2")


async def test_several_targets_are_one_change(chat, entries):
    await chat.send("oq ta pendente")
    await chat.send("fecha o 1 e o 2")
    await chat.send("sim")
    assert listed(await chat.send("oq ta pendente"), entries) == [1]
    await chat.send("desfaz")
    assert listed(await chat.send("oq ta pendente"), entries) == [0, 1, 4]


@pytest.mark.parametrize("answer", ["2", "o da auditoria"])
async def test_a_topic_with_two_matches_asks_which(chat, entries, answer):
    question = await chat.send("fecha o do escopo")
    assert "Qual delas?" in question
    card = await chat.send(answer)
    chosen = question.replies[0].items[1].key if answer == "2" else entries[2].key
    assert card.replies[0].about == chosen
    assert "Confirmar" in card.labels


@pytest.mark.parametrize("trigger", ["Xavier, marca como resolvido", "X, fecha o tema", "resolve o entry"])
async def test_with_no_target_it_means_the_entry_on_screen(chat, entries, trigger):
    await chat.send(entries[4].id)
    assert entries[4].id in await chat.send(trigger)


@pytest.mark.parametrize("trigger", ["atualiza o status de", "marca esse assunto como"])
async def test_with_no_target_and_no_value_it_asks_for_both(chat, entries, trigger):
    assert "Qual delas?" in await chat.send(trigger)
    await chat.tap("2")
    await chat.send("em discussão")
    await chat.send("sim")
    assert (await chat.index.get(entries[1].key)).status == "em_discussao"


async def test_the_outcome_is_asked_for(chat, entries):
    await chat.send(entries[0].id)
    assert "Qual foi o desfecho?" in await chat.send("Xavier, atualiza o desfecho")
    await chat.send("ficou para abril")
    await chat.tap("Confirmar")
    assert (await chat.index.get(entries[0].key)).resolution == "ficou para abril"


async def test_an_update_that_changes_nothing_says_so(chat, entries):
    answer = await chat.send(f"fecha {entries[3].id}")
    assert "Já está assim" in answer
    assert not answer.buttons


async def test_title_category_and_tags_change_later(chat, entries):
    await chat.send("recap")
    for order in (
        "muda o título do 1 para Escopo congelado",
        "muda a categoria do 1 pra power bi",
        "põe a tag escopo no 1",
    ):
        await chat.send(order)
        await chat.send("sim")
    entry = await chat.index.get(entries[0].key)
    assert (entry.title, entry.category, entry.tags) == ("Escopo congelado", "Power BI", ("escopo",))


async def test_deleting_asks_first_is_honest_and_can_be_undone(chat, entries):
    assert "histórico do git" in await chat.send("apaga a nota do certificado")
    assert await chat.index.total() == 6
    await chat.tap("Confirmar")
    assert await chat.index.get(entries[4].key) is None
    await chat.tap("Desfazer")
    assert await chat.index.get(entries[4].key) == entries[4]


async def test_a_change_that_is_never_confirmed_leaves_the_disk_with_its_buttons(chat):
    entry = await chat.seed("Trocar o gateway")
    await chat.send(f"marca {entry.id} como resolvido")

    chat.clock.advance(days=59)
    await chat.mail()
    assert await chat.app.drafts.latest(USER, Proposal)

    chat.clock.advance(days=2)
    await chat.mail()
    assert await chat.app.drafts.latest(USER, Proposal) == []


async def test_a_note_whose_file_a_round_is_moving_is_not_taken_for_deleted(chat):
    entry = await chat.save("renovar o certificado")
    await chat.memory.sync()
    await chat.send("marca como resolvido: renovado por um ano")
    file = chat.settings.home / "repo" / (await chat.index.get(entry.key)).path
    content = file.read_bytes()
    settled = (await chat.app.state.row("SELECT value FROM marks WHERE name = 'settled'"))["value"]
    await chat.app.state.run("UPDATE marks SET value = '?' WHERE name = 'settled'")
    file.unlink()

    confirming = asyncio.create_task(chat.tap("Confirmar"))
    await asyncio.sleep(0.2)
    file.write_bytes(content)
    await chat.app.state.run("UPDATE marks SET value = ? WHERE name = 'settled'", settled)

    assert "Nota atualizada" in await confirming
