"""A long import runs in the background, shows its progress, and is taken up again after a restart."""

import asyncio
import uuid
from dataclasses import replace

from bot.conversation import routes
from bot.conversation.actor import Actor
from bot.conversation.messages import Reply
from bot.dialogs.importing.receiving import LongImport, concluded, opened, stopped, under_way, worked
from bot.features.app import App
from locales import say
from storage.changes import Change
from storage.errors import MemoriaError
from storage.progress import every

PROGRESS_SECONDS = 3.0
_TRIES = 5
"""A file that keeps bringing the process down is given up."""


@routes.tick(seconds=1)
async def carry_on(app: App) -> None:
    for user in await app.drafts.users(LongImport):
        for waiting in reversed(await app.drafts.latest(user, LongImport, None)):
            actor = Actor.unprompted(app, user)
            try:
                reply = await _run(actor, waiting)
            except MemoriaError as error:
                reply = await stopped(actor, waiting.draft, waiting.upload, error)
            if reply:
                await app.mailbox.post(user, reply, once=f"import/{actor.uid}")


async def _run(actor: Actor, waiting: LongImport) -> Reply | None:
    from bot.features.importing import take_back

    app, draft = actor.app, waiting.draft
    if not await app.drafts.get(draft, LongImport):
        return None
    if waiting.tries >= _TRIES:
        raise MemoriaError("import.gave_up")
    await app.drafts.put(draft, actor.user, replace(waiting, tries=waiting.tries + 1))
    if outcome := await _unless_cancelled(actor, waiting):
        return await concluded(actor, draft, waiting.upload, outcome)
    was_begun = await take_back(app, draft, actor.new_id("undo"), actor.user)
    return Reply(
        say("import.taken_back" if was_begun else "flow.cancelled"), card=draft, refresh=not was_begun
    )


async def _unless_cancelled(actor: Actor, waiting: LongImport) -> tuple[Reply, Change | None] | None:
    """Stopping it drops the draft, which is looked for each time that progress is due."""
    app, draft, latest = actor.app, waiting.draft, dict[str, str]()

    async def work() -> tuple[Reply, Change | None]:
        reading, writing = (every(0, f"import.{step}", tell) for step in ("reading", "writing"))
        async with opened(app, waiting.upload) as job:
            job.in_background = True
            return await worked(actor, job, draft, waiting.upload, waiting.confirmed, reading, writing)

    def tell(progress: str) -> None:
        latest["progress"] = progress

    working = asyncio.create_task(work())
    try:
        while not working.done():
            await asyncio.wait([working], timeout=PROGRESS_SECONDS)
            if not await app.drafts.get(draft, LongImport):
                return None
            if not working.done() and (progress := latest.pop("progress", "")):
                shown = replace(under_way(draft, progress), refresh=True)
                await app.mailbox.post(actor.user, shown, once=f"import/{uuid.uuid4()}")
        return working.result()
    finally:
        working.cancel()
        await asyncio.gather(working, return_exceptions=True)
