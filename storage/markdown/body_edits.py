"""Changes to an entry's body. Each touches one place and leaves every other line as it was."""

import datetime as dt

from locales import formats
from storage.changes import LineEdit
from storage.errors import MemoriaError
from storage.markdown.body import REFERENCES, RESOLUTION, RESOLUTION_LABEL, one_line, section_text
from storage.markdown.checkboxes import task_lines, tasks
from storage.markdown.outline import Part, outline, structure
from storage.markdown.verbatim import protect, reveal, spans
from templates import render


def replace(body: str, old: str, new: str) -> str:
    """Replace `old` where it is a checkbox's line or a section's words, or else where it first occurs.

    The order matters: the title and Next Steps often repeat the person's words.
    """
    for task in task_lines(body):
        if task[0] == old and task_lines(new):
            return body[: task.start()] + new + body[task.end() :]
    for span in spans(body):
        if span.words == old:
            return body[: span.start] + protect(new) + body[span.end :]
    for part in outline(body).sections:
        text = body[part.text_start : part.end].strip()
        if old and (reveal(text) == old or text.startswith(f"{old}\n\n")):
            start = body.index(text, part.text_start)
            end = start + len(text if reveal(text) == old else old)
            return body[:start] + section_text(part.heading, new) + body[end:]
    if not old or old not in body:
        raise MemoriaError("files.text_gone")
    return body.replace(old, new, 1)


def edit_line(body: str, edit: LineEdit) -> str:
    """Another writer may have made the same change, or ticked the line on another day, first."""
    lines = task_lines(body)
    if not edit.old:
        if any(line[0] == edit.new for line in lines):
            return body
        end = lines[-1].end() if lines else None
        return f"{body[:end]}\n{edit.new}{body[end:]}" if end else _insert(body, _end_of_text(body), edit.new)
    if same := [line for line in lines if line[0] == edit.old]:
        start, end = same[min(edit.twin, len(same) - 1)].span()
        return body[:start] + edit.new + body[end + (not edit.new) :]
    present = {(task.text, task.done, task.field("due")) for task in tasks(body)}
    wanted = [(task.text, task.done, task.field("due")) for task in tasks(edit.new)]
    if present.issuperset(wanted) and (
        wanted or all(text != tasks(edit.old)[0].text for text, *_ in present)
    ):
        return body
    raise MemoriaError("files.text_gone")


def _end_of_text(body: str) -> int:
    parts = outline(body)
    closing = (parts.section(name) for name in (REFERENCES, RESOLUTION))
    return min((part.start for part in closing if part), default=parts.footer)


def append(body: str, heading: str, text: str) -> str:
    parts = outline(body)
    addition = section_text(heading, text)
    if part := parts.section(heading):
        present = body[part.text_start : part.end].strip()
        continues_list = addition.startswith("- ") and present.rpartition("\n")[2].startswith("- ")
        return _insert(body, part.end, addition, gap=bool(present) and not continues_list)
    resolution = parts.section(RESOLUTION)
    return _insert(
        body, resolution.start if resolution else parts.footer, f"## {one_line(heading)}\n{addition}"
    )


def resolve(body: str, outcome: str, status: str, today: dt.date) -> str:
    """Write the Resolution section's three lines, or remove them when `outcome` is empty.

    Anything else that a person wrote in that section stays.
    """
    lines = render(
        "resolution.md.j2", date=formats.day(today), status=one_line(status), outcome=one_line(outcome)
    )
    lines = lines if outcome.strip() else ""
    parts = outline(body)
    part = parts.section(RESOLUTION)
    if part is None:
        return _insert(body, parts.footer, f"## {RESOLUTION}\n{lines.rstrip()}") if lines else body
    labels = list(RESOLUTION_LABEL.finditer(structure(body), part.text_start, part.end))
    if not labels:
        return _insert(body, part.end, lines.rstrip()) if lines else body
    ends = [label.start() for label in labels[1:]] + [part.end]
    rest = "".join(body[label.end() : end] for label, end in zip(labels, ends, strict=True))
    if lines or (body[part.text_start : labels[0].start()] + rest).strip():
        return body[: labels[0].start()] + lines + rest + body[part.end :]
    return (
        body[: part.start] + body[part.end :] if part.end < len(body) else body[: part.start].rstrip() + "\n"
    )


def retitle(body: str, heading: Part, title: str) -> str:
    hashes = body[heading.start : heading.end].split()[0]
    return f"{body[: heading.start]}{hashes} {one_line(title)}\n{body[heading.end :]}"


def _insert(body: str, position: int, block: str, *, gap: bool = True) -> str:
    """Put `block` after the last line with text that comes before `position`."""
    line_end = body.find("\n", len(body[:position].rstrip()))
    above, below = (body[:line_end], body[line_end + 1 :]) if line_end >= 0 else (body, "")
    blank_above, blank_below = "\n" * gap, "\n" * bool(below and not below.startswith("\n"))
    return f"{above}\n{blank_above}{block}\n{blank_below}{below}"
