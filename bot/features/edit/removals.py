"""Whether a change takes something away: a note, a file, an item or a line."""

from storage.changes import Change, EditEntry, Operation, PutFile, RemoveEntry


def removes_something(change: Change) -> bool:
    return any(map(_removes, change.operations))


def _removes(operation: Operation) -> bool:
    match operation:
        case RemoveEntry() | PutFile(content=None):
            return True
        case PutFile(content=bytes(content), seen=bytes(seen)):
            return set(content.splitlines()) < set(seen.splitlines())
        case EditEntry():
            pairs = (*operation.replace, *((line.old, line.new) for line in operation.lines))
            return any(set(new.split()) < set(old.split()) for old, new in pairs)
    return False
