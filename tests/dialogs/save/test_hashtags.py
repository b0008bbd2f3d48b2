import pytest

from storage.entries import Filters
from storage.markdown import own_words
from storage.tags import as_tag, hashtags


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("#casa/telhado e #Gastos/Obra_Nova.", ["casa/telhado", "gastos/obra-nova"]),
        ("#casa,#obra **#urgente** #y1984", ["casa", "obra", "urgente", "y1984"]),
        ("item #3 de #2026, C# e a#b", []),
        ("#e07a1f #C2185B #fff #ffccaa #0af #11223344", []),
        ("#década #facada #b2b #cafe", ["decada", "facada", "b2b", "cafe"]),
        ("`#pragma once` ``a ` #b``\n```c\n#define TARA 12\n```\n~~~\n#x\n~~~\n#firmware", ["firmware"]),
        ('[a](#topo) [[Nota #parte]] https://example.com/#ancora <a style="x: #abc">\n# Título', []),
        ("#Ответы", ["ответы"]),
    ],
)
def test_what_a_hashtag_is(text, tags):
    assert hashtags(text) == tags


def test_a_label_from_elsewhere_is_spelled_as_a_tag():
    assert [as_tag(name) for name in ("Casa / Área de Serviço", "2026", "//", "🙂")] == [
        "casa/area-de-servico",
        "2026",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("text", "tag", "title"),
    [
        ("o síndico finalmente aprovou o #orçamento", "orcamento", "aprovou o orçamento"),
        ("#casa/telhado pedir três preços para as calhas", "casa/telhado", "calhas"),
        ("#fachada vai ser pintada de #e07a1f", "fachada", "pintada de #e07a1f"),
        ("o #firmware começa com `#pragma once`", "firmware", "#pragma once"),
    ],
)
async def test_a_sentence_keeps_its_words_and_gives_only_its_tags(chat, text, tag, title):
    entry = await chat.save(text)
    assert (own_words(entry), entry.tags[0]) == (text, tag)
    assert not {"e07a1f", "pragma"} & set(entry.tags)
    assert entry.title.endswith(title)


async def test_closing_hashtags_that_are_only_labels_leave_the_text(chat):
    entry = await chat.save("a calha entupiu #casa/telhado #chuva")
    assert (own_words(entry), entry.tags[:2]) == ("a calha entupiu", ("casa/telhado", "chuva"))


async def test_a_nested_tag_is_added_by_name_and_found_under_its_parent(chat):
    await chat.seed("festa", tags=("casamento",))
    entry = await chat.save("a calha entupiu")
    await chat.send(f"põe a tag casa/telhado na {entry.id}")
    await chat.tap("Confirmar")
    for tag in ("casa", "Casa/Telhado"):
        assert [found.id for found in await chat.index.listing(Filters(tag=tag))] == [entry.id]
    assert "calha" in await chat.send("notas com a tag casa/telhado")
    assert await chat.index.listing(Filters(tag="telhado")) == []
