import io

import pypdf
import pytest
from aiohttp import web
from fpdf import FPDF
from PIL import Image

from benchmarks.quality.photos import photograph
from bot.features.contents import reading
from bot.features.contents.reading import Reader, read_everything
from bot.features.contents.switches import has_ocr
from bot.features.contents.titles import heading_among
from bot.features.save.material import Attachment, Media
from storage.changes import Change, EditEntry
from storage.contents.sources import Medium
from tests.support.chat import Chat
from tests.support.documents import docx, paragraph
from tests.support.web import Site, loopback_downloader

needs_ocr = pytest.mark.skipif(not has_ocr(), reason="needs the ocr extra")
BILL = "Conta de água\nHidrômetro da chácara\nVencimento 10/04/2026\nTotal R$ 187,45"
CONTRACT = docx(paragraph("O locatário paga a impermeabilização"))


@pytest.fixture
async def site():
    async with Site() as site:
        yield site


@pytest.fixture
def extractions(monkeypatch):
    """The form of each file that went to the worker."""
    forms, extract = [], reading.extract

    async def counted(data, form, *rest):
        forms.append(form)
        return await extract(data, form, *rest)

    monkeypatch.setattr(reading, "extract", counted)
    return forms


async def save_file(chat, name, data, caption=""):
    (file := chat.settings.home.parent / name).write_bytes(data)
    media = Media.PHOTO if name.endswith(".jpg") else Media.DOCUMENT
    await chat.send(caption, attachments=(Attachment(media=media, name=name, file=file),))
    return await chat.tap("Confirmar")


async def found(chat, query):
    return [hit.entry.title for hit in await chat.index.search(query) if hit.confident]


async def read_links(chat):
    await Reader(chat.app, Medium.LINK, loopback_downloader()).catch_up()


async def test_a_document_is_read_in_the_background_and_only_once(chat, extractions):
    await save_file(chat, "contrato.docx", CONTRACT, "contrato do apê")
    assert await found(chat, "impermeabilização") == []
    await read_everything(chat.app)
    assert len(await found(chat, "impermeabilização")) == 1

    await save_file(chat, "cópia.docx", CONTRACT)
    await chat.memory.sync()
    (chat.settings.home / "index.db").unlink()
    await chat.restart()
    await read_everything(chat.app)
    assert (len(await found(chat, "impermeabilização")), extractions) == (2, ["document"])


def manual():
    pdf = FPDF()
    pdf.set_font("helvetica")
    pdf.add_page()
    pdf.text(10, 10, "A churrasqueira fecha às dez")
    return bytes(pdf.output())


def cached_text(chat):
    return "".join(file.read_text() for file in chat.settings.home.glob("contents/*"))


async def test_a_pdf_is_read_by_no_reply_and_not_again_when_its_note_changes(chat, extractions, monkeypatch):
    monkeypatch.setattr(pypdf, "PdfReader", lambda *_: extractions.append("in the bot's own process"))
    receipt = await save_file(chat, "manual.pdf", manual(), "manual do condomínio")
    for priority in ("alta", "baixa"):
        entry = await chat.index.get(receipt.replies[-1].about)
        edit = EditEntry(entry, {"priority": priority})
        await chat.memory.submit(Change(id=priority, operations=(edit,), at=chat.clock()))
        assert "condomínio" in await chat.send("/abertos")
        await chat.memory.sync()
        await read_everything(chat.app)
    assert (len(await found(chat, "churrasqueira")), extractions) == (1, ["document"])


async def delete(chat, receipt):
    await chat.send(f"/apagar {(await chat.index.get(receipt.replies[-1].about)).id}")
    removal = await chat.tap("Confirmar")
    await chat.memory.sync()
    return removal


async def test_the_text_goes_with_the_last_note_that_has_the_file_and_comes_back_with_it(chat):
    first = await save_file(chat, "manual.pdf", manual(), "manual do condomínio")
    second = await save_file(chat, "regras.pdf", (chat.settings.home.parent / "manual.pdf").read_bytes())
    await read_everything(chat.app)
    await delete(chat, first)
    assert "churrasqueira" in cached_text(chat)
    removal = await delete(chat, second)
    assert cached_text(chat) == ""
    assert "churrasqueira" not in await chat.send("busca churrasquera")

    await chat.tap("Desfazer", on=removal)
    await read_everything(chat.app)
    assert len(await found(chat, "churrasqueira")) == 1


async def test_the_text_of_a_note_deleted_while_it_was_being_read_is_not_kept(chat, monkeypatch):
    receipt, extract = await save_file(chat, "manual.pdf", manual()), reading.extract

    async def overtaken(*arguments):
        await delete(chat, receipt)
        return await extract(*arguments)

    monkeypatch.setattr(reading, "extract", overtaken)
    await read_everything(chat.app)
    await chat.memory.sync()
    assert cached_text(chat) == ""


async def test_the_text_of_a_note_deleted_elsewhere_is_not_kept(tmp_path, remote, laptop):
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        await save_file(chat, "manual.pdf", manual())
        await read_everything(chat.app)
        await chat.memory.sync()
        assert "churrasqueira" in cached_text(chat)
        laptop.push(dict.fromkeys(remote.entries()))
        await chat.restart()
        await chat.memory.sync()
        assert cached_text(chat) == ""


async def test_text_that_a_crash_left_half_kept_goes_with_its_note(chat, monkeypatch):
    receipt = await save_file(chat, "manual.pdf", manual())
    with monkeypatch.context() as patch:
        for step in ("replace", "unlink"):
            patch.setattr(type(chat.settings.home), step, lambda *_, **__: None)
        await read_everything(chat.app)
    assert "churrasqueira" in cached_text(chat)
    await delete(chat, receipt)
    assert cached_text(chat) == ""


async def test_a_damaged_cache_is_read_again(chat):
    await save_file(chat, "contrato.docx", CONTRACT)
    await read_everything(chat.app)
    for file in (chat.settings.home / "contents").iterdir():
        file.write_bytes(b"\xff{")
    await save_file(chat, "cópia.docx", CONTRACT)
    await read_everything(chat.app)
    assert len(await found(chat, "impermeabilização")) == 2


@needs_ocr
async def test_a_photographed_bill_is_found_titled_and_offered_as_a_task(chat):
    await save_file(chat, "foto.jpg", photograph(BILL))
    assert not await chat.mail()
    await read_everything(chat.app)

    assert "Conta de água · 📅 sex 10/04" in await chat.mail()
    assert await found(chat, "hidrômetro") == ["Conta de água"]
    await chat.tap("Confirmar")
    assert "Conta de água" in await chat.send("o que tenho pra 10/04?")
    assert "vencimento" not in await chat.mail()


@needs_ocr
async def test_a_titled_photo_can_still_be_undone_and_its_secret_is_in_no_file(chat):
    receipt = await save_file(chat, "foto.jpg", photograph("senha: Girassol2291\nRede da pousada"))
    await read_everything(chat.app)
    await chat.mail()
    await chat.memory.sync()

    assert await found(chat, "pousada") == ["Rede da pousada"]
    assert not any("Girassol" in file.read_text() for file in (chat.settings.home / "repo").rglob("*.md"))
    await chat.tap("Desfazer", on=receipt)
    await chat.memory.sync()
    assert await chat.index.total() == 0
    await chat.tap("Refazer")
    await read_everything(chat.app)
    assert len(await found(chat, "pousada")) == 1


@needs_ocr
async def test_a_scan_is_read_once_ocr_is_turned_on(tmp_path, extractions):
    Image.open(io.BytesIO(photograph(BILL))).save(scan := io.BytesIO(), "PDF")
    async with Chat(tmp_path / "home", ocr=False) as chat:
        await save_file(chat, "scan.pdf", scan.getvalue(), "papelada do sítio")
        await read_everything(chat.app)
        assert (await found(chat, "hidrômetro"), extractions) == ([], ["document"])
    async with Chat(tmp_path / "home") as chat:
        await read_everything(chat.app)
        await chat.mail()
        assert [title.lower() for title in await found(chat, "hidrômetro")] == ["papelada do sítio"]


@needs_ocr
async def test_a_damaged_photo_keeps_its_name_and_is_not_tried_again(chat, extractions):
    await save_file(chat, "foto.jpg", b"\xff\xd8\xff cortada")
    for _ in range(2):
        await read_everything(chat.app)
    assert not await chat.mail()
    assert (await found(chat, "foto"), extractions) == (["Foto de 18/03/2026"], ["picture"])


def test_the_line_under_a_passwords_label_is_no_title():
    lines = [("Bem-vindo à pousada", 20), ("SENHA DO WI-FI", 15), ("girassol2291", 60)]
    assert heading_among(lines) == "Bem-vindo à pousada"


async def test_links_are_offered_once_and_read_only_while_wanted(chat, site):
    await chat.send(f"anota: {site.url('/poda')}")
    receipt = await chat.tap("Confirmar")
    await chat.send(f"anota: pro quintal {site.url('/poda')}")
    assert "Ler os links" not in (await chat.tap("Confirmar")).labels
    await read_links(chat)
    await chat.mail()
    assert site.requests == []

    await chat.tap("Ler os links", on=receipt)
    await read_links(chat)
    await chat.mail()
    titles = await found(chat, "calda bordalesa")
    assert len(titles) == 2 and titles.count("Como podar a jabuticabeira") == 1
    assert await found(chat, "newsletter") == []

    assert "Não abro mais" in await chat.send("para de ler os links")
    await chat.save(site.url("/outra"))
    await read_links(chat)
    assert len(site.requests) == 1


async def test_the_setting_outranks_the_chat(tmp_path, site):
    async with Chat(tmp_path / "home", read_links=False) as chat:
        await chat.send(f"anota: {site.url()}")
        assert "Ler os links" not in (await chat.tap("Confirmar")).labels
        assert "MEMORIA_READ_LINKS" in await chat.send("pode ler os links")
        await read_links(chat)
    assert site.requests == []


async def test_a_site_that_is_down_costs_nothing_and_is_tried_later(tmp_path, site):
    async def down(request):
        return web.Response(status=503)

    site.pages["/poda"] = down
    async with Chat(tmp_path / "home", read_links=True) as chat:
        await chat.save(f"pro quintal {site.url('/poda')}")
        await read_links(chat)
        assert (len(await found(chat, "quintal")), len(site.requests)) == (1, 1)
        site.pages.clear()
        await read_links(chat)
        assert len(await found(chat, "bordalesa")) == 1


async def test_an_address_that_holds_a_key_is_not_opened(tmp_path, site):
    async with Chat(tmp_path / "home", read_links=True) as chat:
        await chat.save(site.url("/entrar?token=9fK2mQ7xLp41ZtR8vB3nW6"))
        await read_links(chat)
    assert site.requests == []
