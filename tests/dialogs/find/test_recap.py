from datetime import date

import pytest

from tests.support.notes import listed


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ("Xavier, resume os últimos registros", [0, 1, 2, 3, 4]),
        ("X, resume os últimos 3 registros", [0, 1, 2]),
        ("quais assuntos registramos", [0, 1, 2, 3, 4]),
        ("recap session-memoria", [0, 1, 2, 3, 4]),
        ("resume a session-memoria", [0, 1, 2, 3, 4]),
        ("o que temos em aberto na memoria", [0, 1, 4]),
        ("X, quais temas estão abertos", [0, 1, 4]),
        ("o que ainda falta discutir", [0, 1, 4]),
        ("/abertos", [0, 1, 4]),
        ("oq ta pendente de gestao", [0, 1]),
        ("temas de alta prioridade em aberto", [0]),
        ("o que registramos na última semana", [0, 1, 2, 3]),
        ("/recap --status=arquivado", [5]),
    ],
)
async def test_a_recap_lists_what_was_asked(chat, entries, request_, expected):
    assert listed(await chat.send(request_), entries) == expected


async def test_a_recap_has_marks_outcomes_totals_and_more(chat, entries):
    recap = await chat.send("recap")
    assert "🟡 em discussão" in recap
    assert "Desfecho: foi para o servidor" in recap
    assert "3 abertos | 1 em discussão | 1 resolvido" in recap
    assert "6. tema escuro" in await chat.tap("Mais")


async def test_a_recap_marks_its_entries_as_discussed_and_is_not_what_desfaz_undoes(chat, entries):
    await chat.send("resume os últimos 2 registros")
    dates = [entry.last_discussed for entry in await chat.index.listing(limit=3)]
    assert [day == date(2026, 3, 18) for day in dates] == [True, True, False]
    assert "nada para desfazer" in await chat.send("desfaz")
