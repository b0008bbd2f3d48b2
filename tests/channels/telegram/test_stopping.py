import asyncio
import datetime as dt

from bot.dialogs.assistant import Assistant
from bot.features.remind.reminders import REMINDERS, Reminder
from bot.features.remind.timing import Timing
from tests.support.phone import OWNER_ID


async def test_a_reminder_that_falls_due_while_stopping_arrives_and_is_struck_off(
    api, channel, phone, remote, monkeypatch
):
    bot = await channel(remote=remote.url).start()
    drain, app = Assistant.drain, bot.app

    async def drain_until_it_is_due(assistant):
        monkeypatch.setattr(Assistant, "drain", drain)
        await drain(assistant)
        timing = Timing(app.clock() - dt.timedelta(seconds=1))
        reminder = Reminder(id="a1", user=str(OWNER_ID), timing=timing, text="tirar o bolo")
        await app.records.write(REMINDERS.put(app, reminder))
        await app.memory.sync()
        sending = api.hold("sendMessage")
        await assistant.tick()
        asyncio.get_running_loop().call_later(0.1, sending.set)

    monkeypatch.setattr(Assistant, "drain", drain_until_it_is_due)
    await bot.stop()

    assert ["tirar o bolo" in text for text in phone.texts] == [True]
    assert [path for path in remote.paths("assistant") if "reminders" in path] == []
