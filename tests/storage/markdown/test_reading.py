import datetime as dt
import unicodedata
from dataclasses import replace

import pytest

from locales import words
from storage.limits import ENTRY_FILE_BYTES
from storage.markdown import is_entry_path, prose, read_entry

PATH = "knowledge/entries/2026/03/2026-03-16_ferias.md"
CLEAN = """\
---
entry_id: 2026-03-16-001
date: 2026-03-16
time: "09:40"
category: Gestão
tags: [férias, equipe]
status: em_discussao
priority: media
last_discussed: 2026-03-17
resolution: ""
summary: Escala de férias da equipe
---

# Férias em julho

## Context
A coordenação pediu a escala.
"""


def read(text, path=PATH):
    return replace(read_entry(path, text if isinstance(text, bytes) else text.encode()), size=0)


def test_a_clean_file():
    entry = read_entry(PATH, CLEAN.encode())
    assert (entry.id, entry.date, entry.time) == ("2026-03-16-001", dt.date(2026, 3, 16), "09:40")
    assert (entry.category, entry.tags, entry.status) == ("Gestão", ("férias", "equipe"), "em_discussao")
    assert (entry.title, entry.last_discussed) == ("Férias em julho", dt.date(2026, 3, 17))
    assert entry.body == "# Férias em julho\n\n## Context\nA coordenação pediu a escala.\n"
    assert (entry.size, entry.problem, entry.extra) == (len(CLEAN.encode()), "", {})


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r\n", 5),
        CLEAN.replace("\n", "\r"),
        unicodedata.normalize("NFD", CLEAN),
        f"\n \n{CLEAN}\n\n",
        CLEAN.rstrip(),
    ],
    ids=["bom", "cp1252", "utf-16", "crlf", "mixed", "cr", "decomposed", "blank-lines", "no-last-newline"],
)
def test_however_it_was_saved_it_reads_the_same(saved):
    assert read(saved) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("entry_id:", "id:"),
        ("status: em_discussao", "Status: Em Discussão"),
        ("status: em_discussao", "STATUS:em-discussao  # até sexta"),
        ("priority: media", "prioridade: Média"),
        ("category: Gestão", "category: GESTAO"),
        ("date: 2026-03-16", "date: 16/03/2026"),
        ("date: 2026-03-16", "date: 16.3.26"),
        ("date: 2026-03-16", "date: 16 de março de 2026"),
        ('date: 2026-03-16\ntime: "09:40"', "date: 2026-03-16T09:40:12"),
        ('"09:40"', "9:40"),
        ('"09:40"', "9h40"),
        ("[férias, equipe]", "férias, equipe"),
        ("[férias, equipe]", "#Férias #equipe"),
        ("[férias, equipe]", "[#férias, #equipe]"),
        ("[férias, equipe]", "['férias', \"equipe\"] # duas"),
        (" [férias, equipe]", "\n  - férias\n  # a outra\n  - equipe"),
        (" [férias, equipe]", "\n- #férias\n- #equipe"),
        ('resolution: ""', "resolution:"),
        ('resolution: ""', "resolution: null"),
        ("Escala de férias da equipe", ">\n  Escala de férias\n  da equipe"),
        ("Escala de férias da equipe", "Escala de férias\n  da equipe"),
    ],
)
def test_however_it_was_typed_it_reads_the_same(clean, typed):
    assert read(CLEAN.replace(clean, typed, 1)) == read(CLEAN)


@pytest.mark.parametrize(
    "summary",
    [
        "Plano: fase dois",
        "ver item #3",
        "[urgente] ligar",
        '"Plano B" aprovado',
        "*muito* caro",
        "@rh 10%",
        "no",
    ],
)
def test_an_unquoted_summary_is_read_as_it_was_meant(summary):
    entry = read(CLEAN.replace("Escala de férias da equipe", summary))
    assert (entry.summary, entry.problem) == (summary, "")


@pytest.mark.parametrize(
    ("clean", "broken", "problem"),
    [
        ("[férias, equipe]", "[férias, equipe", "files.broken_header"),
        ('resolution: ""', 'resolution: "sem fim', "files.broken_header"),
        ("priority: media", "<<<<<<< HEAD\npriority: media", "files.broken_header"),
        ("priority: media", "priority: media\n  solto: sim", "files.broken_header"),
        ("priority: media", "priority: media\npriority: alta", "files.repeated_key"),
        ("equipe\n---", "equipe", "files.unclosed_header"),
        ("date: 2026-03-16", "date: 03/16/2026", "files.bad_date"),
        ("priority: media", "nested: " + "[" * 30_000 + "]" * 30_000, ""),
        ("priority: media", "nested: " + "{a: " * 9_000 + "}" * 9_000, "files.broken_header"),
        ("priority: media", "notes: " + "é" * 40_000, "files.header_too_big"),
        ("a escala.", "a escala. " + "x" * ENTRY_FILE_BYTES, "files.too_big"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_file_is_named_and_can_still_be_found(clean, broken, problem):
    entry = read(CLEAN.replace(clean, broken, 1))
    assert (entry.problem, entry.id, entry.date) == (problem, "2026-03-16-001", dt.date(2026, 3, 16))
    assert "coordenação" in prose(entry.body)
    assert not problem or PATH in words(problem, path=PATH)


@pytest.mark.parametrize(
    ("encoding", "stray"), [("utf-16", b"\n"), ("utf-8-sig", b"\xe9"), ("cp1252", b"\x81")]
)
def test_a_stray_byte_spoils_nothing_else(encoding, stray):
    assert replace(read(CLEAN.encode(encoding) + stray), body="") == replace(read(CLEAN), body="")


def test_a_binary_file_is_not_taken_for_text():
    entry = read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert (entry.problem, entry.body) == ("files.not_text", "")


def test_a_heading_pasted_with_a_non_breaking_space_is_still_the_title():
    assert read(CLEAN.replace("# Férias", "#\xa0Férias")).title == "Férias em julho"


@pytest.mark.parametrize("saved", ["", "\n", "".encode("utf-8-sig"), "".encode("utf-16")])
def test_an_empty_file_is_named(saved, caplog):
    assert read(saved).problem == "files.empty_file" and not caplog.records


def test_aliases_are_not_expanded():
    levels = [f"  l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(30)]
    entry = read(CLEAN.replace("priority: media", "\n".join(["bomb:", "  l0: &l0 [x]", *levels])))
    assert entry.extra["bomb"]["l30"] == ["*l29"] * 9


def test_other_keys_are_kept_as_text():
    entry = read(
        CLEAN.replace("priority: media", "Cliente: padaria\ncontent: no\nhora extra: 21:00\nn: [1, 2]")
    )
    assert entry.extra == {"Cliente": "padaria", "content": "no", "hora extra": "21:00", "n": ["1", "2"]}


def test_fields_may_be_labelled_lines_under_the_heading():
    entry = read(
        "# Cópia de segurança\n\n**Entry ID:** 2026-02-16-004\n**Date:** 2026-02-16\n**Category:** infra\n"
        "**Tags:** #backup #disco\n**Status:** Resolvido\n\n---\n\nTexto.\n\n---\n\n**Resolution:** Feita\n"
    )
    assert (entry.id, entry.date, entry.category) == ("2026-02-16-004", dt.date(2026, 2, 16), "infra")
    assert (entry.tags, entry.status, entry.resolution) == (("backup", "disco"), "resolvido", "Feita")
    assert entry.title == entry.summary == "Cópia de segurança"


@pytest.mark.parametrize(
    ("name", "entry_id", "day", "title"),
    [
        ("2026-02-11-002.md", "2026-02-11-002", 11, "2026-02-11-002"),
        ("2026-02-12-1000_conta-de-luz.md", "2026-02-12-1000", 12, "conta de luz"),
        ("2026-02-13_conta-de-luz.md", "", 13, "conta de luz"),
        ("Conta de luz.md", "", 1, "Conta de luz"),
    ],
)
def test_what_the_file_lacks_comes_from_its_name(name, entry_id, day, title):
    entry = read("vence dia 5", f"knowledge/entries/2026/02/{name}")
    assert (entry.id, entry.date, entry.title) == (entry_id, dt.date(2026, 2, day), title)


def test_only_visible_markdown_under_entries_is_an_entry():
    others = ["knowledge/index/by-tag.md", "knowledge/entries/.trash/a.md", "knowledge/entries/a.png"]
    assert is_entry_path(PATH)
    assert not any(map(is_entry_path, others))
