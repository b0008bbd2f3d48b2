"""A comment is answered at once, and its forwards may still follow."""

import pytest

from bot.channels.telegram import gathering
from bot.features.save.notes import Note
from storage.markdown import own_words

EDITAL = "saiu o edital da feira"


@pytest.fixture(autouse=True)
def slow_machines(monkeypatch):
    monkeypatch.setattr(gathering, "LATE_FORWARD_SECONDS", 600)


async def comment_then_forward(bot, phone, comment, forwards=(EDITAL,), later=0):
    sent = phone.send(comment)
    await bot.idle()
    answers = list(phone.chat)
    for text in forwards:
        phone.forward(text, date=sent["date"] + later)
    await bot.idle()
    return answers


async def saved(bot, phone):
    phone.send("sim")
    await bot.idle()
    return [own_words(entry) for entry in await bot.app.memory.index.listing()]


@pytest.mark.parametrize(
    "comment", ["o prazo deles é bem curto", "será que dá tempo?", "decidimos participar porque é perto"]
)
async def test_the_answer_becomes_the_card_of_both(bot, phone, comment):
    answers = await comment_then_forward(bot, phone, comment)

    assert list(phone.chat) == answers and len(answers) == 1
    assert await saved(bot, phone) == [f"{comment}\n\n{EDITAL}"]
    assert await bot.app.drafts.latest("1001", Note) == []


@pytest.mark.parametrize("before", [(), ("o síndico viajou",)])
async def test_isso_turns_out_to_be_the_forward(bot, phone, before):
    for text in before:
        await phone.say(text, date=1)
    answers = await comment_then_forward(bot, phone, "guarda isso")

    assert list(phone.chat) == answers
    assert await saved(bot, phone) == [EDITAL]
    assert await bot.app.drafts.latest("1001", Note) == []


async def test_a_reminder_is_about_the_forward(bot, phone):
    await comment_then_forward(bot, phone, "me lembra disso amanhã às 9")

    assert "Lembrete marcado" in phone.texts[0] and "edital" in phone.texts[0]


async def test_an_answer_that_the_forwards_pushed_out_of_sight_is_removed(bot, phone):
    [answer] = await comment_then_forward(bot, phone, "o prazo deles é bem curto", ("um", "dois", "três"))

    [card] = phone.chat.values()
    assert card.id > answer and "bem curto" in card.text and "três" in card.text


async def test_what_a_comment_did_stands(bot, phone):
    await phone.say("cria a lista da feira: alface, tomate")
    await phone.say("sim")
    answers = await comment_then_forward(bot, phone, "alface já tá no carrinho")

    *kept, card = phone.chat.values()
    assert [bubble.id for bubble in kept] == answers and kept[-1].data("Desfazer")
    assert EDITAL in card.text


async def test_a_later_forward_is_a_note_of_its_own(bot, phone):
    await comment_then_forward(bot, phone, "o prazo deles é bem curto", later=30)

    assert len(phone.chat) == 2
    assert await saved(bot, phone) == [EDITAL]
