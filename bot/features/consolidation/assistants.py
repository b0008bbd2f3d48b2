"""An AI assistant's own proposals, checked and turned into findings like any other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.consolidation.demotion import demotion
from bot.features.consolidation.findings import (
    MOST_PROPOSALS,
    Discard,
    Finding,
    Rewrite,
    Seen,
    Verb,
    dated,
    name_of,
)
from bot.features.consolidation.lines import addition, revision
from bot.features.edit.categories import known_categories
from bot.features.layers import document
from bot.features.layers.files import FOLDER, MEMORY, PREFERENCES, Layer, layer_files, layer_of
from bot.features.layers.placement import Ground, Placement, in_preferences, in_working_memory
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.markdown.body import DETAILS
from storage.markdown.links import bare_links
from storage.text import shorten

_LONGEST_TEXT = 4000
"""All of it has to be read on a phone before it is approved."""
_LONGEST_REASON = 300
_LONGEST_SECTION = 60
_BY_NUMBER = {"0": PREFERENCES, "2": MEMORY}
_PORTABLE = re.compile(r"[\w/.-]+")
_KIND = "assistant"


@dataclass(frozen=True)
class AssistantEdit:
    action: str
    """ADD, EDIT or REMOVE."""
    target: str
    """A layer's path, with or without `memory/`, or an entry's ID."""
    reason: str
    before: str = ""
    """The line or passage as it is now. Removing an entry whole needs none."""
    after: str = ""
    section: str = ""


async def assistant_findings(app: App, edits: Sequence[AssistantEdit]) -> list[Finding]:
    """Raises `MemoriaError` at the first proposal that could not be carried out."""
    if not 0 < len(edits) <= MOST_PROPOSALS:
        raise MemoriaError("consolidation.assistant.how_many", count=MOST_PROPOSALS)
    findings = [await _finding(app, edit) for edit in edits]
    room = demotion(await layer_files(app), await known_categories(app.memory), findings)
    return [*findings, room] if room and len(findings) < MOST_PROPOSALS else findings


async def _finding(app: App, edit: AssistantEdit) -> Finding:
    verb = _checked_verb(edit)
    edit = replace(edit, after="" if verb == Verb.REMOVE else edit.after.strip(), before=edit.before.strip())
    target = edit.target.strip()
    path = _BY_NUMBER.get(target) or f"{FOLDER}/{target.removeprefix(f'{FOLDER}/')}"
    if layer_of(path) is not None and (_PORTABLE.fullmatch(path) or await app.memory.read_file(path)):
        finding = await _in_layer(app, verb, path, edit)
    elif entry := await app.memory.index.get(target):
        finding = _in_entry(verb, entry, edit)
    else:
        raise MemoriaError("consolidation.assistant.bad_target", target=shorten(target, 100))
    about = (verb, finding.target, edit.before, edit.after)
    return replace(finding, values={"reason": shorten(edit.reason, _LONGEST_REASON)}, about=about)


def _checked_verb(edit: AssistantEdit) -> Verb:
    if edit.action.upper() not in tuple(Verb):
        raise MemoriaError("consolidation.assistant.bad_action", action=shorten(edit.action, 40))
    verb = Verb(edit.action.upper())
    needed = {"reason": edit.reason}
    if verb != Verb.REMOVE:
        needed["after"] = edit.after
    if verb == Verb.EDIT:
        needed["before"] = edit.before
    for name, value in needed.items():
        if not value.strip(" \t\r\n-"):
            raise MemoriaError("consolidation.assistant.missing", action=verb, field=name)
    if len(edit.after) > _LONGEST_TEXT:
        raise MemoriaError("consolidation.assistant.too_long", count=_LONGEST_TEXT)
    return verb


async def _in_layer(app: App, verb: Verb, path: str, edit: AssistantEdit) -> Finding:
    text = edit.after.removeprefix("- ")
    file = next((file for file in await layer_files(app) if file.path == path), None)
    if verb == Verb.ADD:
        if file and document.find(file.text, text):
            raise MemoriaError("consolidation.assistant.already", path=path, text=shorten(text, 100))
        usual = in_preferences() if layer_of(path) == Layer.PREFERENCES else in_working_memory(text)
        section = shorten(edit.section.lstrip("# "), _LONGEST_SECTION) or usual.section
        return addition(_KIND, Placement(path, section, Ground.WORKING), text)
    blocks, before = document.blocks(file.text) if file else [], bare_links(edit.before)
    block = next(
        (block for block in blocks if before in (bare_links(block.raw), block.text, block.statement)), None
    )
    if file is None or block is None:
        raise MemoriaError("consolidation.assistant.not_found", path=path, text=shorten(edit.before, 100))
    return revision(_KIND, file, block, text)


def _in_entry(verb: Verb, entry: Entry, edit: AssistantEdit) -> Finding:
    if entry.problem:
        raise MemoriaError("files.not_rewritten")
    seen = Seen.of(entry)
    after = (edit.after,) if edit.after else ()
    finding = Finding(kind=_KIND, verb=verb, target=name_of(entry), steps=(), after=after)
    if verb == Verb.ADD:
        section = shorten(edit.section.lstrip("# "), _LONGEST_SECTION) or DETAILS
        return replace(finding, section=section, steps=(Rewrite(seen, append=((section, edit.after),)),))
    if not edit.before:
        return replace(finding, before=(dated(entry),), steps=(Discard(seen),))
    if edit.before not in entry.body:
        raise MemoriaError(
            "consolidation.assistant.not_found", path=name_of(entry), text=shorten(edit.before, 100)
        )
    return replace(finding, before=(edit.before,), steps=(Rewrite(seen, ((edit.before, edit.after),)),))
