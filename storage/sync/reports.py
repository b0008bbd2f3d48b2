"""What callers are told of changes, conflicts and the state of publishing."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum, auto

from storage import serial
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.markdown import is_entry_path
from storage.state.events import Cause
from storage.state.marks import Mark
from storage.state.outbox import Clash, Effect, Stage
from storage.sync.folding import net_effects
from storage.sync.local_copy import LocalCopy, from_root
from storage.sync.record import held_changes
from storage.sync.tree import entry_in

_DESCRIBED_CHANGES = 5


@dataclass(frozen=True, slots=True)
class Applied:
    change_id: str
    entries: tuple[Entry, ...]
    """The added and edited entries, as the change leaves them."""
    before: tuple[Entry, ...]
    """The edited and removed entries, as it found them."""


class Delivery(StrEnum):
    STORED = auto()
    """On this disk, with a commit or a push still to come."""
    COMMITTED = auto()
    """In a local commit, with no push due."""
    SENT = auto()
    PARKED = auto()
    REFUSED = auto()
    WITHDRAWN = auto()
    """Taken back before it reached the remote."""


@dataclass(frozen=True, slots=True)
class Conflict:
    change_id: str
    user: str
    files: tuple[tuple[Clash, Effect], ...]
    """For each file in dispute, the effect's `old` is the other side's version and `new` is ours."""


@dataclass(frozen=True, slots=True)
class Held:
    """What the remote refused: one change, and any that depend on it."""

    refusal: str
    changes: tuple[str, ...]
    user: str
    reason: str
    effects: tuple[Effect, ...]
    """What they come to."""


@dataclass(frozen=True, slots=True)
class Waiting:
    at: dt.datetime
    effects: tuple[Effect, ...]
    """The first few."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SyncStatus:
    remote: str
    """Without credentials; empty when there is none."""
    branch: str
    auto_push: bool
    waiting: int
    """Changes that have yet to reach the remote or, when there is none, a commit."""
    oldest: tuple[Waiting, ...]
    parked: int
    refused: int = 0
    synced_at: dt.datetime | None
    failure: MemoriaError | None
    """Why the last round failed."""


def applied(local: LocalCopy, change_id: str) -> Applied | None:
    if local.outbox.get(change_id) is None:
        return None
    effects = [effect for effect in local.outbox.effects(change_id) if is_entry_path(effect.path)]
    return Applied(
        change_id,
        tuple(entry_in(effect.path, effect.new) for effect in effects if effect.new is not None),
        tuple(entry_in(effect.path, effect.old) for effect in effects if effect.old is not None),
    )


def delivery(local: LocalCopy, change_id: str) -> Delivery | None:
    item = local.outbox.get(change_id)
    match item.stage if item else None:
        case Stage.STORED:
            return Delivery.STORED
        case Stage.COMMITTED:
            return Delivery.STORED if local.remote and local.config.auto_push else Delivery.COMMITTED
        case Stage.SENT:
            return Delivery.SENT
        case Stage.VOID:
            return Delivery.SENT if local.remote and local.config.auto_push else Delivery.COMMITTED
        case Stage.PARKED:
            return Delivery.PARKED
        case Stage.REFUSED:
            return Delivery.REFUSED
        case Stage.WITHDRAWN:
            return Delivery.WITHDRAWN
    return None


def conflicts(local: LocalCopy) -> list[Conflict]:
    found = []
    for item in local.outbox.items(Stage.PARKED):
        effects = {effect.path: effect for effect in local.outbox.effects(item.id)}
        found.append(
            Conflict(item.id, item.user, tuple((clash, effects[clash.path]) for clash in item.clashes))
        )
    return found


def held(local: LocalCopy) -> list[Held]:
    found = []
    for refusal, items in held_changes(local.tables):
        net = net_effects(effect for item in items for effect in local.outbox.effects(item.id))
        found.append(
            Held(refusal.id, tuple(item.id for item in items), items[-1].user, refusal.reason, tuple(net))
        )
    return found


def status(local: LocalCopy) -> SyncStatus:
    outbox, synced_at, failure = local.outbox, local.marks[Mark.SYNCED_AT], local.marks[Mark.FAILURE]
    waiting = outbox.items(Stage.STORED, Stage.COMMITTED) if local.remote else outbox.items(Stage.STORED)
    return SyncStatus(
        remote=local.remote.url if local.remote else "",
        branch=local.branch,
        auto_push=local.config.auto_push,
        waiting=len(waiting),
        oldest=tuple(Waiting(item.at, outbox.effects(item.id, 3)) for item in waiting[:_DESCRIBED_CHANGES]),
        parked=len(outbox.items(Stage.PARKED)),
        refused=len(held_changes(local.tables)),
        synced_at=dt.datetime.fromisoformat(synced_at) if synced_at else None,
        failure=serial.loads(Cause, failure).error if failure else None,
    )


def published(local: LocalCopy, path: str) -> tuple[str, str] | None:
    base, whole = local.marks[Mark.BASE], from_root(local.folder, path)
    return (local.branch, whole) if base and local.clone.has_file(base, whole) else None
