"""The tools that ask for a change. Each docstring is the tool's description."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.channels.mcp import shapes
from bot.channels.mcp.reading import named_entry
from bot.dialogs.assistants import writes
from bot.dialogs.consolidation import from_assistant
from bot.features.app import App
from bot.features.consolidation.assistants import AssistantEdit
from bot.language.intents import Fields, Update
from locales import words
from storage.entries import Priority, Status
from storage.secrets import name_kinds

Text = Annotated[str, Field(description="Markdown, 200,000 characters at most.")]


@dataclass(frozen=True)
class Writing:
    app: App

    async def save(
        self,
        text: Text,
        title: shapes.OneLine = None,
        summary: shapes.OneLine = None,
        category: shapes.Category = None,
        tags: shapes.Tags = None,
        status: shapes.StatusArgument = None,
        priority: shapes.PriorityArgument = None,
    ) -> shapes.WriteResult:
        """Save a decision, insight, idea or lesson as a new entry, with its reason, in the user's language.

        The text is kept verbatim, and whatever else is left out is suggested from it. Unless the owner allows
        direct writes, the result is `pending`: they get a card to confirm, so do not call again. Text that is
        already saved gives that entry's ID. Never include passwords or tokens.
        """
        fields = _fields(title, summary, category, tags, status, priority)
        return told(await writes.save_note(self.app, text, fields))

    async def update(
        self,
        id: shapes.Reference,
        status: shapes.StatusArgument = None,
        resolution: Annotated[str | None, Field(description="The outcome: what was decided or done.")] = None,
        priority: shapes.PriorityArgument = None,
        title: shapes.OneLine = None,
        summary: shapes.OneLine = None,
        category: shapes.Category = None,
        tags: shapes.Tags = None,
    ) -> shapes.WriteResult:
        """Change the given fields of an entry, such as closing it with status `resolvido` and a resolution.

        Unless the owner allows direct writes, the result is `pending`: they get a card with old and new.
        To change an entry's text, use `propose`.
        """
        wanted = Update(
            fields=_fields(title, summary, category, tags, status, priority), resolution=resolution or ""
        )
        return told(await writes.update_entry(self.app, await named_entry(self.app, id), wanted))

    async def log(self, text: Text) -> shapes.LogResult:
        """Jot a passing observation in the owner's daily log, which is not the memory and is not in git.

        It needs no confirmation, secrets are masked, and it is erased after some weeks. The owner is later
        offered whatever in it looks worth saving.
        """
        logged = await writes.add_to_log(self.app, text)
        key = "mcp.logged" if logged else "mcp.log_is_off"
        return shapes.LogResult(logged=logged, message=words(key, count=self.app.settings.log_days))

    async def propose(
        self, proposals: Annotated[list[shapes.LayerEdit], Field(description="One to seven changes.")]
    ) -> shapes.ProposeResult:
        """Propose ADD, EDIT or REMOVE changes to the memory layers or to an entry's text, as one batch.

        PREFERENCES.md is for what holds everywhere, projects/NAME.md for one project, MEMORY.md for current
        patterns (200 lines at most) and topics/NAME.md for detail. The owner sees each reason, before and
        after. Changes to PREFERENCES.md wait for them even where direct writes are allowed.
        """
        await self.app.memory.refresh()
        edits = [AssistantEdit(**proposal.model_dump()) for proposal in proposals]
        message = await from_assistant(self.app, edits, direct=self.app.settings.mcp_direct_writes)
        return shapes.ProposeResult(message=message)


def _fields(
    title: str | None,
    summary: str | None,
    category: str | None,
    tags: list[str] | None,
    status: str | None,
    priority: str | None,
) -> Fields:
    return Fields(
        title=title or "",
        summary=summary or "",
        category=category or "",
        tags=tuple(tags or ()),
        status=Status(status) if status else None,
        priority=Priority(priority) if priority else None,
    )


def told(outcome: writes.Outcome) -> shapes.WriteResult:
    name = outcome.entry.reference if outcome.entry else None
    kinds = name_kinds(outcome.secrets)
    message = (
        words("mcp.result.secret", what=kinds) if kinds else words(f"mcp.result.{outcome.result}", id=name)
    )
    return shapes.WriteResult(
        result=outcome.result.value, id=name, published=outcome.published, message=message
    )
