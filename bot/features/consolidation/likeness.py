"""The auditor's look at what is said twice, and at what is said two ways."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.features.app import App
from bot.features.consolidation.findings import Finding, Seen, Supersede, Verb, dated, name_of
from bot.features.consolidation.lines import revision
from bot.features.consolidation.merging import merge_finding
from bot.features.consolidation.pinning import pinned_at
from bot.features.consolidation.snapshot import Note, Snapshot
from bot.features.layers.claims import Claim, Relation, read_claim, related_pairs
from bot.features.layers.document import with_source
from bot.features.layers.files import Layer
from bot.features.layers.lookup import Pin
from bot.features.layers.markers import sounds_like
from bot.features.layers.placement import is_worth_proposing
from locales import formats
from storage.entries import Entry
from storage.markdown import attachment_paths, linked_ids

_MOST_OF_A_KIND = 60
_MOST_MERGED = 20
_MOST_LINES = 1000
_SERIES = 3
_NUMBERED_SERIES = 2

Pairs = Sequence[tuple[int, int, Relation]]


async def likenesses(app: App, snapshot: Snapshot) -> list[Finding]:
    files = [file for file in snapshot.files if file.layer != Layer.TOPIC]
    pins = [(file, block) for file in files for block in file.statements][:_MOST_LINES]
    findings, disputes = await asyncio.to_thread(_compare, snapshot.notes, pins)
    for pin, note in disputes[:_MOST_OF_A_KIND]:
        if await _is_later(app, note, pin):
            text = with_source(note.words, note.entry)
            day = formats.day(note.entry.date)
            finding = revision("line_contradicted", *pin, text, impact=88, day=day)
            findings.append(replace(finding, relies_on=(note.entry.key,)))
    return findings


def _compare(notes: Sequence[Note], pins: Sequence[Pin]) -> tuple[list[Finding], list[tuple[Pin, Note]]]:
    """The findings among entries and among lines; and the lines that a note disputes, newest note first."""
    claims = [*(note.claim for note in notes), *(read_claim(block.statement) for _, block in pins)]
    pairs = sorted(
        _without_series(claims, list(related_pairs(claims))), key=lambda pair: (-pair[1], -pair[0])
    )
    first_pin = len(notes)
    among_notes = [
        pair for pair in pairs if pair[1] < first_pin and _comparable(notes[pair[0]], notes[pair[1]])
    ]
    among_pins = [(a - first_pin, b - first_pin, relation) for a, b, relation in pairs if a >= first_pin]
    disputes = [
        (pins[b - first_pin], notes[a])
        for a, b, relation in pairs
        if a < first_pin <= b and relation == Relation.CONFLICTING and is_worth_proposing(notes[a].words)
    ]
    findings = [
        *_duplicates(notes, among_notes),
        *_related(notes, among_notes),
        *_contradictions(notes, among_notes),
        *_among_lines(pins, among_pins),
    ]
    return findings, disputes


def _without_series(claims: Sequence[Claim], pairs: Pairs) -> Pairs:
    """A text with many near twins is one of a series, such as invoices or monthly readings."""
    twins: defaultdict[int, set[str]] = defaultdict(set)
    for one, other, relation in pairs:
        if relation != Relation.SAME:
            twins[one].add(claims[other].wording)
            twins[other].add(claims[one].wording)
    serial = {
        at
        for at, wordings in twins.items()
        if len(wordings) >= (_NUMBERED_SERIES if set(claims[at].values) == {"number"} else _SERIES)
    }
    return [pair for pair in pairs if pair[2] == Relation.SAME or serial.isdisjoint(pair[:2])]


def _comparable(older: Note, newer: Note) -> bool:
    """False for "hoje" said on two days, two photos with one caption, and notes that are linked already."""
    if older.entry.date != newer.entry.date and sounds_like("temporary", older.words[:300]):
        return False
    if attachment_paths(older.entry) and attachment_paths(newer.entry):
        return False
    return not _follows(newer.entry, older.entry) and not _follows(older.entry, newer.entry)


def _follows(entry: Entry, other: Entry) -> bool:
    names = {entry.supersedes, *linked_ids(entry.body)} - {""}
    return bool(names & {other.id, other.key})


def _duplicates(notes: Sequence[Note], pairs: Pairs) -> Iterator[Finding]:
    groups: defaultdict[str, set[int]] = defaultdict(set)
    for older, newer, relation in pairs:
        if relation == Relation.SAME:
            groups[notes[newer].claim.wording] |= {older, newer}
    for group in list(groups.values())[:_MOST_OF_A_KIND]:
        yield merge_finding("duplicates", [notes[at].entry for at in sorted(group)[:_MOST_MERGED]], 80)


def _related(notes: Sequence[Note], pairs: Pairs) -> Iterator[Finding]:
    for older, newer in _entries(notes, pairs, Relation.RELATED):
        yield merge_finding("related", [older, newer], 66)


def _contradictions(notes: Sequence[Note], pairs: Pairs) -> Iterator[Finding]:
    for older, newer in _entries(notes, pairs, Relation.CONFLICTING):
        if not newer.supersedes:
            reverse = None if older.supersedes else _supersession("older_stands", older, newer)
            yield replace(_supersession("contradiction", newer, older), alternative=reverse)


def _entries(notes: Sequence[Note], pairs: Pairs, wanted: Relation) -> list[tuple[Entry, Entry]]:
    found = [(older, newer) for older, newer, relation in pairs if relation == wanted]
    return [(notes[older].entry, notes[newer].entry) for older, newer in found[:_MOST_OF_A_KIND]]


def _supersession(kind: str, current: Entry, history: Entry) -> Finding:
    return Finding(
        kind=kind,
        verb=Verb.EDIT,
        target=f"{name_of(history)}, {name_of(current)}",
        steps=(Supersede(Seen.of(current), Seen.of(history)),),
        subject=current.title,
        before=(dated(history), dated(current)),
        after=(dated(current),),
        impact=90,
        about=(history.key, current.key),
    )


def _among_lines(pins: Sequence[Pin], pairs: Pairs) -> Iterator[Finding]:
    for first, second, relation in pairs[:_MOST_OF_A_KIND]:
        (file, block), (other_file, other) = pins[first], pins[second]
        two_projects = file.layer == other_file.layer and file.path != other_file.path
        if relation == Relation.SAME and not two_projects:
            yield revision("line_repeated", other_file, other, "", impact=78, name=f"{file.name}.md")
        elif relation == Relation.CONFLICTING and file.path == other_file.path:
            finding = revision("line_overruled", file, block, "", impact=86)
            reverse = revision("line_first_stands", file, other, "")
            yield replace(finding, before=(block.text, other.text), after=(other.text,), alternative=reverse)


async def _is_later(app: App, note: Note, pin: Pin) -> bool:
    """False when the line is known to be the later word: pinned after the note, or quoting a later one."""
    written = (note.entry.date.isoformat(), note.entry.time)
    sources = await app.memory.index.get_many(linked_ids(pin[1].raw))
    moments = [(source.date.isoformat(), source.time) for source in sources]
    if at := await pinned_at(app, pin[1]):
        moments.append((at.date().isoformat(), f"{at:%H:%M}"))
    return all(written > moment for moment in moments)
