import os

import pytest


def pytest_addoption(parser):
    parser.addoption("--speech-clips", help="A folder of recordings and their clips.jsonl")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test sees the developer's settings or `.env`, so none can reach their bot or their notes."""
    for name in list(os.environ):
        if name.startswith("MEMORIA_") or name == "TELEGRAM_BOT_TOKEN":
            monkeypatch.delenv(name)
    monkeypatch.setenv("MEMORIA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("MEMORIA_EMBEDDINGS", "off")
    monkeypatch.setenv("MEMORIA_WHISPER_MODEL", "off")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def chat(tmp_path):
    from tests.support.chat import Chat

    async with Chat(tmp_path / "home") as chat:
        yield chat
