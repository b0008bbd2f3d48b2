"""Keeping MEMORY.md short: past 170 lines, the oldest lines of its largest sections move to topic files."""

from collections import defaultdict
from collections.abc import Sequence

from bot.features.consolidation.findings import AddLine, Demote, Finding, Verb
from bot.features.layers import document
from bot.features.layers.document import Block
from bot.features.layers.files import (
    CROWDED_LINES,
    MEMORY,
    Layer,
    LayerFile,
    is_pointer,
    layer_of,
    topic_path,
)
from bot.language.suggest.rules import parse_rule
from templates import snippet

_COMFORTABLE_LINES = 140
"""What is aimed at, so that the very next line does not call for another demotion."""
_GROWTH_LINES = 10
"""A rejected demotion is proposed again once the file has grown by about this much."""
_OWN_TOPIC_LINES = 6
_NEW_SECTION_LINES = 3


def demotion(
    files: Sequence[LayerFile], categories: Sequence[str], beside: Sequence[Finding]
) -> Finding | None:
    """The demotion that is due, counting the lines that the findings `beside` it would add."""
    text = next((file.text for file in files if file.path == MEMORY), "")
    lines = document.line_count(_with_additions(text, beside))
    if lines <= CROWDED_LINES:
        return None
    steps = _moves(text, categories, lines - _COMFORTABLE_LINES)
    if not steps:
        return None
    topics = list(dict.fromkeys(step.topic for step in steps))
    moved = [line for step in steps for line in step.lines]
    return Finding(
        kind="demote",
        verb=Verb.EDIT,
        target=MEMORY,
        section=", ".join(step.section for step in steps[:3] if step.section),
        steps=tuple(steps),
        values={"lines": str(lines)},
        count=sum(line.count("\n") + 1 for line in moved),
        before=tuple(line.removeprefix("- ") for line in moved),
        after=tuple(topics),
        about=(f"{MEMORY} {lines // _GROWTH_LINES}",),
    )


def _with_additions(text: str, findings: Sequence[Finding]) -> str:
    for step in (step for finding in findings for step in finding.steps if isinstance(step, AddLine)):
        if step.path == MEMORY:
            text = document.add(text, step.section, document.as_item(step.text))
        elif layer_of(step.path) == Layer.TOPIC:
            text = document.add(text, snippet("layers.section.topics"), document.as_item(step.path))
    return text


def _moves(text: str, categories: Sequence[str], excess: int) -> list[Demote]:
    sections: defaultdict[str, list[Block]] = defaultdict(list)
    for block in document.blocks(text):
        # Rules steer suggestions only from here, and pointers are how topic files are found.
        if not is_pointer(block) and not parse_rule(block.raw, categories):
            sections[block.section].append(block)
    steps = []
    excess += _NEW_SECTION_LINES
    for section, blocks in sorted(sections.items(), key=lambda item: -_size(item[1])):
        moved: list[Block] = []
        for block in blocks:
            if excess > 0:
                moved.append(block)
                excess -= _size([block])
        if moved:
            name = section if section and _size(moved) >= _OWN_TOPIC_LINES else snippet("layers.other_topics")
            steps.append(Demote(section, tuple(block.raw for block in moved), topic_path(name)))
    return steps


def _size(blocks: Sequence[Block]) -> int:
    return sum(block.end - block.start for block in blocks)
