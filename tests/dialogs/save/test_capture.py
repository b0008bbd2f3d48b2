from datetime import timedelta

import pytest

from bot.features.save.material import Attachment, Media, Shared
from storage.limits import DOWNLOAD_BYTES
from storage.markdown import attachment_link, attachment_paths, own_words, tasks

FORWARD = Shared(text="saiu o [edital](https://example.com/edital)", origin="Canal da Prefeitura")


@pytest.fixture
def attach(tmp_path):
    def attachment(name, content=b"\xff\xd8\xff", media=Media.PHOTO, **fields):
        file = tmp_path / f"download-{len(list(tmp_path.iterdir()))}"
        file.write_bytes(content)
        return Attachment(media=media, name=name, size=len(content), file=file, **fields)

    return attachment


async def confirmed(chat):
    return await chat.index.get((await chat.tap("Confirmar")).replies[-1].about)


async def test_a_photo_is_linked_found_by_caption_and_sent_back(chat, attach):
    await chat.send("recibo do conserto da geladeira", attachments=(attach("../../foto.jpg"),))
    (path,) = attachment_paths(await confirmed(chat))
    assert path.startswith("knowledge/attachments/2026/03/2026-03-18_foto_")
    await chat.send("busca geladeira")
    (file,) = (await chat.tap("Abrir")).files
    assert (file.content, file.photo) == (b"\xff\xd8\xff", True)


async def test_a_document_is_found_by_its_text(chat, attach):
    document = attach("ata.txt", "aprovada a impermeabilização da laje".encode(), Media.DOCUMENT)
    assert "ata.txt" in await chat.send(attachments=(document,))
    entry = await confirmed(chat)
    assert entry.id in await chat.send("busca impermeabilizacao")


async def test_a_caption_can_be_a_command(chat, attach):
    await chat.send("guarda em pessoal: garantia do fogão", attachments=(attach("a.jpg"), attach("a.jpg")))
    entry = await confirmed(chat)
    assert (entry.category, own_words(entry), len(attachment_paths(entry))) == (
        "Pessoal",
        "garantia do fogão",
        2,
    )


async def test_a_file_that_is_too_big_is_explained_and_its_caption_kept(chat):
    video = Attachment(media=Media.VIDEO, name="obra.mp4", size=DOWNLOAD_BYTES + 1)
    assert "20 MB" in await chat.send("vídeo da obra do telhado", attachments=(video,))
    assert own_words(await confirmed(chat)) == "vídeo da obra do telhado"


async def test_a_forward_keeps_its_link_and_origin(chat):
    await chat.send("ver isso na segunda", shared=(FORWARD,))
    entry = await confirmed(chat)
    assert own_words(entry) == f"ver isso na segunda\n\n{FORWARD.text}"
    assert "Canal da Prefeitura" in entry.body
    assert entry.extra["source"] == "forward"


async def test_a_forward_is_never_a_command(chat):
    saved = await chat.save("a vaga da garagem é a 42")
    card = await chat.send(shared=(Shared(text="desfaz", origin="Grupo do prédio"),))
    assert "Confirmar" in card.labels
    assert await chat.index.get(saved.key)


async def test_a_forward_that_trails_its_comment_joins_the_card(chat):
    first = await chat.send("anota: inscrição até sexta")
    second = await chat.send(shared=(FORWARD,))
    assert second.replies[0].card == first.replies[0].card
    assert own_words(await confirmed(chat)) == f"inscrição até sexta\n\n{FORWARD.text}"


async def test_a_later_forward_is_a_note_of_its_own(chat):
    await chat.send("anota: inscrição até sexta")
    assert "inscrição" not in await chat.send(shared=(FORWARD,), sent_at=chat.clock() + timedelta(seconds=30))


async def test_with_no_speech_model_the_audio_is_kept_and_described(chat, attach):
    answer = await chat.send(attachments=(attach("voz.ogg", b"OggS", Media.SPEECH, seconds=3),))
    assert "poucas palavras" in answer
    await chat.send("recado do síndico sobre a obra")
    entry = await confirmed(chat)
    assert own_words(entry) == "recado do síndico sobre a obra"
    assert await chat.memory.read_file(attachment_paths(entry)[0]) == b"OggS"


async def test_editing_the_message_edits_its_draft(chat):
    await chat.send("anota aluguel dia 5", ref="1")
    card = await chat.send("anota aluguel dia 8", ref="1", edited=True)
    assert "dia 5" not in card
    assert own_words(await confirmed(chat)) == "aluguel dia 8"


async def test_editing_the_message_edits_its_entry_and_can_be_undone(chat):
    await chat.send("anota: decidimos pagar dia 5 porque o salário cai dia 4", ref="1")
    before = await confirmed(chat)
    notice = await chat.send("anota: decidimos pagar dia 8 porque o salário cai dia 7", ref="1", edited=True)
    after = await chat.index.get(before.key)
    assert before.id in notice
    assert "dia 5" not in after.body + after.summary
    assert "dia 4" not in after.body
    await chat.tap("Desfazer")
    assert await chat.index.get(before.key) == before


async def test_an_edit_that_brings_a_secret_waits(chat):
    await chat.send("anota: cadastro da clínica feito", ref="1")
    entry = await confirmed(chat)
    warning = await chat.send("anota: cadastro da clínica feito com CPF 529.982.247-25", ref="1", edited=True)
    assert "Mascarar" in warning.labels
    assert await chat.index.get(entry.key) == entry
    assert "982" not in await chat.tap("Mascarar")
    assert "982" not in (await confirmed(chat)).body


async def test_a_reply_to_a_receipt_adds_to_the_entry(chat, attach):
    entry = await chat.save("orçamento do telhado ficou em 8 mil")
    receipt = chat.history[-1]
    await chat.send("inclui a calha", quoted=receipt.quoted, attachments=(attach("calha.jpg"),))
    entry = await chat.index.get(entry.key)
    assert "inclui a calha" in entry.body
    assert len(attachment_paths(entry)) == 1
    assert await chat.index.total() == 1


async def test_a_command_in_reply_to_a_receipt_is_about_that_entry(chat):
    entry = await chat.save("orçamento do telhado ficou em 8 mil")
    receipt = chat.history[-1]
    await chat.save("o interfone pifou")
    assert entry.id in await chat.send("marca como resolvido", quoted=receipt.quoted)


async def test_a_step_can_be_counted_from_the_end(chat):
    entry = await chat.save("mudança:\n- [ ] contratar o frete\n- [ ] avisar a portaria")
    await chat.send("marca o último passo como feito")
    assert [task.done for task in tasks((await chat.index.get(entry.key)).body)] == [False, True]
    await chat.send("desmarca o último passo")
    assert not any(task.done for task in tasks((await chat.index.get(entry.key)).body))


async def test_a_file_is_deleted_with_the_last_entry_that_links_it(chat, attach):
    await chat.send("recibo do conserto da geladeira", attachments=(attach("foto.jpg"),))
    first = await confirmed(chat)
    (path,) = attachment_paths(first)
    second = await chat.seed(f"garantia da geladeira: {attachment_link(first.date, path, 'foto')}")
    await chat.send(f"apaga a {first.id}")
    await chat.tap("Confirmar")
    assert await chat.memory.read_file(path)
    await chat.send(f"apaga a {second.id}")
    await chat.tap("Confirmar")
    assert await chat.memory.read_file(path) is None


async def test_checkboxes_are_ticked_by_button_and_in_words(chat):
    entry = await chat.save("mudança:\n- [ ] contratar o frete\n- [ ] avisar a portaria")
    await chat.send(entry.id)
    await chat.tap("contratar o frete")
    await chat.send("marca o passo 2")
    assert [task.done for task in tasks((await chat.index.get(entry.key)).body)] == [True, True]
    await chat.send("desfaz")
    assert [task.done for task in tasks((await chat.index.get(entry.key)).body)] == [True, False]


@pytest.mark.parametrize(
    ("reply", "added"),
    [
        ("inclui o financeiro também", "inclui o financeiro também"),
        ("acrescenta que é na sala 2", "é na sala 2"),
    ],
)
async def test_a_reply_to_a_receipt_loses_only_the_words_of_its_order(chat, reply, added):
    await chat.send("anota: reunião de alinhamento com o comercial")
    answer = await chat.send(reply, quoted=(await chat.send("sim")).quoted)

    assert added in answer.text.splitlines()
