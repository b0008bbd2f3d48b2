"""The real process, as its owner and its users meet it."""

import re
import shutil

import pytest

from tests.support.phone import STRANGER_ID
from tests.support.process import MEMORIA, BotProcess, eventually
from tests.support.remotes import Laptop

ENTRY_ID = re.compile(r"\d{4}-\d\d-\d\d-\d{3}")


async def test_a_note_goes_from_the_phone_to_git_and_back(api, bot, phone, remote, tmp_path):
    words = "decidimos ficar no <import> & largar o directquery"
    card = await phone.say(f"anota ai: {words}")
    assert words in card.text and card.data("Cancelar")

    await phone.tap("Confirmar")
    receipt = await phone.read("nviado")
    entry_id = ENTRY_ID.search(receipt.text)[0]
    [text] = remote.entries().values()
    assert receipt.id == card.id and receipt.data("Desfazer")
    assert words in text and entry_id in text

    assert words in (await phone.say("já falamos sobre directquery?")).text
    await phone.say(f"marca {entry_id} como resolvido")
    await phone.say("sim")
    await phone.read("nviado")
    assert "status: resolvido" in next(iter(remote.entries().values()))

    Laptop(remote, tmp_path / "laptop").add(
        "2026-01-05-001", "Ata longa", "uma linha da ata 🎉\n" * 400 + "o fim"
    )
    await bot.stop()
    await bot.start()
    await phone.say("mostra 2026-01-05-001", expect="uma linha da ata")
    assert api.refusals == []
    assert bot.stderr == ""


async def test_a_photo_is_kept_with_its_entry_and_sent_back(bot, phone, remote):
    picture = b"\xff\xd8 planta"
    phone.send_photo(picture, caption="anota: planta da cozinha")
    await phone.read()
    await phone.tap("Confirmar")
    receipt = await phone.read("nviado")

    [path] = remote.paths("knowledge/attachments/")
    phone.send(f"mostra {ENTRY_ID.search(receipt.text)[0]}")

    assert remote.read(path) == picture
    await phone.api.until(lambda: any(bubble.content == picture for bubble in phone.chat.values()))


async def test_pairing_survives_a_wiped_disk_and_its_code_does_not(api, phone, remote, tmp_path):
    stranger = api.phone(STRANGER_ID)
    variables = {"MEMORIA_REMOTE": remote.url, "MEMORIA_ALLOWED_USERS": ""}
    async with BotProcess(api, tmp_path / "bot", command=(MEMORIA,), **variables) as bot:
        code = await bot.pairing_code()
        await phone.say(f"/start {code}")
        assert await bot.stop() == 0
        shutil.rmtree(bot.home)

        await bot.start()

        assert (await phone.say("anota: vaga 42")).data("Confirmar")
        assert "particular" in (await stranger.say(f"/start {code}")).text
        assert bot.stdout.count("/start") == 1
        assert code not in "".join(remote.read(path).decode() for path in remote.paths())


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"TELEGRAM_BOT_TOKEN": "1:wrong-secret"}, "recusou o token"),
        ({"TELEGRAM_BOT_TOKEN": ""}, "BotFather"),
    ],
)
async def test_a_wrong_token_is_one_clear_line(api, tmp_path, variables, cause):
    async with BotProcess(api, tmp_path / "bot", **variables) as bot:
        assert await bot.ended() == 1

    [line] = bot.stderr.splitlines()
    assert cause in line and "wrong-secret" not in line
    assert bot.stdout == ""


async def test_sigterm_publishes_what_was_confirmed(api, bot, phone, remote):
    remote.hook("pre-receive", "sleep 0.5")
    await phone.say("anota: vaga 42")
    phone.press("Confirmar")
    await api.until(lambda: not api.unconfirmed)

    assert await bot.stop() == 0

    assert len(remote.entries()) == 1
    assert "nviado" in phone.texts[-1]
    assert "Traceback" not in bot.stderr


async def test_sigterm_waits_no_longer_than_it_is_told(api, phone, tmp_path):
    async with BotProcess(api, tmp_path / "bot", MEMORIA_DRAIN_SECONDS=1) as bot:
        api.hold("sendMessage")
        phone.send("anota: vaga 42")
        await eventually(lambda: api.called("sendMessage"))

        assert await bot.stop() == 0
        assert not phone.chat
        await bot.start()

        assert "vaga 42" in (await phone.read()).text
