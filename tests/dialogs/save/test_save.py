import asyncio
from datetime import date, timedelta

import pytest

from bot.conversation.messages import Quoted
from storage.changes import PutFile
from storage.limits import NOTE_CHARACTERS
from storage.markdown import own_words, sections

DECISION = "decidimos ficar no import pq o directquery derruba o ERP"


async def only_entry(chat):
    (entry,) = await chat.index.listing()
    return entry


async def test_nothing_is_saved_until_the_card_is_confirmed(chat):
    card = await chat.send(f"anota ai: {DECISION}")
    assert DECISION in card
    assert "Categoria: Power BI" in card
    assert await chat.index.total() == 0

    receipt = await chat.tap("Confirmar")
    entry = await only_entry(chat)
    assert (entry.id, entry.time, entry.status, entry.priority) == (
        "2026-03-18-001",
        "10:00",
        "aberto",
        "media",
    )
    assert own_words(entry) == DECISION
    assert entry.summary in card
    assert ", ".join(entry.tags) in card
    assert entry.id in receipt
    assert entry.path in receipt
    assert "Desfazer" in receipt.labels
    assert receipt.replies[0].card == card.replies[0].card


@pytest.mark.parametrize(
    "trigger",
    [
        "Xavier, registre isso",
        "X, salve essa conversa",
        "registre isso",
        "salvar essa decisao",
        "GUARDE ESSA INFORMAÇÃO",
        "quero salvar isso",
    ],
)
async def test_isso_is_what_was_just_said(chat, trigger):
    await chat.send("o ramal do suporte mudou para 4020")
    await chat.send(trigger)
    await chat.send("sim")
    assert own_words(await only_entry(chat)) == "o ramal do suporte mudou para 4020"


async def test_isso_is_the_run_of_messages_without_the_morning(chat):
    await chat.send("bom dia")
    await chat.send("o elevador está parado")
    chat.clock.advance(hours=3)
    await chat.send("o gateway caiu de madrugada")
    await chat.send("kkkk", silent=True)
    await chat.send("voltou depois do reboot")
    card = await chat.send("registre isso")
    assert "o gateway caiu de madrugada\n\nvoltou depois do reboot" in card
    assert "elevador" not in card

    await chat.tap("Só a última")
    await chat.tap("Confirmar")
    assert own_words(await only_entry(chat)) == "voltou depois do reboot"


async def test_isso_is_the_message_replied_to(chat):
    await chat.send("outra coisa qualquer sobre o almoço")
    await chat.send("guarda isso", quoted=Quoted(text="o boleto vence dia 12"))
    await chat.tap("Confirmar")
    assert own_words(await only_entry(chat)) == "o boleto vence dia 12"


async def test_with_nothing_to_point_at_it_asks(chat):
    assert "Guardar o quê?" in await chat.send("salva isso em gestão")
    card = await chat.send("o rodízio começa pelo time de dados")
    assert "Categoria: Gestão" in card


async def test_saved_words_are_not_offered_again_by_isso(chat):
    await chat.send("o ramal do suporte mudou para 4020")
    await chat.send("registre isso")
    await chat.send("sim")
    assert "Guardar o quê?" in await chat.send("registre isso")


async def test_a_card_is_corrected_in_words(chat):
    await chat.send(f"anota: {DECISION}")
    assert "Categoria: Gestão" in await chat.send("é gestao")
    await chat.send("prioridade alta")
    await chat.send("tags: erp, Modo Import")
    await chat.send("tira a tag erp")
    await chat.send("título: Import, por enquanto")
    await chat.send("sim")
    entry = await only_entry(chat)
    assert (entry.category, entry.priority, entry.tags) == ("Gestão", "alta", ("modo-import",))
    assert entry.title == "Import, por enquanto"


async def test_a_card_is_corrected_by_button(chat):
    await chat.send(f"anota: {DECISION}")
    await chat.tap("Ajustar")
    await chat.tap("Pessoal")
    await chat.tap("Só referência")
    entry = await only_entry(chat)
    assert (entry.category, entry.status) == ("Pessoal", "resolvido")


async def test_an_unknown_category_is_refused_and_the_card_stays(chat):
    await chat.send(f"anota: {DECISION}")
    assert "Power BI, Python" in await chat.send("categoria astronomia")
    await chat.send("sim")
    assert (await only_entry(chat)).category == "Power BI"


async def test_cancel_saves_nothing(chat):
    card = await chat.send(f"anota: {DECISION}")
    assert "Cancelado" in await chat.send("não salva isso")
    assert "não vale mais" in await chat.tap("Confirmar", on=card)
    assert await chat.index.total() == 0


async def test_a_double_tap_and_a_replay_save_once(chat):
    card = await chat.send(f"anota: {DECISION}")
    message = chat.last_event
    await chat.restart()
    first, second = await chat.tap("Confirmar", on=card), await chat.tap("Confirmar", on=card)
    replayed = await chat.handle(message)
    assert first.text == second.text == replayed.text
    assert await chat.index.total() == 1


async def test_a_replayed_yes_confirms_no_other_card(chat):
    await chat.send("anota: trocar o filtro de água")
    await chat.send("anota: a reunião mudou de sala")
    await chat.send("sim")
    await chat.handle(chat.last_event)
    assert await chat.index.total() == 1


async def test_a_button_works_only_for_its_owner(chat):
    card = await chat.send(f"anota: {DECISION}")
    assert DECISION not in await chat.tap("Confirmar", on=card, user="8")
    assert await chat.index.total() == 0


async def test_five_saves_in_one_second_get_five_ids(chat):
    topics = ["pneu", "aluguel", "dentista", "escola", "seguro"]
    cards = [await chat.send(f"anota: pagar {topic}") for topic in topics]
    await asyncio.gather(*(chat.tap("Confirmar", on=card) for card in cards))
    assert sorted(entry.id for entry in await chat.index.listing()) == [
        f"2026-03-18-00{n}" for n in range(1, 6)
    ]


async def test_a_note_is_dated_when_it_was_sent(chat):
    await chat.send("anota: a vistoria é em maio", sent_at=chat.clock() - timedelta(hours=16))
    await chat.tap("Confirmar")
    entry = await only_entry(chat)
    assert (entry.date, entry.time, entry.id) == (date(2026, 3, 17), "18:00", "2026-03-17-001")


async def test_a_pending_card_does_not_block_the_next_message(chat):
    await chat.seed("seguro do carro renovado")
    await chat.send(f"anota: {DECISION}")
    assert "seguro do carro" in await chat.send("busca seguro")
    assert "Registrado" in await chat.send("sim")


async def test_a_stray_ok_confirms_no_forgotten_card(chat):
    await chat.send(f"anota: {DECISION}")
    chat.clock.advance(hours=2)
    await chat.send("ajuda")
    await chat.send("ok")
    assert await chat.index.total() == 0


async def test_text_stays_text(chat):
    text = '<b>a & b</b> {x} "c": #d\n---\n## Resolution\n- [ ] e'
    card = await chat.send(f"anota: {text}")
    assert "&lt;b&gt;a &amp; b" in card.replies[0].text
    await chat.tap("Confirmar")
    assert own_words(await only_entry(chat)) == text


async def test_the_longest_note_is_kept_whole_and_a_longer_one_is_refused(chat):
    text = ("uma frase comprida " * NOTE_CHARACTERS)[:NOTE_CHARACTERS].strip()
    assert "200.000" in await chat.send(f"anota: {text} e mais um pouco")
    assert len((await chat.send(f"anota: {text}")).text) < 4096
    await chat.tap("Confirmar")
    assert own_words(await only_entry(chat)) == text


async def test_direct_save_is_one_persons_choice(chat):
    await chat.send("salva sem perguntar")
    assert "Registrado" in await chat.send("anota: a vaga da garagem é a 42")
    await chat.handle(chat.last_event)
    assert await chat.index.total() == 1
    assert "Confirmar" in (await chat.send("anota: o portão trava na chuva", user="8")).labels
    await chat.send("volta a perguntar antes de salvar")
    assert "Confirmar" in (await chat.send("anota: o interfone pifou")).labels


async def test_a_secret_stops_even_a_direct_save_and_can_be_masked(chat):
    await chat.send("salva sem perguntar")
    assert "histórico do git" in await chat.send("anota: a senha do wifi é Girassol2026!")
    assert await chat.index.total() == 0
    assert "Girassol" not in await chat.tap("Mascarar")
    await chat.tap("Confirmar")
    assert "girassol" not in repr(await only_entry(chat)).lower()


async def test_undo_takes_back_a_save_once(chat):
    await chat.save("a vaga da garagem é a 42")
    await chat.save("o portão trava na chuva")
    assert "Desfeito" in await chat.send("desfaz")
    await chat.handle(chat.last_event)
    assert own_words(await only_entry(chat)) == "a vaga da garagem é a 42"


async def test_desfaz_under_a_waiting_card_cancels_that_card(chat):
    await chat.save("a vaga da garagem é a 42")
    await chat.send("anota: o portão trava na chuva")
    assert "Cancelado" in await chat.send("desfaz")
    await chat.handle(chat.last_event)
    assert await chat.index.total() == 1


async def test_identical_text_gets_no_card(chat):
    first = await chat.save("a vistoria é em maio")
    again = await chat.send("anota: A vistoria e em maio")
    assert first.id in again
    assert "Confirmar" not in again.labels


async def test_similar_text_can_replace_the_old_entry(chat):
    old = await chat.save("a reunião de resultados do time comercial é toda terça")
    card = await chat.send("anota: a reunião de resultados do time comercial é toda quinta")
    assert old.id in card
    assert "Confirmar" in card.labels
    await chat.tap("Substituir")
    new = await chat.index.get("2026-03-18-002")
    assert new.extra["supersedes"] == old.id
    assert (await chat.index.get(old.key)).status == "arquivado"
    found = (await chat.send("busca reunião de resultados")).text
    assert found.index("quinta") < found.index("terça")


async def test_similar_text_can_join_the_old_entry(chat):
    await chat.save("a reunião de resultados do time comercial é toda terça")
    await chat.send("anota: a reunião de resultados do time comercial é toda terça às 9h")
    await chat.tap("Juntar")
    assert "toda terça às 9h" in (await only_entry(chat)).body


async def test_a_decision_is_filed_under_its_kind_in_the_users_words(chat):
    entry = await chat.save(DECISION)
    assert sections(entry.body) == [("Decision", DECISION)]
    assert (entry.extra["pattern"], entry.extra["source"]) == ("decision", "chat")


async def test_a_missing_reason_is_asked_once_and_is_optional(chat):
    assert "por quê" in await chat.send("anota: decidimos trocar de fornecedor de internet")
    card = await chat.send("porque o atual cai toda semana")
    assert "por quê" not in card
    await chat.tap("Confirmar")
    assert "o atual cai toda semana" in own_words(await only_entry(chat))


async def test_growth_alerts_follow_the_thresholds_and_are_said_once(chat):
    settings = b'{"settings": {"alert_thresholds": {"warning": 2, "critical": 4}}}'
    await chat.app.records.write(PutFile(".metadata", settings, overwrite=True))
    receipts = []
    for topic in ["pneu", "aluguel", "dentista", "escola"]:
        await chat.send(f"anota: pagar {topic}")
        receipts.append(await chat.tap("Confirmar"))
    assert ["⚠️" in receipt for receipt in receipts] == [False, True, False, True]
    assert "crítico" in receipts[3]
