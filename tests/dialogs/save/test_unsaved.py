import pytest

SECRET = "a senha do banco é Xk29!pqzz81"


@pytest.mark.parametrize("text", ["o dentista mudou de sala", "https://exemplo.com/artigo"])
async def test_guardar_saves_in_one_tap_however_often_it_is_tapped(chat, text):
    offer = await chat.send(text)
    for _ in range(2):
        assert "Desfazer" in (await chat.tap("Guardar", on=offer)).labels
    assert await chat.index.total() == 1
    await chat.tap("Desfazer")
    assert await chat.index.total() == 0


async def test_guardar_under_a_secret_shows_its_card(chat):
    await chat.send(SECRET)
    assert "Mascarar" in (await chat.tap("Guardar")).labels
    assert await chat.index.total() == 0


async def test_confirming_all_takes_any_number_of_any_age_in_one_change(chat):
    cards = [await chat.send(f"anota: o armário {number} guarda toalhas") for number in range(25)]
    chat.clock.advance(days=90)
    await chat.mail()
    await chat.send("oi")
    receipt = await chat.send("confirma todas")
    assert "25 notas" in receipt and len(receipt.replies) == 1 and len(receipt.text.splitlines()) <= 6
    assert "25 notas" in await chat.handle(chat.last_event)
    assert await chat.index.total() == len(cards)
    await chat.tap("Desfazer", on=receipt)
    assert await chat.index.total() == 0


async def test_confirming_all_leaves_out_a_secret_and_a_repeat(chat):
    first = await chat.send("anota: a feira mudou de rua")
    for text in ("a feira mudou de rua", SECRET, "o portão emperra"):
        await chat.send(f"anota: {text}")
    assert "Mascarar" in (await chat.send("confirma todas")).labels
    for label in ("Confirmar", "Cancelar"):
        assert "já está guardado" in await chat.tap(label, on=first)
    assert await chat.index.total() == 2


async def test_a_search_shows_an_unsaved_note_beside_its_hits(chat):
    await chat.save("o gateway cai toda noite")
    await chat.send("anota: um gateway novo custa 300")
    found = await chat.send("busca gateway")
    assert all(words in found for words in ("cai toda noite", "ainda não está salvo", "custa 300"))
    await chat.tap("Guardar")
    assert "não está salvo" not in await chat.send("busca gateway")
    assert await chat.index.total() == 2


async def test_a_forgotten_card_is_offered_once_by_day_when_all_is_quiet(chat):
    await chat.send("anota: a feira mudou de rua")
    chat.clock.advance(hours=4)
    await chat.send("oi")
    assert not await chat.mail()
    chat.clock.advance(hours=9)
    assert not await chat.mail()
    chat.clock.advance(hours=11)
    offer = await chat.mail()
    assert "ficou sem confirmar" in offer and "feira" in offer
    chat.clock.advance(days=1)
    assert not await chat.mail()
    assert "Registrado" in await chat.tap("Guardar", on=offer)


async def test_forgotten_cards_can_be_discarded_and_show_no_secret(chat):
    await chat.send(f"anota: {SECRET}")
    await chat.send("anota: o portão emperra")
    chat.clock.advance(hours=4)
    assert "Xk29" not in await chat.mail()
    await chat.tap("Descartar")
    assert "nenhuma nota esperando" in await chat.send("confirma todas")


async def test_an_offer_that_was_ignored_is_not_pressed_again(chat):
    await chat.send("optamos por squash merge pra limpar o historico")
    chat.clock.advance(hours=4)
    assert "sem confirmar" not in await chat.mail()
