import pytest

from bot.channels.telegram import client, gathering
from tests.support.channel import Channel


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "PAUSES", (0.01,))
    monkeypatch.setattr(gathering, "BURST_SECONDS", 0.1)
    monkeypatch.setattr(gathering, "COMMENT_SECONDS", 0.02)


@pytest.fixture
async def channel(api, tmp_path):
    """Makes channels that are not started yet, and ends those still running."""
    made = []

    def make(**settings):
        made.append(Channel(api, **{"home": tmp_path / "home", **settings}))
        return made[-1]

    yield make
    for channel in made:
        if channel.task:
            await channel.crash()


@pytest.fixture
async def bot(channel):
    return await channel().start()
