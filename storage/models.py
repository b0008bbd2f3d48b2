"""Models from a hub or a folder, converted once into the user's cache folder."""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import platformdirs
from filelock import FileLock

from storage.errors import MemoriaError
from storage.text import kebab

WEIGHTS = "model.safetensors"


def converted_folder(source: str, recipe: int = 1) -> Path:
    """Shared by every home of this user. Other weights in the folder, or another recipe, give a new one."""
    identity = source
    with suppress(OSError, ValueError):
        weights = (Path(source) / WEIGHTS).resolve()
        identity = f"{weights} {weights.stat().st_size} {weights.stat().st_mtime_ns}"
    name = f"{kebab(Path(source).name)}-{sha256(os.fsencode(f'{identity} {recipe}')).hexdigest()[:10]}"
    return platformdirs.user_cache_path("session-memoria", False) / "models" / name


def converted(
    source: str, files: Sequence[str], convert: Callable[[Path, Path], None], recipe: int = 1
) -> Path:
    """Blocks. The folder appears whole or not at all, however many processes try at once.

    `convert` gets a folder with `files`, and an empty one to write to.
    """
    target = converted_folder(source, recipe)
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            original = Path(source) if Path(source).is_dir() else _download(source, files)
            for file in files:
                if not (original / file).is_file():
                    raise MemoriaError("index.model_incomplete", file=file)
            draft = Path(f"{target}.part")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            convert(original, draft)
            draft.rename(target)
    return target


def _download(name: str, files: Sequence[str]) -> Path:
    """Files that the hub's own cache holds are used without asking the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if Path(name).is_absolute() or name.startswith(".") or name.count("/") > 1:
        raise MemoriaError("index.model_no_folder")
    for file in files:
        cached = try_to_load_from_cache(name, file)
        try:
            path = cached if isinstance(cached, str) else hf_hub_download(name, file)
        except Exception as error:  # The hub's client lets those of its HTTP library through.
            raise MemoriaError("index.model_not_fetched", file=file, cause=type(error).__name__) from error
    return Path(path).parents[len(Path(file).parts) - 1]
