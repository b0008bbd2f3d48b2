import datetime as dt
import re
from dataclasses import replace

import pytest

from bot.channels.telegram.routing import LINES_AN_HOUR
from bot.features.users.pairing import GUESS_WINDOW, GUESSES, Pairing
from tests.support.phone import STRANGER_ID

NEUTRAL = "Este é um bot particular."
GROUP = {"id": -4242, "type": "supergroup", "title": "Equipe"}


@pytest.fixture
def stranger(api):
    return api.phone(STRANGER_ID)


async def save(phone, text):
    await phone.say(f"anota: {text}")
    await phone.tap("Confirmar")
    return await phone.read()


async def test_a_stranger_gets_one_neutral_line_by_any_way_in(api, bot, phone, stranger):
    receipt = await save(phone, "o cofre fica no escritório")
    await bot.heard()

    assert (await stranger.say("busca cofre")).text == NEUTRAL
    assert await stranger.tap("Desfazer", receipt) == NEUTRAL
    assert (await stranger.inline("cofre"))["results"] == []
    stranger.send_document("a.txt", b"texto")

    assert await bot.heard() == []
    assert set(stranger.texts) == {NEUTRAL}
    assert not api.called("getFile")
    assert not await bot.state.rows("SELECT 1 FROM inbox WHERE payload LIKE '%busca cofre%'")


async def test_a_stranger_who_insists_is_no_longer_answered(bot, stranger):
    for _ in range(LINES_AN_HOUR * 3):
        stranger.send("oi")
    await bot.idle()

    assert stranger.texts == [NEUTRAL] * LINES_AN_HOUR


async def test_a_group_learns_nothing_even_from_the_owner(api, bot, phone):
    receipt = await save(phone, "o cofre fica no escritório")
    await bot.heard()
    calls = len(api.called("sendMessage"))

    in_group = phone.send("/buscar cofre", chat=GROUP)
    api.answers["q"] = None
    api.push(
        callback_query={"id": "q", "from": phone.user, "data": receipt.data("Desfazer"), "message": in_group}
    )

    assert await bot.heard() == []
    assert api.answers["q"] == {"text": NEUTRAL}
    assert len(api.called("sendMessage")) == calls


async def test_inline_results_are_personal(bot, phone):
    await save(phone, "o cofre fica no <escritório>")

    answer = await phone.inline("cofre")

    assert (answer["is_personal"], answer["cache_time"]) == (True, 0)
    assert "&lt;escritório&gt;" in answer["results"][0]["input_message_content"]["message_text"]


async def test_the_menu_is_in_portuguese_and_for_private_chats(api, bot):
    await api.until(lambda: api.commands or api.refusals)

    assert "ajuda" in [command["command"] for command in api.commands]
    assert api.called("setMyCommands")[0]["scope"] == {"type": "all_private_chats"}


async def test_the_code_pairs_one_user_once(channel, phone, stranger, capsys):
    bot = await channel(allowed_users=()).start()
    assert (await phone.say("/start ERRADO")).text == NEUTRAL
    [code] = re.findall(r"/start (\w+)", capsys.readouterr().out)
    stranger.send(f"/start {code}", chat=GROUP)

    phone.send(f"/start {code.lower()}")
    phone.send("anota: logo em seguida")
    stranger.send(f"/start {code}")

    assert [message.user for message in await bot.heard()] == ["1001", "1001"]
    assert stranger.texts == [NEUTRAL]


async def test_guessing_locks_out_only_the_guesser_and_only_for_a_while(chat):
    pairing = Pairing(chat.app)
    code = await pairing.offer()
    for _ in range(GUESSES):
        assert not await pairing.claim("1", "ÇÃO")

    assert not await pairing.claim("1", code)
    chat.clock.now += GUESS_WINDOW
    for _ in range(GUESSES * 2):
        assert not await pairing.claim("2", "X")
    assert await pairing.claim("1", code)
    assert await Pairing(chat.app).users() == ("1",)


async def test_no_code_is_offered_when_someone_is_allowed(chat):
    pairing = Pairing(replace(chat.app, settings=replace(chat.settings, allowed_users=("1",))))

    assert await pairing.offer() == ""
    assert not await pairing.claim("2", "")


async def test_a_pairing_revoked_on_the_remote_gets_no_last_answer(
    channel, phone, remote, laptop, capsys, monkeypatch
):
    monkeypatch.setattr("storage.sync.publisher.FRESH", dt.timedelta())
    bot = await channel(allowed_users=(), remote=remote.url).start()
    await phone.say("/start ERRADO")
    [code] = re.findall(r"/start (\w+)", capsys.readouterr().out)
    await phone.say(f"/start {code}")
    await save(phone, "o cofre fica no escritório")
    await bot.app.memory.sync()
    await bot.idle()
    laptop.push(dict.fromkeys(path for path in remote.paths("assistant") if "pairings" in path))
    monkeypatch.setattr("storage.sync.publisher.READ_WAIT_SECONDS", 20)
    seen = len(phone.texts)

    phone.send("busca cofre")
    await bot.idle()

    assert phone.texts[-1] == NEUTRAL and not any("cofre" in text for text in phone.texts[seen:])
    assert (await phone.inline("cofre"))["results"] == []
