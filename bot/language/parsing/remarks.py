"""Readings of what sounds like plain talk. Each counts only if the screen or the memory bears it out."""

from collections.abc import Iterator

from bot.language.grammar.nodes import Scan
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from bot.language.intents import Done, Request, Target
from bot.language.parsing.readings import Reading, Setting
from bot.language.reader import model
from bot.language.reader.features import words_of
from bot.language.reader.guessing import OVER_TALK
from bot.language.tasks.errands import affirmed_parts, tells_of_anothers_deed
from bot.language.tasks.handovers import new_owners


def remarks(scan: Scan) -> Iterator[Reading]:
    if mentions("asking", scan.text) or "\n" in scan.text:
        return
    item = grammar().whole("one_more_item", scan)
    requests = {
        "hand_over": bool(new_owners(scan.text)),
        "their_deed": tells_of_anothers_deed(scan.text) and not mentions("asking_word", scan.text),
        "not_needed": mentions("not_needed", scan.text),
        "one_more_item": bool(item),
    }
    for name in filter(requests.get, requests):
        slots = (
            {"item": item.text("new"), "which": item.text("query")}
            if item and name == "one_more_item"
            else {}
        )
        yield Reading(Request(name=name, slots=slots), OVER_TALK, f"<{name}>", leans=True)


def deeds_among(clause: str, setting: Setting) -> Reading | None:
    """The parts of a denial that, read alone, tell of something done: "paguei a luz, a água nem olhei"."""
    scans = (grammar().scan(text) for text in affirmed_parts(clause))
    told = [
        scan.text
        for scan in scans
        if len(scan.tokens) > 2 and model.acts(words_of(scan), setting.screen)["did"] >= OVER_TALK
    ]
    done = Done(target=Target(query=", ".join(told)), guessed=True)
    return Reading(done, OVER_TALK, "model: did", leans=True) if told else None
