"""`memoria search`: the chat's search, for people at a terminal and for scripts."""

import asyncio
import sys
from typing import TYPE_CHECKING

import click

from bot.cli.output import answer_each, echo_json
from locales import formats, words
from storage.errors import MemoriaError
from storage.text import without_controls

if TYPE_CHECKING:
    from bot.features.app import App
    from storage.index import Hit


# Unknown options belong to the query: `--tag erp` and `-planilha` work here as they do in the chat.
@click.command(help=words("index.search_help"), context_settings={"ignore_unknown_options": True})
@click.option("--json", "as_json", is_flag=True, help=words("index.search_json_help"))
@click.argument("query", nargs=-1, required=True, type=click.UNPROCESSED)
def command(as_json: bool, query: tuple[str, ...]) -> None:
    if not asyncio.run(_search(" ".join(query), as_json)):
        sys.exit(1)


async def _search(query: str, as_json: bool) -> bool:
    from bot.cli.readiness import get_ready
    from bot.cli.wiring import open_app
    from bot.settings import load_settings

    async with open_app(load_settings()) as app:
        await get_ready(app)
        return await answer_each(query, lambda text: _answer(app, text, as_json))


async def _answer(app: "App", query: str, as_json: bool) -> bool:
    """A query that fails still gets its line, so that a script's answers stay in step with its questions."""
    try:
        hits, problem = await _find(app, query), ""
    except MemoriaError as error:
        hits, problem = [], error.words
        click.echo(problem, err=True)
    if as_json:
        results = [
            {
                "id": hit.entry.id,
                "path": hit.entry.path,
                "summary": hit.entry.summary,
                "confident": hit.confident,
            }
            for hit in hits
        ]
        answer = {"query": query, "results": results} | ({"error": problem} if problem else {})
        echo_json(answer)
    elif not problem:
        _show(hits)
    return not problem


async def _find(app: "App", query: str) -> list["Hit"]:
    from bot.cli.readiness import get_ready
    from bot.features.find.search import find_text
    from storage.index import IndexLostError

    try:
        return await find_text(app, query)
    except IndexLostError:
        await get_ready(app)
        return await find_text(app, query)


def _show(hits: list["Hit"]) -> None:
    sure = [hit for hit in hits if hit.confident]
    near = [hit for hit in hits if not hit.confident][:3]
    for hit in sure:
        click.echo(_describe(hit))
    if near:
        click.echo(words("index.search_also" if sure else "index.search_near_misses"))
    for hit in near:
        click.echo(_describe(hit))
    if not hits:
        click.echo(words("index.search_nothing"))


def _describe(hit: "Hit") -> str:
    entry = hit.entry
    snippet = "".join(click.style(without_controls(text), bold=lit) for text, lit in hit.snippet)
    category = formats.category(entry.category)
    heading = without_controls(f"{entry.id or entry.path}  {entry.title}  [{category}, {entry.status}]")
    return f"{heading}\n    {snippet or without_controls(entry.summary)}"
