import datetime as dt
import json
from zoneinfo import ZoneInfo

import pytest

from bot.conversation.messages import Quoted
from bot.dialogs.remind.arrival import deliver_reminders
from bot.features.save.material import Attachment, Media, Shared
from tests.support.calendar import at
from tests.support.chat import Chat
from tests.support.clock import FakeClock
from tests.support.remotes import BareRemote, Laptop


async def test_a_reminder_is_echoed_and_arrives_once(chat):
    receipt = await chat.send("me lembra amanha as 9 de cobrar o acesso")
    assert "qui 19/03 às 09:00" in receipt and "cobrar o acesso" in receipt
    assert "Desfazer" in receipt.labels

    assert not await at(chat, 19, 8, 59)
    letter = await at(chat, 19, 9)
    assert letter.text == "⏰ Lembrete: cobrar o acesso"
    assert letter.labels == "✅ Feito | +1h | Amanhã"

    await chat.restart()
    assert not await at(chat, 19, 9, 1)
    assert not await at(chat, 20, 9)
    assert await chat.memory.list_files("assistant") == []


async def test_after_downtime_it_arrives_with_a_note(chat):
    await chat.send("me lembra amanhã às 9 de cobrar o acesso")
    await chat.restart()
    letter = await at(chat, 22, 15)
    assert "cobrar o acesso" in letter and "atrasado: era para qui 19/03 às 09:00" in letter


async def test_a_delay_counts_from_when_the_message_was_sent(chat):
    sent_at = chat.clock()
    chat.clock.advance(hours=3)
    assert "10:30" in await chat.send("daqui 30 min me lembra de olhar o forno", sent_at=sent_at)
    assert "atrasado" in await chat.mail()


async def test_a_crash_between_posting_and_delivering_neither_loses_nor_doubles_it(chat):
    await chat.send("me lembra às 15h de ligar pro banco")
    chat.clock.advance(hours=5)
    await chat.assistant.tick()
    await chat.restart()
    assert len((await chat.mail()).replies) == 1
    assert not await chat.mail()


async def test_the_same_message_handled_twice_sets_one(chat):
    await chat.send("me lembra às 15h de ligar pro banco")
    assert "15:00" in await chat.handle(chat.last_event)
    assert "1 lembrete" in await chat.send("/lembretes")


async def test_editing_the_message_moves_the_reminder(chat):
    await chat.send("me lembra às 15h de ligar pro banco", ref="m1")
    await chat.send("me lembra às 16h de ligar pro banco", ref="m1", edited=True)
    assert "remarcado" in await chat.send("me lembra às 17h de ligar pra escola", ref="m1", edited=True)
    assert (await at(chat, 18, 17)).text == "⏰ Lembrete: ligar pra escola"


async def test_undo_takes_it_back(chat):
    await chat.send("me lembra às 15h de ligar pro banco")
    await chat.tap("Desfazer")
    assert not await at(chat, 18, 15)


@pytest.mark.parametrize(
    ("request_", "offers"),
    [
        ("me lembra de comprar pilha", "Hoje 11:00 | Hoje 14:00 | Amanhã 09:00"),
        ("me lembra hoje de comprar pilha", "Hoje 11:00 | Hoje 14:00 | Hoje 18:00"),
        ("me lembra hoje à noite de comprar pilha", "Hoje 19:00 | Hoje 20:00 | Hoje 21:00"),
        ("me lembra amanhã cedinho de comprar pilha", "07:00 | 08:00 | 09:00"),
        ("boa noite, me lembra sexta de comprar pilha", "09:00 | 14:00 | 18:00"),
        ("mais tarde me lembra de comprar pilha", "Hoje 11:00 | Hoje 14:00 | Amanhã 09:00"),
        ("me lembra sexta de comprar pilha", "09:00 | 14:00 | 18:00"),
        ("me lembra toda sexta de comprar pilha", "09:00 | 14:00 | 18:00"),
    ],
)
async def test_with_no_hour_three_are_offered(chat, request_, offers):
    assert (await chat.send(request_)).labels == f"{offers} | Cancelar"


async def test_late_at_night_the_offers_are_still_to_come(chat):
    chat.clock.advance(hours=13, minutes=30)
    question = await chat.send("me lembra hoje de comprar pilha")
    assert question.labels == "Amanhã 00:30 | Amanhã 09:00 | Amanhã 14:00 | Cancelar"


async def test_an_offer_survives_a_restart_and_a_second_tap_sets_nothing_more(chat):
    question = await chat.send("me lembra sexta de comprar pilha")
    await chat.restart()
    assert "sex 20/03 às 14:00" in await chat.tap("14:00", on=question)
    assert "sex 20/03 às 14:00" in await chat.tap("18:00", on=question)
    assert "1 lembrete" in await chat.send("meus lembretes")


async def test_the_day_and_the_hour_can_be_typed_one_at_a_time(chat):
    chat.clock.advance(hours=5)
    await chat.send("me lembra de comprar pilha")
    assert "A que horas?" in await chat.send("sexta")
    assert "sex 20/03 às 09:00" in await chat.send("9")


async def test_the_question_does_not_block_another_subject(chat):
    question = await chat.send("me lembra de comprar pilha")
    assert "Confirmar" in (await chat.send("anota: o portão fecha às 22h")).labels
    assert "qui 19/03 às 09:00" in await chat.tap("Amanhã", on=question)


async def test_a_time_in_the_past_is_said_to_be_so(chat):
    answer = await chat.send("me lembra 10/03/2026 às 8h de ligar pro banco")
    assert "ter 10/03 às 08:00 já passou" in answer
    assert not await chat.mail()
    assert "qui 19/03 às 08:00" in await chat.send("amanhã")


@pytest.mark.parametrize("when", ["31/12/9999 às 23h", "todo dia 45 às 9h", "31/02 às 25h"])
async def test_a_time_that_cannot_be_kept_sets_nothing(chat, when):
    assert "marcado" not in await chat.send(f"me lembra {when} de ligar pro banco")
    assert await chat.memory.list_files("assistant") == []


async def test_an_offer_tapped_too_late_asks_again(chat):
    await chat.send("me lembra de comprar pilha")
    chat.clock.advance(hours=2)
    assert "já passou" in await chat.tap("Hoje 11:00")
    assert "qui 19/03 às 11:00" in await chat.tap("Amanhã 11:00")


@pytest.mark.parametrize(
    ("answer", "echo", "again"),
    [
        ("+1h", "qua 18/03 às 16:10", (18, 16, 10)),
        ("Amanhã", "qui 19/03 às 15:00", (19, 15)),
        ("daqui 20 min", "qua 18/03 às 15:30", (18, 15, 30)),
        ("adia pra sexta", "sex 20/03 às 15:00", (20, 15)),
        ("me lembra de novo às 17h", "qua 18/03 às 17:00", (18, 17)),
    ],
)
async def test_it_can_be_put_off(chat, answer, echo, again):
    await chat.send("me lembra às 15h de ligar pro banco")
    await at(chat, 18, 15)
    chat.clock.advance(minutes=10)
    assert echo in await chat.send(answer)
    assert not await chat.mail()
    assert (await at(chat, *again)).text == "⏰ Lembrete: ligar pro banco"
    assert not await at(chat, 25, 15)


async def test_done_closes_the_card_in_place(chat):
    await chat.send("me lembra às 15h de ligar pro banco")
    letter = await at(chat, 18, 15)
    done = await chat.tap("Feito")
    assert done.text == "✅ Feito: ligar pro banco" and not done.buttons
    assert done.replies[0].card == letter.replies[0].card


async def test_a_recurring_reminder_goes_on_after_done_and_after_a_snooze(chat):
    assert "todo dia às 20:00" in await chat.send("me lembra todo dia às 20h de tomar o remédio")
    assert await at(chat, 18, 20)
    await chat.send("já tomei")
    assert "atrasado" not in await at(chat, 19, 20)
    await chat.tap("+1h")
    assert await at(chat, 19, 21)
    await chat.restart()
    assert len((await at(chat, 20, 20)).replies) == 1
    await chat.tap("Parar de repetir")
    assert not await at(chat, 21, 20)


async def test_days_of_downtime_bring_one_message_for_a_series(chat):
    await chat.send("me lembra todo dia às 20h de tomar o remédio")
    letter = await at(chat, 25, 7)
    assert len(letter.replies) == 1 and "era para ter 24/03 às 20:00" in letter
    assert not await at(chat, 25, 8)
    assert await at(chat, 25, 20)


@pytest.mark.parametrize(
    ("when", "echo"),
    [
        ("toda segunda e quarta às 7h", "toda segunda e quarta às 07:00 (próximo: seg 23/03"),
        ("todo sábado às 10h", "todo sábado às 10:00 (próximo: sáb 21/03"),
        ("de segunda a sexta às 8h", "de segunda a sexta às 08:00 (próximo: qui 19/03"),
        ("todo dia 5 às 9h", "todo dia 5 às 09:00 (próximo: dom 05/04"),
        ("todo quinto dia útil às 9h", "todo 5º dia útil às 09:00 (próximo: qua 08/04"),
        ("todo fim de mês às 9h", "todo último dia do mês às 09:00 (próximo: ter 31/03"),
        ("a cada 15 dias às 11h", "a cada 15 dias às 11:00 (próximo: qua 18/03"),
    ],
)
async def test_a_repetition_is_echoed_with_its_first_time(chat, when, echo):
    assert echo in await chat.send(f"me lembra {when} de pagar a conta")


async def test_a_series_keeps_its_hour_when_the_clocks_change(tmp_path):
    zone = ZoneInfo("Europe/Lisbon")
    async with Chat(tmp_path, FakeClock(dt.datetime(2026, 3, 28, 8, tzinfo=zone)), timezone=zone) as chat:
        await chat.send("me lembra todo dia às 9h de regar as plantas")
        assert await at(chat, 28, 9)
        assert not await at(chat, 29, 8, 59)
        assert "atrasado" not in await at(chat, 29, 9)
        assert len(chat.history) == 3


async def test_that_is_the_message_replied_to_a_forward_or_the_last_statement(chat):
    await chat.send("a vistoria ficou para maio")
    assert "a vistoria ficou para maio" in await chat.send("me lembra disso amanhã às 10h")
    assert "levar o RG" in await chat.send("me lembra disso às 11h", quoted=Quoted(text="levar o RG"))
    forwarded = await chat.send("me lembra às 12h de responder", shared=(Shared(text="Você vem sábado?"),))
    assert "responder\n\nVocê vem sábado?" in forwarded


async def test_that_is_the_note_on_a_card_still_open(chat):
    await chat.send("a vistoria ficou para maio")
    await chat.send("anota: renovar o seguro do carro")
    assert "renovar o seguro do carro" in await chat.send("me lembra disso amanhã às 10h")


async def test_that_is_the_file_whose_caption_it_is(chat, tmp_path):
    (tmp_path / "download").write_text("vence dia 20")
    bill = Attachment(media=Media.DOCUMENT, name="boleto.txt", file=tmp_path / "download")
    await chat.send("a vistoria ficou para maio")
    await chat.send("me lembra disso amanhã às 10h", attachments=(bill,))
    assert (await at(chat, 19, 10)).text.startswith("⏰ Lembrete: 📎 boleto.txt")


async def test_with_nothing_to_point_at_it_asks(chat):
    assert "Lembrar de quê?" in await chat.send("me lembra disso amanhã às 10h")
    answer = await chat.send("pagar o condomínio")
    assert "qui 19/03 às 10:00" in answer and "pagar o condomínio" in answer


async def test_a_reminder_on_an_entry_leads_back_to_it(chat):
    entry = await chat.save("o certificado do gateway é da Serasa")
    await chat.send("me lembra disso amanhã às 10h")
    letter = await at(chat, 19, 10)
    assert "certificado do gateway" in letter and "🔴 aberto" in letter
    assert entry.id in await chat.tap("Abrir")

    await chat.tap("Feito", on=letter)
    assert (await chat.index.get(entry.key)).status == "aberto"
    await chat.tap("Resolver a nota")
    assert (await chat.index.get(entry.key)).status == "resolvido"


async def test_a_reminder_on_a_number_of_the_list_outlives_its_entry(chat):
    await chat.seed("trocar o filtro de água", time="08:00")
    await chat.seed("revisar o contrato")
    await chat.send("recap")
    assert "trocar o filtro" in await chat.send("me lembra do 2 amanhã às 9h")
    await chat.send("apaga o 2")
    await chat.send("sim")
    letter = await at(chat, 19, 9)
    assert "trocar o filtro" in letter and "Abrir" not in letter.labels


async def test_the_users_text_stays_text(chat):
    await chat.send('me lembra às 15h de ver <b>a & b</b> {x} "ok" hoje')
    assert "ver &lt;b&gt;a &amp; b&lt;/b&gt; {x}" in (await at(chat, 18, 15)).replies[0].text


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ('trocar a senha: "Xk29 pq7Lm"', "Xk29"),
        ("trocar o acesso\nsenha: Xk29!pq7Lm\nlogin: a", "Xk29"),
        ("trocar o cartão\n4111 1111 1111 1111", "4111 1111"),
    ],
)
async def test_a_secret_waits_at_the_warning_and_can_be_masked(chat, text, secret):
    card = await chat.send(f"me lembra às 15h de {text}")
    assert "dado sensível" in card and await chat.memory.list_files("assistant") == []
    await chat.tap("Mascarar")
    letter = await at(chat, 18, 15)
    assert "trocar" in letter and secret not in letter


async def test_a_secret_that_was_accepted_is_not_asked_about_again(chat):
    await chat.send("me lembra às 15h de trocar a senha: Xk29!pq7Lm")
    await chat.send("sim")
    assert "Xk29!pq7Lm" in await at(chat, 18, 15)
    assert "Lembrete marcado" in await chat.tap("+1h")


async def test_a_guess_only_asks(chat, monkeypatch):
    monkeypatch.setattr("bot.language.reader.guessing.CONFIDENT", 2)
    monkeypatch.setattr("bot.language.parsing.scoring.CONFIDENT", 2)
    assert "Confirmar" in (await chat.send("agenda pra amanhã às 10h ligar pro banco")).labels
    assert await chat.memory.list_files("assistant") == []
    assert "Lembrete marcado: qui 19/03 às 10:00" in await chat.send("sim")


async def test_each_person_has_their_own(chat):
    await chat.send("me lembra às 15h de ligar pro banco")
    assert "nenhum lembrete" in await chat.send("/lembretes", user="8")
    assert "nenhum lembrete" in await chat.send("cancela todos os lembretes", user="8")
    assert not await at(chat, 18, 15, user="8")
    assert "ligar pro banco" in await chat.mail()


async def test_a_new_disk_keeps_them_and_does_not_repeat_them(tmp_path):
    remote, clock = BareRemote(tmp_path / "remote.git"), FakeClock()

    def disk(name, token="42:a"):
        return Chat(tmp_path / name, clock, remote=remote.url, token=token)

    async with disk("first") as chat:
        await chat.send("me lembra todo dia às 15h de beber água")
        await chat.send("me lembra às 15h de ligar pro banco")
        await chat.memory.sync()
    assert len(remote.paths("assistant/42/reminders/")) == 2
    async with disk("another bot", "43:b") as chat:
        assert not await at(chat, 18, 15)
    async with disk("laptop") as chat:
        # Its terminal cannot reach the phone, so it must leave the reminders for the bot.
        assert not await chat.mail("terminal") and not await chat.mail("terminal")
        await chat.memory.sync()
    async with disk("second") as chat:
        assert len((await chat.mail()).replies) == 2
        await chat.assistant.drain()
    async with disk("third") as chat:
        assert not await at(chat, 18, 16)
        assert (await at(chat, 19, 15)).text.startswith("⏰ Lembrete: beber água")


async def test_a_record_spoilt_by_hand_does_not_stop_the_others(tmp_path):
    remote = BareRemote(tmp_path / "remote.git")
    good = {"id": "a", "user": "7", "text": "regar", "timing": {"first": "2026-03-18T09:00:00-03:00"}}
    records = [
        good,
        good | {"id": "b", "timing": good["timing"] | {"recurrence": {"weekdays": [9]}}},
        good | {"id": "c", "timing": {"first": "2026-03-18T09:00"}},
        good | {"id": "d", "timing": {"first": None}},
        good | {"id": "../../knowledge/metadata"},
        good | {"id": "copied"},
        [],
    ]
    files = {
        f"assistant/local/reminders/{name}.json": json.dumps(r)
        for name, r in zip("abcdefg", records, strict=True)
    }
    Laptop(remote, tmp_path / "laptop").push(files)
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        assert len((await chat.mail()).replies) == 1


async def test_an_idle_tick_reads_nothing(chat, monkeypatch):
    await chat.send("me lembra amanhã às 9 de cobrar o acesso")
    await deliver_reminders(chat.app)
    reads = []
    with monkeypatch.context() as patch:
        for source, name in (
            (chat.memory, "list_files"),
            (chat.memory, "read_file"),
            (chat.app.state, "rows"),
        ):
            patch.setattr(source, name, lambda *arguments: reads.append(arguments))
        await deliver_reminders(chat.app)
    assert reads == []
