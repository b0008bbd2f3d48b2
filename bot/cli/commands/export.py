"""`memoria export`."""

import asyncio
import sys
from pathlib import Path

import click

from bot.cli.output import day_option, warn_if_behind
from bot.language.intents import Export
from locales import words
from storage import spellings
from storage.entries import Filters
from storage.errors import MemoriaError

_FORMATS = ("json", "csv", "zip", "pdf", "ics")


@click.command(help=words("export.cli.help"))
@click.option("--format", "kind", type=click.Choice(_FORMATS, False), help=words("export.cli.format"))
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help=words("export.cli.output")
)
@click.option("--status", default="", help=words("export.cli.status"))
@click.option("--priority", default="", help=words("export.cli.priority"))
@click.option("--category", default="", help=words("export.cli.category"))
@click.option("--tag", default="", help=words("export.cli.tag"))
@click.option("--project", default="", help=words("projects.cli.project"))
@click.option("--since", default="", metavar=words("cli.date_format"), help=words("export.cli.since"))
@click.option("--until", default="", metavar=words("cli.date_format"), help=words("export.cli.until"))
def command(kind: str | None, output: Path | None, **chosen: str) -> None:
    suffix = output.suffix[1:].lower() if output else ""
    kind = kind or (suffix if suffix in _FORMATS else "json")
    if output is None and kind in ("zip", "pdf"):
        raise MemoriaError("export.needs_output", format=kind)
    filters = Filters(
        status=spellings.status(chosen["status"]),
        priority=spellings.priority(chosen["priority"]),
        category=chosen["category"],
        tag=chosen["tag"],
        topic=chosen["project"],
        since=day_option(chosen["since"]),
        until=day_option(chosen["until"]),
    )
    asyncio.run(_export(Export(format=kind, filters=filters), None if str(output) == "-" else output))


async def _export(export: Export, output: Path | None) -> None:
    from bot.cli.wiring import open_app
    from bot.features.export import current_entries, write_export
    from bot.features.users.owner import owner_names
    from bot.settings import load_settings

    async with open_app(load_settings()) as app:
        entries, is_fresh = await current_entries(app, export)
        warn_if_behind(is_fresh)
        for entry in entries:
            if entry.problem:
                click.echo(words(entry.problem, path=entry.path), err=True)
        owner = await owner_names(app)
        if output is None:
            await write_export(app.memory, export, entries, sys.stdout.buffer, app.clock(), owner)
            return
        try:
            with output.open("wb") as target:
                await write_export(app.memory, export, entries, target, app.clock(), owner)
        except OSError as error:
            raise MemoriaError("export.cannot_write", path=output, cause=error.strerror) from error
        click.echo(words("export.written", count=len(entries), path=output), err=True)
