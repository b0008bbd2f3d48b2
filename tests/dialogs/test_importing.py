from bot.features.material import Attachment, Media
from storage.markdown import attachment_paths
from tests.support.imports import archive, folder, saved_messages

NOTES = {"Seguro.md": "renovar o seguro do carro", "Portão.md": "manutenção do portão"}


async def send(chat, path):
    return await chat.send(attachments=(Attachment(media=Media.DOCUMENT, name=path.name, file=path),))


async def test_a_zip_is_previewed_imported_once_and_can_be_undone(chat, tmp_path):
    path = archive(tmp_path / "cofre.zip", NOTES | {"<b>.png": "x"})
    card = await send(chat, path)
    assert "Vou importar 2 notas" in card
    assert "<b>.png: não é uma nota" in card
    assert await chat.index.total() == 0
    await chat.restart()
    receipt = await chat.send("sim")
    assert "2 notas importadas" in receipt
    assert "2 notas importadas" in await chat.tap("Confirmar", on=card)
    assert (await chat.index.search("portao"))[0].entry.title == "Portão"
    assert "Nada de novo" in await send(chat, path)
    await chat.tap("Desfazer", on=receipt)
    assert await chat.index.total() == 0


async def test_the_file_can_be_kept_as_an_attachment_instead(chat, tmp_path):
    path = archive(tmp_path / "cofre.zip", NOTES)
    await send(chat, path)
    await chat.tap("Só guardar o arquivo")
    await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    assert await chat.memory.read_file(attachment_paths(entry)[0]) == path.read_bytes()


async def test_other_zips_and_json_are_ordinary_attachments(chat, tmp_path):
    for path in (
        archive(tmp_path / "fotos.zip", {"a.jpg": "x"}),
        folder(tmp_path, {"a.json": "{}"}) / "a.json",
    ):
        seen = await send(chat, path)
        assert "importar" not in seen
        assert "Confirmar" in seen.labels


async def test_an_upload_cannot_name_the_files_beside_it(chat, tmp_path):
    files = {"result.json": saved_messages({"text": "recibo", "file": "alheio.pdf"}), "alheio.pdf": "x"}
    assert "alheio.pdf: anexo que não veio" in await send(chat, folder(tmp_path, files) / "result.json")


async def test_a_secret_is_warned_of_and_masked_everywhere(chat, tmp_path):
    files = {"result.json": saved_messages({"text": "a senha do wifi é jabuticaba"})}
    card = await send(chat, folder(tmp_path, files) / "result.json")
    assert "mensagem 1: uma senha" in card
    assert "sigilosos" not in await chat.tap("Mascarar")
    await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    assert "jabuticaba" not in entry.path + (await chat.memory.read_file(entry.path)).decode()


async def test_a_long_list_of_skipped_files_comes_whole_as_a_file(chat, tmp_path):
    card = await send(chat, archive(tmp_path / "a.zip", NOTES | {f"{n}.png": "x" for n in range(9)}))
    assert "e mais 4" in card
    assert card.files[0].content.decode().count(".png") == 9


async def test_cancelling_and_a_download_that_is_gone(chat, tmp_path):
    path = archive(tmp_path / "cofre.zip", NOTES)
    first, second = await send(chat, path), await send(chat, path)
    await chat.tap("Cancelar", on=first)
    await chat.tap("Confirmar", on=first)
    path.unlink()
    assert "Mande de novo" in await chat.tap("Confirmar", on=second)
    assert await chat.index.total() == 0
