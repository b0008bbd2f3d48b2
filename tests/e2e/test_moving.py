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
