"""Cards and lists answered in words, and words that must not count as an answer."""

import pytest

from bot.dialogs.assistants import writes
from bot.language.intents import Fields, Update
from storage.entries import Status
from storage.markdown import own_words, tasks


@pytest.mark.parametrize("answer", ["ok", "sim", "beleza"])
async def test_a_yes_after_other_replies_does_not_delete(chat, answer):
    await chat.save("a vistoria ficou para quinta")
    await chat.send("apaga a nota da vistoria")
    await chat.send("busca seguro")
    assert "Apagar esta nota?" in await chat.send(answer)
    assert await chat.index.total() == 1
    await chat.send(answer)
    assert await chat.index.total() == 0


async def test_the_label_still_confirms_a_change_further_up(chat):
    entry = await chat.save("a vistoria ficou para quinta")
    await chat.send("fecha a nota da vistoria")
    await chat.send("busca seguro")
    await chat.send("confirmar")
    assert (await chat.index.get(entry.key)).status == Status.RESOLVED


async def test_an_ok_that_closes_another_subject_saves_nothing(chat):
    await chat.send("anota: a vistoria ficou para quinta")
    await chat.send("busca seguro")
    assert "Só falta confirmar" in await chat.send("beleza")
    assert await chat.index.total() == 0


async def test_a_yes_is_pointed_to_a_question_that_cannot_be_shown_again(chat):
    await chat.seed("o gateway reinicia de madrugada")
    await chat.seed("o gateway reinicia de madrugada")
    await chat.send("faxina")
    await chat.send("busca seguro")
    assert "Aprovar tudo" in await chat.send("sim")
    assert await chat.index.status_counts() == {Status.OPEN: 2}
    await chat.send("aprovar tudo")
    assert await chat.index.status_counts() != {Status.OPEN: 2}


async def test_praise_does_not_take_up_the_quiet_offer(chat):
    await chat.send("a vistoria ficou para quinta")
    assert not (await chat.send("perfeito, ficou ótimo")).buttons


async def test_a_stray_remark_does_not_close_the_question(chat):
    entry = await chat.save("a vistoria ficou para quinta")
    await chat.send("muda a prioridade dessa nota")
    await chat.send("hmm deixa eu pensar")
    await chat.send("é baixa")
    await chat.send("sim")
    assert (await chat.index.get(entry.key)).priority == "baixa"


@pytest.mark.parametrize("answer", ["mascara", "pode mascarar sim", "esconde a senha"])
async def test_masking_is_asked_for_in_any_words(chat, answer):
    assert "?" not in await chat.send("anota: a senha do cofre é Xk29!ab7")
    await chat.send(answer)
    await chat.send("sim")
    (entry,) = await chat.index.listing()
    assert "Xk29" not in entry.body


@pytest.mark.parametrize(("answer", "total"), [("junta com a outra", 1), ("pode substituir", 2)])
async def test_a_button_is_typed_in_another_form(chat, answer, total):
    await chat.save("a reunião do condomínio é terça no salão")
    await chat.send("anota: a reunião do condomínio é quinta no salão")
    assert "Desfazer" in (await chat.send(answer)).labels
    assert await chat.index.total() == total


@pytest.mark.parametrize("remark", ["substituir a lâmpada", "melhor nem juntar com a outra"])
async def test_a_remark_that_shares_a_verb_with_a_button_presses_nothing(chat, remark):
    entry = await chat.save("a reunião do condomínio é terça no salão")
    await chat.send("anota: a reunião do condomínio é quinta no salão")
    await chat.send(remark)
    assert await chat.index.listing() == [entry]


async def test_all_waiting_notes_are_confirmed_at_once_but_not_a_secret(chat):
    for text in ("comprar cimento", "a senha do cofre é Xk29!ab7", "ligar para o síndico"):
        await chat.send(f"anota: {text}")
    assert "Mascarar" in (await chat.send("confirma todas")).labels
    assert {own_words(entry) for entry in await chat.index.listing()} == {
        "comprar cimento",
        "ligar para o síndico",
    }


@pytest.mark.parametrize(
    "correction",
    [
        "troca terça por quarta",
        "não é terca, é quarta",
        "na verdade é quarta, não terça",
        "quarta em vez de terça",
    ],
)
async def test_a_word_of_the_card_is_swapped(chat, correction):
    await chat.send("anota: a reunião é terça no salão")
    await chat.send(correction)
    await chat.send("sim")
    assert [own_words(entry) for entry in await chat.index.listing()] == ["a reunião é quarta no salão"]


async def test_a_swap_of_words_that_the_card_lacks_is_a_new_subject(chat):
    await chat.send("anota: a reunião é terça no salão")
    assert "reunião" not in await chat.send("troca o óleo por um sintético")


async def test_words_are_added_to_an_entry_named_by_its_topic(chat):
    entry = await chat.save("a reunião do condomínio é terça")
    await chat.save("o interfone pifou")
    await chat.send("adiciona na nota do condomínio: levar procuração")
    assert "procuração" not in (await chat.index.get(entry.key)).body
    await chat.send("sim")
    assert "levar procuração" in (await chat.index.get(entry.key)).body
    assert await chat.index.total() == 2


async def test_words_for_an_entry_that_is_not_there_become_a_note(chat):
    assert "Não achei" in await chat.send("adiciona na nota do condomínio: levar procuração")
    await chat.send("sim")
    assert [own_words(entry) for entry in await chat.index.listing()] == ["levar procuração"]


async def test_the_whole_list_is_resolved_at_once(chat):
    await chat.seed("trocar o filtro")
    await chat.seed("pintar o muro")
    await chat.send("pendências")
    await chat.send("resolve todos")
    await chat.send("sim")
    assert await chat.index.status_counts() == {Status.RESOLVED: 2}


async def test_a_step_is_ticked_by_its_name(chat):
    entry = await chat.save("contrato da copiadora\n- [ ] pedir cotação\n- [ ] ligar para a loja")
    await chat.send("marca pedir cotação como feito")
    entry = await chat.index.get(entry.key)
    assert ([task.done for task in tasks(entry.body)], entry.status) == ([True, False], Status.OPEN)
    assert "→ 🟢 resolvido" in await chat.send("marca o contrato como feito")


@pytest.mark.parametrize(
    ("note", "correction", "fixed"),
    [
        ("a reunião é dia 12, sala 3", "não, dia 13", "a reunião é dia 13, sala 3"),
        ("dentista dia 3", "na verdade é dia 4", "dentista dia 4"),
        ("a diarista vem na terça", "é quarta", "a diarista vem na quarta"),
        ("o frete ficou em 1.500", "não, 1.400", "o frete ficou em 1.400"),
        ("a reunião é dia 12, sala 3", "não, 13", "a reunião é dia 12, sala 3\n\nnão, 13"),
    ],
)
async def test_a_bare_value_takes_the_place_of_the_only_one_like_it(chat, note, correction, fixed):
    await chat.send(f"anota: {note}")
    await chat.send(correction)
    await chat.send("sim")
    assert [own_words(entry) for entry in await chat.index.listing()] == [fixed]


@pytest.mark.parametrize(
    "text",
    [
        "decidi pedir demissão em abril, não anota isso",
        "decidi pedir demissão em abril nao salva isso",
        "não guarda isso mas decidi pedir demissão em abril",
    ],
)
async def test_what_is_told_off_the_record_is_kept_nowhere(chat, text):
    await chat.send("salva sem perguntar")
    assert "não anoto" in await chat.send(text)
    assert await chat.index.total() == 0
    assert "demissão" not in await chat.send("o que falei hoje")
    assert "demissão" not in await chat.send("salva isso")


async def test_a_cancel_under_a_receipt_is_not_for_an_older_card(chat):
    await chat.send("anota: comprar lâmpada")
    await chat.save("a vaga da garagem é a 42")
    assert "já foi gravado" in await chat.send("não salva isso")


async def test_an_assistants_card_does_not_take_the_yes_for_the_users_own(chat):
    entry = await chat.seed("trocar o filtro")
    await chat.send("anota: comprar lâmpada")
    await writes.update_entry(chat.app, entry, Update(fields=Fields(status=Status.ARCHIVED)))
    assert "arquivado" in await chat.mail()
    assert "comprar lâmpada" in await chat.send("sim")
    await chat.send("sim")
    assert await chat.index.status_counts() == {Status.OPEN: 2}


async def test_an_ok_does_not_publish_an_assistants_secret(chat):
    await writes.save_note(chat.app, "CPF do cliente 529.982.247-25", Fields())
    await chat.mail()
    assert "Mascarar" in (await chat.send("ok")).labels
    assert await chat.index.total() == 0


@pytest.mark.parametrize(
    ("order", "statuses"),
    [
        ("fecha o 1 e arquiva o 2", ["resolvido", "arquivado"]),
        ("fecha o 1 e deixa o 2 aberto", ["resolvido", "aberto"]),
        ("fecha o 1, o 2 ainda não", ["resolvido", "aberto"]),
        ("fecha o 1 não, o 2", ["aberto", "resolvido"]),
        ("o 2 tá resolvido?", ["aberto", "aberto"]),
    ],
)
async def test_each_item_gets_its_own_change(chat, order, statuses):
    await chat.seed("trocar o filtro")
    await chat.seed("pintar o muro")
    listed = (await chat.send("pendências")).replies[-1].listed
    await chat.send(order)
    await chat.send("sim")
    entries = await chat.index.get_many(listed)
    assert [(entry.status, entry.resolution) for entry in entries] == [(status, "") for status in statuses]


async def test_a_yes_to_a_question_with_choices_leaves_it_open(chat):
    await chat.save("a vistoria ficou para quinta")
    await chat.send("muda a prioridade dessa nota")
    assert "opções acima" in await chat.send("sim")
    assert "média → baixa" in await chat.send("é baixa")


async def test_a_question_in_reply_to_a_receipt_is_not_added_unasked(chat):
    entry = await chat.save("a vistoria ficou para quinta")
    assert "18/03/2026" in await chat.send("quando foi isso mesmo?", quoted=chat.history[-1].quoted)
    assert await chat.index.get(entry.key) == entry


@pytest.mark.parametrize(
    ("afterthought", "kept"), [("não, é almoço", "almoço"), ("sim, e o Beto vai junto", "o Beto vai junto")]
)
async def test_more_words_after_a_yes_or_a_no_join_the_card(chat, afterthought, kept):
    await chat.send("anota: jantar com a Lu")
    await chat.send(afterthought)
    await chat.send("sim")
    (words,) = [own_words(entry) for entry in await chat.index.listing()]
    assert "com a Lu" in words and words.endswith(kept)


async def test_an_hour_under_a_reminder_is_no_number_of_a_list(chat):
    await chat.send("me lembra amanhã às 3 de buscar o bolo")
    assert "16:00" in await chat.send("na verdade às 4")
