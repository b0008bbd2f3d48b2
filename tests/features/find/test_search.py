import pytest

from bot.features.find.search import find_text
from tests.support.notes import note


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("férias em julho", ["july"]),
        ("férias --date 2025-07", []),
        ("planilha em fevereiro", []),
        ("planilha no python", ["sheet"]),
        ("planilha --category python", []),
    ],
)
async def test_an_implied_filter_may_be_part_of_the_subject_but_a_modifier_is_not(chat, text, names):
    await chat.index.apply(
        [
            note("july", "tirar férias em julho"),
            note("december", "as férias de dezembro já foram aprovadas"),
            note("sheet", "ler planilha com python"),
        ]
    )
    assert [hit.entry.path for hit in await find_text(chat.app, text) if hit.confident] == names
