"""Real recordings through a real model: `pytest -m speech --speech-clips FOLDER`."""

import asyncio
import json
import re
from pathlib import Path

import pytest
from rapidfuzz.distance import Levenshtein

from bot.features.speech import Transcriber
from storage.text import fold
from tests.support.process import BotProcess

pytestmark = pytest.mark.speech

MOST_WORD_ERRORS = 0.25


@pytest.fixture
def clips(request):
    given = request.config.getoption("--speech-clips")
    assert given, "give the recordings' folder with --speech-clips"
    folder = Path(request.config.invocation_params.dir, given)
    rows = map(json.loads, (folder / "clips.jsonl").read_text("utf-8").splitlines())
    return [(folder / row["audio"], row["text"]) for row in rows]


def words(text):
    return re.findall(r"\w+", fold(text))


async def test_portuguese_is_transcribed_and_the_model_comes_back_after_a_rest(clips):
    transcriber = Transcriber("", idle_seconds=0.1)
    try:
        for path, said in clips:
            heard = await transcriber.transcribe(path)
            assert Levenshtein.distance(words(heard), words(said)) <= MOST_WORD_ERRORS * len(words(said)), (
                heard
            )
            await asyncio.sleep(0.5)
            assert not transcriber.loaded
    finally:
        await transcriber.close()


async def test_a_voice_note_becomes_an_entry_while_the_chat_goes_on(api, phone, remote, clips, tmp_path):
    path, said = clips[-1]
    longest = max(words(said), key=len)
    async with BotProcess(api, tmp_path / "bot", MEMORIA_REMOTE=remote.url, MEMORIA_WHISPER_MODEL="") as bot:
        phone.send_voice(path.read_bytes(), seconds=10)
        await phone.read()
        await phone.say("/ajuda")
        assert longest not in fold(" ".join(phone.texts))

        await api.until(lambda: any(bubble.data("Confirmar") for bubble in phone.chat.values()), timeout=600)
        await phone.tap("Confirmar")
        await bot.stop()

    [entry], [audio] = remote.entries().values(), remote.paths("knowledge/attachments/")
    assert longest in fold(entry)
    assert remote.read(audio) == path.read_bytes()
    assert api.called("sendChatAction")
