"""Turning work that exists only as files or commits into changes, so that it is replayed like any other."""

import uuid
from collections.abc import Iterable, Mapping

from storage.changes import Change, PutFile
from storage.config import CONFIG_PATH
from storage.markdown import is_entry_path
from storage.repository.clone import Commit, Difference
from storage.repository.files import is_plain
from storage.repository.objects import Blobs
from storage.state.outbox import Reason
from storage.sync.local_copy import LocalCopy, from_folder
from storage.sync.messages import change_ids, subject_of
from storage.sync.screening import secrets_in
from storage.sync.submissions import Submissions
from storage.sync.views import is_generated, is_page
from storage.views.overviews import README_PATH

_UNASKED_REMOVALS = 10


def puts_of(local: LocalCopy, differences: Iterable[Difference], folder: str) -> list[PutFile]:
    """Index pages are left out, since they are regenerated."""
    puts = []
    with Blobs(local.clone.git) as blobs:
        for difference in differences:
            path = from_folder(folder, difference.path)
            if is_plain(difference.path) and not difference.is_link and not is_page(path):
                new, old = (
                    blobs.content(name, path, local.tables.files) for name in (difference.new, difference.old)
                )
                puts.append(PutFile(path, new, old))
    return _removals_first(puts)


def change_of(local: LocalCopy, commit: Commit, change_id: str) -> Change:
    puts = puts_of(local, local.clone.differences(commit.parent, commit.name), local.folder)
    if change_ids(commit.message):
        puts = [put for put in puts if not is_generated(put.path) and not _is_first_file(put)]
    return Change(id=change_id, operations=tuple(puts), at=commit.at, subject=subject_of(commit.message))


def adopt_files(local: LocalCopy, puts: Mapping[PutFile, str]) -> None:
    """Each edit is a change of its own, so that a conflict holds back only that file.

    Additions and removals go together, because a rename is one of each. Every put comes with a name that
    is the same if it is found again after a crash.
    """
    groups = [[put] for put in puts if None not in (put.seen, put.content)]
    rest = _removals_first(put for put in puts if None in (put.seen, put.content))
    suspects = {put for put in puts if secrets_in(Change(id="", operations=(put,), at=local.clock()))}
    groups += [[put] for put in rest if put in suspects]
    groups.append([put for put in rest if put not in suspects])
    for group in filter(None, groups):
        name = uuid.uuid5(uuid.NAMESPACE_OID, "\n".join(puts[put] for put in group))
        change = Change(id=str(name), operations=tuple(group), at=local.clock())
        Submissions(local).adopt(change, Reason.SECRET if group[0] in suspects else _too_many_removals(group))


def _too_many_removals(puts: list[PutFile]) -> Reason | None:
    lost = sum((put.content is None) - (put.seen is None) for put in puts if is_entry_path(put.path))
    return Reason.MANY_REMOVALS if lost > _UNASKED_REMOVALS else None


def _is_first_file(put: PutFile) -> bool:
    """One that a new memory is given, and that the remote may have its own version of."""
    return put.path in (CONFIG_PATH, README_PATH) and put.seen is None


def _removals_first(puts: Iterable[PutFile]) -> list[PutFile]:
    return sorted(puts, key=lambda put: put.content is not None)
