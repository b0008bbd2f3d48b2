"""Writing down in the outbox what became of a change, with the news that it makes."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from storage.changes import Operation
from storage.state.events import Parked, Published, Renumbered
from storage.state.ledger import Ledger
from storage.state.outbox import Item, Stage
from storage.sync.apply import Outcome
from storage.sync.links import relink, relink_file


def record(ledger: Ledger, item: Item, stored: tuple[Operation, ...], outcome: Outcome, stage: Stage) -> None:
    """`stored` is what the outbox holds of the change, and `stage` where it goes unless it clashed."""
    ledger.outbox.set_effects(item.id, outcome.draft.effects)
    if outcome.clashes:
        ledger.outbox.move(item.id, Stage.PARKED, outcome.clashes)
        ledger.events.add(Parked(change_id=item.id, user=item.user))
        return
    if outcome.operations != stored:
        ledger.outbox.set_operations(item.id, outcome.operations)
    ledger.overlay.give(outcome.draft.numbers)
    if outcome.moves and stored:
        ledger.events.add(Renumbered(change_id=item.id, user=item.user, moves=outcome.moves))
    if stage != item.stage:
        ledger.outbox.move(item.id, stage)
        if stage == Stage.VOID:
            _announce(ledger, item)


def record_sent(ledger: Ledger, items: Iterable[Item]) -> None:
    for item in items:
        ledger.outbox.move(item.id, Stage.SENT)
        _announce(ledger, item)


def give_up(ledger: Ledger, undo: Item) -> None:
    """Undoing a change that is parked only ends its wait."""
    ledger.outbox.move(undo.undoes, Stage.DROPPED)
    ledger.outbox.move(undo.id, Stage.VOID)


def relink_waiting(ledger: Ledger, moves: Mapping[str, str], done: Collection[str]) -> None:
    """Carry new IDs to the changes that were not part of the replay that gave them."""
    outbox = ledger.outbox
    for item in outbox.items(Stage.STORED, Stage.PARKED) if moves else ():
        if item.id not in done:
            outbox.set_operations(item.id, relink(outbox.operations(item.id), moves))
            effects = outbox.effects(item.id)
            outbox.set_effects(item.id, [replace(e, new=relink_file(e.path, e.new, moves)) for e in effects])


def _announce(ledger: Ledger, item: Item) -> None:
    if item.user:
        ledger.events.add(Published(change_id=item.id, user=item.user))
