"""`memoria parse`: the chat's own parser, one message a line."""

import datetime as dt
import sys

import click

from bot.cli.explanation import explain
from bot.cli.output import echo_json
from bot.language.parsing.clauses import read_message
from bot.language.parsing.slots import as_json
from bot.language.reader.model import SCREENS
from bot.settings import load_settings
from locales import words
from storage.errors import MemoriaError
from storage.text import without_controls


@click.command(help=words("parse.help"))
@click.option("--now", metavar="2026-03-18T10:00", help=words("parse.now"))
@click.option(
    "--screen", default="none", metavar="TELA", help=words("parse.screen", screens=", ".join(SCREENS))
)
@click.option("--explain", "explains", is_flag=True, help=words("parse.explain"))
@click.argument("text", nargs=-1, metavar="[TEXTO]")
def command(now: str | None, screen: str, explains: bool, text: tuple[str, ...]) -> None:
    if screen not in SCREENS:
        raise MemoriaError("parse.bad_screen", value=screen, screens=", ".join(SCREENS))
    settings = load_settings()
    fixed = _moment(now, settings.timezone) if now is not None else None
    for line in [" ".join(text)] if text else sys.stdin:
        moment = fixed or dt.datetime.now(settings.timezone)
        understood = read_message(line.rstrip("\r\n"), moment, name=settings.name, screen=screen)
        if explains:
            click.echo(without_controls("\n".join(explain(understood, screen))) + "\n")
        else:
            echo_json(as_json(understood.intent))


def _moment(text: str, zone: dt.tzinfo) -> dt.datetime:
    try:
        moment = dt.datetime.fromisoformat(text)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    except (ValueError, OverflowError):
        raise MemoriaError("parse.bad_now", value=text) from None
