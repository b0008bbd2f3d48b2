import pytest
from fpdf import FPDF

from storage.attachments import attachment_text
from storage.limits import NOTE_CHARACTERS


def pdf(password=None):
    document = FPDF()
    document.set_font("helvetica")
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    for text in ("Apólice do carro", "Vigência até março"):
        document.add_page()
        document.cell(text=text)
    return bytes(document.output())


def test_every_page_of_a_pdf_is_read():
    assert attachment_text("seguro.pdf", pdf()) == "Apólice do carro\n\nVigência até março"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_text_files_in_any_encoding(encoding):
    assert attachment_text("ATA.TXT", "reunião".encode(encoding)) == "reunião"


def test_a_long_file_is_cut_without_spoiling_its_accents():
    text = attachment_text("longo.log", "ação ".encode() * 200_000)
    assert (text[:9], len(text) <= NOTE_CHARACTERS) == ("ação ação", True)


def test_other_locked_and_damaged_files_have_no_text():
    files = {
        "foto.jpg": b"\xff\xd8abc",
        "a.txt": b"a\0b",
        "cortado.pdf": pdf()[:200],
        "trancado.pdf": pdf("x"),
    }
    assert {attachment_text(name, data) for name, data in files.items()} == {""}
