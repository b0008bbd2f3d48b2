"""Another program's export, sent in the chat: a preview, and then the import."""

import re
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bot.conversation import proposals, routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Message, Reply
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.dialogs.importing import report
from bot.dialogs.save.start import capture
from bot.features.app import App
from bot.features.save.material import Attachment, Media
from locales import say
from storage.changes import Change
from storage.errors import MemoriaError
from storage.progress import Progress

if TYPE_CHECKING:
    from bot.features.importing import Import

# Documents, books and apps are zips too, so unasked, a file with another ending is not looked into.
_MAY_BE_EXPORT = re.compile(r"(?:\.(?:zip|json|txt|enex|xml|jex|tar|tgz|tar\.gz)|^[^.]*)$", re.IGNORECASE)
_ONLY_AN_EXPORT = (".enex", ".jex")
_NAMED_ON_CARD = 5


@dataclass(frozen=True)
class Upload:
    """The draft holds the message, not its notes: they are read again when the user confirms."""

    message: Message
    mask: bool = False


@dataclass(frozen=True)
class LongImport:
    """Takes the place of an upload's draft while `long_imports` works on it."""

    draft: str
    upload: Upload
    confirmed: bool
    tries: int = 0


@routes.form(Form.DOCUMENT)
async def offer_import(turn: Turn) -> Answer:
    file = _document(turn)
    if not (turn.message and file and _MAY_BE_EXPORT.search(file.name)):
        return None
    is_meant = file.name.lower().endswith(_ONLY_AN_EXPORT)
    return await _take_up(turn, turn.new_id("import"), Upload(turn.message), is_meant=is_meant)


@routes.command("importar", "import", menu="import.menu", position=61)
async def explain(turn: Turn, arguments: str) -> Answer:
    return await hear_file(turn) or how_to_import()


def how_to_import() -> Reply:
    return Reply(wording.paragraphs(say("import.send"), say("import.how")), listener=hear_file.bind())


@routes.action("import.file")
async def hear_file(turn: Turn) -> Answer:
    """A file that was asked for is imported or refused, whatever its name."""
    if not (turn.message and _document(turn)) or turn.late:
        return None
    return await _take_up(turn, turn.new_id("import"), Upload(turn.message))


@routes.action("import.confirm")
async def confirm(turn: Turn, draft: str) -> Answer:
    upload = await turn.app.drafts.get(draft, Upload)
    return await _take_up(turn, draft, upload, confirmed=True) if upload else await _settled(turn, draft)


@routes.action("import.mask")
async def mask(turn: Turn, draft: str) -> Answer:
    upload = await turn.app.drafts.get(draft, Upload)
    return await _take_up(turn, draft, replace(upload, mask=True)) if upload else await _settled(turn, draft)


@routes.action("import.attach")
async def attach(turn: Turn, draft: str) -> Answer:
    upload = await turn.app.drafts.get(draft, Upload)
    if upload is None:
        return await _settled(turn, draft)
    card = routes.replies(await capture(replace(turn, message=upload.message)))
    await turn.app.drafts.drop(draft)
    return [Reply(say("import.as_attachment"), card=draft), *card]


def _document(turn: Turn) -> Attachment | None:
    files = turn.message.attachments if turn.message else ()
    return files[0] if len(files) == 1 and files[0].media is Media.DOCUMENT and files[0].file else None


async def _settled(turn: Turn, draft: str) -> Reply:
    return (
        under_way(draft)
        if await turn.app.drafts.get(draft, LongImport)
        else await proposals.settled(turn, draft)
    )


async def _take_up(
    turn: Turn, draft: str, upload: Upload, *, confirmed: bool = False, is_meant: bool = True
) -> Answer:
    """Unless an import `is_meant`, a file that is no export, or is a lone text, is left to be attached."""
    from bot.features.importing import NotAnImportError

    app = turn.app
    try:
        async with opened(app, upload) as job:
            if job.is_lone_note and not is_meant:
                return None
            is_meant = True
            # Imports take turns, since each picks its IDs before it writes.
            if job.is_long or (confirmed and await app.drafts.users(LongImport)):
                await app.drafts.put(draft, turn.user, LongImport(draft, upload, confirmed))
                return under_way(draft)
            return await concluded(turn, draft, upload, await worked(turn, job, draft, upload, confirmed))
    except MemoriaError as error:
        is_other_file = isinstance(error, NotAnImportError) and not is_meant
        return None if is_other_file else await stopped(turn, draft, upload, error)


def opened(app: App, upload: Upload) -> AbstractAsyncContextManager["Import"]:
    from bot.features.importing import open_import

    attachment = upload.message.attachments[0]
    if not attachment.file or not attachment.file.exists():
        raise MemoriaError("import.file_gone", name=attachment.name)
    return open_import(app, attachment.file, attachment.name, is_upload=True)


def under_way(draft: str, progress: str = "") -> Reply:
    """Its button has no role, so that a "não" meant for something else stops nothing."""
    stop = button("import.stop", proposals.cancel.bind(draft=draft))
    return Reply(wording.lines(say("import.started"), progress), ((stop,),), card=draft)


async def worked(
    actor: Actor,
    job: "Import",
    draft: str,
    upload: Upload,
    confirmed: bool,
    reading: Progress | None = None,
    writing: Progress | None = None,
) -> tuple[Reply, Change | None]:
    """The long part. Gives the card or the receipt, and the change that is still to be made for a receipt."""
    from bot.features.importing import written_so_far

    found = await job.survey(mask=upload.mask, progress=reading)
    if confirmed and found.changes:
        new, updated = await written_so_far(actor.app, draft)
        text = wording.lines(report.done(new + found.new, updated + found.updated), say("import.done_hint"))
        return Reply(text, card=draft), await job.write(draft, actor.user, actor.now, writing)
    keep = button("import.attach", attach.bind(draft=draft))
    go, cancel = proposals.decision_row(confirm.bind(draft=draft), draft)
    hide: tuple[Button, ...] = (button("flow.mask", mask.bind(draft=draft)),) if found.secrets else ()
    text = wording.paragraphs(
        report.preview(found),
        wording.lines(*report.skipped(job, found, _NAMED_ON_CARD)),
        wording.lines(*report.secrets(job, found, _NAMED_ON_CARD)),
    )
    is_cut = max(found.skipped, found.secrets) > _NAMED_ON_CARD and not upload.mask
    buttons = (hide, (go, cancel), (keep,)) if found.changes else ((keep, cancel),)
    return Reply(text, buttons, card=draft, files=(report.full_list(job, found),) if is_cut else ()), None


async def concluded(actor: Actor, draft: str, upload: Upload, outcome: tuple[Reply, Change | None]) -> Reply:
    reply, change = outcome
    if change:
        return await proposals.submit(actor, change, reply)
    await actor.app.drafts.put(draft, actor.user, upload)
    return reply


async def stopped(actor: Actor, draft: str, upload: Upload, error: MemoriaError) -> Reply:
    from bot.features.importing import NotAnImportError, written_so_far

    if error.key == "sync.already_undone":
        await actor.app.drafts.drop(draft)
        return Reply(say("import.taken_back"), card=draft)
    await actor.app.drafts.put(draft, actor.user, upload)
    go, cancel = proposals.decision_row(confirm.bind(draft=draft), draft)
    if count := sum(await written_so_far(actor.app, draft)):
        text = wording.lines(say("import.stopped", cause=error.markup), say("import.half_done", count=count))
        return Reply(text, ((go, cancel),), card=draft)
    error = report.refusal(error) if isinstance(error, NotAnImportError) else error
    return Reply(error.markup, ((button("import.attach", attach.bind(draft=draft)), cancel),), card=draft)
