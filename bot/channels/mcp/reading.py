"""The tools that change nothing, not even `last_discussed`. Each docstring is the tool's description."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from bot.channels.mcp import shapes
from bot.conversation import wording
from bot.dialogs.assistants.writes import search_log
from bot.dialogs.find.answer_line import as_record
from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.find.answers import answer_text
from bot.features.find.search import find, read_query
from bot.features.layers import context_text, pinned
from bot.features.projects import narrowed
from bot.features.stats.figures import report
from bot.features.users.owner import owner_names
from storage.entries import Entry, Filters
from storage.errors import MemoriaError
from storage.index import Hit
from storage.text import shorten


async def named_entry(app: App, reference: str) -> Entry:
    await app.memory.refresh()
    found, name = await app.memory.index.find(reference.strip()), shorten(reference, 100)
    if len(found) > 1:
        raise MemoriaError("mcp.duplicate_id", id=name, paths=", ".join(entry.path for entry in found))
    if not found:
        raise MemoriaError("target.no_id", id=name)
    return found[0]


@dataclass(frozen=True)
class Reading:
    app: App

    async def ask(
        self, question: Annotated[str, Field(description="In Portuguese, 1,000 characters at most.")]
    ) -> shapes.AskResult:
        """Get the one line of the user's notes that answers a question of fact, quoted word for word.

        With no answer, `answer` is null: say so, and do not pass a near miss off as one.
        """
        is_fresh, owner = await self.app.memory.refresh(), (await owner_names(self.app))[0]
        found = await answer_text(self.app, owner, question, unsaved=self.app.settings.mcp_daily_log)
        near = [
            shapes.NearMiss(text=quote.text, id=quote.entry.reference if quote.entry else None)
            for quote in found.near_misses
        ]
        return shapes.AskResult(question=question, **as_record(found), near_misses=near, behind=not is_fresh)

    async def search(
        self,
        query: Annotated[str, Field(description="Words or a question, 1,000 characters at most.")],
        limit: Annotated[int, Field(ge=1, le=50, description="How many results.")] = 10,
        category: shapes.Category = None,
        tag: shapes.Tag = None,
        status: shapes.StatusArgument = None,
        since: shapes.Day = None,
        until: shapes.Day = None,
    ) -> shapes.SearchResult:
        """Find the user's notes by words and by meaning. The notes are mostly in Brazilian Portuguese.

        Accents, plurals and typos do not matter. "Quoted phrases", OU and -word work. Use it before deciding
        something that the user may have decided already, and `get` for a result's whole text.
        """
        asked = await read_query(self.app, query)
        given = {"category": category, "tag": tag, "status": status, "since": since, "until": until}
        filters = replace(asked.filters, **{name: value for name, value in given.items() if value})  # type: ignore[arg-type]
        if not (asked.query or filters):
            raise MemoriaError("mcp.no_query")
        is_fresh = await self.app.memory.refresh()
        # A filter given as an argument is meant outright, so the words are not read a second way.
        typed = "" if category or since or until else query
        hits = await find(self.app, replace(asked, filters=filters), limit, typed=typed)
        said = [] if any(hit.confident for hit in hits) else await search_log(self.app, asked.query, filters)
        return shapes.SearchResult(
            query=query,
            results=[await self._found(hit) for hit in hits],
            pinned=await pinned(self.app, asked.query) if asked.query else [],
            unsaved=[shapes.Unsaved(at=line.at, text=shorten(line.text, 1000)) for line in said],
            behind=not is_fresh,
        )

    async def get(self, id: shapes.Reference) -> shapes.Whole:
        """Read one entry whole: its fields, its markdown, what replaced it and what is related to it."""
        entry = await named_entry(self.app, id)
        return shapes.Whole.of(
            entry,
            time=entry.time,
            body=entry.body,
            extra=dict(entry.extra),
            superseded_by=await self._successor(entry),
            related=[other.reference for other in await self.app.memory.index.related(entry)],
        )

    async def recap(
        self,
        count: Annotated[int, Field(ge=1, le=100, description="How many entries.")] = 10,
        status: shapes.StatusArgument = None,
        category: shapes.Category = None,
        priority: shapes.PriorityArgument = None,
        tag: shapes.Tag = None,
        since: shapes.Day = None,
        until: shapes.Day = None,
        offset: Annotated[int, Field(ge=0, le=10**9, description="How many to skip, for the next page.")] = 0,
    ) -> shapes.RecapResult:
        """List the newest entries, with totals by status. With status `aberto`, it is what is still open."""
        filters = Filters(
            status=status or "",
            priority=priority or "",
            category=category or "",
            tag=tag or "",
            since=since,
            until=until,
        )
        is_fresh, index = await self.app.memory.refresh(), self.app.memory.index
        filters = await narrowed(self.app, filters)
        by_status = await index.status_counts(filters)
        entries = map(shapes.Brief.of, await index.listing(filters, limit=count, offset=offset))
        return shapes.RecapResult(
            total=sum(by_status.values()), by_status=by_status, entries=list(entries), behind=not is_fresh
        )

    async def stats(self) -> shapes.StatsResult:
        """The memory in figures: size, categories, statuses, the last six months, top tags and growth."""
        is_fresh = await self.app.memory.refresh()
        found = await report(self.app)
        stats, projection = found.stats, found.projection
        return shapes.StatsResult(
            total_entries=stats.total,
            total_size_bytes=stats.size,
            last_entry_id=stats.last.id if stats.last else None,
            alert_level=found.alert_level,
            by_category=dict.fromkeys(await known_categories(self.app.memory), 0) | stats.by_category,
            by_status=stats.by_status,
            by_month={f"{month.start:%Y-%m}": month.added for month in found.months},
            top_tags=stats.top_tags,
            projection=shapes.Growth(
                entries_per_day=round(projection.per_day, 2),
                entries_in_six_months=projection.total,
                bytes_in_six_months=projection.size,
            ),
            behind=not is_fresh,
        )

    async def context(
        self, project: Annotated[str | None, Field(description="Only this project's layer, not all.")] = None
    ) -> str:
        """The user's standing preferences, project notes and working memory (layers 0 to 2), as markdown.

        Read it once at the start of a task.
        """
        await self.app.memory.refresh()
        return await context_text(self.app, shorten(project or "", 200))

    async def _found(self, hit: Hit) -> shapes.Found:
        snippet = "".join(piece for piece, _ in hit.snippet) or wording.excerpt(hit.entry)
        successor = await self._successor(hit.entry)
        return shapes.Found.of(hit.entry, confident=hit.confident, snippet=snippet, superseded_by=successor)

    async def _successor(self, entry: Entry) -> str | None:
        successor = await self.app.memory.index.superseded_by(entry)
        return successor.reference if successor else None
