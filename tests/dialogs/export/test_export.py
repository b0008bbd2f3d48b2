import csv
import datetime as dt
import io
import json
import os
import random
import zipfile

from PIL import Image
from pypdf import PdfReader

from storage import limits
from storage.changes import Change, PutFile
from storage.markdown import attachment_link


async def attach(chat, name, data, **fields):
    path = f"knowledge/attachments/2026/03/{name}"
    await chat.memory.submit(Change(id=name, operations=(PutFile(path, data),), at=chat.clock()))
    return path, await chat.seed(f"anexo {attachment_link(chat.clock().date(), path, name)}", **fields)


def members(file):
    with zipfile.ZipFile(file.content) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows(file):
    data = file.content.read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


async def test_everything_comes_as_a_zip_of_the_files_themselves(chat):
    path, entry = await attach(chat, "recibo.bin", b"\0\1\2")
    seen = await chat.send("exporta tudo")
    assert "1 nota" in seen
    assert seen.files[0].name == f"session-memoria-{chat.clock().date()}.zip"
    assert members(seen.files[0]) == {entry.path: await chat.memory.read_file(entry.path), path: b"\0\1\2"}


async def test_filters_choose_the_notes_and_carry_over_to_another_format(chat):
    await attach(chat, "outro.bin", b"x", category="Pessoal")
    wanted = await chat.seed("escala de férias", category="Gestão", tags=("no", "2026"))
    assert list(members((await chat.send("exporta as notas de gestão")).files[0])) == [wanted.path]
    (record,) = json.loads((await chat.tap("JSON")).files[0].content.read_bytes())
    assert (record["entry_id"], record["tags"], record["body"]) == (wanted.id, ["no", "2026"], wanted.body)
    assert len(rows((await chat.send("/exportar Excel gestão")).files[0])) == 1


async def test_nothing_to_export_is_said(chat):
    assert "Ainda não há notas" in await chat.send("/exportar")
    await chat.seed("escala de férias")
    assert "nenhuma nota" in await chat.send("/exportar pdf arquivados")


async def test_the_csv_keeps_accents_and_no_cell_becomes_a_formula(chat):
    texts = ['=HYPERLINK("x";"y")', "+55 11", "-1+1", "@SOMA(A1)", " =1+1", 'ação; "aspas"\nlinha']
    for text in texts:
        await chat.seed(text, title="Título", summary=text)
    table = rows((await chat.send("exporta em csv")).files[0])
    assert [row["Texto"] for row in table] == [f"'{text}" for text in texts[:-1]] + texts[-1:]
    assert [row["Resumo"] for row in table] == [row["Texto"] for row in table]
    assert table[0]["Data"] == f"{chat.clock():%d/%m/%Y}"


async def test_a_text_too_long_for_a_cell_goes_on_in_the_next(chat):
    await chat.seed("ação" * 7000)
    (row,) = rows((await chat.send("/exportar csv")).files[0])
    assert row["Texto"] + row["Texto (continuação)"] == "ação" * 7000


async def test_the_pdf_keeps_accents_structure_and_pictures(chat):
    picture = io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(picture, "PNG")
    await attach(chat, "foto.png", picture.getvalue(), title="Foto")
    text = "**Órgão** “público” — R$ 5 2*3*4 🙂 <img src=x>\n\n- [x] maçã\n\n"
    text += "| a | b |\n|-|-|\n| pão | 2 |\n\n```\né → 1\n```"
    await chat.seed(text + "\n\n" + ">" * 30 + " fundo", title="Licitação", date=dt.date(2026, 1, 5))
    await chat.seed(text, title="Reunião", date=dt.date(2026, 1, 6))
    document = PdfReader((await chat.send("exporta tudo em pdf")).files[0].content)
    printed = " ".join("".join(page.extract_text() for page in document.pages).split())
    for piece in (
        "Órgão “público” — R$ 5 2*3*4",
        "<img src=x>",
        "☑ maçã",
        "pão",
        "é → 1",
        "fundo",
        "05/01/2026",
    ):
        assert piece in printed
    assert [mark.title.split()[1] for mark in document.outline] == ["Licitação", "Reunião", "Foto"]
    assert sum(len(page.images) for page in document.pages) == 1


async def test_past_the_upload_limit_each_part_opens_by_itself(chat, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 10_000)
    noise = random.Random(1).randbytes
    kept = [await attach(chat, f"{number}.bin", noise(4000)) for number in range(5)]
    huge, its_entry = await attach(chat, "enorme.bin", noise(20_000))
    seen = await chat.send("exporta tudo")
    assert f"dividi em {len(seen.files)} partes" in seen
    assert f"{huge} ficou de fora" in seen
    assert all(file.content.stat().st_size <= 10_000 for file in seen.files)
    expected = [name for path, entry in kept for name in (entry.path, path)] + [its_entry.path]
    assert [name for file in seen.files for name in members(file)] == expected

    monkeypatch.setattr(limits, "UPLOAD_BYTES", 2000)
    parts = (await chat.tap("JSON")).files
    assert len(parts) > 1
    assert sum(len(json.loads(part.content.read_bytes())) for part in parts) == 6


async def test_old_exports_are_swept_from_the_disk(chat):
    await chat.seed("escala de férias")
    old, new = [(await chat.send("/exportar")).files[0].content for _ in range(2)]
    os.utime(old.parent, (0, 0))
    await chat.mail()
    assert (old.exists(), new.exists()) == (False, True)
