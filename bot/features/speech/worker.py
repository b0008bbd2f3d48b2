"""The child process: `python -m bot.features.speech.worker MODEL`.

Reads one JSON path a line, answers with one JSON object a line, and ends with its standard input.
"""

import json
import logging
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from bot.features.speech.audio import RATE, decode, has_speech
from bot.features.speech.model import load_model
from storage.errors import MemoriaError

_NICENESS = 10
_LEAST_LEFT_SECONDS = 1
_OPTIONS = {
    "language": "pt",
    # Only long silences are cut, and not close to the words: a clipped ending makes the model ramble.
    "vad_filter": True,
    "vad_parameters": {"min_silence_duration_ms": 3000, "speech_pad_ms": 1500},
    # Otherwise one misheard stretch of a long recording repeats itself to the end.
    "condition_on_previous_text": False,
}


def transcribe(path: Path, model_setting: str) -> str:
    """Whisper may take a pause for the end, so what is left after its last words is heard again."""
    samples = decode(path)
    heard: list[str] = []
    # Given silence, Whisper makes up a sentence; and a recording of nothing needs no model.
    while has_speech(samples, seconds=_LEAST_LEFT_SECONDS if heard else 0):
        segments = list(_model(model_setting).transcribe(samples, **_OPTIONS)[0])
        if not segments:
            break
        heard.extend(word for segment in segments for word in segment.text.split())
        samples = samples[int(max(segments[-1].end, 1) * RATE) :]
    return " ".join(heard)


@cache
def _model(setting: str) -> Any:
    return load_model(setting)


def main(model_setting: str) -> None:
    # Answers get a descriptor of their own, so that nothing a library prints is taken for one.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    for line in sys.stdin:
        try:
            answer: dict[str, object] = {"text": transcribe(Path(json.loads(line)), model_setting)}
        except MemoriaError as error:
            answer = {"error": error.key, "values": error.values}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
