"""The memory in figures, and their chart."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.messages import File, Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.projects import narrowed, project_called
from bot.features.stats.figures import Advice, Month, Projection, Report, report
from bot.features.sync.syncing import catch_up
from bot.language.intents import Request
from locales import formats, say, words
from storage.entries import Filters, Status
from storage.text import shorten

_MOST_CATEGORIES = 12
_MOST_STATUSES = 6
_LONGEST_NAME = 40
_DAYS_FOR_A_TREND = 14


@routes.request("stats")
async def show_stats(turn: Turn, request: Request) -> Answer:
    behind = "" if await catch_up(turn.app) else say("entry.behind")
    filters = await narrowed(turn.app, Filters(topic=request.slots.get("project", "")))
    found, scope = await report(turn.app, filters), wording.filters(filters)
    if not found.stats.total:
        return Reply(
            wording.paragraphs(say("recap.none", scope=scope) if scope else say("stats.empty"), behind)
        )
    picture = File(words("stats.chart.file"), await asyncio.to_thread(_picture, found), photo=True)
    return Reply(wording.paragraphs(*_sections(found, scope), behind), files=(picture,))


@routes.command("stats", "estatisticas", menu="stats.menu", position=45)
async def stats_command(turn: Turn, arguments: str) -> Answer:
    project = await project_called(turn.app, arguments)
    return await show_stats(turn, Request(name="stats", slots={"project": project.name} if project else {}))


def _sections(found: Report, scope: str) -> list[Markup]:
    stats = found.stats
    statuses = {wording.status(name): n for name, n in _in_status_order(stats.by_status).items()}
    months = (say("stats.line", name=formats.month(m.start), count=m.added) for m in found.months[::-1])
    tags = (say("stats.tag", name=shorten(tag, _LONGEST_NAME), count=n) for tag, n in stats.top_tags.items())
    return [
        say("projects.stats", scope=scope, count=stats.total) if scope else _general(found),
        _section("categories", _shares(_top(_categories(found), _MOST_CATEGORIES), stats.total)),
        _section("statuses", _shares(_top(statuses, _MOST_STATUSES), stats.total)),
        _section("months", months),
        _section("tags", [Markup(" · ").join(tags) or say("entry.no_tags")]),
        _section("projection", [] if scope else _projection(found.projection)),
        _section("advice", (_advice(advice, found) for advice in found.advice)),
    ]


def _categories(found: Report) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for name, count in found.stats.by_category.items():
        counts[formats.category(name)] += count
    return counts


def _section(name: str, lines: Iterable[str]) -> Markup:
    body = wording.lines(*lines)
    return wording.lines(say(f"stats.section.{name}"), body) if body else body


def _general(found: Report) -> Markup:
    stats, last = found.stats, found.stats.last
    return wording.lines(
        say("stats.heading", count=stats.total),
        say("stats.size", size=formats.size(stats.size)),
        say("stats.last", id=last.id or wording.headline(last, 40), day=formats.day(last.date))
        if last
        else "",
        say(f"stats.level.{found.alert_level}"),
    )


def _shares(counts: Mapping[str, int], total: int) -> list[Markup]:
    return [
        say("stats.share", name=shorten(name, _LONGEST_NAME), count=n, share=_percent(n, total))
        for name, n in counts.items()
    ]


def _percent(part: int, total: int) -> str:
    return formats.percent(part / total) if part * 100 >= total else f"<{formats.percent(0.01)}"


def _projection(projection: Projection) -> list[str]:
    return [
        say("stats.average", average=formats.number(projection.per_day, 2)),
        say("stats.expected", count=projection.total, size=formats.size(projection.size)),
        say("stats.early", count=projection.days) if projection.days < _DAYS_FOR_A_TREND else "",
    ]


def _advice(advice: Advice, found: Report) -> Markup:
    threshold, reached = found.projection.threshold, found.projection.threshold_on
    return say(f"stats.advice.{advice}", count=threshold, month=reached and formats.month(reached))


def _in_status_order(counts: Mapping[str, int]) -> dict[str, int]:
    return {status.value: counts[status] for status in Status if status in counts} | dict(counts)


def _top(counts: Mapping[str, int], most: int) -> dict[str, int]:
    """At most `most` items, the last of which adds up all that did not fit."""
    items = list(counts.items())
    if len(items) <= most:
        return dict(items)
    rest = items[most - 1 :]
    return {**dict(items[: most - 1]), words("stats.rest"): sum(n for _, n in rest)}


def _picture(found: Report) -> bytes:
    from bot.features.stats import chart

    def column(month: Month) -> chart.Column:
        return chart.Column(
            label=formats.month(month.start).partition("/")[0],
            total=month.total,
            added=month.added,
            total_text=formats.number(month.total),
            added_text=f"+{formats.number(month.added)}",
        )

    categories = _top(_categories(found), chart.MOST_CATEGORIES)
    statuses = _top(_in_status_order(found.stats.by_status), chart.MOST_STATUSES)
    figure = chart.Chart(
        headings=(
            words("stats.chart.growth"),
            words("stats.chart.categories"),
            words("stats.chart.statuses"),
        ),
        growth=[column(month) for month in found.months],
        categories=[
            chart.Bar(label=name, value=n, value_text=formats.number(n)) for name, n in categories.items()
        ],
        statuses=[
            chart.Bar(label=wording.status(name), value=n, value_text=formats.number(n), status=name)
            for name, n in statuses.items()
        ],
    )
    return chart.draw(figure)
