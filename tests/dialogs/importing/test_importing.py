import pytest

from bot.features.save.material import Attachment, Media
from storage.markdown import attachment_paths
from tests.support.imports import archive, folder, packed, saved_messages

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


async def test_the_preview_names_the_source_and_shows_three_notes(chat, tmp_path):
    lines = "".join(f"02/03/2025 09:1{n} - Eu: comprar {word}\n" for n, word in enumerate("abcd"))
    card = await send(chat, folder(tmp_path, {"conversa.txt": lines}) / "conversa.txt")
    assert "Vou importar 4 notas do WhatsApp" in card and card.text.count("• Comprar") == 3
    assert "4 notas importadas" in await chat.tap("Confirmar")


async def test_a_changed_note_is_offered_as_an_update(chat, tmp_path):
    await send(chat, archive(tmp_path / "cofre.zip", NOTES))
    await chat.tap("Confirmar")
    changed = archive(tmp_path / "cofre (1).zip", NOTES | {"Seguro.md": "cotar em outra corretora"})
    assert "Vou atualizar 1 nota" in await send(chat, changed)
    assert "1 nota atualizada" in await chat.tap("Confirmar")


@pytest.mark.parametrize(("name", "content"), [("a.txt", "só um texto"), ("a.docx", packed({"a.md": "x"}))])
async def test_a_text_or_a_document_is_an_attachment(chat, tmp_path, name, content):
    assert "importar" not in await send(chat, folder(tmp_path, {name: content}) / name)


@pytest.mark.parametrize(("asked", "name"), [(True, "fotos.pdf"), (False, "caderno.enex")])
async def test_a_file_meant_as_an_import_is_refused_with_what_is_read(chat, tmp_path, asked, name):
    if asked:
        assert "takeout.google.com" in await chat.send("/importar")
    refusal = await send(chat, folder(tmp_path, {name: "%PDF"}) / name)
    assert "Não achei notas" in refusal and "Exportar conversa" in refusal
    assert "Confirmar" not in refusal.labels and "Só guardar" in refusal.labels


async def test_an_export_that_was_cut_short_is_not_taken_for_an_attachment(chat, tmp_path):
    files = {"result.json": saved_messages({"text": "a"}, {"text": "b"}).replace(", ", ",\n")[:-9]}
    assert "não é um JSON válido" in await send(chat, folder(tmp_path, files) / "result.json")
