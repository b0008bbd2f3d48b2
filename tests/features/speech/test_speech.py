"""What the transcriber does before it needs a model."""

import asyncio
import wave

import pytest

from bot.features.speech import Transcriber
from storage.errors import MemoriaError
from storage.limits import VOICE_SECONDS


@pytest.fixture
async def transcriber(tmp_path):
    (tmp_path / "no-model").mkdir()
    transcriber = Transcriber(str(tmp_path / "no-model"), idle_seconds=0.3)
    if not transcriber.available:
        pytest.skip("needs the voice extra")
    yield transcriber
    await transcriber.close()


def silence(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 8000 * seconds)
    return path


async def test_turned_off_it_says_so(tmp_path):
    transcriber = Transcriber("off")

    assert not transcriber.available
    with pytest.raises(MemoriaError, match=r"speech\.off"):
        await transcriber.transcribe(tmp_path / "a.ogg")


async def test_bad_recordings_are_refused_and_the_worker_leaves_when_idle(transcriber, tmp_path):
    quiet = silence(tmp_path / "quiet.wav", 2)
    (tmp_path / "noise.ogg").write_bytes(b"OggS not really")
    (tmp_path / "list.ogg").write_text("ffconcat version 1.0\nfile quiet.wav\n")
    silence(tmp_path / "long.wav", VOICE_SECONDS + 5)
    causes = {
        "noise.ogg": "unreadable",
        "list.ogg": "unreadable",
        "gone.ogg": "unreadable",
        "long.wav": "too_long",
    }

    for name, cause in causes.items():
        with pytest.raises(MemoriaError, match=cause):
            await transcriber.transcribe(tmp_path / name)

    assert await transcriber.transcribe(quiet) == ""
    assert transcriber.loaded
    await asyncio.sleep(0.5)
    assert not transcriber.loaded


async def test_a_recording_given_up_on_leaves_no_answer_for_the_next(transcriber, tmp_path):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(transcriber.transcribe(tmp_path / "gone.ogg"), 0.05)

    assert await transcriber.transcribe(silence(tmp_path / "quiet.wav", 1)) == ""


async def test_a_recording_with_tags_that_are_not_utf8_is_still_heard(transcriber, tmp_path):
    path = silence(tmp_path / "tagged.wav", 1)
    plain = path.read_bytes()
    path.write_bytes(plain[:36] + b"LIST\x10\0\0\0INFOINAM\x04\0\0\0a\xe7\xe3\0" + plain[36:])

    assert await transcriber.transcribe(path) == ""
