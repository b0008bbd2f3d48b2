"""Correcting a few words wherever a note or an entry has them."""

import datetime as dt
import re
from dataclasses import replace

from bot.features.edit.updates import edit
from bot.features.save.notes import Note, with_texts
from bot.features.save.steps import following
from bot.language.edit.corrections import Swap, swap_in, without
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import Delete, Revise
from storage.changes import EditEntry
from storage.entries import Entry
from storage.limits import SUMMARY_CHARACTERS
from storage.markdown import own_words, prose, sections
from storage.markdown.body import NEXT_STEPS, REFERENCES, RESOLUTION
from storage.markdown.checkboxes import tasks, with_field
from storage.tags import as_tag
from storage.text import shorten

_DATE_OF_ADDITION = re.compile(r"^\*\*[\d/]+:\*\* ", re.MULTILINE)


def written_in(entry: Entry) -> str:
    """All that the person wrote in it, the title last since it often repeats the rest."""
    return f"{_DATE_OF_ADDITION.sub('', prose(entry.body))}\n{entry.title}"


def swap_in_entry(entry: Entry, revise: Revise) -> Swap | None:
    return swap_in(written_in(entry), revise)


def removal_in(entry: Entry, delete: Delete, said: str) -> Swap | None:
    """For "tira o salpicão daí": one of several things that its text names."""
    parts = (grammar().whole(macro, grammar().scan(said)) for macro in ("part_named", "taken_named"))
    named = (delete.target.query, *(part.text("query") for part in parts if part))
    phrases = named if mentions("taking_out", said) else ()
    return next(filter(None, (without(written_in(entry), phrase) for phrase in phrases)), None)


def reworded_entry(entry: Entry, swap: Swap, today: dt.date) -> EditEntry:
    """The title, the summary, the outcome, the tags and the checkboxes follow the text."""
    pairs = []
    for heading, text in sections(entry.body):
        # The line break keeps a text from being found in a title that repeats it.
        old = text if heading or f"\n{text}" not in entry.body else f"\n{text}"
        if heading not in (NEXT_STEPS, REFERENCES, RESOLUTION) and swap.applied(old) != old:
            pairs.append((old, swap.applied(old)))
    tags = (as_tag(swap.new) if tag == as_tag(swap.old) else tag for tag in entry.tags)
    labels = {
        name: shorten(swap.applied(text), max(SUMMARY_CHARACTERS, len(text)))
        for name, text in (("title", entry.title), ("summary", entry.summary))
        if swap.applied(text) != text
    }
    outcome, kept = swap.applied(entry.resolution), tuple(dict.fromkeys(filter(None, tags)))
    reworded = replace(edit(entry, today, **labels, resolution=outcome, tags=kept), replace=tuple(pairs))
    was = own_words(entry)
    return following(reworded, was, swap.applied(was), today, lambda line: _reworded_line(line, swap))


def _reworded_line(line: str, swap: Swap) -> str:
    """A checkbox's date has numbers that are not the user's words."""
    box = next(iter(tasks(line)), None)
    if box is None:
        return swap.applied(line)
    line, owner = box.reworded(swap.applied(box.text)), box.field("owner")
    return with_field(line, "owner", swap.applied(owner)) if swap.applied(owner) != owner else line


def reworded_note(note: Note, swap: Swap) -> Note:
    """It has to be labelled again."""
    return with_texts(note, swap.applied)
