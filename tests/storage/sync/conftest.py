import os

import pytest

from tests.support.homes import Home


@pytest.fixture(autouse=True)
def no_git_identity(monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")


@pytest.fixture
async def new_home(tmp_path):
    homes = []

    async def start(remote="", name=None, **settings):
        homes.append(Home(tmp_path / (name or f"home{len(homes)}"), remote, **settings))
        return await homes[-1].start()

    yield start
    for home in homes:
        await home.stop()


@pytest.fixture
async def home(new_home, remote):
    return await new_home(remote.url)
