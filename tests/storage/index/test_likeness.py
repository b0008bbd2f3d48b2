import pytest

from tests.support.notes import note

TUESDAY = "A reunião de planejamento com o financeiro passou para terça às dez"


async def test_identical_ignores_case_accents_and_spacing_and_nothing_else(index):
    await index.apply([note("a", TUESDAY), *(note(str(n), f"outra nota {n}", day=2) for n in range(9))])
    assert (await index.identical(TUESDAY.upper().replace("Ã", "A").replace(" ", "  "))).path == "a"
    assert await index.identical(TUESDAY.replace("terça", "quinta")) is None
    assert await index.identical(TUESDAY.replace("passou", "não passou")) is None
    assert await index.identical(" ") is None


async def test_a_note_without_words_can_be_identical(index):
    await index.apply([note("a", "🧠🧠")])
    assert (await index.identical("🧠🧠")).path == "a"


async def test_similarity_is_of_whole_texts(index):
    long = TUESDAY + ". " + " ".join(f"assunto{n}" for n in range(60))
    await index.apply([note("same", TUESDAY, uuid="u"), note("long", long), note("other", "trocar o pneu")])
    same, longer = await index.similar(TUESDAY)
    assert (same.entry.path, same.similarity) == ("same", pytest.approx(1))
    assert longer.similarity < 0.4
    assert 0.75 < (await index.similar(TUESDAY.replace("terça", "quinta")))[0].similarity < 1
    assert [item.entry.path for item in await index.similar(TUESDAY, exclude="u")] == ["long"]


async def test_related_puts_links_first_and_leaves_strangers_out(index):
    entry = note("a", TUESDAY, id="2026-03-01-001")
    alike = note("alike", "pauta da reunião de planejamento")
    linking = note("linking", "orçamento", sections=[("References", "[[2026-03-01-001]]")])
    await index.apply(
        [entry, alike, linking, note("stranger", "trocar o pneu e lavar o carro na terça de manhã")]
    )
    assert await index.related(entry) == [linking, alike]
