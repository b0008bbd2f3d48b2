import datetime as dt
from dataclasses import replace

import frontmatter
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from locales import words
from storage import markdown
from storage.config import Config
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.markdown import compose_body, edit_entry, own_words, read_entry, sections, write_entry

DAY = dt.date(2026, 3, 16)
TRAPS = [
    *(
        "\n",
        "\r\n",
        "\r",
        " ",
        "\t",
        "---",
        "## Resolution",
        "# ",
        "```",
        "- [ ] ",
        "**Outcome:** ",
        ": ",
        " #",
    ),
    *("<!-- verbatim -->", "<!-- /verbatim -->", "no", "21:00", "2026-03-05", "1e3", "~", "null", "e\u0301"),
    *(
        '"',
        "'",
        "\\",
        "[",
        "]",
        "[[",
        "]]",
        "{",
        "}",
        ",",
        "*a",
        "&a",
        "!",
        "|",
        "\x85",
        "\u2028",
        "\0",
        "“",
        "”",
    ),
]
texts = st.lists(st.sampled_from(TRAPS) | st.text(max_size=6), max_size=10).map("".join).filter(str.strip)
seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)


def note(text="ficar no import", **fields):
    body = compose_body(
        "Modo import", [("Context", "reunião"), ("Decision", text), ("Next Steps", "- [ ] avisar")]
    )
    entry = Entry(
        id="2026-03-16-001", date=DAY, time="09:40", title="Modo import", body=body, summary="Import"
    )
    return replace(entry, last_discussed=DAY, **fields)


def test_the_file_has_the_documented_shape():
    assert write_entry(note(uuid="a1b2", tags=("erp", "import"), extra={"type": "decision"})).decode() == (
        '---\nentry_id: 2026-03-16-001\nuuid: a1b2\ndate: 2026-03-16\ntime: "09:40"\ncategory: Other\n'
        'tags: [erp, import]\nstatus: aberto\npriority: media\nlast_discussed: 2026-03-16\nresolution: ""\n'
        "type: decision\nsummary: Import\n---\n\n# Modo import\n\n## Context\nreunião\n\n"
        "## Decision\nficar no import\n\n## Next Steps\n- [ ] avisar\n"
    )


@seeded
@given(texts, texts)
@example("2026-03-05", "ver item #3")
@example("\x85\u0301", "d'água 👍")
def test_any_text_survives_the_file(text, other):
    extra = {"source": other, f"x{other}x": [text, {"a": other}]}
    entry = note(text, summary=text, resolution=other, tags=("no", "2026"), extra=extra)
    data = write_entry(entry)
    again = read_entry("", data)
    assert replace(again, size=0) == entry
    assert own_words(again) == text
    assert text.encode() in data
    theirs = frontmatter.loads(data.decode())
    assert (theirs["summary"], theirs["resolution"], theirs["time"]) == (text, other, "09:40")
    assert theirs["tags"] == ["no", "2026"]
    assert {key: theirs[key] for key in extra} == extra


@seeded
@given(texts, texts)
def test_any_text_survives_later_edits(text, other):
    data = edit_entry(write_entry(note(text)), fields={"resolution": other, "summary": other}, today=DAY)
    data = edit_entry(data, append=[("Key Details", other)], fields={"status": "resolvido"}, today=DAY)
    entry = read_entry("", data)
    assert (own_words(entry), entry.resolution, entry.summary) == (text, other, other)
    assert [heading for heading, _ in sections(entry.body)][-3:] == [
        "Next Steps",
        "Key Details",
        "Resolution",
    ]
    assert dict(sections(entry.body))["Key Details"] == other
    written = {task.text for each in (text, other) for task in markdown.tasks(each)}
    assert {task.text for task in markdown.tasks(entry.body)} - written == {"avisar"}


@seeded
@given(
    st.lists(st.sampled_from([*TRAPS, "---\n", "tags:", "date:", "\n  "]) | st.text(max_size=3)), st.binary()
)
def test_reading_never_raises(parts, noise):
    data = ("---\n" + "".join(parts)).encode() + noise
    entry = read_entry("knowledge/entries/x.md", data)
    assert entry.size == len(data)
    assert own_words(entry)


@pytest.mark.parametrize("summary", ["feito 👍", "👍 feito", "Plano: 🤷\u200d♂️"])
def test_an_emoji_in_a_field_can_be_read_in_the_file(summary):
    assert summary in write_entry(note(summary=summary)).decode()


def test_file_names_are_flat_portable_and_free():
    entry = note(title="Contrato 03/2026: renovar?")
    first = markdown.entry_path(entry, lambda path: False)
    assert first == "knowledge/entries/2026/03/2026-03-16_contrato-03-2026-renovar.md"
    assert markdown.entry_path(entry, {first}.__contains__) == first.replace(".md", "-2.md")
    assert markdown.entry_path(note(title="../🙂"), lambda path: False).endswith("/03/2026-03-16_entry.md")
    assert read_entry(first, write_entry(entry)).title == "Contrato 03/2026: renovar?"


def test_the_thousandth_id_of_a_day_sorts_last():
    assert markdown.make_id(DAY, 1000) == "2026-03-16-1000"
    assert markdown.id_parts("2026-03-16-1000") > markdown.id_parts("2026-03-16-999")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"tags": tuple("abcdef")}, "até 5 tags"),
        ({"tags": ("Power BI",)}, "não serve como tag"),
        ({"summary": "x" * 121}, "120 caracteres"),
        ({"status": "on-hold"}, "não é um status"),
        ({"priority": "urgente"}, "não é uma prioridade"),
        ({"id": "16-03-1"}, "não é um ID"),
        ({"time": "25:00"}, "não é um horário"),
        ({"category": " "}, "categoria"),
        ({"resolution": "x" * 70_000}, "64 KB"),
        ({"body": "x" * 6_000_000}, "5 MB"),
    ],
)
def test_writing_is_strict(fields, said):
    markdown.validate(note(), Config())
    with pytest.raises(MemoriaError) as refusal:
        markdown.validate(note(**fields), Config())
    assert said in words(refusal.value.key, **refusal.value.values)


def test_prose_leaves_out_what_every_entry_has():
    data = write_entry(note()) + b"\n---\n**Recorded by:** Xavier\n"
    entry = read_entry("", edit_entry(data, fields={"resolution": "aprovado"}, today=DAY))
    assert markdown.prose(entry.body) == "reunião\n\nficar no import\n\navisar\n\naprovado"


def test_prose_says_nothing_twice_and_names_attachments_without_their_paths():
    details = "- **What:** Ficar no import\n- **Why:** custo"
    link = markdown.attachment_link(DAY, "knowledge/attachments/2026/03/a1.png", "painel.png")
    body = compose_body(
        "T", [("Decision", "vamos ficar no import"), ("Key Details", details), ("References", link)]
    )
    assert markdown.prose(body) == "vamos ficar no import\n\ncusto\n\npainel.png"


def test_headings_in_code_are_not_sections():
    body = "# T\n\n## Idea\n```sh\n## comentário\n- [ ] não\n```\n"
    assert sections(body) == [("Idea", "```sh\n## comentário\n- [ ] não\n```")]
    assert markdown.tasks(body) == []


def test_links_to_attachments_and_entries_are_found_again():
    path = "knowledge/attachments/2026/03/nota fiscal (1).pdf"
    link = markdown.attachment_link(DAY, path, "nota [1]")
    entry = note(f"{link} [fora](../../../../../etc/passwd) [[2026-03-01-002]] [[2026-03-01-002|de novo]]")
    assert link == r"[nota \[1\]](../../../attachments/2026/03/nota%20fiscal%20%281%29.pdf)"
    assert markdown.attachment_paths(entry) == [path]
    assert markdown.linked_ids(entry.body) == ["2026-03-01-002"]
