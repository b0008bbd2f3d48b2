"""`memoria ask`: the chat's answers, for people at a terminal and for scripts."""

import asyncio
import sys
from typing import TYPE_CHECKING

import click

from bot.cli.output import answer_each, echo_json, echo_markup
from locales import words
from storage.errors import MemoriaError

if TYPE_CHECKING:
    from bot.features.app import App


@click.command(help=words("answer.help"), context_settings={"ignore_unknown_options": True})
@click.option("--json", "as_json", is_flag=True, help=words("answer.json_help"))
@click.argument("question", nargs=-1, required=True, type=click.UNPROCESSED)
def command(as_json: bool, question: tuple[str, ...]) -> None:
    if not asyncio.run(_ask(" ".join(question), as_json)):
        sys.exit(1)


async def _ask(question: str, as_json: bool) -> bool:
    from bot.cli.readiness import get_ready
    from bot.cli.wiring import open_app
    from bot.features.users.owner import owner_names
    from bot.settings import load_settings

    async with open_app(load_settings()) as app:
        await get_ready(app, to_answer=True)
        owner = (await owner_names(app))[0]
        return await answer_each(question, lambda text: _answer(app, owner, text, as_json))


async def _answer(app: "App", user: str, question: str, as_json: bool) -> bool:
    from bot.dialogs.find.answer_line import as_record, as_text
    from bot.features.find.answers import Answer, answer_text

    try:
        found, problem = await answer_text(app, user, question), ""
    except MemoriaError as error:
        found, problem = Answer(), error.words
        click.echo(problem, err=True)
    if as_json:
        record = {"question": question, **as_record(found)}
        echo_json(record | ({"error": problem} if problem else {}))
    elif not problem:
        echo_markup(await as_text(app, found))
    return not problem
