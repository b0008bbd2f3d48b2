"""Guesses that the learned reader and `corrections` now make."""

import datetime as dt

from bot.language.edit.corrections import swap_in
from bot.language.grammar.nodes import Scan
from bot.language.intents import Revise
from bot.language.parser import parse
from bot.language.parsing.clauses import read_message
from bot.language.parsing.slots import as_json
from bot.language.reader import features as reader_features

WEIGHTS_FILE = "../models/acts.crfsuite.gz"
NO_COMMAND = "none"


def likely_intent(scan: Scan) -> str:
    return str(as_json(parse(scan.text, dt.datetime.now(dt.UTC)))["intent"])


def features(scan: Scan) -> set[str]:
    return set(reader_features.of_clause(reader_features.words_of(scan), "none", ""))


def swapped(note: str, correction: str) -> str:
    readings = read_message(correction, dt.datetime.now(dt.UTC), screen="card").whole.readings
    swaps = (swap_in(note, each.intent) for each in readings if isinstance(each.intent, Revise))
    return next((swap.applied(note) for swap in swaps if swap), "")
