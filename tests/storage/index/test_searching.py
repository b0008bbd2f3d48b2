import asyncio
import datetime as dt

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from storage.entries import Filters
from storage.errors import MemoriaError
from storage.index import Index
from storage.index.corpus import RANKED_AT_MOST
from tests.support.notes import found, note

NOTES = {
    "meeting": "Reunião: decisão sobre migração do e-mail, orçamento R$ 1.500,00",
    "gate": "manutenção do portão",
    "import": "Decidimos ficar no modo import porque o DirectQuery derrubava o ERP",
    "insurance": "o seguro do carro vence em maio, apólice na gaveta",
    "office": "home office só na sexta, e o import das notas fiscais não funciona de casa",
    "gateway": "o gateway funciona melhor no servidor, paguei 2 mil pela licença",
    "cleanup": "nunca rodar rm -rf na pasta do servidor",
}


@pytest.fixture
async def filled(index):
    await index.apply([note(name, text) for name, text in NOTES.items()])
    return index


@pytest.mark.parametrize(
    ("name", "queries"),
    list(
        {
            "meeting": [
                "reuniões",
                "decisoes",
                "migrar",
                "email",
                "e mail",
                "E-MAIL",
                "1500",
                "R$1.500",
                "orsamento",
            ],
            "gate": ["manutencao", "PORTÕES", "manut", "manutensão do portao", "mnautenção"],
            "import": ["pq a gente nao usa direct query msm?", "directquery", "query", "derrubou o erp"],
            "insurance": ["aquele seguro do carro", "qual o vencimento do seguro?", "seguro do automóvel"],
            "office": ["homeoffice", "home-office", "nota fiscal"],
            "gateway": ["gatway", "gatewya", "2000", "pagamento da licença", "oq eu anotei sobre o gateway"],
            "cleanup": ["rm -rf"],
        }.items()
    ),
)
async def test_a_note_is_found_however_it_is_asked_for(filled, name, queries):
    assert [query for query in queries if name not in await found(filled, query)] == []


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ('"modo import"', {"import"}),
        ("“modo import”", {"import"}),
        ('"import modo"', set()),
        ('"não funciona"', {"office"}),
        ("import E erp", {"import"}),
        ("import E portão", set()),
        ("portão OU gateway", {"gate", "gateway"}),
        ("ERP OU GATEWAY", {"import", "gateway"}),
        ("import NÃO erp", {"office"}),
        ("import E NÃO o erp", {"office"}),
        ("import -erp", {"office"}),
        ('funciona -"não funciona"', {"gateway"}),
    ],
)
async def test_phrases_and_operators_select_exactly(filled, query, names):
    assert {hit.entry.path for hit in await filled.search(query)} == names


async def test_a_sentence_in_capitals_has_no_operators(filled):
    assert (await found(filled, "IMPORT NÃO FUNCIONA"))[0] == "office"


async def test_half_a_match_is_a_near_miss_and_no_match_is_nothing(filled):
    assert [(hit.entry.path, hit.confident) for hit in await filled.search("seguro de vida")] == [
        ("insurance", False)
    ]
    assert await filled.search("xadrez") == await filled.search("de que") == await filled.search("") == []


async def test_one_word_does_not_answer_for_two(index):
    await index.apply([note("a", "a fila do banco")])
    assert await found(index, "fila do kafka") == []


async def test_a_real_word_is_not_repaired_into_another(index):
    await index.apply([note("a", "o vilão do filme")])
    assert await found(index, "violão") == []


async def test_the_typed_form_beats_another_word_with_its_stem(index):
    await index.apply([note("cake", "comprar bolo", day=1), note("ball", "comprar bola", day=2)])
    assert (await found(index, "bolos"))[0] == "cake"


async def test_relevance_comes_first_and_then_recency(index):
    await index.apply(
        [
            note("newest", "o gateway caiu", day=9),
            note("titled", "o gateway caiu", day=1, title="Gateway"),
            note("older", "o gateway caiu", day=5),
        ]
    )
    assert await found(index, "gateway") == ["titled", "newest", "older"]


async def test_labels_are_searched_but_our_own_headings_are_not(index):
    await index.apply(
        [note("a", "x", id="2026-03-01-007", tags=("fluxo-de-caixa",), summary="Resumo do balanço")]
    )
    await index.apply([note("b", "x", id="2026-03-01-008")])
    assert [await found(index, query) for query in ("caixa", "balanço", "2026-03-01-007")] == [["a"]] * 3
    assert await index.search("insight") == []


async def test_filters_narrow_a_search(index):
    await index.apply([note("a", "gateway", day=1, tags=("GESTÃO",)), note("b", "gateway", day=2)])
    assert await found(index, "gateway", Filters(tag="gestão")) == ["a"]
    assert await found(index, "gateway", Filters(until=dt.date(2026, 3, 1))) == ["a"]
    assert await found(index, "gateway", Filters(since=dt.date(2026, 3, 2))) == ["b"]


async def test_an_old_note_is_reached_among_many_with_the_same_words(index):
    crowd = [note(str(n), "relatório do gateway", day=2) for n in range(RANKED_AT_MOST + 50)]
    old = [
        note("titled", "gateway", title="Gateway"),
        note("rare", "relatório do gateway de Manaus", tags=["x"]),
    ]
    await index.apply([*crowd, *old])
    assert (await found(index, "gateway"))[0] == "titled"
    assert (await found(index, "relatório gateway manaus"))[0] == "rare"
    assert await found(index, "relatório", Filters(tag="x")) == ["rare"]
    assert len(await index.search("gateway", limit=120)) == 120


async def test_what_replaced_a_note_goes_above_it(index):
    old = note("old", "ficamos no modo import", id="2026-03-01-001")
    new = note("new", "passamos para o Direct Lake", uuid="u-2", extra={"supersedes": old.id})
    newest = note("newest", "voltamos atrás", extra={"supersedes": "u-2"})
    await index.apply([old, new, newest])
    assert await found(index, "modo import") == ["newest", "new", "old"]
    assert (await index.superseded_by(old), await index.superseded_by(newest)) == (new, None)


async def test_notes_that_replace_each_other_do_not_loop(index):
    await index.apply([note(a, "gateway", uuid=a, extra={"supersedes": b}) for a, b in ("ab", "ba")])
    assert sorted(await found(index, "gateway")) == ["a", "b"]


async def test_a_snippet_quotes_a_short_note_whole_with_the_words_marked(index):
    await index.apply(
        [note("a", "As decisões (do e-mail) <b>ficam</b>", sections=[("Context", "decisão antiga")])]
    )
    [hit] = await index.search("decisao email")
    assert hit.snippet == (
        ("As ", False),
        ("decisões", True),
        (" (do ", False),
        ("e-mail", True),
        (") <b>ficam</b>", False),
    )


async def test_a_snippet_of_a_long_note_is_where_the_words_meet(index):
    await index.apply(
        [note("a", "gateway " + "enchimento " * 300 + "o gateway de Manaus caiu " + "resto " * 300)]
    )
    [hit] = await index.search("gateway manaus")
    text = "".join(piece for piece, _ in hit.snippet)
    assert "gateway de Manaus" in text
    assert (text[0], text[-1], len(text) < 250) == ("…", "…", True)


async def test_a_query_past_the_limit_is_refused_with_the_limit(filled):
    assert await found(filled, "portão " * 142) == ["gate"]
    with pytest.raises(MemoriaError) as refusal:
        await filled.search("x" * 1001)
    assert refusal.value.values == {"count": 1000}


SYNTAX = [
    '"',
    "-",
    "*",
    "(",
    ")",
    "^",
    ":",
    "'",
    "\0",
    "\ud800",
    " ",
    " ",
    " E ",
    " OU ",
    " NÃO ",
    " NEAR ",
    "head",
]
TEXT = st.lists(st.sampled_from([*SYNTAX, "import", "1,5", "ﷺ", "½", "²"]) | st.text(max_size=6), max_size=12)


@settings(deadline=None, max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(TEXT.map("".join), TEXT.map("".join))
@example("9" * 999, "a-" * 499)
@example("x", " OU ".join(f"p{n}" for n in range(120)))
def test_any_text_can_be_indexed_and_asked(tmp_path, text, query):
    async def check():
        index = await Index.open(tmp_path / "index.db")
        try:
            await index.apply([note("a", text, tags=(text,), category=text), note("b", NOTES["import"])])
            hits = [*await index.search(query), *await index.search(text, Filters(tag=query))]
            assert {hit.entry.path for hit in hits} <= {"a", "b"}
            assert all(0 < item.similarity <= 1 for item in await index.similar(query))
        finally:
            await index.close()

    asyncio.run(check())
