"""Merging entries. The oldest stays, and gains the others' text exactly as it was written."""

from collections.abc import Iterator, Sequence

from bot.features.consolidation.findings import Finding, Merge, Seen, Verb, dated, name_of
from bot.features.consolidation.workspace import Workspace
from bot.features.layers.claims import read_claim
from bot.features.layers.files import Layer, layer_files
from locales import formats
from storage.changes import FieldValue
from storage.entries import Entry, Priority, Status, oldest_first
from storage.markdown import own_words, sections
from storage.markdown.body import DETAILS, REFERENCES, RESOLUTION, WORDS_SECTIONS
from storage.markdown.links import bare_links, entry_links, link_like, linked_name
from storage.markdown.outline import section_name
from storage.text import fold
from templates import snippet

_MOST_ALIVE_FIRST = (Status.DISCUSSING, Status.OPEN, Status.RESOLVED, Status.ARCHIVED)


def merge_finding(kind: str, entries: Sequence[Entry], impact: float = 0.0) -> Finding:
    entries = oldest_first(entries)
    kept = entries[0]
    wordings = {read_claim(own_words(entry)).wording: entry for entry in reversed(entries)}
    after = [dated(entry) for entry in entries if entry in wordings.values()]
    status = _status(entries)
    return Finding(
        kind=kind,
        verb=Verb.REMOVE if len(after) == 1 else Verb.EDIT,
        target=", ".join(map(name_of, entries)),
        steps=(Merge(tuple(map(Seen.of, entries))),),
        subject=kept.title,
        values={"id": name_of(kept)},
        count=len(entries),
        before=tuple(map(dated, entries)),
        after=(*after, *([f"status: {status}"] if status != kept.status else [])),
        impact=impact,
        about=tuple(entry.key for entry in entries),
    )


async def merge(space: Workspace, step: Merge) -> None:
    kept, *others = entries = await space.required(*step.entries)
    for other in others:
        space.remove(other)
    held = [text for _, text in sections(kept.body)]
    for other in others:
        for section, text in _carried_over(other, kept):
            if text not in held:
                held.append(text)
                space.append(kept, section, text)
        origin = snippet(
            "consolidation.merged_from", id=name_of(other), day=formats.day(other.date), title=other.title
        )
        space.append(kept, REFERENCES, f"- {origin}")
        await _redirect_links(space, other, kept)
    space.set_fields(kept, _fields(entries, (await space.app.memory.read_config()).max_tags))


def _carried_over(other: Entry, kept: Entry) -> Iterator[tuple[str, str]]:
    """Each piece of `other`, with the section of `kept` that it goes in."""
    names = (section_name(heading) for heading, _ in sections(kept.body))
    for_words = next((name for name in names if name in WORDS_SECTIONS), DETAILS)
    if read_claim(own_words(other)).wording == read_claim(own_words(kept)).wording:
        # Another spelling of the same words is kept too, but is not quoted back with them.
        for_words = DETAILS
    for heading, text in sections(other.body):
        name = section_name(heading)
        if text and name in WORDS_SECTIONS:
            yield for_words, text
        elif text:
            yield DETAILS if name in ("", RESOLUTION) else heading, text
    if other.resolution and other.resolution not in other.body:
        yield DETAILS, other.resolution


def _status(entries: Sequence[Entry]) -> str:
    """Whatever was still pending in one of them stays pending."""
    statuses = {entry.status for entry in entries}
    if len(statuses) == 1 or entries[0].status not in _MOST_ALIVE_FIRST:
        return entries[0].status
    return next(status.value for status in _MOST_ALIVE_FIRST if status in statuses)


def _fields(entries: Sequence[Entry], most_tags: int) -> dict[str, FieldValue]:
    kept = entries[0]
    tags: dict[str, str] = {}
    fields: dict[str, FieldValue] = {}
    own_names = {name for entry in entries for name in (entry.id, entry.uuid)}
    for entry in entries:
        tags |= {fold(tag): tag for tag in entry.tags if fold(tag) not in tags}
        for key, value in entry.extra.items():
            if isinstance(value, str) and key not in kept.extra and value not in own_names:
                fields.setdefault(key, value)
    if (united := tuple(tags.values())[: max(most_tags, len(kept.tags))]) != kept.tags:
        fields["tags"] = united
    if (status := _status(entries)) != kept.status:
        fields["status"] = status
    if kept.priority != Priority.HIGH and any(entry.priority == Priority.HIGH for entry in entries):
        fields["priority"] = Priority.HIGH.value
    fields["last_discussed"] = max(entry.waiting_since for entry in entries).isoformat()
    return fields


async def _redirect_links(space: Workspace, gone: Entry, kept: Entry) -> None:
    index = space.app.memory.index
    # An ID that two files share still leads somewhere afterwards.
    names = [name for name in (gone.id, gone.uuid) if name and len(await index.find(name)) == 1]
    for name in names:
        for linking in space.writable(await index.linking_to(name)):
            for old, new in _redirections(linking.body, linking.path, name, kept):
                space.replace_text(linking, old, bare_links(new) if old in linking.title else new)
        for file in await layer_files(space.app):
            # Layer 0 changes only with its own confirmation; the auditor offers to mend it later.
            if file.layer != Layer.PREFERENCES:
                for old, new in _redirections(await space.text(file.path), file.path, name, kept):
                    space.texts[file.path] = (await space.text(file.path)).replace(old, new)


def _redirections(text: str, path: str, name: str, kept: Entry) -> Iterator[tuple[str, str]]:
    for link in entry_links(text):
        if linked_name(link) == name:
            yield link[0], link_like(link, kept.reference, path, kept.path)
