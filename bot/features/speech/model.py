"""Finding the Whisper model that the setting names, on this disk before anywhere else."""

import logging
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from faster_whisper import WhisperModel, download_model

from bot.features.speech.conversion import FILES, convert
from storage.errors import MemoriaError
from storage.models import converted, converted_folder

DEFAULT = "small"
"""On spontaneous Portuguese it makes half the errors of `base`, and still runs faster than speech."""

_MOST_THREADS = 4

log = logging.getLogger(__name__)


def load_model(setting: str) -> Any:
    """`setting` is a faster-whisper name or folder, or a Hugging Face Whisper checkpoint's."""
    name = os.path.expanduser(setting) or DEFAULT  # noqa: PTH111 (a hub's name is not a path)
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    failure: Exception | None = None
    for locate in _places(name):
        try:
            return WhisperModel(str(locate()), device="cpu", compute_type="int8", cpu_threads=threads)
        except Exception as error:  # The hub, its HTTP client and CTranslate2 share no base class.
            failure = error
    log.warning("The speech model %s could not be loaded: %r", name, failure)
    raise MemoriaError("speech.no_model", model=name)


def _places(name: str) -> Iterator[Callable[[], Path | str]]:
    if Path(name).is_dir():
        yield (
            partial(Path, name)
            if (Path(name) / "model.bin").exists()
            else partial(converted, name, FILES, convert)
        )
        return
    # A bare size is OpenAI's model, whose own checkpoint serves when the ready-made copy cannot be had.
    checkpoint = name if "/" in name else f"openai/whisper-{name}"
    if converted_folder(checkpoint).exists():
        yield partial(converted_folder, checkpoint)
    yield partial(_ready_made, name, local_files_only=True)
    yield partial(_ready_made, name, local_files_only=False)
    yield partial(converted, checkpoint, FILES, convert)


def _ready_made(name: str, *, local_files_only: bool) -> Path:
    folder = Path(download_model(name, local_files_only=local_files_only))
    if not (folder / "model.bin").exists():
        raise FileNotFoundError(folder / "model.bin")
    return folder
