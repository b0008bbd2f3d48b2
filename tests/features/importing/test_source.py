import stat
import struct
import zipfile

import pytest

from locales import words
from storage import limits
from storage.errors import MemoriaError
from tests.support.imports import archive, bring, causes, saved_messages


async def refusal(chat, path, **options):
    with pytest.raises(MemoriaError) as error:
        await bring(chat, path, **options)
    assert await chat.index.total() == 0
    return words(error.value.key, **error.value.values)


def declare_size(path, size):
    """Change what the zip's directory says that its last file unpacks to."""
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, size)
    path.write_bytes(data)
    return path


async def test_odd_members_are_named_and_the_rest_comes_in(chat, tmp_path):
    path = archive(tmp_path / "a.zip", {"../fora.md": "a", "/raiz.md": "b", "..\\win.md": "c", "boa.md": "d"})
    with zipfile.ZipFile(path, "a") as target:
        link = zipfile.ZipInfo("atalho.md")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        target.writestr(link, "boa.md")
        target.writestr("bz.md", "e", zipfile.ZIP_BZIP2)
        target.writestr("mente.md", "f" * 100_000, zipfile.ZIP_DEFLATED)
    plan, entries = await bring(chat, declare_size(path, 10))
    assert list(entries) == ["boa"]
    assert causes(plan) == {
        **dict.fromkeys(("../fora.md", "/raiz.md", "../win.md"), "unsafe_path"),
        "atalho.md": "link",
        "bz.md": "compression",
        "mente.md": "unreadable",
    }


async def test_names_from_a_brazilian_windows_keep_their_accents(chat, tmp_path):
    path = archive(tmp_path / "a.zip", {"Reuni_o.md": "pauta"})
    path.write_bytes(path.read_bytes().replace(b"Reuni_o", "Reunião".encode("cp850")))
    assert list((await bring(chat, path))[1]) == ["Reunião"]


@pytest.mark.parametrize(
    ("size", "is_upload", "said"),
    [
        (2049 * limits.MB, False, "2 GB"),
        (101 * limits.MB, True, "100 MB"),
        (60 * limits.MB, False, "100 vezes"),
    ],
)
async def test_too_much_is_refused_before_anything_is_unpacked(chat, tmp_path, size, is_upload, said):
    path = declare_size(archive(tmp_path / "a.zip", {"a.md": "a"}), size)
    assert said in await refusal(chat, path, is_upload=is_upload)


async def test_too_many_notes_are_refused(chat, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_NOTES", 2)
    notes = archive(tmp_path / "a.zip", {f"{number}.md": "a" for number in range(3)})
    messages = archive(tmp_path / "b.zip", {"result.json": saved_messages(*[{"text": "a"}] * 3)})
    assert "limite de 2 notas" in await refusal(chat, notes)
    assert "limite de 2 notas" in await refusal(chat, messages)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.zip", "PK cortado", "não é um zip"),
        ("result.json", '{"messages": [\n{', "linha 2"),
        ("a.json", '{"name": "pacote"}', "não é uma exportação"),
        ("b.json", "[" * 9999, "Não consegui ler"),
        ("a.docx", "x", "Não achei notas"),
    ],
    ids=lambda value: value[:12],
)
async def test_what_is_no_import_is_told_why(chat, tmp_path, name, content, said):
    (tmp_path / name).write_text(content)
    assert said in await refusal(chat, tmp_path / name)
