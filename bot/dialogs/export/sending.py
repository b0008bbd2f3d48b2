"""The memory sent to the chat as files."""

import asyncio
import re
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Button, File, Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.app import App
from bot.features.find.recap import read_recap
from bot.language.intents import Export, Request
from locales import phrases, say, words
from storage import serial

_PDF_ENTRIES = 1000
"""Laying out more would hold the chat for minutes."""
_KEEP_SECONDS = 3600


@routes.intent(Export)
async def export(turn: Turn, intent: Export) -> Answer:
    from bot.features.export import current_entries, write_uploads

    scope = wording.filters(intent.filters)
    entries, is_fresh = await current_entries(turn.app, intent)
    if not entries and intent.format == "ics":
        return Reply(wording.lines(say("calendar.none"), scope and say("export.scope", scope=scope)))
    if not entries:
        return Reply(say("export.none", scope=scope) if scope else say("export.empty"))
    if intent.format == "pdf" and len(entries) > _PDF_ENTRIES:
        return Reply(say("export.pdf_too_long", count=_PDF_ENTRIES), (_other_formats(intent),))
    path = _folder(turn.app) / turn.new_id("export") / f"session-memoria-{turn.today}.{intent.format}"
    parts = await write_uploads(turn.app, intent, entries, path, turn.user)
    text = wording.lines(
        say(f"export.ready.{intent.format}", count=len(entries)),
        scope and say("export.scope", scope=scope),
        say("export.split", count=len(parts.files)) if len(parts.files) > 1 else "",
        *(say("export.left_out", path=path) for path in parts.left_out),
        Markup() if is_fresh else say("export.behind"),
    )
    return Reply(text, (_other_formats(intent),), card=turn.new_id("card"), files=_named(parts.files, path))


@routes.request("export_calendar")
async def export_calendar(turn: Turn, request: Request) -> Answer:
    return await export(turn, Export(format="ics"))


@routes.command("exportar", "export", menu="export.menu", position=60)
async def export_command(turn: Turn, arguments: str) -> Answer:
    formats = phrases("export")["formats"]
    pattern = re.compile(rf"(?:--format[ =]|\b)({'|'.join(formats)})\b", re.IGNORECASE | re.ASCII)
    named = pattern.search(arguments)
    recap = await read_recap(turn.app, pattern.sub(" ", arguments), turn.now)
    kind = formats[named[1].lower()] if named else Export.format
    return await export(turn, Export(format=kind, filters=recap.filters, count=recap.count))


@routes.action("export.again")
async def export_again(turn: Turn, request: str) -> Answer:
    return await export(turn, serial.loads(Export, request))


@routes.tick(_KEEP_SECONDS)
async def sweep(app: App) -> None:
    """Exports stay on disk only long enough to be uploaded."""
    with suppress(FileNotFoundError):
        for folder in list(_folder(app).iterdir()):
            if time.time() - folder.stat().st_mtime > _KEEP_SECONDS:
                await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)


def _folder(app: App) -> Path:
    return app.settings.home / "exports"


def _other_formats(intent: Export) -> tuple[Button, ...]:
    return tuple(
        button(f"export.as.{kind}", export_again.bind(request=serial.dumps(replace(intent, format=kind))))
        for kind in ("zip", "pdf", "csv", "json")
        if intent.format not in (kind, "ics")
    )


def _named(files: list[Path], path: Path) -> tuple[File, ...]:
    if len(files) == 1:
        return (File(path.name, files[0]),)
    return tuple(
        File(words("export.part_name", stem=path.stem, n=n, total=len(files), suffix=path.suffix), file)
        for n, file in enumerate(files, 1)
    )
