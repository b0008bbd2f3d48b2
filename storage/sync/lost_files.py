"""A change whose large file is no longer in the home, as when state.db alone is restored from a backup."""

from storage.changes import Operation, PutFile
from storage.large_files import LargeFile
from storage.state.events import BadFile
from storage.sync.local_copy import LocalCopy


def without_lost_files(local: LocalCopy, operations: tuple[Operation, ...]) -> tuple[Operation, ...]:
    """The clone's own copy does if it has one. Otherwise the users are told, and the rest goes ahead."""
    return tuple(operation for operation in operations if not _is_lost(local, operation))


def _is_lost(local: LocalCopy, operation: Operation) -> bool:
    match operation:
        case PutFile(path, LargeFile() as file) if not file.file.exists():
            if local.visible.committed_content(path) != file:
                news = BadFile(once=f"lost/{path}/{file.digest}", path=path, problem="sync.file_lost")
                local.tables.events.add(news)
                return True
    return False
