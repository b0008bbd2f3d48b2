"""From approved proposals to the operations of one change, which one undo takes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.features.app import App
from bot.features.consolidation import findings as steps
from bot.features.consolidation.findings import MOST_ENTRIES, Finding
from bot.features.consolidation.mending import aimed, mend_links
from bot.features.consolidation.merging import merge
from bot.features.consolidation.workspace import OutdatedError, Workspace
from bot.features.layers import document, files
from bot.features.layers.files import MEMORY, MOST_LINES, Layer
from storage.changes import Operation, PutFile
from storage.entries import Filters, Status
from templates import snippet

# Lines are edited before they are moved, and room is made before more are added. Sweeping steps come
# last, so that they pass over what a more specific one has settled.
_ORDER = {steps.Demote: 1, steps.AddLine: 2, steps.SetStatus: 3, steps.Retag: 4, steps.MendLinks: 5}


class Outcome(StrEnum):
    APPLIED = "applied"
    ALREADY = "already"
    REJECTED = "rejected"
    SKIPPED = "skipped"
    OUTDATED = "outdated"
    NO_ROOM = "no_room"


@dataclass(frozen=True)
class Plan:
    operations: tuple[Operation, ...]
    outcomes: tuple[Outcome, ...]
    """One for each finding, in their order."""


async def plan(app: App, findings: Sequence[Finding]) -> Plan:
    """Each finding is carried out whole or not at all, and none takes MEMORY.md past its limit."""
    space = Workspace(app)
    outcomes = [Outcome.OUTDATED] * len(findings)
    for at in sorted(range(len(findings)), key=lambda at: _ORDER.get(type(findings[at].steps[0]), 0)):
        trial = space.fork()
        try:
            for step in findings[at].steps:
                await _take(trial, step)
        except OutdatedError:
            continue
        if await _memory_lines(trial) > max(MOST_LINES, await _memory_lines(space)):
            outcomes[at] = Outcome.NO_ROOM
        elif trial == space:
            outcomes[at] = Outcome.ALREADY
        else:
            space, outcomes[at] = trial, Outcome.APPLIED
    return Plan(space.operations(), tuple(outcomes))


async def _memory_lines(space: Workspace) -> int:
    return document.line_count(await space.text(MEMORY))


async def _take(space: Workspace, step: steps.Step) -> None:
    match step:
        case steps.AddLine():
            await _add_line(space, step)
        case steps.ReplaceLine():
            await _replace_line(space, step)
        case steps.Demote():
            await _demote(space, step)
        case steps.SetStatus():
            await _set_status(space, step)
        case steps.Supersede():
            await _supersede(space, step)
        case steps.Merge():
            await merge(space, step)
        case steps.Retag():
            await _retag(space, step)
        case steps.Rewrite():
            await _rewrite(space, step)
        case steps.MendLinks():
            await mend_links(space, step)
        case steps.Discard():
            space.remove(*await space.required(step.entry))
        case PutFile():
            space.records[step.path] = step


async def _add_line(space: Workspace, step: steps.AddLine) -> None:
    text, item = await space.text(step.path), document.as_item(step.text)
    if not document.find(text, item):
        space.texts[step.path] = document.add(text, step.section, await aimed(space.app, item, step.path))
    if files.layer_of(step.path) == Layer.TOPIC:
        await _point_to(space, step.path)


async def _point_to(space: Workspace, topic: str) -> None:
    text = await space.text(MEMORY)
    if f"({topic.removeprefix(f'{files.FOLDER}/')})" not in text:
        pointer = document.as_item(files.pointer_to(topic))
        space.texts[MEMORY] = document.add(text, snippet("layers.section.topics"), pointer)


async def _replace_line(space: Workspace, step: steps.ReplaceLine) -> None:
    text = await space.text(step.path)
    if not (block := document.find(text, step.old)):
        raise OutdatedError
    space.texts[step.path] = text = document.replace(text, block, await aimed(space.app, step.new, step.path))
    if files.layer_of(step.path) in (Layer.PROJECT, Layer.TOPIC) and not document.blocks(text):
        space.texts[step.path] = None
        memory = await space.text(MEMORY)
        if pointer := document.find(memory, files.pointer_to(step.path)):
            space.texts[MEMORY] = document.replace(memory, pointer, "")


async def _demote(space: Workspace, step: steps.Demote) -> None:
    memory, wanted = await space.text(MEMORY), set(step.lines)
    moved = [b for b in document.blocks(memory) if b.section == step.section and b.raw in wanted]
    if moved:
        section = step.section or snippet("layers.section.details")
        run = document.run_of([block.raw for block in moved])
        # A topic file is one folder further down, and links between layers must keep working.
        run = run.replace("](topics/", "](").replace("](projects/", "](../projects/")
        run = await aimed(space.app, run, step.topic)
        space.texts[step.topic] = document.add(await space.text(step.topic), section, run)
        space.texts[MEMORY] = document.remove(memory, moved)
        await _point_to(space, step.topic)


async def _set_status(space: Workspace, step: steps.SetStatus) -> None:
    entries = await space.unchanged(step.entries)
    if not entries and not any(seen.key in space.entries for seen in step.entries):
        raise OutdatedError
    for entry in entries:
        pending = space.pending(entry).fields
        if "supersedes" not in pending and str(pending.get("last_discussed", "")) <= step.quiet_until:
            space.set_fields(entry, {"status": step.status})


async def _supersede(space: Workspace, step: steps.Supersede) -> None:
    current, history = await space.required(step.current, step.history)
    space.set_fields(current, {"supersedes": history.reference})
    space.set_fields(history, {"status": Status.ARCHIVED.value})


async def _retag(space: Workspace, step: steps.Retag) -> None:
    for tag in step.old:
        for entry in space.writable(
            await space.app.memory.index.listing(Filters(tag=tag), limit=MOST_ENTRIES)
        ):
            before = tuple(space.pending(entry).fields.get("tags", entry.tags))
            renamed = (step.new if name in step.old else name for name in before)
            after = tuple(dict.fromkeys(name for name in renamed if name))
            if after != before:
                space.set_fields(entry, {"tags": after})


async def _rewrite(space: Workspace, step: steps.Rewrite) -> None:
    [entry] = await space.required(step.entry)
    for old, new in step.replace:
        space.replace_text(entry, old, new)
    for section, text in step.append:
        space.append(entry, section, text)
