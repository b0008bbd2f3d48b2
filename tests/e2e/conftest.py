import pytest

from tests.support.process import BotProcess


@pytest.fixture
async def bot(api, remote, tmp_path):
    async with BotProcess(api, tmp_path / "bot", MEMORIA_REMOTE=remote.url) as bot:
        yield bot
