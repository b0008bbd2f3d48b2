import pytest

from tests.support.bot_api import BotApi
from tests.support.process import BotProcess
from tests.support.remotes import BareRemote


@pytest.fixture
async def api():
    async with BotApi() as api:
        yield api


@pytest.fixture
def phone(api):
    return api.phone()


@pytest.fixture
def remote(tmp_path):
    return BareRemote(tmp_path / "remote.git")


@pytest.fixture
async def bot(api, remote, tmp_path):
    async with BotProcess(api, tmp_path / "bot", MEMORIA_REMOTE=remote.url) as bot:
        yield bot
