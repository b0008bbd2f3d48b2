"""Keeping the clone an ordinary checked-out one, without ever writing over a person's work in it."""

import logging
from collections.abc import Iterable

from storage.changes import PutFile
from storage.config import CONFIG_PATH
from storage.limits import UPLOAD_BYTES
from storage.markdown import is_entry_path
from storage.repository.clone import Difference
from storage.repository.files import is_plain
from storage.repository.objects import Blobs, blob_name
from storage.repository.process import GitError
from storage.repository.remote import tracking_ref
from storage.state.marks import Mark
from storage.sync.adoption import adopt_files, change_of
from storage.sync.local_copy import LocalCopy, from_folder
from storage.sync.submissions import Submissions
from storage.sync.views import is_page

_OWN_FOLDERS = ("knowledge/", "memory/", "aid/", "assistant/")
_EDITORS_LEFTOVERS = ("~", "#", ".swp", ".tmp", ".orig", ".rej")

_log = logging.getLogger(__name__)


class Checkout:
    """Lasts one round, under the publishing lock."""

    def __init__(self, local: LocalCopy) -> None:
        self._local, self._clone, self._marks = local, local.clone, local.marks
        self._kept: dict[str, str] = {}
        """Files that differ from their commit, with the name of the content that is safe to write over."""
        self._branch_seen = local.marks[Mark.CHECKED_OUT]

    def keep_commits(self) -> None:
        """Hand commits on top of ours stay as they are. Any others become changes."""
        found, head = self._clone.ref("HEAD"), self._marks[Mark.HEAD]
        if not found or found == self._branch_seen or self._clone.is_mid_operation:
            return
        if found == self._local.branch_bookmark.read():
            # We left it there ourselves, though this state.db is from another moment.
            self._marks[Mark.CHECKED_OUT] = found
        elif self._clone.contains(found, head):
            self._local.bookmark.write(found)
            with self._local.tables.transaction():
                self._marks[Mark.HEAD] = self._marks[Mark.FILES] = self._marks[Mark.CHECKED_OUT] = found
        else:
            fetched = self._clone.ref(tracking_ref(self._local.branch))
            for commit in self._clone.commits(found, head, self._branch_seen, fetched):
                Submissions(self._local).adopt(change_of(self._local, commit, commit.name))
            moved = self._clone.differences(self._branch_seen, found)
            self._kept.update((one.path, one.new) for one in moved if is_plain(one.path))
        self._branch_seen = found

    def keep_edits(self) -> None:
        if self._clone.is_mid_operation:
            return
        touched = self._clone.touched_paths()
        paths = [path for path, tracked in touched.items() if tracked or self._is_a_note(path)]
        # While the branch is behind, `git clean` or `git stash` takes files back to it. That is no edit.
        behind = self._clone.differences(self._branch_seen, self._marks[Mark.FILES])
        self._kept = {one.path: one.old for one in behind if is_plain(one.path)} | self._kept
        self._keep(self._against(self._marks[Mark.FILES], [*paths, *self._kept]))

    def update_files(self) -> None:
        """Bring the files to the last commit. Each is checked for a hand edit just before it is replaced."""
        files, head = self._marks[Mark.FILES], self._marks[Mark.HEAD]
        if files == head and not self._kept and self._branch_seen == self._marks[Mark.CHECKED_OUT]:
            return
        if files != head:
            self._local.bookmark.write(files, heading=head)
        due = [one for one in self._clone.differences(files, head) if is_plain(one.path)]
        due += self._against(head, self._kept.keys() - {one.path for one in due}, files)
        due = self._keep(due)
        for one in due:
            if not one.new:
                self._clone.files.remove(one.path)
        self._write([one for one in due if one.new])
        self._kept.clear()
        self._local.bookmark.write(head)
        with self._local.tables.transaction():
            self._marks[Mark.FILES] = head
            self._marks[Mark.CHECKED_OUT] = self._branch_seen

    def update_branch(self) -> None:
        """The branch never moves without git's index, or the next hand commit would undo our own."""
        head = self._marks[Mark.FILES]
        if not head or self._clone.is_mid_operation or self._clone.ref("HEAD") != self._branch_seen:
            return
        if head == self._branch_seen == self._clone.ref(f"refs/heads/{self._local.branch}"):
            return
        try:
            self._clone.move_branch(self._local.branch, head)
        except GitError as error:
            _log.warning("The clone's branch stays behind its files: %s", error.values["detail"])
        else:
            self._local.branch_bookmark.write(head)
            self._marks[Mark.CHECKED_OUT] = self._branch_seen = head

    def _against(self, commit: str, paths: Iterable[str], old: str | None = None) -> list[Difference]:
        """These paths as they are in `commit`, and in `old` if that is another."""
        plain = sorted(set(filter(is_plain, paths)))
        new = self._clone.listing(commit, plain)
        before = new if old in (None, commit) else self._clone.listing(old or "", plain)
        absent = ("", "")
        return [Difference(path, before.get(path, absent)[0], *new.get(path, absent)) for path in plain]

    def _keep(self, differences: list[Difference]) -> list[Difference]:
        """Put in the outbox whatever these files hold that git does not. Returns those not up to date."""
        puts, outdated, folder, files = {}, [], self._local.folder, self._clone.files
        with Blobs(self._clone.git) as blobs:
            for one in differences:
                path = from_folder(folder, one.path)
                content = self._local.visible.find_committed(path)
                name = blob_name(content, like=one.old or one.new or self._marks[Mark.HEAD])
                only_mode_differs = one.old == one.new and one.path not in self._kept
                if name != one.new or only_mode_differs:
                    outdated.append(one)
                if name in (one.old, one.new, self._kept.get(one.path)):
                    continue
                self._kept[one.path] = name
                # A power cut can leave a file empty, and nobody means that as a note.
                if not is_page(path) and not (content == b"" and is_entry_path(path)):
                    copies = self._local.tables.files
                    put = copies.kept(PutFile(path, content, blobs.content(one.old, path, copies)))
                    puts[put] = f"{one.path} {one.old} {name} {files.modified_at(one.path)}"
        adopt_files(self._local, puts)
        return outdated

    def _write(self, differences: list[Difference]) -> None:
        with Blobs(self._clone.git) as blobs:
            contents = blobs.stream([one.new for one in differences])
            pairs = zip(differences, contents, strict=True)
            self._clone.files.write((one.path, chunks or (), one.mode == "100755") for one, chunks in pairs)

    def _is_a_note(self, path: str) -> bool:
        """Which new files are published. Editors' leftovers and anything outside our folders are not."""
        inside = from_folder(self._local.folder, path)
        if not is_plain(path) or "/." in inside or inside.endswith(_EDITORS_LEFTOVERS):
            return False
        if inside != CONFIG_PATH and not inside.startswith(_OWN_FOLDERS):
            return False
        return (self._clone.folder / path).lstat().st_size <= UPLOAD_BYTES
