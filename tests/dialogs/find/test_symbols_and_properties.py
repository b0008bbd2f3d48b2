import pytest

from tests.support.imports import bring

NAMES = ["C#", "C++", "F#", ".NET", "A+", "A-", "O-", "P&D", "Disney+"]


async def found(chat, query):
    return [hit.entry.title for hit in await chat.index.search(query) if hit.confident]


@pytest.mark.parametrize("name", NAMES)
async def test_a_symbol_tells_words_apart(chat, name):
    for each in (*NAMES, "Net", "Disney", "C", "D"):
        await chat.seed(f"o sistema foi escrito em {each}.", title=each)

    for query in (name, name.lower(), f"escrito em {name}", f'"em {name}"'):
        assert (await found(chat, query))[0] == name, query
    for question in (f"busca {name}", f"o que eu anotei sobre {name}?"):
        reply = (await chat.send(question)).replies[0]
        assert (await chat.index.get(reply.about or reply.listed[0])).title == name, question


async def test_a_symbol_is_found_amid_others_and_hides_no_plain_word(chat):
    await chat.seed("vaga de (C#/.NET) e C++17", title="vaga")
    await chat.seed("cancelei a Disney", title="plano")
    queries = ("C#", "csharp", "C++", "dotnet", "Disney+")
    assert [await found(chat, query) for query in queries] == [["vaga"]] * 4 + [["plano"]]


async def test_a_long_number_is_found_by_its_start(chat):
    await chat.seed("protocolo 73051948826", title="protocolo")
    await chat.seed("fone 98765-4321, CNPJ 12.345.678/0001-90", title="loja")
    await chat.seed("orçamento de 15.000 ou de 15.000.000", title="obra")

    for query in ("730519", "7305", "protocolo 730.519"):
        assert await found(chat, query) == ["protocolo"]
    for query in ("987654", "98765-43", "12.345.678/00", "123456"):
        assert await found(chat, query) == ["loja"]
    assert [await found(chat, query) for query in ("730", "1500", "730518")] == [[], [], []]


async def test_the_very_number_comes_before_one_that_starts_with_it(chat):
    await chat.seed("pedido 730519", title="exato")
    await chat.seed("pedido 73051948826", title="longo")
    assert await found(chat, "730519") == ["exato", "longo"]


async def test_an_imported_note_is_found_by_its_aliases_and_properties(chat, tmp_path):
    (vault := tmp_path / "cofre").mkdir()
    header = 'aliases: [Trovoada]\noficina: Mecânica Jacarandá\ndonos:\n  - "[[Zuleica]]"\npublish: true'
    (vault / "Fusca.md").write_text(f"---\n{header}\n---\nTrocar o óleo.\n", "utf-8")
    await bring(chat, vault)
    await chat.save("o gateway caiu de novo")

    for query in ("trovoada", "jacarandá", "oficina", "zuleica"):
        assert await found(chat, query) == ["Fusca"]
    assert [await found(chat, query) for query in ("publish", "chat", "insight", "imported")] == [[]] * 4
