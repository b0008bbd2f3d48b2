"""A state.db and a clone from different moments, as a restored backup leaves them, made to agree again.

Whichever is older, the clone says where the head is, and its trailers say which changes are still to be made.
"""

from storage.repository.remote import tracking_ref
from storage.state.events import Realigned
from storage.state.marks import Mark
from storage.state.outbox import WAITING, Stage
from storage.sync.local_copy import LocalCopy
from storage.sync.messages import change_ids
from storage.sync.record import record_sent
from storage.sync.repeats import changes_in, note_arrivals


def realign(local: LocalCopy) -> None:
    """Call under the publishing lock. While the two agree, it runs no git."""
    clone, marks = local.clone, local.marks
    files, head, shown = marks[Mark.FILES], marks[Mark.HEAD], local.bookmark.read()
    if shown is None:
        branch = clone.ref("HEAD")
        shown = files if branch == marks[Mark.CHECKED_OUT] else branch
    heading = local.bookmark.heading()
    is_on_course = (shown, heading) == (files, head) if heading else shown in (files, head)
    if is_on_course and (shown == head or clone.has(head)):
        local.bookmark.write(shown, heading)
    else:
        _start_from(local, *(commit if commit and clone.has(commit) else "" for commit in (shown, heading)))


def _start_from(local: LocalCopy, shown: str, heading: str) -> None:
    clone, marks, outbox = local.clone, local.marks, local.outbox
    branch, fetched = clone.ref("HEAD"), clone.ref(tracking_ref(local.branch))
    is_moved_on = branch != local.branch_bookmark.read() and clone.contains(branch, shown)
    head = heading or (branch if is_moved_on else shown)
    files = shown if heading else head
    base = clone.fork_point(head, fetched) if head and fetched else ""
    waits = any(map(outbox.has, WAITING))
    sent, unsent = (changes_in(local, base), changes_in(local, head, base)) if waits else (set(), set())
    checked_out, folder = _where_branch_was_left(local, branch, head), local.folder_at(head)
    if marks[Mark.HEAD]:
        note_arrivals(local, changes_in(local, head, *filter(clone.has, filter(None, [marks[Mark.BASE]]))))
    local.bookmark.write(files, heading)
    with local.tables.transaction():
        if marks[Mark.HEAD]:
            local.tables.events.add_unless_waiting(Realigned())
        for item in outbox.items(*WAITING):
            if item.id in sent:
                record_sent(local.tables, [item])
            elif item.id in unsent:
                outbox.move(item.id, Stage.COMMITTED)
            elif item.stage == Stage.COMMITTED:
                outbox.move(item.id, Stage.STORED)
        marks[Mark.HEAD], marks[Mark.FILES] = head, files
        marks[Mark.BASE], marks[Mark.CHECKED_OUT], marks[Mark.FOLDER] = base, checked_out, folder
        marks[Mark.REMOTE] = marks[Mark.BRANCH_SETTING] = ""
        marks[Mark.SETTLED], marks[Mark.BEHIND] = "?", "yes" if waits else ""


def _where_branch_was_left(local: LocalCopy, branch: str, head: str) -> str:
    """In a large clone the branch trails the files. Only what follows our last commit on it is hand work."""
    ours = [commit.name for commit in local.clone.commits(branch, head) if change_ids(commit.message)]
    return ours[-1] if ours else branch and local.clone.fork_point(branch, head)
