import datetime as dt
import re
import threading
from importlib import resources

import pytest

from bot.dialogs.consolidation import overdue_line
from bot.features.consolidation import analysis, likeness
from storage.markdown import own_words
from tests.support.chat import Chat
from tests.support.layers import MARKER, MEMORY, PREFERENCES, days_ago, memory_of, on_disk, read, write
from tests.support.remotes import BareRemote, Laptop


@pytest.fixture
async def messy(chat):
    """In the order of their proposals: a contradiction, a duplicate, and an old entry."""
    await chat.seed("a vistoria do prédio é na terça", date=days_ago(chat, 9))
    await chat.seed("a vistoria do prédio é na quinta", date=days_ago(chat, 2))
    await chat.seed("renovar o seguro do carro", date=days_ago(chat, 5))
    await chat.seed("renovar o seguro do carro", date=days_ago(chat, 4))
    await chat.seed("a garantia da geladeira fica na gaveta", date=days_ago(chat, 300), status="resolvido")
    return chat


async def state(chat):
    return sorted((own_words(entry).split()[-1], entry.status) for entry in await chat.index.listing())


@pytest.mark.parametrize("message", ["faxina", "consolida", "dream", "/faxina", "faz uma faxina nas notas"])
async def test_every_proposal_has_a_target_a_reason_a_before_and_an_after(messy, message):
    card = await messy.send(message)

    assert [card.text.count(label) for label in ("Onde:", "Motivo:", "Antes:", "Depois:")] == [3] * 4
    assert card.labels == "✅ Aprovar tudo | Uma por uma | Rejeitar"
    assert await read(messy, MARKER) is None


async def test_approving_everything_is_one_change_that_one_undo_takes_back_exactly(messy):
    before = await on_disk(messy)
    card = await messy.send("faxina")
    await messy.restart()

    summary = await messy.send("aprovar tudo")
    await messy.tap("Aprovar tudo", on=card)

    assert summary.text.count("✅") == 3
    assert await state(messy) == [
        ("carro", "aberto"),
        ("gaveta", "arquivado"),
        ("quinta", "aberto"),
        ("terça", "arquivado"),
    ]
    after = await on_disk(messy)
    assert (after[MARKER], after[MEMORY]) == (b"2026-03-18T13:00:00Z\n", b"# Project Memory\n")

    await messy.send("desfaz")
    assert await on_disk(messy) == before


async def test_one_by_one_applies_only_what_was_approved_and_still_undoes_at_once(messy):
    before = await on_disk(messy)
    await messy.send("faxina")

    assert "Proposta 1 de 3" in await messy.tap("Uma por uma")
    await messy.tap("Vale a antiga")
    await messy.send("não")
    summary = await messy.send("sim")

    assert summary.text.count("✅") == 2 and summary.text.count("Você rejeitou") == 1
    assert {("quinta", "arquivado"), ("terça", "aberto"), ("gaveta", "arquivado")} < set(await state(messy))
    assert await messy.index.total() == 5
    await messy.tap("Desfazer")
    assert await on_disk(messy) == before


async def test_the_receipt_says_what_was_done_to_which_note(messy):
    await messy.send("faxina")
    summary = await messy.send("aprova todas")

    assert "3 mudanças" in summary and "EDIT" not in summary
    assert "Arquivei 1 nota antiga: “a garantia da geladeira fica na gaveta”".lower() in summary.text.lower()


def test_every_kind_of_proposal_can_be_told_as_done():
    catalog = (resources.files("locales") / "pt_BR" / "consolidation.po").read_text(encoding="utf-8")
    titled, told = (
        set(re.findall(rf'"consolidation\.(\w+)\.{part}"', catalog)) for part in ("title", "done")
    )
    assert titled == told


@pytest.mark.parametrize(
    ("answer", "applied", "rejected"),
    [
        ("aprova a 1 e a 2", {1, 2}, 0),
        ("aprovo 1, 3", {1, 3}, 0),
        ("aprova a 1, a 3", {1, 3}, 0),
        ("aprova da 1 a 3", {1, 2, 3}, 0),
        ("pode aplicar a proposta 2 por favor", {2}, 0),
        ("só a última", {3}, 0),
        ("aprova todas menos a 2", {1, 3}, 0),
        ("todas menos a primeira e a terceira", {2}, 0),
        ("aprova a 1 e rejeita a 3", {1}, 1),
        ("rejeita a 2 e aprova o resto", {1, 3}, 1),
        ("aceita a segunda, rejeita as outras", {2}, 2),
    ],
)
async def test_proposals_are_picked_by_number(messy, answer, applied, rejected):
    await messy.send("faxina")
    summary = await messy.send(answer)

    after = await state(messy)
    effects = (("terça", "arquivado") in after, len(after) == 4, ("gaveta", "arquivado") in after)
    assert {number for number, happened in enumerate(effects, 1) if happened} == applied
    assert summary.text.count("Você rejeitou") == rejected


@pytest.mark.parametrize("rest", [["aprovar tudo"], ["aprova a 1 e a 3"], ["uma por uma", "sim", "sim"]])
async def test_rejecting_one_applies_nothing_and_keeps_the_numbers(messy, rest):
    before = await on_disk(messy)
    await messy.send("faxina")

    card = await messy.send("rejeita a 2")
    assert "3. " in card and "repetida" not in card
    assert await on_disk(messy) == before

    for answer in rest:
        summary = await messy.send(answer)
    assert "2 mudanças" in summary and await messy.index.total() == 5
    assert "nada a propor" in await messy.send("faxina")


@pytest.mark.parametrize("slip", ["aprova a 1 e a 9", "aprova todas menos a 9", "rejeita a 0"])
async def test_a_number_outside_the_batch_changes_nothing(messy, slip):
    await messy.send("faxina")

    assert "de 1 a 3" in await messy.send(slip)
    assert "1 mudança" in await messy.send("aprova a 1")
    assert "encerradas" in await messy.send("aprova a 2")


@pytest.mark.parametrize("text", ["aprova a 1?", "o chefe aprova a 1", "aprova a 2 via do boleto", "2"])
async def test_other_words_under_the_card_approve_nothing(messy, text):
    before = await on_disk(messy)
    await messy.send("faxina")
    await messy.send(text)

    assert await on_disk(messy) == before


async def test_what_was_left_for_later_comes_back(messy):
    await messy.send("faxina")
    await messy.tap("Uma por uma")
    await messy.tap("Aprovar")
    await messy.tap("Parar aqui")

    assert "2 propostas" in await messy.send("faxina")


async def test_a_rejection_changes_nothing_and_does_not_come_straight_back(messy):
    before = await on_disk(messy)
    await messy.send("faxina")
    await messy.tap("Rejeitar")
    assert await on_disk(messy) == before

    assert "nada a propor" in await messy.send("faxina")
    messy.clock.advance(days=200)
    assert "contradição" in await messy.send("faxina")


async def test_an_entry_that_changed_while_the_card_waited_is_left_alone(messy):
    card = await messy.send("faxina")
    await messy.send("marca 2026-03-14-001 como resolvido")
    await messy.tap("Confirmar")

    summary = await messy.tap("Aprovar tudo", on=card)

    assert summary.text.count("mudou depois da proposta") == 1
    assert await messy.index.total() == 5


async def test_a_line_pushed_from_a_laptop_while_the_card_waited_survives(tmp_path):
    remote = BareRemote(tmp_path / "remote.git")
    laptop = Laptop(remote, tmp_path / "laptop")
    laptop.push({MEMORY: memory_of(180)})
    async with Chat(tmp_path / "other", remote=remote.url) as chat:
        await chat.memory.sync()
        await chat.send("faxina")
        laptop.push({MEMORY: memory_of(180) + "- escrita no laptop\n"})
        chat.clock.advance(minutes=10)

        await chat.tap("Aprovar tudo")
        published = await on_disk(chat)

    assert b"- escrita no laptop" in published[MEMORY] and published[MEMORY].count(b"\n") < 170
    assert {MARKER, "memory/topics/servidores.md"} <= set(remote.paths("memory"))


async def test_the_auditor_and_the_discoverer_work_at_once_and_off_the_event_loop(messy, monkeypatch):
    both = threading.Barrier(2, timeout=30)

    def meeting(function):
        def wait_for_the_other(*arguments):
            both.wait()
            return function(*arguments)

        return wait_for_the_other

    monkeypatch.setattr(likeness, "related_pairs", meeting(likeness.related_pairs))
    monkeypatch.setattr(analysis, "recurring_themes", meeting(analysis.recurring_themes))

    assert "3 propostas" in await messy.send("faxina")


async def test_at_most_seven_proposals_fit_one_message_with_the_best_first(chat):
    things = ("vistoria", "consulta", "entrega", "auditoria", "mudança", "formatura", "audiência", "perícia")
    for thing in things:
        for day in ("terça", "quinta"):
            await chat.seed(f"{thing} na {day} porque " + f"{thing} " * 60)
    await chat.seed("ver [[2020-01-01-001]]")

    card = await chat.send("faxina")

    assert card.text.count("Motivo:") == 7 and "próxima faxina" in card
    assert card.text.index("contradição") < card.text.index("Link quebrado")
    assert len(card.text) < 4096


async def test_layer_zero_asks_again_and_can_be_left_out(messy):
    await messy.seed("eu prefiro reuniões pela manhã")
    await messy.send("faxina")

    gate = await messy.tap("Aprovar tudo")
    assert "preferências globais" in gate and "reuniões pela manhã" in gate
    assert await messy.index.total() == 6

    await messy.tap("só as outras")
    assert await messy.index.total() == 5
    assert await read(messy, PREFERENCES) is None


async def test_a_crowded_memory_is_demoted_without_losing_a_line(chat):
    await write(chat, MEMORY, memory_of(171))

    card = await chat.send("faxina")
    assert "1 proposta" in card and "171 linhas" in card
    await chat.tap("Aprovar tudo")

    memory, topic = await read(chat, MEMORY), await read(chat, "memory/topics/servidores.md")
    assert len(memory.splitlines()) <= 150
    assert "- gateway é Power BI" in memory and "(topics/servidores.md)" in memory
    assert set(memory_of(171).splitlines()) <= set((memory + topic).splitlines())
    assert "📌 a máquina 0 atende" in await chat.send("busca máquina 0")


async def test_170_lines_are_left_alone_and_the_consolidation_is_recorded(chat):
    await write(chat, MEMORY, memory_of(170))

    assert "nada a propor" in await chat.send("faxina")
    assert await read(chat, MARKER) == "2026-03-18T13:00:00Z\n"
    assert "nada para desfazer" in await chat.send("desfaz")


async def test_an_empty_memory_has_nothing_to_consolidate(chat):
    assert "vazia" in await chat.send("faxina")
    assert await on_disk(chat) == {}


async def test_overdue_is_mentioned_weekly_until_the_user_has_a_look(messy):
    assert not await overdue_line(messy.app)
    await write(messy, MARKER, f"{messy.clock() - dt.timedelta(days=31):%Y-%m-%dT%H:%M:%SZ}\n")

    assert "em 15/02" in await overdue_line(messy.app)
    messy.clock.advance(days=1)
    assert not await overdue_line(messy.app)
    messy.clock.advance(days=6)
    assert await overdue_line(messy.app)

    await messy.send("faxina")
    messy.clock.advance(days=7)
    assert not await overdue_line(messy.app)


async def test_an_unreadable_marker_counts_as_never(chat):
    await write(chat, MARKER, "ontem")
    for number in range(10):
        await chat.seed(f"recibo {number}", date=days_ago(chat, 40))

    assert "ainda não passou" in await overdue_line(chat.app)
