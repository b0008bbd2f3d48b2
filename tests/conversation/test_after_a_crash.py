"""Dialogs that a kill cut short at the worst moment."""

from dataclasses import replace

import pytest

from bot.conversation import proposals
from bot.features.save.material import Attachment, Media
from tests.support.imports import archive


async def die(*_):
    raise InterruptedError


async def replayed_after_a_kill(chat, monkeypatch, step):
    """The answer to a step that was cut short between its change and its receipt."""
    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(proposals, "receipt", die)
        await step
    await chat.restart()
    return await chat.handle(chat.last_event)


async def test_a_confirmed_update_gets_its_receipt_though_the_draft_is_gone(chat, monkeypatch):
    entry = await chat.save("trocar o filtro de água")
    card = await chat.send(f"marca {entry.id} como resolvido")

    assert "Nota atualizada" in await replayed_after_a_kill(chat, monkeypatch, chat.tap("Confirmar"))
    await chat.tap("Desfazer")
    assert "não vale mais" in await chat.tap("Confirmar", on=card)


async def test_a_saved_note_gets_its_receipt_with_its_id_and_path(chat, monkeypatch):
    await chat.send("anota: trocar o filtro de água")

    receipt = await replayed_after_a_kill(chat, monkeypatch, chat.tap("Confirmar"))

    (entry,) = await chat.index.listing()
    assert f"ID: {entry.id}" in receipt and entry.path in receipt and "Total de entradas: 1" in receipt


async def test_an_approved_batch_of_the_daily_log_gets_its_receipt_with_each_id(chat, monkeypatch):
    await chat.send("optamos por squash merge pra limpar o historico")
    await chat.send("aprendi que reunião sem pauta sempre estoura o horário")
    chat.clock.advance(hours=1)
    await chat.mail()

    receipt = await replayed_after_a_kill(chat, monkeypatch, chat.tap("Aprovar tudo"))

    entries = await chat.index.listing()
    assert [f"{entry.summary} ({entry.id})" in receipt for entry in entries] == [True, True]


async def test_a_reminder_gets_its_receipt(chat, monkeypatch):
    asked = chat.send("me lembra amanhã às 9 de cobrar o acesso")

    receipt = await replayed_after_a_kill(chat, monkeypatch, asked)

    assert "cobrar o acesso" in receipt and "Desfazer" in receipt.labels


async def test_an_import_gets_its_receipt(chat, monkeypatch, tmp_path):
    path = archive(tmp_path / "cofre.zip", {"Seguro.md": "renovar o seguro", "Portão.md": "olear o portão"})
    await chat.send(attachments=(Attachment(media=Media.DOCUMENT, name=path.name, file=path),))

    assert "2 notas importadas" in await replayed_after_a_kill(chat, monkeypatch, chat.tap("Confirmar"))


async def test_an_approved_consolidation_gets_its_receipt(chat, monkeypatch):
    for _ in range(2):
        await chat.seed("renovar o seguro do carro")
    await chat.send("faxina")

    assert "Desfazer" in (await replayed_after_a_kill(chat, monkeypatch, chat.tap("Aprovar tudo"))).labels


async def test_a_reply_to_an_unrecorded_receipt_means_its_note_even_if_the_id_moved(chat):
    entry = await chat.save("trocar o filtro de água da cozinha antes que a visita chegue no sábado")
    receipt = chat.history[-1].quoted
    other = await chat.save("a reunião mudou de sala")
    unrecorded = replace(receipt, card="", text=receipt.text.replace(entry.id, other.id))

    card = await chat.send("marca como resolvido", quoted=unrecorded)

    assert "filtro de água" in card and "reunião" not in card


async def test_a_reply_to_an_unrecorded_receipt_of_no_known_note_asks_which(chat):
    await chat.save("a reunião mudou de sala")
    unrecorded = replace(chat.history[-1].quoted, card="", text="Trocar o filtro de água\nID: 2026-01-05-001")

    assert "Confirmar" not in (await chat.send("marca como resolvido", quoted=unrecorded)).labels
