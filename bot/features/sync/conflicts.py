"""What publishing leaves to a person: how two versions of a file differ, and carrying out the choice."""

from difflib import SequenceMatcher

from bot.features.app import App
from storage.entries import Entry
from storage.sync.merge import changed_fields, field_values

_COMPARED_LINES = 2000


async def settle(app: App, change_id: str, *, keep_mine: bool) -> bool:
    """False when the change no longer waits for a choice."""
    return await app.memory.resolve(change_id, keep_mine=keep_mine)


async def bring_back(app: App, backup: str) -> int:
    """Restore what a rewrite of the remote's history dropped. Returns how many files that is."""
    return await app.memory.restore(backup)


def differing_fields(theirs: Entry, mine: Entry) -> list[str]:
    """The status first."""
    return sorted(changed_fields(theirs, mine), key=lambda name: (name != "status", name))


def field_text(entry: Entry, name: str) -> str:
    return str(field_values(entry).get(name) or "")


def differing_lines(old: str, new: str) -> tuple[str, str]:
    """The lines that only one of the texts has."""
    before, after = old.splitlines(), new.splitlines()
    if max(len(before), len(after)) > _COMPARED_LINES:
        shared = set(before) & set(after)
        before, after = ([line for line in side if line not in shared] for side in (before, after))
    blocks = SequenceMatcher(None, before[:_COMPARED_LINES], after[:_COMPARED_LINES]).get_opcodes()
    blocks = [block for block in blocks if block[0] != "equal"]
    return (
        "\n".join(line for _, start, end, _, _ in blocks for line in before[start:end]).strip(),
        "\n".join(line for _, _, _, start, end in blocks for line in after[start:end]).strip(),
    )
