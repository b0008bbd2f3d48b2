"""Creating `aid/`, mending it, reading its settings and clearing it."""

import logging
from dataclasses import dataclass, fields

from bot.features.aid import files, guidance
from bot.features.aid.state import State, is_sound, put_state, read_state
from bot.features.app import App
from storage.changes import PutFile
from storage.text import decode
from templates import render

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class AidConfig:
    improvement_threshold: int = 3
    many_revisions: int = 4


@dataclass(frozen=True, kw_only=True)
class Prepared:
    created: bool
    """There was no `aid/` before."""
    backups: tuple[str, ...]
    """Where the files that could not be read were kept."""


async def prepare(app: App, *, restore: bool = False) -> Prepared:
    """Make `aid/` usable. `restore` also brings back default files that were removed; none is overwritten."""
    present = set(await app.memory.list_files("aid"))
    backups, fresh = [], []
    for blank in _blanks():
        if blank.path in present and not is_sound(await files.read_json(app, blank.path)):
            backup = f"{blank.path}.{files.timestamp(app.clock())}.bak"
            log.warning("%s cannot be read: kept as %s, and started again", blank.path, backup)
            backups.append(PutFile(backup, await app.memory.read_file(blank.path), overwrite=True))
            fresh.append(blank)
    created = files.STATE not in present
    if created or restore:
        fresh += [default for default in _defaults() if default.path not in present]
    if fresh:
        await app.records.write(*backups, *fresh, subject="set up work feedback")
    return Prepared(created=created, backups=tuple(backup.path for backup in backups))


async def read_config(app: App) -> AidConfig:
    """A setting that cannot be read takes its default."""
    import yaml

    try:
        document = yaml.load(decode(await app.memory.read_file(files.CONFIG) or b""), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        log.warning("%s cannot be read: using the defaults", files.CONFIG)
        return AidConfig()
    written = document.items() if isinstance(document, dict) else ()
    numbers = {key: files.whole(value) for key, value in written if isinstance(value, str)}
    return AidConfig(**{one.name: numbers[one.name] for one in fields(AidConfig) if numbers.get(one.name)})


async def reset(app: App) -> tuple[list[PutFile], int]:
    """The operations that clear state, feedback and trends, and how many feedback files they remove."""
    feedback = [*await files.json_paths(app, files.PENDING), *await files.json_paths(app, files.PROCESSED)]
    cleared = put_state(State(document=(await read_state(app)).document))
    return [cleared, files.put_json(files.TRENDS, {}), *map(files.remove, feedback)], len(feedback)


def _blanks() -> list[PutFile]:
    return [put_state(State()), files.put_json(files.TRENDS, {})]


def _defaults() -> list[PutFile]:
    config = PutFile(files.CONFIG, render("aid_config.yaml.j2", config=AidConfig()).encode(), overwrite=True)
    # Git keeps no empty folder.
    folders = [PutFile(f"{name}/.gitkeep", b"", overwrite=True) for name in (files.PENDING, files.PROCESSED)]
    return [*_blanks(), config, *folders, *guidance.default_files()]
