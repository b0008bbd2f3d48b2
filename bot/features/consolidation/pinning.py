"""The early exit: one thing to remember needs no analysers, only its layer and a check for duplicates."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.features.app import App
from bot.features.consolidation.demotion import demotion
from bot.features.consolidation.findings import Finding, Verb, digest
from bot.features.consolidation.lines import addition, revision
from bot.features.edit.categories import known_categories
from bot.features.layers.claims import Claim, Relation, read_claim, relate
from bot.features.layers.document import Block
from bot.features.layers.files import LayerFile, layer_files
from bot.features.layers.lookup import Pin
from bot.features.layers.placement import Placement, place
from bot.features.projects.known import project_mentioned
from bot.language.suggest.rules import Rule, parse_rule
from storage.state.facts import Fact
from storage.text import fold

_PINNED = Fact("pinned", dt.datetime, keep=dt.timedelta(days=365))


@dataclass(frozen=True)
class Pinning:
    findings: tuple[Finding, ...] = ()
    already: Pin | None = None
    """The line that says it already. There are no findings then."""


async def pinning(app: App, text: str, placement: Placement | None = None) -> Pinning:
    """`placement` is the user's own choice of layer, if they made one."""
    files, categories = await layer_files(app), await known_categories(app.memory)
    placement = placement or place(text, files, categories, await project_mentioned(app, text))
    finding = addition(f"pin_{placement.ground}", placement, text)
    relation, pin = _closest(text, files, categories)
    if relation == Relation.SAME:
        return Pinning(already=pin)
    await app.facts.write(_PINNED[digest(text)], app.clock())
    if pin is not None:
        finding = _in_place_of(pin, f"pin_{relation}", text, finding)
    room = demotion(files, categories, [finding])
    grows = finding.verb == Verb.ADD and not finding.is_global
    return Pinning((finding, room) if room and grows else (finding,))


async def pinned_at(app: App, block: Block) -> dt.datetime | None:
    """When the user asked for this very line, if they did: an earlier note cannot overrule it."""
    return await app.facts.read(_PINNED[digest(block.text)])


def _closest(
    text: str, files: Sequence[LayerFile], categories: Sequence[str]
) -> tuple[Relation | None, Pin | None]:
    claim, rule = read_claim(text), parse_rule(text, categories)
    found: dict[Relation | None, Pin] = {}
    for file in files:
        for block in file.statements:
            if rule:
                relation = _between_rules(rule, parse_rule(block.raw, categories))
            else:
                relation = _between_claims(claim, read_claim(block.statement))
            found.setdefault(relation, (file, block))
    best = (Relation.SAME, Relation.CONFLICTING, Relation.RELATED)
    return next(((relation, found[relation]) for relation in best if relation in found), (None, None))


def _between_rules(new: Rule, old: Rule | None) -> Relation | None:
    if old is None or fold(new.subject) != fold(old.subject):
        return None
    if (new.category, new.tag) == (old.category, old.tag):
        return Relation.SAME
    return Relation.CONFLICTING if new.category and old.category else None


def _between_claims(new: Claim, old: Claim) -> Relation | None:
    """A related line is replaced only by one that says all that it says."""
    relation = relate(new, old)
    says_all = old.terms <= new.terms and old.values.keys() <= new.values.keys()
    return None if relation == Relation.RELATED and not says_all else relation


def _in_place_of(pin: Pin, kind: str, text: str, added: Finding) -> Finding:
    file, block = pin
    both = replace(added, kind="pin_both")
    if file.path == added.target:
        return replace(revision(kind, file, block, text), alternative=both)
    removed = revision(kind, file, block, "")
    steps = removed.steps + added.steps
    return replace(added, kind=kind, verb=Verb.EDIT, steps=steps, before=removed.before, alternative=both)
