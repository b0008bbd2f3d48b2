"""What `memoria doctor` looks at. Each problem comes with the way to mend it."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import aiosqlite

from bot.channels.telegram import check_token, serves_files
from bot.cli import trials
from bot.cli.wiring import open_app
from bot.features.contents.child import extract
from bot.features.contents.switches import has_ocr, reads_links, reads_pictures
from bot.features.find.entries import existing
from bot.features.speech import Transcriber
from bot.settings import OFF, VARIABLES, Settings
from locales import formats, words
from storage.contents.sources import Medium
from storage.errors import MemoriaError
from storage.limits import MB
from storage.memory import check_remote
from storage.repository.process import git_version
from storage.repository.remote import NEEDS_A_PERSON
from storage.search.meaning.model import Model, Reranker, extra_installed
from storage.state.events import Realigned
from storage.state.schema import migrations
from storage.tasks import TodoFilters
from storage.text import shorten, without_controls

_OLDEST_GIT = (2, 31)
_LOW_DISK = 200 * MB
_PROBLEMS_SHOWN = 20


class Verdict(StrEnum):
    GOOD = "good"
    ADVICE = "advice"
    BAD = "bad"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str


def _found(verdict: Verdict, key: str, /, **values: object) -> Finding:
    return Finding(verdict, words(key, **values))


async def examine(settings: Settings) -> AsyncIterator[tuple[str, Finding]]:
    """Each subject's findings, as they come. The memory is opened only if nothing is wrong under it."""
    checks: dict[str, Callable[[Settings], AsyncIterator[Finding]]] = {
        "settings": _settings,
        "token": _token,
        "git": _git,
        "remote": _remote,
        "databases": _databases,
        "notes": _notes,
        "models": _models,
    }
    failed: set[str] = set()
    for subject, check in checks.items():
        if (subject in ("remote", "notes") and "git" in failed) or (
            subject == "notes" and "databases" in failed
        ):
            continue
        try:
            findings = [finding async for finding in check(settings)]
        except MemoriaError as error:
            findings = [Finding(Verdict.BAD, error.words)]
        for finding in findings:
            failed |= {subject} if finding.verdict is Verdict.BAD else set()
            yield subject, finding


async def _settings(settings: Settings) -> AsyncIterator[Finding]:
    yield _found(Verdict.GOOD, "doctor.settings", home=settings.home, zone=settings.timezone.key)
    for name in sorted(os.environ):
        if name.startswith("MEMORIA_") and name not in VARIABLES:
            yield _found(Verdict.ADVICE, "doctor.unknown_setting", name=name)
    if settings.project_folder and not settings.project_folder.is_dir():
        yield _found(Verdict.ADVICE, "doctor.no_project_folder", path=settings.project_folder)


async def _token(settings: Settings) -> AsyncIterator[Finding]:
    if settings.token:
        yield _found(Verdict.GOOD, "doctor.token", name=await check_token(settings))
        if settings.api_url != Settings.api_url:
            yield await _own_server(settings)
    else:
        yield _found(Verdict.ADVICE, "doctor.no_token")


async def _own_server(settings: Settings) -> Finding:
    if (serves := await serves_files(settings)) is None:
        return _found(Verdict.ADVICE, "doctor.files_unknown")
    return _found(Verdict.GOOD, "doctor.files") if serves else _found(Verdict.BAD, "telegram.no_files")


async def _git(settings: Settings) -> AsyncIterator[Finding]:
    version = await asyncio.to_thread(git_version)
    if version < _OLDEST_GIT:
        raise MemoriaError("doctor.old_git", oldest=".".join(map(str, _OLDEST_GIT)))
    yield Finding(Verdict.GOOD, f"git version {'.'.join(map(str, version))}")


async def _remote(settings: Settings) -> AsyncIterator[Finding]:
    if settings.remote:
        branch = await asyncio.to_thread(check_remote, settings.remote, settings.ssh_key)
        yield _found(Verdict.GOOD, "doctor.remote", branch=settings.branch or branch)
    else:
        yield _found(Verdict.ADVICE, "doctor.no_remote")


async def _databases(settings: Settings) -> AsyncIterator[Finding]:
    nearest = next(folder for folder in (settings.home, *settings.home.parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise MemoriaError("state.read_only", path=settings.home)
    if (free := shutil.disk_usage(nearest).free) < _LOW_DISK:
        yield _found(Verdict.ADVICE, "doctor.low_disk", free=formats.size(free))
    state, index = settings.home / "state.db", settings.home / "index.db"
    if not state.exists():
        yield _found(Verdict.GOOD, "doctor.no_databases")
        return
    version = await _version_if_sound(state)
    if version is None:
        yield _found(Verdict.BAD, "doctor.state_damaged", path=state)
    elif version > len(migrations()):
        yield _found(Verdict.BAD, "state.newer_format", path=state, found=version, known=len(migrations()))
    elif index.exists() and await _version_if_sound(index) is None:
        yield _found(Verdict.BAD, "doctor.index_damaged", path=index)
    else:
        yield _found(Verdict.GOOD, "doctor.databases")


async def _version_if_sound(path: Path) -> int | None:
    sound = "SELECT user_version FROM pragma_user_version, pragma_quick_check WHERE quick_check = 'ok'"
    with suppress(aiosqlite.DatabaseError):
        async with aiosqlite.connect(f"{path.as_uri()}?mode=ro", uri=True) as connection:
            return next((int(version) for (version,) in await connection.execute_fetchall(sound)), None)
    return None


async def _notes(settings: Settings) -> AsyncIterator[Finding]:
    if not (settings.home / "state.db").exists():
        return
    async with open_app(settings) as app:
        index, status = app.memory.index, await app.memory.status()
        yield _found(Verdict.GOOD, "doctor.notes", count=await index.total())
        yield _found(Verdict.GOOD, "doctor.links" if await reads_links(app) else "doctor.no_links")
        if any(isinstance(event, Realigned) for event in await app.memory.events()):
            yield _found(Verdict.ADVICE, "restores.realigned")
        if status.waiting:
            yield _found(Verdict.ADVICE, "doctor.waiting", count=status.waiting)
        if status.waiting and status.failure:
            is_lasting = status.failure.key in NEEDS_A_PERSON
            yield Finding(Verdict.BAD if is_lasting else Verdict.ADVICE, status.failure.words)
        for held in (await app.memory.held())[:_PROBLEMS_SHOWN]:
            yield _found(Verdict.ADVICE, "doctor.refused", reason=held.reason)
        if status.parked:
            yield _found(Verdict.ADVICE, "doctor.parked", count=status.parked)
        if problem := (await app.memory.read_config()).problem:
            yield _found(Verdict.ADVICE, problem)
        for entry in (await index.problems())[:_PROBLEMS_SHOWN]:
            yield _found(Verdict.ADVICE, entry.problem, path=entry.path)
        if duplicates := (await index.duplicate_ids())[:_PROBLEMS_SHOWN]:
            yield _found(Verdict.ADVICE, "doctor.duplicate_ids", ids=formats.listing(duplicates))
        undated = await index.todos(TodoFilters(with_bad_due=True, with_items=True))
        for todo in undated[:_PROBLEMS_SHOWN]:
            path = (await existing(app, [todo.key]))[0].path
            due, text = (without_controls(shorten(each, 60)) for each in (todo.bad_due, todo.text))
            yield _found(Verdict.ADVICE, "doctor.bad_due", path=path, due=due, text=text)
        if len(undated) > _PROBLEMS_SHOWN:
            yield _found(Verdict.ADVICE, "doctor.more_bad_dues", count=len(undated) - _PROBLEMS_SHOWN)


async def _meaning(model: Model) -> Finding:
    if extra_installed() and (cause := await trials.load_the_converter()):
        return _found(Verdict.BAD, "doctor.meaning_broken", cause=cause)
    if extra_installed() and not model.folder.exists():
        return _found(Verdict.ADVICE, "doctor.meaning_not_ready", model=model.source)
    if not await model.load():
        return Finding(Verdict.BAD, model.problem)
    if cause := await trials.embed_a_sentence(model):
        return _found(Verdict.BAD, "doctor.meaning_broken", cause=cause)
    return _found(Verdict.GOOD, "doctor.meaning", model=model.source)


async def _models(settings: Settings) -> AsyncIterator[Finding]:
    """Downloads nothing: a model that is not on the disk yet is only reported."""
    model = Model(settings.embeddings)
    if not model.source:
        yield _found(Verdict.GOOD if settings.embeddings == OFF else Verdict.ADVICE, "doctor.no_meaning")
    else:
        yield await _meaning(model)
    yield await _reranker(Reranker(settings.reranking))
    if not Transcriber(settings.whisper_model).available:
        yield _found(Verdict.GOOD if settings.whisper_model == OFF else Verdict.ADVICE, "doctor.no_voice")
    elif Path(settings.whisper_model).is_absolute() and not Path(settings.whisper_model).is_dir():
        yield _found(Verdict.BAD, "doctor.no_voice_folder", path=settings.whisper_model)
    elif cause := await trials.decode_a_sound():
        yield _found(Verdict.BAD, "doctor.voice_broken", cause=cause)
    else:
        yield _found(Verdict.GOOD, "doctor.voice")
    yield await _ocr(settings)


async def _ocr(settings: Settings) -> Finding:
    if settings.ocr and not has_ocr():
        return _found(Verdict.BAD, "doctor.ocr_missing")
    if not reads_pictures(settings):
        return _found(Verdict.GOOD if settings.ocr is False else Verdict.ADVICE, "doctor.no_ocr")
    try:
        await extract(b"", Medium.PICTURE)
    except OSError as error:
        return _found(Verdict.BAD, "doctor.ocr_broken", cause=error)
    return _found(Verdict.GOOD, "doctor.ocr")


async def _reranker(model: Reranker) -> Finding:
    if not model.source:
        return _found(Verdict.GOOD, "doctor.no_reranker")
    if not model.folder.exists():
        return _found(Verdict.ADVICE, "doctor.reranker_not_ready", model=model.source)
    if await model.load():
        return _found(Verdict.GOOD, "doctor.reranker", model=model.source)
    return Finding(Verdict.BAD, model.problem)
