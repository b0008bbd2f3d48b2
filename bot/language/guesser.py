"""The last resort: a small linear model names the intent of a short message that no pattern fits.

Alone it would take too much talk for commands, so it only chooses among the `hunches` of the tables, each
of which asks for a telling word and finds the slots. `benchmarks/quality/train_guesser.py` writes its
weights, from model-labelled messages.
"""

import json
import math
from collections.abc import Iterator
from functools import cache
from importlib import resources
from itertools import pairwise
from typing import Any

from bot.language.grammar.nodes import Scan
from bot.language.grammar.tables import grammar
from bot.language.grammar.tokens import QUESTION
from locales import phrases

WEIGHTS_FILE = "guesser.json"
NO_COMMAND = "none"

_CONFIDENT = 0.5


def likely_intent(scan: Scan) -> str:
    """The intent that the model holds more likely than all the others together, or else `NO_COMMAND`."""
    model = _model()
    rows = [model["weights"][feature] for feature in features(scan) if feature in model["weights"]]
    odds = [math.exp(sum(column) / model["scale"]) for column in zip(*rows, strict=True)]
    best = max(odds)
    return str(model["intents"][odds.index(best)]) if best > _CONFIDENT * sum(odds) else NO_COMMAND


def features(scan: Scan) -> set[str]:
    """The words and cues of a message, which of them open it, and its shape."""
    tokens = scan.tokens[:-1]
    start = min(max(grammar().macro("opening").ends(scan, 0)), len(tokens) - 1)
    words = [token.word if token.kind == "@word" else token.kind for token in tokens]
    cues = list(_cues(scan))
    unknown = words.count("@unknown")
    return {
        *words,
        *(f"{left} {right}" for left, right in pairwise([*words, "$"])),
        *(f"<{name}>" for name, _ in cues),
        *(f"^<{name}>" for name, place in cues if place == start),
        f"^{words[start]}",
        f"unknown={min(unknown, 4)}",
        f"unknown/4={4 * unknown // len(words)}",
        f"question={any(token.gap & QUESTION for token in scan.tokens)}",
        f"requesting={bool(grammar().macro('requesting').ends(scan, 0))}",
    }


def _cues(scan: Scan) -> Iterator[tuple[str, int]]:
    for name in phrases("grammar/cues")["cues"].split():
        node = grammar().macro(name)
        for place, token in enumerate(scan.tokens[:-1]):
            if node.admits(token) and node.ends(scan, place):
                yield name, place


@cache
def _model() -> Any:
    return json.loads((resources.files("locales") / "phrases" / WEIGHTS_FILE).read_bytes())
