"""A reminder and the chart, through the real process and the loopback Bot API."""

import time

from tests.support.bot_api import BotApi
from tests.support.process import BotProcess, eventually
from tests.support.remotes import BareRemote


async def test_a_reminder_reaches_the_phone_by_itself_and_is_struck_off(tmp_path):
    remote = BareRemote(tmp_path / "remote.git")
    async with BotApi() as api, BotProcess(api, tmp_path / "bot", MEMORIA_REMOTE=remote.url):
        phone = api.phone()
        await phone.say("me lembra daqui 1 minuto de tirar o bolo", "marcado", date=int(time.time()) - 57)
        letter = await phone.read("Lembrete: tirar o bolo")
        await eventually(lambda: "strike off" in "".join(remote.messages()))
        assert remote.paths("assistant") == []

        await phone.tap("Amanhã", letter)
        await eventually(lambda: remote.paths("assistant"))
        assert "Lembrete marcado" in phone.chat[letter.id].text


async def test_the_chart_follows_the_figures_as_a_photo(tmp_path):
    async with BotApi() as api, BotProcess(api, tmp_path / "bot"):
        phone = api.phone()
        await phone.say("anota: a vistoria ficou para maio", "vistoria")
        await phone.tap("Confirmar")
        figures = await phone.say("/session-memoria stats", "Estatísticas")
        (photo,) = await eventually(lambda: [bubble for bubble in phone.chat.values() if bubble.photo])
        assert photo.id > figures.id and photo.content.startswith(b"\x89PNG")
