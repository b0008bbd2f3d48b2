"""A checklist that goes on being ticked in the chat after it became a note."""

from difflib import SequenceMatcher

_BOX = len("- [ ] ")


def carried_over(before: str, after: str, current: str) -> str:
    """`current` with the lines that changed from `before` to `after`. Its own changes to other lines stay."""
    old, new, lines = before.split("\n"), after.split("\n"), current.split("\n")
    end = 0
    for change, start, stop, new_start, new_stop in SequenceMatcher(None, old, new, False).get_opcodes():
        places = sorted({at for line in old[start:stop] if (at := _place(line, lines)) is not None})
        if change == "equal":
            end = max(places, default=end - 1) + 1
            continue
        end = min(places, default=end)
        lines = [line for at, line in enumerate(lines) if at not in places]
        lines[end:end] = new[new_start:new_stop]
        end += new_stop - new_start
    return "\n".join(lines)


def _place(line: str, lines: list[str]) -> int | None:
    """A box is still the same one after it was ticked, which also writes the day after its words."""
    if line in lines:
        return lines.index(line)
    words = line[_BOX:] if line.startswith("- [") else None
    return next((at for at, each in enumerate(lines) if each[_BOX:].partition(" ✅")[0] == words), None)
