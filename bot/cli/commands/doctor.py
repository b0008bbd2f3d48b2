"""`memoria doctor`."""

import asyncio

import click

from bot.settings import Settings, load_settings
from locales import words
from storage.errors import MemoriaError


@click.command("doctor", help=words("doctor.help"))
def command() -> None:
    if problems := asyncio.run(_report(load_settings())):
        raise MemoriaError("doctor.failed", subjects=", ".join(problems))


async def _report(settings: Settings) -> list[str]:
    from bot.cli.checkup import Verdict, examine

    problems = []
    async for subject, finding in examine(settings):
        name = words(f"doctor.subject.{subject}")
        click.echo(words(f"doctor.verdict.{finding.verdict}", subject=name, text=finding.text))
        if finding.verdict is Verdict.BAD:
            problems.append(name)
    return problems
