"""Proposals about single lines of the layers."""

import datetime as dt
from collections.abc import Sequence

from bot.features.consolidation.findings import AddLine, Finding, ReplaceLine, Verb
from bot.features.layers.document import Block, as_item, with_source
from bot.features.layers.files import LayerFile
from bot.features.layers.placement import CONCISE_CHARACTERS, Placement
from locales import formats
from storage.entries import Entry
from storage.text import shorten
from templates import snippet


def addition(kind: str, placement: Placement, text: str, *, impact: float = 0.0, **values: str) -> Finding:
    return Finding(
        kind=kind,
        verb=Verb.ADD,
        target=placement.path,
        section=placement.section,
        steps=(AddLine(placement.path, placement.section, text),),
        values=values,
        after=(text,),
        impact=impact,
        about=(text,),
    )


def revision(
    kind: str, file: LayerFile, block: Block, text: str, *, impact: float = 0.0, **values: str
) -> Finding:
    """Put `text` in the block's place, or remove the block when `text` is empty."""
    raw = as_item(text) if text and block.is_item else text
    return Finding(
        kind=kind,
        verb=Verb.EDIT if text else Verb.REMOVE,
        target=file.path,
        section=block.section,
        steps=(ReplaceLine(file.path, block.raw, raw),),
        values=values,
        before=(block.text,),
        after=(text,) if text else (),
        impact=impact,
        about=(f"{file.path}\n{block.raw}",),
    )


def dated_quote(day: dt.date, text: str, source: Entry | None) -> str:
    return with_source(f"{formats.day(day)}: {shorten(text, CONCISE_CHARACTERS)}", source)


def topic_of_quotes(kind: str, path: str, name: str, quotes: Sequence[str]) -> Finding:
    section = snippet("layers.section.digest")
    return Finding(
        kind=kind,
        verb=Verb.ADD,
        target=path,
        steps=tuple(AddLine(path, section, quote) for quote in quotes),
        values={"name": name},
        count=len(quotes),
        after=tuple(quotes),
        impact=42,
    )
