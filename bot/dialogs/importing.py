"""A zip of notes or a JSON export, sent in the chat: a preview, and then one change."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from markupsafe import Markup

from bot.dialogs import proposals, routes, wording
from bot.dialogs.buttons import button
from bot.dialogs.messages import Button, File, Message, Reply
from bot.dialogs.receipts import receipt
from bot.dialogs.routes import Answer, Order
from bot.dialogs.save.start import capture
from bot.dialogs.turn import Turn
from bot.features.material import Media
from locales import plain, say, words
from storage.errors import MemoriaError
from storage.secrets import name_kinds
from storage.text import shorten

if TYPE_CHECKING:
    from bot.features.importing import Plan

_IMPORTABLE = re.compile(r"\.(?:zip|json)$", re.IGNORECASE)
_EXAMPLES = 3
_NAMED_ON_CARD = 5


@dataclass(frozen=True)
class Upload:
    """The draft holds the message, not its notes: they are read again when the user confirms."""

    message: Message
    mask: bool = False


@routes.intercept(Order.IMPORT)
async def offer_import(turn: Turn) -> Answer:
    files = turn.message.attachments if turn.message else ()
    if not turn.message or len(files) != 1 or files[0].media is not Media.DOCUMENT:
        return None
    if not files[0].file or not _IMPORTABLE.search(files[0].name):
        return None
    return await _preview(turn, turn.new_id("import"), Upload(turn.message))


@routes.command("importar", "import", menu="import.menu", position=61)
async def explain(turn: Turn, arguments: str) -> Answer:
    return await offer_import(turn) or Reply(say("import.how"))


@routes.action("import.confirm")
async def confirm(turn: Turn, draft: str) -> Answer:
    upload = await turn.app.drafts.get(draft, Upload)
    if upload is None:
        return await proposals.settled(turn, draft)
    plan = await _plan(turn, upload)
    if not plan.operations:
        await turn.app.drafts.drop(draft)
        return Reply(say("import.nothing_new", count=plan.present), card=draft)
    applied = await turn.app.memory.submit(plan.change(draft, turn.user, turn.now), draft=draft)
    text = wording.lines(say("import.done", count=len(plan.entries)), say("import.done_hint"))
    return await receipt(turn, applied, Reply(text, card=draft))


@routes.action("import.mask")
async def mask(turn: Turn, draft: str) -> Answer:
    upload = await turn.app.drafts.get(draft, Upload)
    if upload is None:
        return await proposals.settled(turn, draft)
    return await _preview(turn, draft, replace(upload, mask=True))


@routes.action("import.attach")
async def attach(turn: Turn, draft: str) -> Answer:
    upload = await turn.app.drafts.get(draft, Upload)
    if upload is None:
        return await proposals.settled(turn, draft)
    card = routes.replies(await capture(replace(turn, message=upload.message)))
    await turn.app.drafts.drop(draft)
    return [Reply(say("import.as_attachment"), card=draft), *card]


async def _plan(turn: Turn, upload: Upload) -> "Plan":
    from bot.features.importing import make_plan

    attachment = upload.message.attachments[0]
    if not attachment.file or not attachment.file.exists():
        raise MemoriaError("import.file_gone", name=attachment.name)
    return await make_plan(turn.app, attachment.file, attachment.name, is_upload=True, mask=upload.mask)


async def _preview(turn: Turn, draft: str, upload: Upload) -> Answer:
    from bot.features.importing import NotAnImportError

    keep = button("import.attach", attach.bind(draft=draft))
    go, cancel = proposals.decision_row(confirm.bind(draft=draft), draft)
    try:
        plan = await _plan(turn, upload)
    except NotAnImportError:
        return None
    except MemoriaError as error:
        await turn.app.drafts.put(draft, turn.user, upload)
        return Reply(error.markup, ((keep, cancel),), card=draft)
    await turn.app.drafts.put(draft, turn.user, upload)
    hide: tuple[Button, ...] = (button("flow.mask", mask.bind(draft=draft)),) if plan.secrets else ()
    buttons = (hide, (go, cancel), (keep,)) if plan.operations else ((keep, cancel),)
    text = wording.paragraphs(preview(plan), skipped(plan, _NAMED_ON_CARD), secrets(plan, _NAMED_ON_CARD))
    is_cut = max(len(plan.skipped), len(plan.secrets)) > _NAMED_ON_CARD and not upload.mask
    return Reply(text, buttons, card=draft, files=(_full_list(plan),) if is_cut else ())


def preview(plan: "Plan") -> Markup:
    entries = plan.entries
    if not entries:
        return say("import.nothing_new", count=plan.present) if plan.present else say("import.nothing")
    attachments, still_open = len(plan.operations) - len(entries), plan.open_entries
    return wording.lines(
        say("import.will", count=len(entries), origin=words(f"import.origin.{plan.kind}")),
        say("import.period", period=wording.period(entries[0].date, entries[-1].date)),
        say("import.attachments", count=attachments) if attachments else "",
        *(say("import.example", text=wording.headline(entry, 60)) for entry in entries[-_EXAMPLES:]),
        say("import.present", count=plan.present) if plan.present else "",
        say("import.some_open", count=still_open) if still_open else say("import.none_open"),
    )


def skipped(plan: "Plan", limit: int | None = None) -> Markup:
    items = [(skip.name, words(f"import.skipped.{skip.cause}")) for skip in plan.skipped]
    return _listed(say("import.left_out", count=len(items)), items, limit)


def secrets(plan: "Plan", limit: int | None = None) -> Markup:
    items = [(name, name_kinds(kinds)) for name, kinds in plan.secrets]
    return _listed(say("import.secrets"), items, limit)


def _listed(heading: Markup, items: list[tuple[str, str]], limit: int | None) -> Markup:
    if not items:
        return Markup()
    shown = [(shorten(name, 80) if limit else name, cause) for name, cause in items[:limit]]
    rest = len(items) - len(shown)
    return wording.lines(
        heading,
        *(say("import.named", name=_printable(name), cause=cause) for name, cause in shown),
        say("import.more", count=rest) if rest else "",
    )


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in name)


def _full_list(plan: "Plan") -> File:
    text = plain(wording.paragraphs(skipped(plan), secrets(plan)))
    return File(words("import.list_name"), f"{text}\n".encode("utf-8-sig"))
