"""What an import would do and what it did, worded the same for the chat and the command line."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from markupsafe import Markup

from bot.conversation import wording
from bot.conversation.messages import File
from locales import plain, say, words
from storage.errors import MemoriaError
from storage.secrets import name_kinds
from storage.text import shorten

if TYPE_CHECKING:
    from bot.features.importing import Import, Preview

_NAME_CHARACTERS = 80


def preview(found: "Preview") -> Markup:
    if not found.period:
        return say("import.nothing_new", count=found.present) if found.present else say("import.nothing")
    origin = words(f"import.origin.{found.kind}")
    return wording.lines(
        say(
            "import.will" if found.new else "import.will_update",
            count=found.new or found.updated,
            origin=origin,
        ),
        say("import.period", period=wording.period(*found.period)),
        say("import.attachments", count=found.attachments) if found.attachments else "",
        *(say("import.example", text=wording.headline(entry, 60)) for entry in found.samples),
        say("import.also_update", count=found.updated) if found.new and found.updated else "",
        say("import.present", count=found.present) if found.present else "",
        say("import.some_open", count=found.still_open) if found.still_open else say("import.none_open"),
    )


def done(new: int, updated: int) -> Markup:
    return wording.lines(
        say("import.done", count=new) if new else "", say("import.updated", count=updated) if updated else ""
    )


def refusal(error: MemoriaError) -> MemoriaError:
    """With what is read, and how to export it."""
    return MemoriaError("import.refused", cause=error.markup, sources=say("import.how"))


def skipped(job: "Import", found: "Preview", limit: int | None = None) -> Iterator[Markup]:
    items = ((skip.name, words(f"import.skipped.{skip.cause}")) for skip in job.stage.skipped())
    return _listed(say("import.left_out", count=found.skipped), items, found.skipped, limit)


def secrets(job: "Import", found: "Preview", limit: int | None = None) -> Iterator[Markup]:
    items = ((name, name_kinds(kinds)) for name, kinds in job.stage.secrets())
    return _listed(say("import.secrets"), items, found.secrets, limit)


def _listed(
    heading: Markup, items: Iterator[tuple[str, str]], count: int, limit: int | None
) -> Iterator[Markup]:
    if count:
        yield heading
    for name, cause in islice(items, limit):
        shown = shorten(name, _NAME_CHARACTERS) if limit else name
        yield say("import.named", name=_printable(shown), cause=cause)
    if limit and count > limit:
        yield say("import.more", count=count - limit)


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in name)


def full_list(job: "Import", found: "Preview") -> File:
    text = "".join(f"{plain(line)}\n" for line in chain(skipped(job, found), secrets(job, found)))
    return File(words("import.list_name"), text.encode("utf-8-sig"))
