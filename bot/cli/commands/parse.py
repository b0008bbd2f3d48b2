"""`memoria parse`: the chat's own parser, one message a line."""

import datetime as dt
import sys

import click

from bot.cli.output import echo_json
from bot.language.parser import parse
from bot.language.slots import as_json
from bot.settings import load_settings
from locales import words
from storage.errors import MemoriaError


@click.command(help=words("parse.help"))
@click.option("--now", metavar="2026-03-18T10:00", help=words("parse.now"))
def command(now: str | None) -> None:
    settings = load_settings()
    fixed = _moment(now, settings.timezone) if now is not None else None
    for line in sys.stdin:
        intent = parse(line.rstrip("\r\n"), fixed or dt.datetime.now(settings.timezone), name=settings.name)
        echo_json(as_json(intent))


def _moment(text: str, zone: dt.tzinfo) -> dt.datetime:
    try:
        moment = dt.datetime.fromisoformat(text)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    except (ValueError, OverflowError):
        raise MemoriaError("parse.bad_now", value=text) from None
