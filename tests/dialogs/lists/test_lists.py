import pytest

from storage.markdown import tasks


@pytest.fixture
async def market(chat):
    await chat.send("cria uma lista do mercado: arroz, pão de alho e café")
    return chat


async def items(chat):
    (entry,) = await chat.index.listing()
    return [("x " if task.done else "") + task.text for task in tasks(entry.body)]


async def test_a_list_is_a_title_and_one_checkbox_an_item(market):
    (entry,) = await market.index.listing()
    assert entry.body == "# Lista do mercado\n\n- [ ] arroz\n- [ ] pão de alho\n- [ ] café\n"
    assert entry.extra["kind"] == "list"


@pytest.mark.parametrize(
    ("said", "after"),
    [
        ("põe filtro e leite no mercado", ["arroz", "pão de alho", "café", "filtro", "leite"]),
        ("põe Café e sal na lista do mercado", ["arroz", "pão de alho", "café", "sal"]),
        ("tira o arroz", ["pão de alho", "café"]),
        ("já comprei o arroz e o café", ["x arroz", "pão de alho", "x café"]),
        ("risca o 2", ["arroz", "x pão de alho", "café"]),
        ("já peguei tudo menos o café", ["x arroz", "x pão de alho", "café"]),
        ("limpa a lista do mercado", []),
    ],
)
async def test_a_change_is_made_at_once_in_the_same_message_and_can_be_undone(market, said, after):
    before, card = await items(market), market.history[-1].replies[0].card
    answer = await market.send(said)
    assert await items(market) == after
    assert [reply.card for reply in answer.replies] == [card]
    await market.tap("Desfazer")
    assert await items(market) == before


async def test_a_tap_ticks_and_unticks(market):
    assert "faltam 2" in await market.tap("☐ café")
    assert "café" not in await market.send("o que falta?")
    await market.send("mostra a lista do mercado")
    await market.tap("☑ café")
    assert await items(market) == ["arroz", "pão de alho", "café"]


async def test_a_list_is_used_again(market):
    await market.send("já comprei o arroz e o café")
    await market.send("põe café na lista")
    assert await items(market) == ["x arroz", "pão de alho", "café"]
    await market.send("desmarca tudo")
    assert await items(market) == ["arroz", "pão de alho", "café"]


async def test_an_item_for_a_list_that_does_not_exist_starts_it(chat):
    assert "Lista da farmácia" in await chat.send("põe dipirona na lista da farmácia")
    assert await items(chat) == ["dipirona"]


async def test_an_item_stays_text(market):
    assert "<b>sal</b>" in await market.send("cria uma lista do mercado: <b>sal</b>, sal grosso")
    assert (await items(market))[-2:] == ["<b>sal</b>", "sal grosso"]


@pytest.fixture
async def long_list(chat):
    lines = "".join(f"- [ ] peça{number}\n" for number in range(1, 86))
    await chat.seed("", title="Lista da obra", body=f"# Lista da obra\n\n{lines}", extra={"kind": "list"})
    await chat.send("mostra a lista da obra")
    return chat


async def test_every_item_of_a_long_list_has_a_button_on_its_page(long_list):
    assert "Página 1 de 3" in long_list.history[-1] and "Anteriores" not in long_list.history[-1].labels
    await long_list.tap("Próximos")
    ticked = await long_list.tap("☐ peça43")
    assert "Feito: peça43" in ticked and "Página 2 de 3" in ticked
    assert (await items(long_list))[42] == "x peça43"
    last = await long_list.send("mais")
    assert "☑ peça43" in last.labels and "Próximos" not in last.labels
    assert "Página 2 de 3" in await long_list.tap("Anteriores")


async def test_a_long_list_opens_at_the_item_that_was_added(long_list):
    assert "☐ cimento" in (await long_list.send("põe cimento na lista da obra")).labels


async def test_a_tap_handled_again_after_a_crash_still_says_what_it_did(market):
    await market.tap("☐ café")
    assert "Feito: café" in await market.handle(market.last_event)
    await market.tap("Desfazer")
    assert await items(market) == ["arroz", "pão de alho", "café"]


async def test_a_code_that_is_like_an_items_does_not_name_it(chat):
    await chat.send("cria uma lista da obra: lote2b0004, lote2b0003")
    entry = await chat.save("a carga noturna do estoque atrasou de novo")
    receipt = chat.history[-1].quoted
    card = await chat.send("marca como resolvido: feito no chamado lote2b0006", quoted=receipt)
    assert entry.id in card and "Confirmar" in card.labels
