import subprocess
from contextlib import suppress

import pytest

from storage.errors import MemoriaError
from tests.support.chat import Chat
from tests.support.process import MEMORIA
from tests.support.remotes import entry_file


@pytest.fixture
async def bot(tmp_path, remote):
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        yield chat


async def news(chat):
    with suppress(MemoriaError):
        await chat.memory.sync()
    return await chat.mail()


async def test_the_receipt_is_edited_when_the_note_is_sent(bot):
    await bot.save("a vistoria é em maio")
    mail = await news(bot)
    assert "enviado" in mail and [reply.refresh for reply in mail.replies] == [True]
    assert not await bot.mail()


async def test_a_moved_id_is_told_and_mended_in_the_receipt(bot, laptop):
    await bot.save("a vistoria é em maio")
    laptop.add("2026-03-18-001")
    receipt, notice = (await news(bot)).replies
    assert "2026-03-18-002" in receipt.text and "2026-03-18-001" not in receipt.text
    assert "2026-03-18-001 → <code>2026-03-18-002</code>" in notice.text


async def test_a_moved_file_name_is_mended_in_the_receipt(bot, laptop):
    entry = await bot.save("a vistoria é em maio")
    laptop.push({entry.path: entry_file("2026-03-18-007")[1]})
    receipt = (await news(bot)).replies[0]
    assert (await bot.index.get(entry.key)).path in receipt.text
    assert entry.path not in receipt.text


async def test_an_id_that_moves_while_a_card_waits_is_right_in_its_receipt(bot, laptop):
    entry = await bot.save("a vistoria é em maio")
    card = await bot.send("marca como resolvido")
    laptop.add(entry.id)
    await news(bot)
    assert "2026-03-18-002" in await bot.tap("Confirmar", on=card)


@pytest.mark.parametrize(("label", "status"), [("a minha", "resolvido"), ("a outra", "arquivado")])
async def test_a_conflict_shows_both_versions_and_takes_one_tap(bot, laptop, remote, label, status):
    entry = await bot.save("renovar o contrato <b>da padaria</b>")
    await news(bot)
    await bot.send(f"marca {entry.id} como resolvido")
    laptop.edit(entry.path, "status: aberto", "status: arquivado")
    await bot.tap("Confirmar")
    card = await news(bot)
    assert "Sua versão\nStatus: 🟢 resolvido\nA outra versão\nStatus: ⚪ arquivado" in card
    assert "Ficar com a minha" in (await bot.send("status do sync")).labels

    await bot.restart()
    assert "Pronto" in await bot.tap(label, on=card)
    assert "já foi resolvido" in await bot.tap(label, on=card)
    await bot.memory.sync()
    assert f"status: {status}" in remote.entries()[entry.path]


async def test_a_conflict_in_the_text_shows_the_lines_that_differ(bot, laptop):
    entry = await bot.seed("Renovar em abril", title="Contrato", summary="Contrato")
    await news(bot)
    file = bot.settings.home / "repo" / entry.path
    file.write_text(file.read_text().replace("em abril", "em maio"))
    laptop.edit(entry.path, "em abril", "em junho")
    assert "Sua versão\nRenovar em maio\nA outra versão\nRenovar em junho" in await news(bot)


async def test_being_stuck_is_told_once_and_the_status_shows_what_waits(bot, remote):
    remote.hook("pre-receive", "echo 'ramo protegido' >&2; exit 1")
    entry = await bot.save("a vistoria é em maio")
    assert "Não estou conseguindo enviar" in await news(bot)
    assert not await news(bot)
    status = await bot.send("status do sync")
    assert "1 alteração esperando envio" in status and entry.id in status and "ramo protegido" in status

    remote.hook("pre-receive")
    await bot.tap("Enviar agora")
    assert "voltou ao normal" in await news(bot)
    assert "esperando envio," not in await bot.send("/sync")


async def test_the_status_without_a_remote_says_how_to_get_one(chat):
    assert "MEMORIA_REMOTE" in await chat.send("/sync")


async def test_bad_files_and_duplicate_ids_are_named_together(bot, laptop):
    path, text = entry_file("2026-03-17-001")
    broken = {f"knowledge/entries/{name}.md": "---\ntags: [a\n  : {\n---\n# Oi\n" for name in ("um", "dois")}
    laptop.push({path: text, "knowledge/entries/copia.md": text, ".metadata": "{{", **broken})
    bad, twins = (await news(bot)).replies
    assert all(name in bad.text for name in ("3 arquivos", "um.md", "dois.md", "YAML", ".metadata"))
    assert "2026-03-17-001" in twins.text and "copia.md" in twins.text
    assert not await news(bot)


async def test_what_a_force_push_dropped_comes_back_with_one_tap(bot, laptop, remote):
    for text in ("Fica", "Some"):
        await bot.seed(text)
    await news(bot)
    laptop.rewind()
    assert "2026-03-18_some.md" in await news(bot)
    assert "Restaurei 1 arquivo" in await bot.tap("Restaurar")
    await bot.memory.sync()
    assert len(remote.entries()) == 2


def test_the_sync_command_takes_in_the_remote_or_fails_with_one_line(laptop, remote, monkeypatch):
    laptop.add("2026-03-17-001")
    monkeypatch.setenv("MEMORIA_REMOTE", remote.url)
    with remote.down():
        failed = subprocess.run([MEMORIA, "sync"], capture_output=True, text=True)
    done = subprocess.run([MEMORIA, "sync"], capture_output=True, text=True)

    assert (failed.returncode, failed.stdout, len(failed.stderr.splitlines())) == (1, "", 1)
    assert "MEMORIA_REMOTE" in failed.stderr
    assert done.returncode == 0 and "1 nota na memória" in done.stdout
