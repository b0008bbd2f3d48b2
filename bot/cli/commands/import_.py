"""`memoria import`."""

import asyncio
import sys
import uuid
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.output import echo_markup
from locales import phrases, words
from storage import spellings
from storage.errors import MemoriaError

if TYPE_CHECKING:
    from bot.features.app import App
    from bot.features.importing import Import, Preview


@click.command("import", help=words("import.cli.help"))
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--yes", "-y", is_flag=True, help=words("import.cli.yes"))
@click.option("--secrets", type=click.Choice(["mask", "keep"]), help=words("import.cli.secrets"))
def command(path: Path, yes: bool, secrets: str | None) -> None:
    asyncio.run(_import(path, yes, secrets))


async def _import(path: Path, yes: bool, secrets: str | None) -> None:
    from bot.cli.wiring import open_app, progress
    from bot.dialogs.importing import report
    from bot.features.importing import NotAnImportError, open_import
    from bot.settings import load_settings

    async with open_app(load_settings()) as app:
        try:
            async with open_import(app, path, path.name) as job:
                found = await job.survey(mask=secrets == "mask", progress=progress("import.reading"))
                _show(job, found)
                if not found.changes and not found.present:
                    raise NotAnImportError("import.no_notes", path=path)
                if not found.changes or not _goes_ahead(yes):
                    return None
                if not found.secrets or secrets:
                    return await _publish(app, job, found, may_hold_secrets=secrets == "keep")
            if yes or not _agrees("import.cli.ask_mask"):
                raise MemoriaError("import.cli.stopped")
            async with open_import(app, path, path.name) as job:
                await _publish(app, job, await job.survey(mask=True, progress=progress("import.reading")))
        except NotAnImportError as error:
            raise report.refusal(error) from error


def _show(job: "Import", found: "Preview") -> None:
    from bot.dialogs.importing import report

    echo_markup(report.preview(found))
    for count, lines in ((found.skipped, report.skipped), (found.secrets, report.secrets)):
        for line in chain([""], lines(job, found)) if count else ():
            echo_markup(line)


def _goes_ahead(yes: bool) -> bool:
    if yes or _agrees("import.cli.ask"):
        return True
    click.echo(words("import.cli.only_preview"))
    return False


def _agrees(question: str) -> bool:
    click.echo(words(question) + " ", err=True, nl=not sys.stdin.isatty())
    answer = sys.stdin.readline().strip()
    return answer.lower() in phrases("import")["agreeing"] or bool(spellings.switch(answer))


async def _publish(app: "App", job: "Import", found: "Preview", *, may_hold_secrets: bool = False) -> None:
    from bot.cli.wiring import progress
    from bot.dialogs.importing import report
    from bot.features.importing import written_so_far
    from bot.features.users.owner import AT_THE_TERMINAL

    if found.secrets and not may_hold_secrets:
        raise MemoriaError("import.cli.cannot_mask", name=next(job.stage.secrets())[0])
    click.echo(words("import.cli.writing"), err=True)
    change_id = str(uuid.uuid4())
    try:
        await app.memory.submit(
            await job.write(change_id, AT_THE_TERMINAL, app.clock(), progress("import.writing"))
        )
    except (MemoriaError, asyncio.CancelledError):
        if any(await written_so_far(app, change_id)):
            click.echo(words("import.cli.half_done"), err=True)
        raise
    echo_markup(report.done(found.new, found.updated))
    try:
        await app.memory.sync(push=(await app.memory.read_config()).auto_push)
    except MemoriaError as error:
        click.echo(words("import.cli.unpublished", cause=error.words), err=True)
