"""From a note to the operations that write it: a new entry, an addition to one, or its rewrite.

A body holds what the card showed and no more: the user's words, where they came from, the attachments, and
the note's `Labels`. Nothing here analyses the words, so nothing can be found after the card was confirmed.
"""

import asyncio
import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from bot.features.edit.updates import edit
from bot.features.save.masking import masked_operation
from bot.features.save.material import Attachment
from bot.features.save.notes import Note
from bot.features.save.steps import following, further_steps
from locales import formats
from storage.changes import AddEntry, EditEntry, FieldValue, Operation, PutFile
from storage.config import Config
from storage.entries import ATTACHMENTS_FOLDER, Entry, Status
from storage.errors import MemoriaError
from storage.large_files import LargeFile, content_in
from storage.markdown import attachment_link, compose_body, sections, validate
from storage.markdown.body import CONTEXT, DETAILS, NEXT_STEPS, REFERENCES, one_line
from storage.markdown.links import bare_link
from storage.sync.screening import secrets_in_file
from storage.text import kebab
from templates import render

_EXCERPT_LABEL = re.compile(r"^- (?:\*\*(?:What|Why|Alternative):\*\*|\[ \]) ")


async def as_new_entry(note: Note, config: Config, replaces: Entry | None = None) -> tuple[Operation, ...]:
    """The entry and its attachments. An entry that it `replaces` is archived, and stays as history."""
    labels = note.labels
    extra = {"type": labels.kind.value, "pattern": labels.pattern.value, "source": note.source}
    optional = {
        "kind": labels.entry_kind,
        "due": labels.due,
        "owner": labels.owner,
        "repeats": labels.repeats,
        "project": labels.project,
    }
    extra |= {key: str(value) for key, value in optional.items() if value}
    if note.corrected:
        extra["corrected"] = ", ".join(note.corrected)
    if replaces:
        extra["supersedes"] = replaces.reference
    entry = Entry(
        uuid=note.id,
        date=note.at.date(),
        time=f"{note.at:%H:%M}",
        title=labels.title,
        summary=labels.summary,
        category=labels.category,
        tags=labels.tags,
        status=labels.status,
        priority=labels.priority,
        last_discussed=note.at.date(),
        body=_body(note, replaces),
        extra=extra,
    )
    validate(entry, config)
    archive = [edit(replaces, note.at.date(), status=Status.ARCHIVED)] if replaces else []
    return (AddEntry(entry), *await _files(note), *archive)


async def as_addition(note: Note, entry: Entry) -> tuple[Operation, ...]:
    """The note's words, dated, at the end of an entry's details; its attachments among the references."""
    steps = further_steps(note.text, note.written_at, entry)
    additions = ((DETAILS, added_words(note)), (NEXT_STEPS, steps), (REFERENCES, _links(note, entry.date)))
    fields = edit(entry, note.at.date()).fields
    addition = EditEntry(entry, fields, append=tuple(pair for pair in additions if pair[1]))
    return (addition, *await _files(note))


def added_words(note: Note) -> str:
    words = "\n\n".join(filter(None, (note.text, _context(note))))
    return words and f"**{formats.day(note.at.date())}:** {words}"


def as_rewrite(old: Note, new: Note, entry: Entry, today: dt.date) -> EditEntry:
    """Bring `entry`, saved from `old`, into line with `new`. What was changed since then stays."""
    before, after = old.labels, new.labels
    fields: dict[str, FieldValue] = {
        name: getattr(after, name)
        for name in ("title", "summary", "tags")
        if getattr(entry, name) == getattr(before, name)
    }
    was, now = old.text or old.stand_in, new.text or new.stand_in
    rewrite = edit(entry, today, **fields)
    if was == now:
        return rewrite
    rewrite = replace(rewrite, replace=(*_without_excerpts(entry.body, was, now), (was, now)))
    return following(rewrite, was, now, today, lambda line: "" if _is_stale(line, was, now) else line)


def origins(note: Note) -> list[tuple[str, str]]:
    """Who wrote what was forwarded, in markdown, and on which day if that is known."""
    found = (
        (shared.origin, formats.day(shared.written_at.date()) if shared.written_at else "")
        for shared in note.shared
        if shared.origin
    )
    return list(dict.fromkeys(found))


def _is_stale(line: str, was: str, now: str) -> bool:
    excerpt = one_line(_EXCERPT_LABEL.sub("", line))
    return bool(excerpt) and excerpt in one_line(was) and excerpt not in one_line(now)


def _without_excerpts(body: str, was: str, now: str) -> Iterator[tuple[str, str]]:
    """An older entry's details are cut from the words. They go when those words go."""
    for heading, text in sections(body):
        if heading not in (CONTEXT, DETAILS):
            continue
        block, _, additions = text.partition("\n\n")
        kept = "\n".join(line for line in block.split("\n") if not _is_stale(line, was, now))
        rest = "\n\n".join(filter(None, (kept, additions)))
        section = f"\n\n## {heading}\n{text}"
        if kept != block:
            yield (section, "") if not rest and section in body else (text, rest)


def _body(note: Note, replaces: Entry | None) -> str:
    history = f"- {bare_link(replaces.id)}" if replaces and replaces.id else ""
    references = "\n".join(filter(None, (history, _links(note, note.at.date()))))
    return compose_body(
        note.labels.title,
        [
            (CONTEXT, _context(note)),
            (note.labels.kind.capitalize(), note.text or note.stand_in),
            (NEXT_STEPS, "\n".join(f"- [ ] {step}" for step in note.labels.steps)),
            (REFERENCES, references),
        ],
    )


def _context(note: Note) -> str:
    return render("note_context.md.j2", origins=origins(note)).strip()


def _kept(note: Note) -> dict[str, Attachment]:
    """The attachments that were downloaded, by their path in the repository."""
    kept = {}
    for number, attachment in enumerate(note.attachments, 1):
        name = PurePosixPath(attachment.name)
        extension = kebab(name.suffix, 8)
        stem = "_".join(
            filter(None, (f"{note.at:%Y-%m-%d}", kebab(name.stem, 40), f"{note.id[:8]}-{number}"))
        )
        if attachment.file:
            kept[f"{ATTACHMENTS_FOLDER}/{note.at:%Y/%m}/{stem}.{extension or 'bin'}"] = attachment
    return kept


def _links(note: Note, entry_date: dt.date) -> str:
    return "\n".join(
        f"- {attachment_link(entry_date, path, file.name)}" for path, file in _kept(note).items()
    )


async def _files(note: Note) -> list[Operation]:
    return [await asyncio.to_thread(_put, path, file, note.masked) for path, file in _kept(note).items()]


def _put(path: str, attachment: Attachment, masked: bool) -> Operation:
    assert attachment.file
    try:
        content = content_in(attachment.file, path)
    except FileNotFoundError:
        raise MemoriaError("save.attachment_gone", name=attachment.name) from None
    put = PutFile(path, content, overwrite=True)
    may_hold_secrets = not isinstance(content, LargeFile) or secrets_in_file(path, content)
    return masked_operation(put) if masked and may_hold_secrets else put
