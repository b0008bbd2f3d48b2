import datetime as dt
import difflib
import unicodedata

import pytest

from storage.errors import MemoriaError
from storage.markdown import compose_body, edit_entry, own_words, read_entry, tasks

TODAY = dt.date(2026, 3, 18)
BY_HAND = """\
---
id: 2026-03-16-001
# combinado por telefone
cliente: padaria
time: 21:00
Status: on-hold  # até o orçamento chegar
tags:
  - forno
  - orçamento
summary: Plano: fase dois
---

# Forno novo

## Idea
Trocar o forno.

## Próximos Passos
- [ ] pedir orçamento

---
**Recorded by:** Xavier
"""
LABELLED = (
    "# Cópia\n\n**Entry ID:** 2026-02-16-004  \n**Status:** aberto  \n\n---\n\n## 📋 Context\n\nDisco.\n"
)
SECTION = ["+ ## Resolution", "+ **Date:** 18/03/2026", "+ **Status:** resolvido", "+ **Outcome:** comprado"]
RESOLVE = {"status": "resolvido", "resolution": "comprado"}


def edit(text, **edits):
    return edit_entry(text.encode(), today=TODAY, **edits).decode()


def changed(text, **edits):
    lines = difflib.ndiff(text.splitlines(), edit(text, **edits).splitlines())
    return [line for line in lines if line[0] in "+-" and line[2:]]


def test_resolving_keeps_keys_comments_order_and_body():
    assert changed(BY_HAND, fields=RESOLVE) == [
        "- Status: on-hold  # até o orçamento chegar",
        "+ Status: resolvido  # até o orçamento chegar",
        "+ resolution: comprado",
        *SECTION,
    ]
    assert edit(BY_HAND, fields=RESOLVE).endswith("**Outcome:** comprado\n\n---\n**Recorded by:** Xavier\n")


def test_setting_what_is_already_there_changes_nothing():
    assert edit(BY_HAND, fields={"summary": "Plano: fase dois", "tags": ("forno", "orçamento")}) == BY_HAND


def test_a_second_outcome_replaces_the_first_and_an_empty_one_removes_it():
    resolved = edit(BY_HAND, fields=RESOLVE)
    assert edit(resolved, fields={"resolution": "devolvido"}) == resolved.replace("comprado", "devolvido")
    reopened = edit(resolved, fields={"resolution": ""})
    assert read_entry("", reopened.encode()).body == read_entry("", BY_HAND.encode()).body


def test_what_a_person_wrote_under_resolution_stays():
    resolved = edit(BY_HAND, fields=RESOLVE).replace(":** comprado\n", ":** comprado\nChega em maio.\n")
    assert "## Resolution\nChega em maio.\n" in edit(resolved, fields={"resolution": ""})


def test_block_tags_stay_a_block_and_id_keeps_its_key():
    edits = {"entry_id": "2026-03-16-002", "tags": ("forno", "no")}
    assert changed(BY_HAND, fields=edits) == [
        "- id: 2026-03-16-001",
        "+ id: 2026-03-16-002",
        "-   - orçamento",
        '+   - "no"',
    ]


def test_labelled_lines_are_edited_in_their_own_style():
    assert changed(LABELLED, fields=RESOLVE) == [
        "- **Status:** aberto  ",
        "+ **Status:** resolvido  ",
        "+ **Resolution:** comprado",
        *SECTION,
    ]


def test_plain_markdown_gains_one_header():
    once = edit("# Solta\ntexto", fields={"status": "arquivado"})
    assert (
        edit(once, fields={"priority": "alta"})
        == "---\nstatus: arquivado\npriority: alta\n---\n\n# Solta\ntexto"
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.encode("cp1252").replace(b"o forno.", b"o forno\x81."),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_encoding_and_line_ends_are_kept(save):
    edits = {"priority": "alta", "resolution": "comprado"}
    assert edit_entry(save(BY_HAND), fields=edits, today=TODAY) == save(edit(BY_HAND, fields=edits))


def test_cp1252_gives_way_when_it_cannot_hold_the_new_text():
    entry = read_entry(
        "", edit_entry(BY_HAND.encode("cp1252"), fields={"resolution": "feito 👍"}, today=TODAY)
    )
    assert (entry.resolution, entry.tags) == ("feito 👍", ("forno", "orçamento"))


def test_the_title_changes_in_the_heading_and_in_its_key():
    assert changed(BY_HAND, fields={"title": "Forno\nusado"}) == ["- # Forno novo", "+ # Forno usado"]
    keyed = BY_HAND.replace("cliente: padaria", "title: Forno novo")
    assert edit(keyed, fields={"title": "Forno usado"}) == keyed.replace("Forno novo", "Forno usado")


def test_additions_join_their_section_or_start_one_before_the_footer():
    edited = edit(BY_HAND, append=[("Next Steps", "- [ ] medir"), ("References", "- [[2026-03-01-001]]")])
    assert "- [ ] pedir orçamento\n- [ ] medir\n\n## References\n- [[2026-03-01-001]]\n\n---\n" in edited


def test_rewording_passes_over_a_title_that_repeats_the_words():
    body = compose_body("aluguel dia 5", [("Insight", "aluguel dia 5")])
    entry = read_entry("", edit(body, replace=[("aluguel dia 5", "dia 8\n## Resolution")]).encode())
    assert (entry.title, own_words(entry)) == ("aluguel dia 5", "dia 8\n## Resolution")


def test_ticking_a_step_leaves_the_same_line_in_the_persons_words():
    body = compose_body("Feira", [("Idea", "- [ ] ovos"), ("Next Steps", "- [ ] ovos")])
    (task,) = tasks(body)
    entry = read_entry("", edit(body, replace=[(task.line, task.toggled)]).encode())
    assert (own_words(entry), [task.done for task in tasks(entry.body)]) == ("- [ ] ovos", [True])


@pytest.mark.parametrize(
    ("text", "edits", "key"),
    [
        (BY_HAND.replace("padaria", "[padaria"), {"fields": RESOLVE}, "files.not_rewritten"),
        (BY_HAND, {"replace": [("geladeira", "fogão")]}, "files.text_gone"),
        (BY_HAND, {"fields": {"resolution": "x" * 70_000}}, "files.fields_over_limit"),
        (BY_HAND, {"append": [("Idea", "x" * 5_300_000)]}, "files.entry_over_limit"),
    ],
    ids=["broken", "gone", "64-kb", "5-mb"],
)
def test_refusals(text, edits, key):
    with pytest.raises(MemoriaError, match=key):
        edit(text, **edits)
