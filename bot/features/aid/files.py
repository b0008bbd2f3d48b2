"""Where things are under `aid/`, and reading them as people and other tools leave them."""

import datetime as dt
import json
from collections.abc import Mapping
from typing import Any

from bot.features.app import App
from storage.changes import PutFile
from storage.json_objects import read_json_object

STATE = "aid/state.json"
CONFIG = "aid/config.yaml"
PENDING = "aid/feedback/pending"
PROCESSED = "aid/feedback/processed"
TRENDS = "aid/metrics/trends.json"

Document = dict[str, Any]


async def read_json(app: App, path: str) -> Document | None:
    """None for a file that is missing, or is not a JSON object."""
    content = await app.memory.read_file(path)
    return None if content is None else read_json_object(content)


def put_json(path: str, document: Mapping[str, Any]) -> PutFile:
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    return PutFile(path, text.encode(errors="replace"), overwrite=True)


def remove(path: str) -> PutFile:
    return PutFile(path, None, overwrite=True)


async def json_paths(app: App, folder: str) -> list[str]:
    """Oldest first, since the names are timestamps."""
    paths = [path for path in await app.memory.list_files(folder) if path.endswith(".json")]
    return sorted(paths, key=lambda path: path.removesuffix(".json"))


def timestamp(moment: dt.datetime) -> str:
    """For a file's name: Windows allows no colon there."""
    return moment.strftime("%Y-%m-%dT%H-%M-%S")


def whole(value: object, default: int = 0) -> int:
    """A count, however it was written."""
    text = str(value).removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 10 else default
