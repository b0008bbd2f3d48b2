"""Where changes are handed in. Each is durable and visible after one SQLite transaction, with no git."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from storage.changes import AddEntry, Change, Operation, PutFile, sequel_id
from storage.errors import MemoriaError
from storage.large_files import is_attachment
from storage.repository.files import is_plain
from storage.state.events import MetadataRebuilt, Parked, Refused
from storage.state.marks import Mark
from storage.state.outbox import Clash, Effect, Item, Reason, Stage
from storage.sync.apply import Outcome, apply_change
from storage.sync.local_copy import LocalCopy
from storage.sync.record import give_up, held_changes, record, relink_waiting
from storage.sync.screening import SecretFound, secrets_in
from storage.views import METADATA_PATH, metadata_backup_path, metadata_is_corrupt


class Submissions:
    def __init__(self, local: LocalCopy) -> None:
        self._local = local
        self._tables, self._outbox = local.tables, local.outbox

    def kept(self, change: Change) -> Change:
        """The change with its large files safe in the home. Call it outside a transaction: it is slow."""
        operations = tuple(map(self._tables.files.kept, change.operations))
        self._keep_replaced(put.path for put in operations if isinstance(put, PutFile))
        return replace(change, operations=operations)

    def submit(self, change: Change, draft: str = "") -> None:
        """A change that is in the outbox already does nothing more."""
        if self._outbox.get(change.id) is None:
            _check(change)
            change = self.kept(change)
        with self._tables.transaction():
            if self._outbox.get(change.id) is None:
                self._enter(change)
            self._tables.run("DELETE FROM drafts WHERE id = ?", draft)

    def adopt(self, change: Change, hold: Reason | None = None) -> None:
        """Take in work that was done on the files themselves. With `hold`, it waits for a person's word."""
        change = self.kept(change)
        with self._tables.transaction():
            if self._outbox.get(change.id):
                return
            if hold is None:
                self._enter(change)
                return
            self._outbox.add(change, self._local.clock())
            puts = [operation for operation in change.operations if isinstance(operation, PutFile)]
            self._outbox.set_effects(change.id, [Effect(put.path, put.seen, put.content) for put in puts])
            self._outbox.move(change.id, Stage.PARKED, [Clash(put.path, hold) for put in puts])
            self._tables.events.add(Parked(change_id=change.id))

    def mend_metadata(self) -> bool:
        """Move a corrupt `metadata.json` aside, so that the commit regenerates it. False if it is sound."""
        content, now = self._local.visible.read(METADATA_PATH), self._local.clock()
        if not metadata_is_corrupt(content):
            return False
        backup = metadata_backup_path(now)
        moves = (PutFile(backup, content), PutFile(METADATA_PATH, None, seen=content))
        subject = "fix(session-memoria): rebuild a corrupt metadata.json"
        with self._tables.transaction():
            self._enter(Change(id=str(uuid.uuid4()), operations=moves, at=now, subject=subject))
            self._tables.events.add(MetadataRebuilt(once=f"metadata/{backup}", backup=backup))
        return True

    def undo(self, change_id: str, undo_id: str, user: str) -> None:
        self._keep_replaced(effect.path for effect in self._outbox.effects(change_id))
        with self._tables.transaction():
            if self._outbox.get(undo_id):
                return
            sequel = self._outbox.get(sequel_id(change_id))
            if sequel and sequel.stage != Stage.DROPPED and not self._outbox.is_undone(sequel.id):
                self._undo(sequel.id, sequel_id(sequel.id), "")
            self._undo(change_id, undo_id, user)

    def _undo(self, change_id: str, undo_id: str, user: str) -> None:
        target = self._outbox.get(change_id)
        if target is None:
            raise MemoriaError("sync.unknown_change")
        if target.stage == Stage.DROPPED or self._outbox.is_undone(change_id):
            raise MemoriaError("sync.already_undone")
        effects = () if target.stage == Stage.PARKED else self._outbox.effects(change_id)
        inverse = [Effect(effect.path, effect.new, effect.old) for effect in reversed(effects)]
        change = Change(id=undo_id, operations=_operations(inverse), at=self._local.clock(), user=user)
        if target.stage == Stage.PARKED:
            give_up(self._tables, self._outbox.add(change, change.at, undoes=change_id))
        elif self._enter(change, undoes=change_id).clashes:
            raise MemoriaError("sync.changed_since")

    def resolve(self, change_id: str, *, keep_mine: bool) -> bool:
        """End a parked change's wait. Its parts that were not in dispute go ahead either way."""
        with self._tables.transaction():
            item = self._outbox.get(change_id)
            if item is None or item.stage != Stage.PARKED:
                return False
            disputed = () if keep_mine else {clash.path for clash in item.clashes}
            effects = [effect for effect in self._outbox.effects(change_id) if effect.path not in disputed]
            if not effects:
                self._outbox.move(change_id, Stage.DROPPED)
                return True
            self._outbox.requeue(change_id, self._local.clock())
            self._outbox.move(change_id, Stage.STORED)
            self._outbox.set_operations(change_id, _operations(effects))
            self._lay(replace(item, stage=Stage.STORED), self._outbox.operations(change_id))
            return True

    def retry(self, change_id: str) -> bool:
        """Offer a refused change to the remote again. False when it no longer waits."""
        with self._tables.transaction():
            waiting = [items for _, items in held_changes(self._tables) if change_id in (i.id for i in items)]
            for item in (item for items in waiting for item in items):
                self._outbox.move(item.id, Stage.STORED)
            return bool(waiting)

    def tell_refusals(self) -> None:
        """Call once a round has ended, by when each refusal has gathered the changes that depend on it."""
        for refusal, items in held_changes(self._tables):
            news = Refused(once=f"refused/{refusal.id}", change_id=items[0].id, user=items[-1].user)
            self._tables.events.add(news)

    def settle(self) -> None:
        """Lay the changes that still wait over the files, once these show the last commit."""
        marks = self._local.marks
        if marks[Mark.SETTLED] == marks[Mark.FILES]:
            return
        with self._tables.transaction():
            self._tables.overlay.lift(marks.next_version(), self._local.visible.read_committed)
            laid: set[str] = set()
            for item in self._outbox.items(Stage.STORED, Stage.REFUSED):
                laid.add(item.id)
                target = self._outbox.get(item.undoes)
                if target and target.stage in (Stage.PARKED, Stage.DROPPED):
                    give_up(self._tables, item)
                elif not (outcome := self._lay(item, self._outbox.operations(item.id))).clashes:
                    relink_waiting(self._tables, outcome.moves, laid)
            marks[Mark.SETTLED] = marks[Mark.FILES]
        # Read now, so that the next receipt does not wait for metadata.json to be parsed.
        self._local.visible.counter(self._local.clock().date())

    def _keep_replaced(self, paths: Iterable[str]) -> None:
        for path in filter(is_attachment, paths):
            self._local.visible.content(path)

    def _enter(self, change: Change, undoes: str = "") -> Outcome:
        new = [operation.entry for operation in change.operations if isinstance(operation, AddEntry)]
        provisional = bool(new) and not any(entry.id for entry in new)
        item = self._outbox.add(change, self._local.clock(), undoes=undoes, provisional=provisional)
        outcome = apply_change(self._local.visible, item, change.operations, tuple)
        self._show(item, (), outcome)
        return outcome

    def _lay(self, item: Item, operations: tuple[Operation, ...]) -> Outcome:
        outcome = apply_change(self._local.visible, item, operations, partial(self._outbox.effects, item.id))
        if not (outcome.clashes and self._local.is_behind):
            self._show(item, operations, outcome)
        return outcome

    def _show(self, item: Item, stored: tuple[Operation, ...], outcome: Outcome) -> None:
        record(self._tables, item, stored, outcome, item.stage)
        if not outcome.clashes:
            draft = outcome.draft
            files = ((effect.path, *draft.names(effect.path), effect.new) for effect in draft.effects)
            self._tables.overlay.write(self._local.marks.next_version(), files)


def _check(change: Change) -> None:
    for operation in change.operations:
        if isinstance(operation, PutFile) and not is_plain(operation.path):
            raise MemoriaError("sync.bad_path", path=ascii(operation.path))
    if not change.secrets_accepted and (kinds := secrets_in(change)):
        raise SecretFound(kinds)


def _operations(effects: Sequence[Effect]) -> tuple[Operation, ...]:
    return tuple(
        PutFile(effect.path, effect.new, effect.old) for effect in effects if effect.old != effect.new
    )
