"""Building the commits of some changes on top of a given commit, without touching the checked-out files."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from storage.changes import Operation, TouchEntries
from storage.large_files import FileContent, whole
from storage.markdown import entry_path, is_entry_path
from storage.repository.objects import BUILT_REF, Blobs, NewCommit, blob_name, write_commits
from storage.state.events import MetadataRebuilt
from storage.state.outbox import Effect, Item, Stage
from storage.sync.apply import Outcome, apply_change
from storage.sync.folding import Step, fold, net_effects
from storage.sync.links import relink
from storage.sync.local_copy import LocalCopy, counters_in, from_root
from storage.sync.lost_files import without_lost_files
from storage.sync.messages import commit_message, folded_message
from storage.sync.mirror import knowledge_changes, read_batches
from storage.sync.record import give_up, record, relink_waiting
from storage.sync.tree import Draft, entry_in
from storage.sync.views import derived_files, is_generated
from storage.text import kebab
from storage.views import METADATA_PATH

_COMMITS_WITH_VIEWS = 5
"""In a longer run of commits only the last regenerates the views, so that a backlog drains quickly."""


class Committed:
    """The `Tree` of a commit, with the commits built on it so far. The catalog is moved along with it."""

    def __init__(self, local: LocalCopy, commit: str, folder: str, blobs: Blobs) -> None:
        self._local, self._commit, self._folder, self._blobs = local, commit, folder, blobs
        self._written: dict[str, FileContent | None] = {}
        self._metadata = self.read(METADATA_PATH)

    def read(self, path: str) -> bytes | None:
        return whole(self.content(path))

    def content(self, path: str) -> FileContent | None:
        if path in self._written:
            return self._written[path]
        name = self._commit and f"{self._commit}:{from_root(self._folder, path)}"
        return self._blobs.content(name, path, self._local.tables.files)

    def with_uuid(self, uuid: str) -> list[str]:
        return self._local.catalog.with_uuid(uuid)

    def with_id(self, entry_id: str) -> list[str]:
        return self._local.catalog.with_id(entry_id)

    def counter(self, day: dt.date) -> int:
        return counters_in(self._metadata).get(day.isoformat(), 0)

    def highest(self, day: dt.date) -> int:
        return max(
            self._local.catalog.highest(day), self._local.tables.overlay.highest_given(day.isoformat())
        )

    def write(self, files: Mapping[str, FileContent | None]) -> None:
        self._written.update(files)
        entries = {
            path: None if content is None else entry_in(path, content)
            for path, content in files.items()
            if is_entry_path(path)
        }
        others = {path: content is not None for path, content in files.items() if path not in entries}
        self._local.catalog.take(entries, others)


@dataclass
class Replay:
    """Nothing counts until `record` is called: a crash before that leaves only unreferenced objects."""

    local: LocalCopy
    onto: str
    folder: str
    head: str = ""
    wrote_views: bool = False
    _commits: list[list[Step]] = field(default_factory=list)
    _moves: dict[str, str] = field(default_factory=dict)
    _parked: set[str] = field(default_factory=set)
    _to_record: dict[str, Callable[[], None]] = field(default_factory=dict)
    _views_due: bool = False
    held: list[list[Item]] = field(default_factory=list)
    """Refused changes. They are left out, unless one that is replayed makes no sense without them."""
    _views: dict[str, dict[str, bytes | None]] = field(default_factory=dict)
    """By the last change of the commit that has them."""
    _retractions: set[str] = field(default_factory=set)
    _once_refused: set[str] = field(default_factory=set)
    _disputed: dict[str, Effect] = field(default_factory=dict)
    """What the changes that were once refused did in this replay, by path."""
    _is_new: bool = False

    def build(self, items: Sequence[Item], catalogued: str) -> None:
        """`catalogued` is the commit that the catalog shows, and goes on showing to everyone else."""
        local = self.local
        self._retractions = local.outbox.retractions()
        self._once_refused |= {name for refusal in local.tables.refusals.all() for name in refusal.changes}
        self._once_refused |= {item.id for group in self.held for item in group}
        # Views quote the entries, so those of a commit in the middle could quote one that is taken back.
        may_fold = self._once_refused or any(item.id in self._retractions for item in items)
        with local.catalog.transaction(keep=False), Blobs(local.clone.git) as blobs:
            self._move_catalog(catalogued)
            self._is_new = not local.catalog.tally().total
            tree = Committed(local, self.onto, self.folder, blobs)
            for item in items:
                self._replay(tree, item)
                if len(items) <= _COMMITS_WITH_VIEWS and not may_fold:
                    self._add_views(tree)
            self._add_views(tree)
        self.head = self._write() if self._commits else self.onto

    def record(self) -> None:
        """Call inside the transaction that moves the head."""
        for write_down in self._to_record.values():
            write_down()
        relink_waiting(self.local.tables, self._moves, self._to_record.keys() - self._parked)

    def _move_catalog(self, catalogued: str) -> None:
        if self.folder != self.local.folder:
            self.local.catalog.clear()
            catalogued = ""
        differences = knowledge_changes(self.local, self.folder, [catalogued], self.onto)
        for batch in read_batches(self.local, self.folder, differences) if differences else ():
            self.local.catalog.take(batch.entries, batch.others)

    def _replay(self, tree: Committed, item: Item) -> None:
        tables = self.local.tables
        target = tables.outbox.get(item.undoes)
        if target and (target.id in self._parked or target.stage in (Stage.PARKED, Stage.DROPPED)):
            self._to_record[item.id] = partial(give_up, tables, item)
            return
        stored: tuple[Operation, ...] = without_lost_files(self.local, tables.outbox.operations(item.id))
        earlier = partial(tables.outbox.effects, item.id)
        outcome = apply_change(tree, item, relink(stored, self._moves), earlier)
        if needed := self._needed_by(item, outcome):
            for refused in needed:
                self._replay(tree, refused)
            outcome = apply_change(tree, item, relink(stored, self._moves), earlier)
        # Changes that came to nothing together still need their trailers, or a restore would make one again.
        is_due = outcome.has_effect or bool(item.stands_for)
        stage = Stage.COMMITTED if is_due else Stage.VOID
        self._to_record[item.id] = partial(record, tables, item, stored, outcome, stage)
        if outcome.clashes:
            self._parked.add(item.id)
        elif is_due:
            self._rename_corrected(outcome.draft)
            self._commit(tree, item, outcome)

    def _needed_by(self, item: Item, outcome: Outcome) -> list[Item]:
        """The held changes that wrote a file to which `item` cannot do what it did when they were there.

        They go to the remote again, in one commit with it: it may be the correction that they needed.
        """
        if not self.held or all(isinstance(each, TouchEntries) for each in outcome.operations):
            return []
        outbox = self.local.outbox
        done = {effect.path for effect in outcome.draft.effects if effect.old != effect.new}
        failed = outbox.paths(item.id) - (set() if outcome.clashes else done)
        needed = [group for group in self.held if any(failed & outbox.paths(each.id) for each in group)]
        self.held = [group for group in self.held if group not in needed]
        return [each for group in needed for each in group]

    def _rename_corrected(self, draft: Draft) -> None:
        """A file is named after its title, so the name of a refused entry may hold the refused words."""
        for effect in draft.effects:
            first = self._disputed.get(effect.path)
            if first and first.old is None and effect.old and effect.new and is_entry_path(effect.path):
                entry = entry_in(effect.path, effect.new)
                if kebab(entry.title) != kebab(entry_in(effect.path, effect.old).title):
                    draft.write(effect.path, None)
                    draft.write(entry_path(entry, draft.has), effect.new)

    def _commit(self, tree: Committed, item: Item, outcome: Outcome) -> None:
        step = Step(item, tuple(effect for effect in outcome.draft.effects if effect.old != effect.new))
        tree.write({effect.path: effect.new for effect in step.effects})
        self._moves.update(outcome.moves)
        amends = not step.paths.isdisjoint(self._disputed)
        if amends or item.id in self._retractions:
            self._commits = fold(self._commits, step)
        else:
            self._commits.append([step])
        if amends or item.id in self._once_refused:
            self._disputed = {effect.path: effect for effect in step.effects} | self._disputed
        self._views_due |= any(is_entry_path(path) or is_generated(path) for path in step.paths)

    def _add_views(self, tree: Committed) -> None:
        if not self._views_due:
            return
        files, backup = derived_files(tree, self.local.catalog, self.local.clock(), is_new=self._is_new)
        tree.write(files)
        self.local.catalog.views_written()
        self._views[self._commits[-1][-1].item.id] = files
        self._views_due, self.wrote_views = False, True
        if backup:
            news = MetadataRebuilt(once=f"metadata/{blob_name(files[backup])}", backup=backup)
            self._to_record[news.once] = partial(self.local.tables.events.add, news)

    def _write(self) -> str:
        clone = self.local.clone
        commits = []
        for steps in self._commits:
            items = [step.item for step in steps]
            net = net_effects(effect for step in steps for effect in step.effects)
            is_shared = items[1:] or items[0].stands_for
            message = folded_message(items, net) if is_shared else commit_message(items[0], net)
            written = {effect.path: effect.new for effect in net} | self._views.get(items[-1].id, {})
            files = {from_root(self.folder, path): content for path, content in written.items()}
            commits.append(
                NewCommit(message, items[-1].at, files, set(filter(clone.files.is_executable, files)))
            )
        write_commits(clone.git, self.onto, commits, clone.identity, self.local.clock())
        return clone.ref(BUILT_REF)
