"""What the commands print, fit for a terminal and for a script, and what they are given."""

import asyncio
import datetime as dt
import json
import sys
from collections.abc import Awaitable, Callable

import click

from locales import plain, words
from storage import spellings
from storage.errors import MemoriaError
from storage.text import without_controls

# JSON allows these inside a string, but many readers would start a new line at them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def echo_markup(markup: str, *, err: bool = False) -> None:
    """Print what a dialog would say in the chat."""
    click.echo(without_controls(plain(markup)), err=err)


def echo_json(value: object) -> None:
    """Print `value` on exactly one line."""
    click.echo(json.dumps(value, ensure_ascii=False).translate(_LINE_BREAKS))


def warn_if_behind(is_fresh: bool) -> None:
    """Takes the answer of `Memory.refresh`."""
    if not is_fresh:
        click.echo(words("cli.behind"), err=True)


def day_option(text: str) -> dt.date | None:
    if text and not spellings.date(text):
        raise MemoriaError("export.bad_date", value=text)
    return spellings.date(text)


async def answer_each(text: str, answer: Callable[[str], Awaitable[bool]]) -> bool:
    """Answer `text`, or each line of the input if it is `-`.

    False when the one text was refused. Among many, a refusal is that line's own answer.
    """
    if text != "-":
        return await answer(text)
    while line := await asyncio.to_thread(sys.stdin.readline):
        await answer(line.rstrip("\r\n"))
    return True
