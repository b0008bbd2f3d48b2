"""A change that waits for a choice: both versions side by side, and a button for each."""

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.conversation.receipts import refresh_receipt
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.sync.conflicts import differing_fields, differing_lines, field_text, settle
from locales import formats, say, words
from storage.entries import Entry
from storage.large_files import FileContent, LargeFile
from storage.markdown import is_entry_path, read_entry
from storage.secrets import mask_secrets
from storage.state.outbox import Clash, Effect, Reason
from storage.sync.reports import Conflict
from storage.text import clip, decode, shorten

_SHOWN_FILES = 3
_QUOTED_CHARACTERS = 700
_NAMED_FIELDS = ("title", "summary", "category", "tags", "status", "priority", "resolution", "date", "time")


def conflict_card(conflict: Conflict) -> Reply:
    reason = conflict.files[0][0].reason
    if reason == Reason.MANY_REMOVALS:
        removed = sum(effect.new is None for _, effect in conflict.files)
        text, choice = say("sync.held.removals", count=removed), "removals"
    elif reason == Reason.SECRET:
        effect = conflict.files[0][1]
        added = wording.quote(_cut(mask_secrets(differing_lines(_text(effect.old), _text(effect.new))[1])))
        text, choice = wording.lines(say("sync.held.secret", path=effect.path), added), "secret"
    else:
        shown = [_versions(clash, effect) for clash, effect in conflict.files[:_SHOWN_FILES]]
        rest = len(conflict.files) - len(shown)
        more = say("sync.more_files", count=rest) if rest else ""
        text = wording.paragraphs(say("sync.conflict.header"), *shown, more, say("sync.conflict.footer"))
        choice = "version"
    buttons = tuple(
        (button(f"sync.choose.{choice}.{side}", choose.bind(change_id=conflict.change_id, keep_mine=mine)),)
        for side, mine in (("mine", True), ("theirs", False))
    )
    return Reply(text, buttons, card=f"conflict/{conflict.change_id}")


def file_name(effect: Effect) -> str:
    """An entry by its ID and summary; any other file by its path."""
    if not is_entry_path(effect.path):
        return effect.path
    entry = read_entry(effect.path, bytes(effect.new or effect.old or b""))
    return " · ".join(filter(None, (entry.id, wording.headline(entry, 60))))


@routes.action("sync.choose")
async def choose(turn: Turn, change_id: str, keep_mine: bool) -> Answer:
    if not await settle(turn.app, change_id, keep_mine=keep_mine):
        return Reply(toast=words("sync.conflict.gone"))
    await refresh_receipt(turn.app, change_id)
    return Reply(say("sync.chosen.mine" if keep_mine else "sync.chosen.theirs"), card=turn.card)


def _versions(clash: Clash, effect: Effect) -> Markup:
    theirs, mine = _described(clash, effect)
    return wording.lines(
        say("sync.conflict.file", name=file_name(effect)),
        say("sync.conflict.unreadable") if clash.reason == Reason.UNREADABLE else "",
        say("sync.conflict.mine"),
        wording.quote(mine or words("sync.conflict.nothing")),
        say("sync.conflict.theirs"),
        wording.quote(theirs or words("sync.conflict.nothing")),
    )


def _described(clash: Clash, effect: Effect) -> tuple[str, str]:
    """What sets each version apart: theirs, then ours."""
    if effect.old is None or effect.new is None:
        there = effect.old or effect.new or b""
        is_entry = is_entry_path(effect.path)
        kept = _summary(read_entry(effect.path, bytes(there)), clash) if is_entry else _cut(_text(there))
        gone = words("sync.conflict.removed")
        return (gone, kept) if effect.old is None else (kept, gone)
    if not is_entry_path(effect.path) or clash.reason == Reason.UNREADABLE:
        old, new = differing_lines(_text(effect.old), _text(effect.new))
        return _cut(old), _cut(new)
    theirs, mine = read_entry(effect.path, bytes(effect.old)), read_entry(effect.path, bytes(effect.new))
    names = differing_fields(theirs, mine)
    bodies = ("", "") if "resolution" in names else differing_lines(theirs.body, mine.body)
    moved = [_field(theirs, "status")] if "status" in clash.fields and "status" not in names else []
    return (
        "\n".join([*moved, *(_field(theirs, name) for name in names), _cut(bodies[0])]).strip(),
        "\n".join([*(_field(mine, name) for name in names), _cut(bodies[1])]).strip(),
    )


def _summary(entry: Entry, clash: Clash) -> str:
    names = clash.fields or ("status",)
    return "\n".join([*(_field(entry, name) for name in names), _cut(entry.body)])


def _field(entry: Entry, name: str) -> str:
    worded = {
        "status": wording.status(entry.status),
        "priority": wording.priority(entry.priority),
        "tags": wording.tags(entry.tags),
        "date": formats.day(entry.date),
        "category": formats.category(entry.category),
    }
    value = worded.get(name) or shorten(field_text(entry, name), 300)
    label = words(f"sync.field.{name}") if name in _NAMED_FIELDS else name
    return f"{label}: {value or words('sync.conflict.empty')}"


def _text(content: FileContent | None) -> str:
    if isinstance(content, LargeFile) or (content and b"\0" in content):
        return words("sync.conflict.binary", size=formats.size(len(content)))
    return decode(content or b"")


def _cut(text: str) -> str:
    return clip(text, _QUOTED_CHARACTERS)
