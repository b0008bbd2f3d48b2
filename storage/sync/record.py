"""Writing down in the outbox what became of a change, with the news that it makes."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from storage.changes import Operation
from storage.markdown import id_parts
from storage.state.events import Parked, Published, Renumbered
from storage.state.outbox import Item, Stage
from storage.state.refusals import Refusal
from storage.state.sync_tables import SyncTables
from storage.sync.apply import Outcome
from storage.sync.folding import net_effects
from storage.sync.links import relink, relink_file


def record(
    tables: SyncTables, item: Item, stored: tuple[Operation, ...], outcome: Outcome, stage: Stage
) -> None:
    """`stored` is what the outbox holds of the change, and `stage` where it goes unless it clashed."""
    tables.outbox.set_effects(item.id, outcome.draft.effects)
    if outcome.clashes:
        tables.outbox.move(item.id, Stage.PARKED, outcome.clashes)
        tables.events.add(Parked(change_id=item.id, user=item.user))
        return
    if outcome.operations != stored:
        tables.outbox.set_operations(item.id, outcome.operations)
    tables.overlay.give(outcome.draft.numbers)
    ids = {old: new for old, new in outcome.moves.items() if id_parts(old)}
    if ids and stored and not tables.outbox.is_undone(item.id):
        tables.events.add(Renumbered(change_id=item.id, user=item.user, moves=ids))
    if stage != item.stage:
        tables.outbox.move(item.id, stage)
        if stage == Stage.VOID:
            _announce(tables, item)


def record_sent(tables: SyncTables, items: Iterable[Item]) -> None:
    """Those that were taken back by others among `items` went as nothing but their IDs."""
    outbox, items = tables.outbox, list(items)
    retractions = outbox.retractions() & {item.id for item in items}
    effects = (effect for item in items for effect in outbox.effects(item.id)) if retractions else ()
    changed = {effect.path for effect in net_effects(effects)}
    for item in items:
        is_withdrawn = (
            retractions and item.id not in retractions and changed.isdisjoint(outbox.paths(item.id))
        )
        outbox.move(item.id, Stage.WITHDRAWN if is_withdrawn else Stage.SENT)
        _announce(tables, item)


def held_changes(tables: SyncTables) -> list[tuple[Refusal, list[Item]]]:
    """Each refusal that waits for a person, with its changes."""
    held = {item.id: item for item in tables.outbox.items(Stage.REFUSED)}
    found = ((one, [held[name] for name in one.changes if name in held]) for one in tables.refusals.all())
    return [(refusal, items) for refusal, items in found if items]


def give_up(tables: SyncTables, undo: Item) -> None:
    """Undoing a change that is parked only ends its wait."""
    tables.outbox.move(undo.undoes, Stage.DROPPED)
    tables.outbox.move(undo.id, Stage.VOID)


def relink_waiting(tables: SyncTables, moves: Mapping[str, str], done: Collection[str]) -> None:
    """Carry new IDs to the changes that were not part of the replay that gave them."""
    outbox = tables.outbox
    for item in outbox.items(Stage.STORED, Stage.PARKED, Stage.REFUSED) if moves else ():
        if item.id not in done:
            outbox.set_operations(item.id, relink(outbox.operations(item.id), moves))
            effects = outbox.effects(item.id)
            outbox.set_effects(item.id, [replace(e, new=relink_file(e.path, e.new, moves)) for e in effects])


def _announce(tables: SyncTables, item: Item) -> None:
    if item.user:
        tables.events.add(Published(change_id=item.id, user=item.user))
