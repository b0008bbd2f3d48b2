"""Conversations that do not go in order: stray answers, late corrections, one "desfaz" too many."""

import pytest

from storage.entries import Status
from storage.markdown import own_words


async def test_isso_stops_at_a_change_of_subject(chat):
    await chat.send("o portão da garagem emperrou")
    await chat.send("busca seguro")
    await chat.send("a vistoria ficou para quinta")
    await chat.send("levar os recibos")
    card = await chat.send("salva isso")
    assert "vistoria" in card
    assert "recibos" in card
    assert "portão" not in card


async def test_isso_leaves_out_what_was_declined(chat):
    await chat.send("optamos por squash merge pra limpar o historico")
    await chat.send("não")
    await chat.send("a vistoria ficou para quinta")
    assert "squash" not in await chat.send("salva isso")


async def test_an_ignored_offer_is_not_confirmed_by_a_later_ok(chat):
    offer = await chat.send("optamos por squash merge pra limpar o historico")
    await chat.save("a vaga da garagem é a 42")
    await chat.send("ok")
    assert await chat.index.total() == 1
    await chat.tap("Confirmar", on=offer)
    assert await chat.index.total() == 2


async def test_sim_takes_up_the_quiet_offer(chat):
    await chat.send("a vistoria ficou para quinta")
    assert "Confirmar" in (await chat.send("sim")).labels
    await chat.send("sim")
    assert [own_words(entry) for entry in await chat.index.listing()] == ["a vistoria ficou para quinta"]


async def test_sim_brings_back_a_card_that_is_out_of_sight(chat):
    entry = await chat.seed("o seguro do carro vence em maio")
    await chat.send(f"fecha {entry.id}")
    for _ in range(5):
        await chat.send("busca jardim")
    assert "resolvido" in await chat.send("sim")
    assert (await chat.index.get(entry.key)).status == Status.OPEN
    await chat.send("sim")
    assert (await chat.index.get(entry.key)).status == Status.RESOLVED


async def test_a_secret_is_confirmed_only_with_its_warning_on_screen(chat):
    await chat.send("anota: a senha do wifi é Abacaxi#2024")
    await chat.send("busca jardim")
    assert "Mascarar" in (await chat.send("ok")).labels
    assert await chat.index.total() == 0


async def test_a_correction_finds_the_card_past_a_remark(chat):
    await chat.save("a vaga da garagem é a 42")
    await chat.send("anota: dentista dia 3")
    await chat.send("hoje o trânsito estava parado")
    card = await chat.send("muda a categoria para gestão")
    assert "dentista dia 3" in card
    assert "Categoria: Gestão" in card


async def test_the_summary_of_a_card_is_not_the_scheduled_one(chat):
    await chat.send("anota: dentista dia 3")
    assert "Resumo: Limpeza no dentista" in await chat.send("muda o resumo pra Limpeza no dentista")


async def test_a_correction_after_the_receipt_changes_the_entry(chat):
    entry = await chat.save("calibrar o pneu com 32")
    await chat.send("prioridade alta")
    await chat.send("sim")
    assert (await chat.index.get(entry.key)).priority == "alta"


async def test_cancelling_too_late_offers_to_undo(chat):
    await chat.save("calibrar o pneu com 32")
    assert "já foi gravado" in await chat.send("cancela")
    await chat.tap("Confirmar")
    assert await chat.index.total() == 0


async def test_desfaz_in_reply_to_a_receipt_undoes_that_one(chat):
    await chat.save("a vaga da garagem é a 42")
    first = chat.history[-1]
    second = await chat.save("calibrar o pneu com 32")
    await chat.send("desfaz", quoted=first.quoted)
    assert [entry.key for entry in await chat.index.listing()] == [second.key]


async def test_an_undo_can_be_redone_and_undone_again(chat):
    kept = await chat.save("calibrar o pneu com 32")
    entry = await chat.save("a vaga da garagem é a 42")
    await chat.memory.sync()
    written = await chat.memory.read_file(entry.path)
    undone = await chat.send("desfaz")
    await chat.memory.sync()
    await chat.tap("Refazer", on=undone)
    await chat.tap("Refazer", on=undone)
    await chat.memory.sync()
    assert await chat.memory.read_file(entry.path) == written
    await chat.send("desfaz")
    assert [entry.key for entry in await chat.index.listing()] == [kept.key]


async def test_editing_an_addition_edits_the_entry(chat):
    entry = await chat.save("o portão abre com o controle azul")
    await chat.send("a pilha é CR2032", ref="m", quoted=chat.history[-1].quoted)
    await chat.send("a pilha é CR2016", ref="m", edited=True)
    await chat.send("desfaz")
    assert "Desfazer" in (await chat.send("a pilha é CR2025", ref="m", edited=True)).labels
    body = (await chat.index.get(entry.key)).body
    assert body.count("a pilha") == 1
    assert "CR2025" in body


async def test_a_search_does_not_find_its_own_words_in_the_log(chat):
    await chat.send("procure na memoria")
    assert "diário" not in await chat.send("gateway")


async def test_a_replaced_note_appears_once_as_history(chat):
    await chat.save("a vistoria do carro é em maio")
    await chat.send("anota: a vistoria do carro é em junho")
    await chat.tap("Substituir")
    found = await chat.send("busca vistoria")
    assert found.text.count("é em maio") == 1
    assert found.text.index("junho") < found.text.index("é em maio")


async def test_the_open_list_leads_to_what_is_under_discussion(chat):
    await chat.seed("trocar o gateway", status=Status.DISCUSSING)
    await chat.send("o que temos em aberto?")
    assert "trocar o gateway" in await chat.tap("em discussão")


async def test_a_lone_question_mark_points_to_help(chat):
    assert "/ajuda" in await chat.send("??")


async def test_an_afterthought_joins_the_card(chat):
    await chat.send("anota: dentista dia 3")
    await chat.send("na verdade é na clínica nova")
    await chat.send("sim")
    (entry,) = await chat.index.listing()
    assert own_words(entry) == "dentista dia 3\n\nna verdade é na clínica nova"


async def test_a_reply_to_guardar_o_que_is_the_note_whatever_it_reads_as(chat):
    question = await chat.send("/salvar")
    card = await chat.send("buscar a encomenda no correio", quoted=question.quoted)
    assert "buscar a encomenda no correio" in card
    assert "Confirmar" in card.labels


async def test_undoing_a_preference_says_which(chat):
    await chat.send("salva sem perguntar")
    assert "sem perguntar" in await chat.send("desfaz")


@pytest.mark.parametrize("text", ["por hoje é só", "valeu, até amanhã!", "blz, vou nessa. tchau"])
async def test_a_goodbye_brings_the_offer_and_no_menu(chat, text):
    await chat.send("percebi que durmo melhor sem café")
    await chat.send(text, silent=True)
    assert "Aprovar tudo" in (await chat.mail()).labels


@pytest.mark.parametrize("text", ["fui no médico", "a contadora falou que atrasa", "entregar até amanhã"])
async def test_a_word_of_parting_inside_a_remark_ends_no_cycle(chat, text):
    await chat.send("percebi que durmo melhor sem café")
    await chat.send(text)
    assert not await chat.mail()


async def test_a_burst_of_cards_takes_one_sim_each(chat):
    errands = ["pagar o IPVA", "trocar o óleo", "renovar o passaporte", "comprar pilha", "ligar pro banco"]
    for errand in errands:
        await chat.send(f"anota: {errand}")
    for _ in errands:
        await chat.send("sim")
    assert await chat.index.total() == len(errands)
