"""Imports that go in the background, and in parts."""

import asyncio

import pytest

from bot.dialogs.importing import long_imports
from bot.features.importing import run
from bot.features.save.material import Attachment, Media
from storage.errors import MemoriaError
from storage.markdown import linked_ids
from storage.state import outbox
from tests.support.browsing import links_in
from tests.support.chat import Chat
from tests.support.imports import archive

NOTES = {
    f"n{n}.md": f"---\ndate: 2026-03-18 08:0{n}\n---\ntexto {n}, ver [[n{(n + 4) % 9}]]" for n in range(9)
}


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(run, "BACKGROUND_PART_NOTES", 2)
    monkeypatch.setattr(run, "_QUICK_FILES", 2)
    monkeypatch.setattr(long_imports, "PROGRESS_SECONDS", 0.01)


@pytest.fixture
async def chat(tmp_path, remote):
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        yield chat


async def confirmed(chat, tmp_path):
    path = archive(tmp_path / "cofre.zip", NOTES)
    attachment = Attachment(media=Media.DOCUMENT, name=path.name, file=path)
    assert "aviso quando terminar" in await chat.send(attachments=(attachment,))
    card = await chat.mail()
    assert "Vou importar 9 notas" in card and await chat.index.total() == 0
    started = await chat.send("sim")
    assert "aviso quando terminar" in await chat.tap("Confirmar", on=card)
    return started


def after_part(chat, monkeypatch, number, act):
    submit_part, made = chat.memory.submit_part, []

    async def submit(change):
        await submit_part(change)
        made.append(change)
        if len(made) == number:
            await act()

    monkeypatch.setattr(chat.memory, "submit_part", submit)


async def assert_whole(chat):
    entries = {entry.title: entry for entry in await chat.index.listing()}
    for n in range(9):
        assert linked_ids(entries[f"n{n}"].body) == [entries[f"n{(n + 4) % 9}"].id]
    assert await chat.index.duplicate_ids() == []


async def test_it_shows_progress_and_one_undo_takes_all_of_it_back(chat, tmp_path, remote):
    await confirmed(chat, tmp_path)
    receipt = await chat.mail()
    assert "de 9" in receipt and "9 notas importadas" in receipt
    await chat.memory.sync()
    assert (len(remote.entries()), len(remote.messages())) == (9, 4)
    await assert_whole(chat)
    assert [len(links_in(remote, path)) for path in remote.paths("knowledge/entries")] == [1] * 9
    await chat.send("desfaz")
    await chat.memory.sync()
    assert (await chat.index.total(), remote.entries()) == (0, {})
    await chat.tap("Refazer")
    await assert_whole(chat)


async def test_someone_else_saves_meanwhile_and_takes_none_of_its_ids(chat, tmp_path, monkeypatch):
    async def save():
        await chat.send("anota: trocar o filtro", user="8")
        assert "2026-03-18-010" in await chat.tap("Confirmar", user="8")

    await confirmed(chat, tmp_path)
    after_part(chat, monkeypatch, 1, save)
    receipt = await chat.mail()
    await assert_whole(chat)
    await chat.tap("Desfazer", on=receipt)
    assert [entry.title for entry in await chat.index.listing()] == ["Trocar o filtro"]


async def test_it_waits_while_someone_is_being_answered(chat, tmp_path):
    await confirmed(chat, tmp_path)
    with chat.app.activity.answering():
        importing = asyncio.create_task(chat.mail())
        await asyncio.sleep(1)
        assert await chat.index.total() == 0
    assert "9 notas importadas" in await importing


async def test_after_a_kill_it_carries_on_and_is_still_undone_as_one(chat, tmp_path, monkeypatch):
    async def die():
        raise InterruptedError

    await confirmed(chat, tmp_path)
    after_part(chat, monkeypatch, 2, die)
    with pytest.raises(InterruptedError):
        await chat.mail()
    await chat.restart()
    assert "9 notas importadas" in await chat.mail()
    await assert_whole(chat)
    await chat.tap("Desfazer")
    assert await chat.index.total() == 0


async def test_a_failure_halfway_says_what_came_in_and_can_be_carried_on(chat, tmp_path, monkeypatch):
    async def fill_the_disk():
        raise MemoriaError("state.disk_full", path="/dados")

    await confirmed(chat, tmp_path)
    after_part(chat, monkeypatch, 2, fill_the_disk)
    assert "4 notas chegaram a entrar" in await chat.mail()
    await chat.tap("Confirmar")
    assert "9 notas importadas" in await chat.mail()


@pytest.mark.parametrize("how", ["Parar", "desfaz"])
async def test_stopping_it_halfway_leaves_nothing(chat, tmp_path, monkeypatch, how):
    async def stop():
        await (chat.send(how) if how == "desfaz" else chat.tap(how, on=started))
        await asyncio.sleep(0.2)

    started = await confirmed(chat, tmp_path)
    after_part(chat, monkeypatch, 2, stop)
    assert "Importação cancelada" in await chat.mail()
    assert (await chat.index.total(), bool(await chat.mail())) == (0, False)


async def test_an_edit_to_one_note_keeps_undo_from_taking_back_any(chat, tmp_path):
    await confirmed(chat, tmp_path)
    receipt = await chat.mail()
    await chat.send("muda a prioridade de 2026-03-18-001 para alta")
    await chat.tap("Confirmar")
    assert "Refazer" not in (await chat.tap("Desfazer", on=receipt)).labels
    assert await chat.index.total() == 9


async def test_its_parts_are_forgotten_only_together(chat, tmp_path, monkeypatch):
    monkeypatch.setattr(outbox, "UNDO_BYTES", 100)
    await confirmed(chat, tmp_path)
    receipt = await chat.mail()
    await chat.memory.sync(thorough=True)
    await chat.tap("Desfazer", on=receipt)
    assert await chat.index.total() == 0
