"""The `memoria` command: results on standard output, progress and causes on standard error."""

import importlib
import io
import logging
import pkgutil
import sqlite3
import sys
from typing import Any

import click

from bot.cli import commands
from locales import words
from storage.errors import MemoriaError


class _Commands(click.Group):
    """Finds commands by their module's name, and turns failures into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = importlib.import_module(f"{commands.__name__}.{module.name}").command
                return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except MemoriaError as error:
            cause = error.words
        except (OSError, sqlite3.Error) as error:
            cause = words("cli.disk_error", cause=error)
        click.echo(cause, err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, invoke_without_command=True, help=words("cli.help"))
@click.version_option(package_name="session-memoria")
@click.pass_context
def main(context: click.Context) -> None:
    # Windows consoles and pipes default to a code page that cannot hold accents and emoji.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    if context.invoked_subcommand is None:
        from bot.settings import load_settings

        name = "telegram" if load_settings().token else "chat"
        if name == "chat":
            click.echo(words("cli.no_token") + "\n")
        context.invoke(importlib.import_module(f"{commands.__name__}.{name}").command)
