"""Notes moved in and out through the real process."""

import io
import zipfile

from tests.support.imports import archive


async def test_a_vault_comes_in_and_goes_out_by_the_phone(api, bot, phone, remote, tmp_path):
    vault = archive(
        tmp_path / "cofre.zip", {"Seguro.md": "renovar a apólice ![[a.png]]", "a.png": b"\x89PNG"}
    )
    phone.send_document("cofre.zip", vault.read_bytes())
    await phone.read("Vou importar 1 nota")
    await phone.tap("Confirmar")
    await phone.read("nviado")

    await phone.say("exporta tudo")
    await api.until(lambda: any(bubble.file_name for bubble in phone.chat.values()))
    (sent,) = (bubble for bubble in phone.chat.values() if bubble.file_name)
    with zipfile.ZipFile(io.BytesIO(sent.content)) as exported:
        files = {name: exported.read(name) for name in exported.namelist()}
    published = remote.paths("knowledge/entries") + remote.paths("knowledge/attachments")
    assert len(files) == 2
    assert files == {path: remote.read(path) for path in published}
    assert api.refusals == []


async def test_a_long_import_goes_on_in_the_background_and_is_undone_whole(api, bot, phone, remote):
    async def shown(text):
        await api.until(lambda: any(text in bubble.text for bubble in phone.chat.values()), timeout=120)

    lines = (
        f"02/03/2025 {n // 60:02}:{n % 60:02} - Eu: lembrete {n} {'da obra ' * 25}\n" for n in range(510)
    )
    phone.send_document("Conversa do WhatsApp com Eu.txt", "".join(lines).encode())
    await shown("Vou importar 510 notas do WhatsApp")
    phone.press("Confirmar", next(bubble for bubble in phone.chat.values() if bubble.data("Confirmar")))
    await shown("510 notas importadas")
    await shown("nviado")
    assert len(remote.paths("knowledge/entries")) == 510

    phone.send("desfaz")
    await shown("Desfeito")
    await phone.say("busca lembrete da obra", expect="Não achei")
    assert api.refusals == []
