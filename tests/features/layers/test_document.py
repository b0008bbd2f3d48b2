from bot.features.layers import document

TEXT = """# Memória

Um parágrafo
em duas linhas.

## Lições
- primeira
  com continuação
- segunda

```sh
# não é título
- nem item
```

## Decisões
- terceira
"""


def test_blocks_are_items_paragraphs_and_code():
    assert [(block.section, block.text) for block in document.blocks(TEXT) if block.is_prose] == [
        ("", "Um parágrafo\nem duas linhas."),
        ("Lições", "primeira\ncom continuação"),
        ("Lições", "segunda"),
        ("Decisões", "terceira"),
    ]


def test_a_line_goes_at_the_end_of_its_section_however_that_is_spelled():
    assert document.add(TEXT, "DECISOES", "- quarta") == TEXT + "- quarta\n"
    assert "```\n\n- nova\n\n## Decisões" in document.add(TEXT, "Lições", "- nova")


def test_removing_what_was_added_gives_the_same_text_back():
    for section in ("Lições", "Decisões", "Outra"):
        added = document.add(TEXT, section, "- nova")
        assert document.replace(added, document.find(added, "nova"), "") == TEXT


def test_a_text_with_headings_stays_one_item():
    text = "passos:\n## Regras\n\n- gateway é Git"
    added = document.add(TEXT, "Decisões", document.as_item(text))

    last = document.blocks(added)[-1]

    assert (last.section, last.text) == ("Decisões", text)


def test_a_heading_with_subsections_outlives_its_last_line():
    text = "# M\n\n## A\n- um\n\n### B\n- dois\n"
    assert document.replace(text, document.find(text, "um"), "") == "# M\n\n## A\n\n### B\n- dois\n"
