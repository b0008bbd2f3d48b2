"""A remote that no longer has commits that it had: keep them, say what vanished, and offer it back."""

from storage.changes import PutFile
from storage.config import CONFIG_PATH
from storage.errors import MemoriaError
from storage.markdown import is_entry_path, read_entry
from storage.repository.clone import Difference
from storage.state.events import Rewritten
from storage.state.marks import Mark
from storage.sync.adoption import adopt_files, puts_of
from storage.sync.local_copy import LocalCopy, from_folder
from storage.sync.tree import Draft
from storage.sync.views import is_generated

BACKUP_REFS = "refs/memoria/backup"


def back_up(local: LocalCopy, old_tip: str, new_tip: str) -> None:
    """A rewrite that lost nothing of the memory, such as a squash, is not news."""
    backup = f"{BACKUP_REFS}/{old_tip[:12]}"
    local.clone.set_ref(backup, old_tip)
    folder = local.folder_at(old_tip)
    if vanished := tuple(from_folder(folder, one.path) for one in _lost(local, old_tip, new_tip)):
        local.tables.events.add(Rewritten(once=f"rewritten/{old_tip}", backup=backup, vanished=vanished))


def restore(local: LocalCopy, backup: str) -> int:
    """Hand in again, as new changes, what the backup has and the memory lacks. Returns how many files."""
    old_tip = local.clone.ref(backup) if backup.startswith(f"{BACKUP_REFS}/") else ""
    if not old_tip:
        raise MemoriaError("sync.no_backup")
    head = local.marks[Mark.HEAD]
    puts = puts_of(local, _lost(local, old_tip, head), local.folder_at(old_tip))
    missing = {put: f"{backup} {put.path}" for put in puts if not _is_there(local, put)}
    adopt_files(local, missing)
    return len(missing)


def _lost(local: LocalCopy, old_tip: str, new_tip: str) -> list[Difference]:
    """What the abandoned commits wrote in the memory's folder and the new history does not have."""
    clone, folder = local.clone, local.folder_at(old_tip)
    different = {one.path for one in clone.differences(old_tip, new_tip)}
    return [
        one
        for one in clone.differences(clone.fork_point(old_tip, new_tip), old_tip)
        if one.new and one.path in different and _is_content(from_folder(folder, one.path))
    ]


def _is_content(path: str) -> bool:
    return not path.startswith("../") and not is_generated(path) and path != CONFIG_PATH


def _is_there(local: LocalCopy, put: PutFile) -> bool:
    if put.seen is None and put.content and is_entry_path(put.path):
        entry = read_entry(put.path, bytes(put.content))
        elsewhere = Draft(local.visible).find(entry)
        if elsewhere and elsewhere != put.path:
            return True
    return local.visible.find(put.path) == put.content
